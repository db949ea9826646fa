/* What SIGINT, SIGTERM and SIGHUP do. They end the process at once, unless work that must not be
 * cut short has deferred them (see common/interrupt.h), or a command catches them. */
#pragma once

#include "common/interrupt.h"

/* For tool_main. */
void signals_init(void);

/* For a command that has something to tidy up: from now on they only set interrupt_requested() and
 * break blocking calls with EINTR. A second SIGINT, but no other signal, ends the process at once.
 */
void signals_catch(void);
/* From now on they end the process again. One that was caught stays noted. */
void signals_release(void);
/* If a signal was caught, dies of it, so that a calling shell loop stops too. */
void signals_pass_on(void);
