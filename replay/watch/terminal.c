#include "replay/watch/terminal.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/array.h"
#include "common/cli/signals.h"

enum {
    ESCAPE_DELAY_MILLISECONDS = 50,
    /* A signal that comes just before a wait does not break it, so no wait is longer. */
    MAX_WAIT_MILLISECONDS = 250
};

/* Those that end a process, less the three that signals_catch takes. */
static const int FATAL_SIGNALS[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* endwin is not safe in a handler, but the process is lost anyway and the user's shell is not. */
static void restore_and_die(int number) {
    endwin();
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

bool terminal_check(Error *err) {
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           FAIL(err, "watch needs a terminal for its input and output; 'rect replay show' prints "
                     "a round without one");
}

SCREEN *terminal_open(Error *err) {
    setlocale(LC_CTYPE, "");
    signals_catch();
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        const char *type = getenv("TERM");
        error_set(err, STATUS_FAILED,
                  "cannot draw on a terminal of type '%s'; set TERM to one such as xterm-256color",
                  type ? type : "");
        terminal_close(terminal);
        return NULL;
    }
    replace_fatal_handlers(SIG_DFL, restore_and_die);
    cbreak();
    noecho();
    keypad(stdscr, true);
    curs_set(0);
    set_escdelay(ESCAPE_DELAY_MILLISECONDS);
    return terminal;
}

void terminal_close(SCREEN *terminal) {
    if (terminal) {
        endwin();
        replace_fatal_handlers(restore_and_die, SIG_DFL);
        delscreen(terminal);
    }
}

bool terminal_read_key(int milliseconds, int *key, Error *err) {
    bool is_long = milliseconds == WAIT_FOR_EVER || milliseconds > MAX_WAIT_MILLISECONDS;
    timeout(is_long ? MAX_WAIT_MILLISECONDS : milliseconds);
    *key = getch();
    return *key != ERR || isatty(STDIN_FILENO) || FAIL(err, "the terminal was closed");
}
