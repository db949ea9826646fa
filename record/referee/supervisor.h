/* For process.c alone: the process that starts a bot and ends it. See process.h. */
#pragma once

#include <unistd.h>

#include "record/players/player.h"

enum { SUPERVISOR_CONTROL = STDERR_FILENO + 1, SUPERVISOR_DESCRIPTORS };

/* The supervisor sends one of the first three, and after MESSAGE_STARTED perhaps the last. */
typedef enum {
    MESSAGE_NO_DIRECTORY,
    MESSAGE_NO_PROGRAM,
    MESSAGE_STARTED,
    MESSAGE_EXITED
} SupervisorMessageKind;

typedef struct {
    SupervisorMessageKind kind;
    int detail; /* errno for a failure, the bot's id for a start, the wait status for an exit */
} SupervisorMessage;

/* For a child just forked with every signal blocked. The descriptors are the bot's three standard
 * streams and the control socket. The parent may have had threads, so this allocates nothing. */
_Noreturn void supervisor_run(const Player *player, const int descriptors[SUPERVISOR_DESCRIPTORS]);
