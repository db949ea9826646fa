/* What each key does. */
#pragma once

#include "replay/watch/watch.h"

/* Lines for the help screen, ending with NULL. */
extern const char *const keys_help[];

/* `key` is as curses reads it. */
void keys_press(Watch *watch, int key);
