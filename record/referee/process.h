/* A bot's process, and the pipes to it.
 *
 * The bot's parent is a supervisor: a small process that holds one end of a socket to the referee.
 * When the bot exits, or the socket closes because the referee let go or died in any way, the
 * supervisor kills the bot and everything that the bot started. */
#pragma once

#include <sys/types.h>

#include "record/players/player.h"

enum { NO_DESCRIPTOR = -1 };
/* How many descriptors a running bot takes, and how many more while it starts. */
enum { DESCRIPTORS_A_BOT = 5, DESCRIPTORS_TO_START = 7 };

/* Zeroed, it may be stopped. */
typedef struct {
    pid_t supervisor; /* 0 when nothing runs, and the descriptors then mean nothing */
    pid_t bot;
    int input, output, errors; /* the bot's standard streams; none of them blocks */
    int input_reader;          /* held open so that writing never raises SIGPIPE */
    int control;               /* the socket to the supervisor */
    bool is_command_broken;    /* it did not start, and the machine is not to blame */
} Process;

/* Stop the process whatever this returns. */
bool process_start(Process *process, const Player *player, Error *err);
/* Waits a moment for a bot whose output has ended to exit, and sets `why` to what became of it.
 * True if that looks like a signal to stop, which is seldom the bot's own doing. */
bool process_explain_silence(const Process *process, Error *why);
/* Whether a thread of the bot is on a core or waiting for one, and not asleep or reading. */
bool process_is_computing(const Process *process);
/* Kills the bot and its descendants, and returns once they are gone. */
void process_stop(Process *process);

/* Closes it unless it is NO_DESCRIPTOR, which it then becomes. */
void descriptor_close(int *descriptor);
