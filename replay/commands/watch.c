#include "replay/watch/watch.h"

#include <limits.h>
#include <signal.h>

#include "common/cli/command.h"
#include "common/cli/signals.h"
#include "replay/commands/match_arguments.h"
#include "replay/watch/terminal.h"

static const Option options[] = {
    {"round", "R", "the round to start at (default: 0)", 0},
    {"speed", "N", "rounds a second (default: 10)", 0},
    {"paused", NULL, "wait for a key before playing", 0},
    {0},
};

/* Those that end a process, less the three that signals_catch takes. */
static const int FATAL_SIGNALS[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* Curses is not safe in a handler, but the process is lost anyway and the user's shell is not. */
static void restore_and_die(int number) {
    terminal_restore();
    raise(number);
}

/* Leaves alone the signals that are ignored, or that something else handles. */
static void replace_fatal_handlers(void (*old_handler)(int), void (*new_handler)(int)) {
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(FATAL_SIGNALS[i], NULL, &action) == 0 && action.sa_handler == old_handler) {
            action = (struct sigaction){.sa_handler = new_handler, .sa_flags = SA_RESETHAND};
            sigaction(FATAL_SIGNALS[i], &action, NULL);
        }
    }
}

static bool watch_guarded(const Match *match, WatchStart start, Error *err) {
    signals_catch();
    replace_fatal_handlers(SIG_DFL, restore_and_die);
    bool ok = watch_match(match, start, err);
    replace_fatal_handlers(restore_and_die, SIG_DFL);
    return ok;
}

static bool run(const Args *args, Error *err) {
    WatchStart start = {.speed = DEFAULT_SPEED, .is_paused = args_has(args, "paused")};
    Match match = {0};
    bool ok = args_int(args, "round", 0, INT_MAX, &start.round, err) &&
              args_int(args, "speed", SLOWEST_SPEED, FASTEST_SPEED, &start.speed, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err) &&
              match_check_round(&match, start.round, err) && terminal_check(err) &&
              watch_guarded(&match, start, err);
    match_destroy(&match);
    return ok;
}

const Command watch_command = {
    .name = "watch",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Play a match in the terminal",
    .description = "Space pauses, the left and right arrows step, + and - change the speed, n goes "
                   "to the next fill, g goes to a round and q quits. Press ? for every key.\n"
                   "On a board larger than the window, h, j, k and l pan, and z shrinks it to "
                   "fit.\n" MATCH_HELP,
    .example = "rect replay watch last --speed 20",
    .options = OPTION_TABLES(options),
    .run = run,
};
