#include "replay/watch/terminal.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MILLISECONDS = 50,
    /* A signal that comes just before a wait does not break it, so no wait is longer. */
    MAX_WAIT_MILLISECONDS = 250
};

bool terminal_check(Error *err) {
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           FAIL(err, "watch needs a terminal for its input and output; 'rect replay show' prints "
                     "a round without one");
}

SCREEN *terminal_open(Error *err) {
    setlocale(LC_CTYPE, "");
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        const char *type = getenv("TERM");
        error_set(err, STATUS_FAILED,
                  "cannot draw on a terminal of type '%s'; set TERM to one such as xterm-256color",
                  type ? type : "");
        terminal_close(terminal);
        return NULL;
    }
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
        delscreen(terminal);
    }
}

void terminal_restore(void) {
    endwin();
}

bool terminal_read_key(int milliseconds, int *key, Error *err) {
    bool is_long = milliseconds == WAIT_FOR_EVER || milliseconds > MAX_WAIT_MILLISECONDS;
    timeout(is_long ? MAX_WAIT_MILLISECONDS : milliseconds);
    *key = getch();
    return *key != ERR || isatty(STDIN_FILENO) || FAIL(err, "the terminal was closed");
}
