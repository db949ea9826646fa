#include "common/cli/help.h"

#include <string.h>

enum { PAGE_WIDTH = 80, OPTION_COLUMN = 26 };

/* Prints from the cursor, which is at `indent`, breaking lines between words. */
static void print_wrapped(const char *text, int indent) {
    int column = indent;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text == '\n') {
            column = printf("\n\n%*s", indent, "") - 2;
        }
        text += *text != '\0';
    }
    putchar('\n');
}

static void print_option(const Option *option) {
    int column = option->letter ? printf("  -%c, --%s", option->letter, option->name)
                                : printf("  --%s", option->name);
    if (option->value) {
        column += printf(" %s", option->value);
    }
    if (column + 2 > OPTION_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s", OPTION_COLUMN - column, "");
    print_wrapped(option->help, OPTION_COLUMN);
}

void help_print_command(const Tool *tool, const Command *command) {
    printf("Usage: rect %s %s [OPTIONS]%s%s\n\n%s.\n", tool->name, command->name,
           *command->arguments ? " " : "", command->arguments, command->summary);
    if (command->description) {
        putchar('\n');
        print_wrapped(command->description, 0);
    }
    puts("\nOptions:");
    const Option *tables[MAX_OPTION_TABLES];
    command_option_tables(command, tables);
    for (OptionTables table = tables; *table; table++) {
        for (const Option *option = *table; option->name; option++) {
            print_option(option);
        }
    }
    puts(strchr(command->example, '\n') ? "\nExamples:" : "\nExample:");
    for (const char *line = command->example; *line;) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}

void help_print_tool(const Tool *tool, FILE *stream) {
    fprintf(stream, "Usage: rect %s COMMAND [OPTIONS] [ARGUMENTS]\n\n%s.\n\nCommands:\n",
            tool->name, tool->summary);
    for (const Command *const *command = tool->commands; *command; command++) {
        fprintf(stream, "  %-11s %s\n", (*command)->name, (*command)->summary);
    }
    fprintf(stream, "\n'rect %s COMMAND --help' gives the options and an example.\n", tool->name);
}

bool help_is_help_word(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

bool help_is_version_word(const char *word) {
    return strcmp(word, "--version") == 0;
}

int help_skip_db_option(int argc, char **argv) {
    int at = 1;
    while (at < argc && (strcmp(argv[at], "--db") == 0 || strncmp(argv[at], "--db=", 5) == 0)) {
        at += argv[at][4] == '=' ? 1 : 2;
    }
    return at;
}
