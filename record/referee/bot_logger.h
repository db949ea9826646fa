/* Fills a seat's BotLog as its bot speaks, within the limits on notes and standard error. */
#pragma once

#include "schema/match/match.h"

/* Start it as `{.log = ...}`. Running out of memory is kept until bot_logger_close_round. */
typedef struct {
    BotLog *log;
    Buffer notes;      /* of the round in progress */
    size_t note_bytes; /* kept so far in the match, counting a newline for each */
} BotLogger;

void bot_logger_destroy(BotLogger *logger);

/* Both take any bytes. */
void bot_logger_add_note(BotLogger *logger, const char *text, size_t length);
void bot_logger_add_errors(BotLogger *logger, const char *bytes, size_t length);

/* Cuts standard error down to its limit, which it may otherwise pass. Call it before storing. */
void bot_logger_trim(BotLogger *logger);
/* Files the notes made since the last call under this round. */
bool bot_logger_close_round(BotLogger *logger, int round, Error *err);

/* Adds the last line of standard error, if there is any, to a failure. A stack trace after it
 * is passed over. */
void bot_log_quote_errors(const BotLog *log, Error *err);
