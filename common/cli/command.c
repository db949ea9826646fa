#include "common/cli/command.h"

#include <assert.h>

static const Option universal_options[] = {
    {"db", "FILE", "the database (default: $RECT_DB, else matches.db)", 0},
    {"help", NULL, "show this help", 'h'},
    {0},
};

void command_option_tables(const Command *command, const Option *tables[MAX_OPTION_TABLES]) {
    int count = 0;
    for (OptionTables own = command->options; own && *own; own++) {
        assert(count < MAX_OPTION_TABLES - 2);
        tables[count++] = *own;
    }
    tables[count++] = universal_options;
    tables[count] = NULL;
}
