#include "tests/accuracy/program.h"

#include <stdio.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"

static const Option help_options[] = {{"help", NULL, "show this help", 'h'}, {0}};

static bool print_options(OptionTables tables) {
    for (; *tables; tables++) {
        for (const Option *option = *tables; option->name; option++) {
            printf("--%s %s\n    %s\n", option->name, option->value ? option->value : "",
                   option->help);
        }
    }
    return true;
}

int program_main(const Option *options, bool (*run)(const Args *args, Error *err), int argc,
                 char **argv) {
    OptionTables tables = OPTION_TABLES(options, jobs_options, help_options);
    Args args;
    Error err;
    bool ok = args_parse(&args, tables, argc, argv, &err) &&
              (args_has(&args, "help") ? print_options(tables) : run(&args, &err));
    args_destroy(&args);
    if (!ok) {
        console_warn("%s", err.message);
    }
    return ok ? STATUS_OK : (int)err.status;
}
