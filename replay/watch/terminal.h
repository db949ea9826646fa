/* Takes over the terminal with curses. Curses itself sees to suspending, resuming and resizing. */
#pragma once

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "common/error.h"

enum { WAIT_FOR_EVER = -1 };

/* Fails unless standard input and output are a terminal. */
bool terminal_check(Error *err);
/* NULL on failure. */
SCREEN *terminal_open(Error *err);
void terminal_close(SCREEN *terminal);
/* For a process about to die: gives the terminal back, if it is open. */
void terminal_restore(void);

/* Waits for a key. *key is ERR if time ran out or a signal came. Fails if the terminal is gone. */
bool terminal_read_key(int milliseconds, int *key, Error *err);
