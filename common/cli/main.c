/* `rect TOOL ...` runs `rect-TOOL ...`: the one beside this program, else the one on PATH. */
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "common/cli/console.h"
#include "common/cli/help.h"
#include "common/text.h"

static const struct {
    const char *name, *summary;
} tools[] = {
    {"record", "Play matches and tournaments, or import them, and store every move"},
    {"replay", "List, show, watch, verify and export stored matches"},
    {"analyze", "Find chases and stops, explain a match, and rank players"},
    {"render", "Draw figures, animations and reports"},
};

static void print_usage(FILE *stream) {
    fputs("Usage: rect TOOL COMMAND [OPTIONS] [ARGUMENTS]\n\n"
          "A toolkit for the game of Rectangles.\n\nTools:\n",
          stream);
    for (int i = 0; i < COUNT_OF(tools); i++) {
        fprintf(stream, "  %-8s %s\n", tools[i].name, tools[i].summary);
    }
    fputs("\nTo begin:\n"
          "  rect record match chaser stopper\n"
          "  rect analyze review last\n"
          "  rect render board last -o board.png\n\n"
          "'rect TOOL --help' lists a tool's commands.\n",
          stream);
}

/* Returns only if the program could not be run. */
static bool run_tool(const char *name, char **argv, Error *err) {
    char program[32];
    snprintf(program, sizeof program, "rect-%s", name);
    argv[0] = program;

    char path[PATH_MAX + sizeof program] = "";
    char *slash = readlink("/proc/self/exe", path, PATH_MAX) > 0 ? strrchr(path, '/') : NULL;
    if (slash) {
        memcpy(slash + 1, program, sizeof program);
        execv(path, argv);
    }
    execvp(program, argv);
    argv[0] = NULL;
    return FAIL_ERRNO(err, "cannot run %s", program);
}

static bool dispatch(int argc, char **argv, Error *err) {
    int at = help_skip_db_option(argc, argv);
    if (at >= argc) {
        print_usage(stderr);
        return FAIL_USAGE(err, "name a tool");
    }
    if (help_is_version_word(argv[at])) {
        puts("rect " RECT_VERSION);
        return true;
    }
    if (help_is_help_word(argv[at])) {
        if (at + 1 == argc) {
            print_usage(stdout);
            return true;
        }
        /* "rect help replay show" is "rect replay help show". */
        char *help = argv[at];
        argv[at] = argv[at + 1];
        argv[at + 1] = help;
    }
    Suggestion suggestion = {.typed = argv[at]};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        if (strcmp(tools[i].name, argv[at]) == 0) {
            memmove(argv + 2, argv + 1, (size_t)(at - 1) * sizeof *argv);
            return run_tool(tools[i].name, argv + 1, err);
        }
        suggestion_offer(&suggestion, tools[i].name);
    }
    return FAIL_USAGE(err, "'%s' is not a tool%s", argv[at],
                      suggestion.hint[0] ? suggestion.hint
                                         : "; they are record, replay, analyze and render");
}

int main(int argc, char **argv) {
    Error err = {0};
    if (dispatch(argc, argv, &err) && console_flush(&err)) {
        return STATUS_OK;
    }
    console_warn("%s", err.message);
    return (int)err.status;
}
