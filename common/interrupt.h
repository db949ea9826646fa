/* Ctrl-C, for commands that have something to tidy up first. */
#pragma once

#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP set a flag and break blocking calls with EINTR.
 * The same signal a second time ends the process at once. */
void interrupt_catch(void);
/* From now on they end the process again. One that was caught stays noted. */
void interrupt_release(void);
/* Between interrupt_catch and interrupt_release. */
bool interrupt_is_caught(void);
/* Safe from any thread. */
bool interrupt_requested(void);
/* If a signal was caught, dies of it, so that a calling shell loop stops too. For main, and
 * for code that only put off a signal which would have ended the process. */
void interrupt_pass_on(void);
