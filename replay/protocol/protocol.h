/* The bot protocol as text, with no I/O: what a bot is sent, and what its lines mean. The referee
 * and `rect replay feed` both write through it, so a feed is what the bot got.
 * docs/protocol.md describes it for bots' authors. */
#pragma once

#include <string.h>

#include "replay/engine/game.h"

enum { PROTOCOL_VERSION = 1 };

/* How a Seat.definition begins when the player is a bot. */
#define BOT_PREFIX "cmd:"

static inline bool definition_is_bot(const char *definition) {
    return definition && strncmp(definition, BOT_PREFIX, strlen(BOT_PREFIX)) == 0;
}

/* The settings as the seat's player gets them: a branch may have given it a seed of its own. */
static inline Settings seat_settings(const Match *match, int seat) {
    Settings settings = match->settings;
    settings.seed = match->seats[seat].seed == NO_SEED ? settings.seed : match->seats[seat].seed;
    return settings;
}

/* The first round that the seat's player is asked about, whether or not its answer counts. */
static inline int seat_first_question(const Seat *seat) {
    return seat->has_caught_up ? 0 : seat_first_answer(seat);
}

/* Appends the lines that open a match for this seat. */
void protocol_write_greeting(Buffer *out, const Settings *settings, int seat);
void protocol_write_place(Buffer *out);
void protocol_write_end(Buffer *out, const Game *game);

/* What is left of a bot's time bank, in microseconds. */
typedef struct {
    int64_t left;
} TimeBank;

static inline TimeBank time_bank_open(int milliseconds) {
    return (TimeBank){milliseconds * INT64_C(1000)};
}

/* Takes out the microseconds by which an answer overran its limit, which may be NO_LIMIT. */
void time_bank_charge(TimeBank *bank, int limit_ms, uint32_t thinking);
/* The line that goes before each question to a bot that was given a bank. */
void protocol_write_bank(Buffer *out, TimeBank bank);

/* A board's `row` lines, kept from one round to the next. Start it zeroed, for one match. */
typedef struct {
    Buffer rows;
    int round; /* after which the rows show the board */
} BoardText;

void board_text_destroy(BoardText *board);

/* Appends the message that asks for the game's next round; it is the same for every seat. */
void protocol_write_round(Buffer *out, BoardText *board, const Game *game);

/* The readers take one line of a bot's output, without its newline. It may hold any bytes, and
 * needs no NUL. They keep no state. A failure says what was wrong with the line. */

bool protocol_is_blank(const char *line, size_t length);
/* True if the line is a note; its text is then the bytes from *start up to *end. */
bool protocol_read_note(const char *line, size_t length, size_t *start, size_t *end);
/* Writes settings->robots positions, all on the board; on failure, perhaps only some. */
bool protocol_read_places(const char *line, size_t length, const Settings *settings, Point *places,
                          Error *err);
/* Writes settings->robots valid move letters; on failure, perhaps only some. */
bool protocol_read_moves(const char *line, size_t length, const Settings *settings, char *moves,
                         Error *err);
