/* The conversation with one bot: a question, then notes and one answer. Nothing here blocks while
 * a question is open, and nothing reads a clock; bot_poll.h does the waiting. */
#pragma once

#include <poll.h>

#include "record/referee/bot_logger.h"
#include "record/referee/process.h"
#include "record/referee/time_limits.h"
#include "replay/protocol/protocol.h"

/* What to ask, and where the answer goes: to `places` in round 0, else to `moves`. */
typedef struct {
    int round; /* NO_ROUND for the last message, which takes no answer */
    const Buffer *message;
    Point *places;
    char *moves; /* NULL to take any line, and ignore it */
} Question;

typedef enum {
    BOT_GONE, /* not started, or stopped */
    BOT_READY,
    BOT_THINKING,
    BOT_ANSWERED, /* early: the rest of the question is still to be sent */
    BOT_SILENT,   /* its output has ended */
    BOT_FAILED
} BotState;

/* Zeroed, it may be stopped. */
typedef struct {
    BotState state;
    const Player *player;
    Process process;
    BotLogger logger;
    Settings settings;
    TimeLimits limits;
    TimeBank bank;
    int first_logged_round; /* what it says and spends before this is not kept */
    int answers;            /* so far */

    Question question;
    Buffer message_with_bank;
    size_t sent_bytes;
    char *heard;                   /* its output, with room for the longest line */
    size_t heard_start, heard_end; /* of what is not yet taken */
    int64_t thinking;              /* microseconds charged for the open question */
    bool has_blank_opening;        /* its output began with an empty line */
    Error failure;
    bool was_signalled; /* see process_explain_silence */
} Bot;

/* Starts the process and greets it. The bot fills the seat's log until it is stopped, which it
 * must be whatever this returns. */
bool bot_start(Bot *bot, const Player *player, Match *match, int seat, TimeLimits limits,
               Error *err);
/* Kills what is left of it. */
void bot_stop(Bot *bot);

static inline bool bot_is_busy(const Bot *bot) {
    return bot->state == BOT_THINKING || bot->state == BOT_ANSWERED;
}

/* For a bot that is ready. The message must last while the bot is busy. */
void bot_ask(Bot *bot, Question question);

enum { WATCH_INPUT, WATCH_OUTPUT, WATCH_ERRORS, WATCHES_A_BOT };

/* Says what to poll for, and then acts on what poll found. */
void bot_watch(const Bot *bot, struct pollfd watches[WATCHES_A_BOT]);
void bot_serve(Bot *bot, const struct pollfd watches[WATCHES_A_BOT]);

/* Microseconds that a busy bot has left; INT64_MAX with no limit. */
int64_t bot_time_left(const Bot *bot);
/* Fails a busy bot whose time is up, unless its answer turns out to be waiting. */
void bot_call_time(Bot *bot);

/* Writes the open question's round into the log. A bot that failed is stopped, with the reason in
 * `failure`. */
bool bot_close_round(Bot *bot, Error *err);

/* Sends a ready bot its last message and closes its input. Served further, it goes silent. */
void bot_dismiss(Bot *bot, const Buffer *message);
