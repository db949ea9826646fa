/* Whether the user has asked the program to stop, and the stretches of work that such a request
 * must wait for. common/cli/signals.h turns signals into requests. Safe from any thread. */
#pragma once

#include <stdbool.h>

bool interrupt_requested(void);
/* Sleeps until there is a request, but no longer than this. True if there is one. */
bool interrupt_await(int milliseconds);

/* Between these two, a request does not end the process: it breaks blocking calls with EINTR, and
 * takes effect when the last such stretch ends. They may nest. */
void interrupt_defer_begin(void);
void interrupt_defer_end(void);

/* For common/cli/signals.c. The first two are safe in a signal handler. */
void interrupt_request(void);
bool interrupt_is_deferred(void);
void interrupt_set_deferred_action(void (*action)(void));
