/* Picks a tool's command, reads its options, runs it and reports its failure. */
#include <string.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/help.h"
#include "common/cli/manual.h"
#include "common/cli/signals.h"
#include "common/text.h"

static bool check_word_count(const Tool *tool, const Command *command, const Args *args,
                             Error *err) {
    if (args->word_count < command->min_words) {
        return FAIL_USAGE(err, "missing argument; usage: rect %s %s %s", tool->name, command->name,
                          command->arguments);
    }
    if (command->max_words != ANY_NUMBER && args->word_count > command->max_words) {
        return FAIL_USAGE(err, "unexpected argument '%s'; usage: rect %s %s %s",
                          args->words[command->max_words], tool->name, command->name,
                          command->arguments);
    }
    return true;
}

static bool run_command(const Tool *tool, const Command *command, int argc, char **argv,
                        Error *err) {
    const Option *tables[MAX_OPTION_TABLES];
    command_option_tables(command, tables);
    Args args;
    bool ok = args_parse(&args, tables, argc, argv, err);
    if (ok && args_has(&args, "help")) {
        help_print_command(tool, command);
    } else if (ok) {
        ok = check_word_count(tool, command, &args, err) && command->run(&args, err);
    }
    args_destroy(&args);
    return ok;
}

static const Command *find_command(const Tool *tool, const char *name, Error *err) {
    Suggestion suggestion = {.typed = name};
    for (const Command *const *command = tool->commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
        suggestion_offer(&suggestion, (*command)->name);
    }
    error_set(err, STATUS_USAGE, "'%s' is not a command of rect %s%s", name, tool->name,
              suggestion.hint[0] ? suggestion.hint : "; --help lists them");
    return NULL;
}

static bool dispatch(const Tool *tool, int argc, char **argv, Error *err) {
    int at = help_skip_db_option(argc, argv);
    if (at >= argc) {
        help_print_tool(tool, stderr);
        return FAIL_USAGE(err, "name a command");
    }
    if (help_is_version_word(argv[at])) {
        printf("rect-%s %s\n", tool->name, RECT_VERSION);
        return true;
    }
    if (strcmp(argv[at], "--manual") == 0) {
        return manual_print(tool, at + 1 < argc ? argv[at + 1] : "", err);
    }
    bool wants_help = help_is_help_word(argv[at]);
    if (wants_help && at + 1 == argc) {
        help_print_tool(tool, stdout);
        return true;
    }
    const Command *command = find_command(tool, argv[at + wants_help], err);
    if (!command) {
        return false;
    }
    if (wants_help) {
        help_print_command(tool, command);
        return true;
    }
    /* Close the gap that the command's name leaves, keeping a --db that stood before it. */
    memmove(argv + 2, argv + 1, (size_t)(at - 1) * sizeof *argv);
    return run_command(tool, command, argc - 1, argv + 1, err);
}

int tool_main(const Tool *tool, int argc, char **argv) {
    signals_init();
    Error err = {0};
    if (dispatch(tool, argc, argv, &err) && console_flush(&err)) {
        return STATUS_OK;
    }
    fflush(stdout);
    console_warn("%s", err.message);
    signals_pass_on();
    return (int)err.status;
}
