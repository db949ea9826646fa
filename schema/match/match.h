/* A match as it is recorded. Its settings, starts and moves are enough to replay it; the scores,
 * ending and fingerprint are what that replay gave (see replay/engine/match_writer.h). */
#pragma once

#include "common/buffer.h"
#include "schema/match/grid.h"
#include "schema/match/settings.h"

typedef enum {
    ENDING_FULL,
    ENDING_STALL,
    ENDING_MAX_ROUNDS,
    ENDING_STOPPED,     /* by an imported match's source */
    ENDING_INTERRUPTED, /* not over: still being played, or its recorder died */
    ENDING_COUNT
} Ending;

const char *ending_name(Ending ending);
bool ending_parse(const char *name, Ending *ending);

enum { NO_ROUND = -1 };

typedef struct {
    int round;
    char *text; /* the round's notes, a line each */
} Note;

/* What an external bot left besides its moves. Empty for other players. */
typedef struct {
    ARRAY(Note) notes;        /* by round, at most one each */
    ARRAY(uint32_t) thinking; /* microseconds for each answer in turn; see seat_first_answer */
    Buffer standard_error;    /* any bytes */
    int64_t dropped_note_bytes, dropped_error_bytes;
    int start_ms, move_ms, bank_ms; /* its clock; all 0 unless it had a time bank */
    int killed_after_ms;            /* how long after the `end` line it was killed, or 0 */
} BotLog;

typedef struct {
    char *player;       /* the name; see name_check */
    char *definition;   /* "STRATEGY[:options]" or "cmd:COMMAND"; NULL if unknown */
    char *directory;    /* where a bot's command ran; NULL if unknown, and for other players */
    int joined_after;   /* the round after which it took the seat over in a branch, or NO_ROUND */
    int64_t seed;       /* that a branch gave this seat, or NO_SEED */
    bool has_caught_up; /* a branch first showed its player the match from the start */
    char *fault;        /* the reason, or NULL */
    int fault_round;    /* with a fault: the first round that it did not answer */
    int score;
    double rank;
    BotLog log;
} Seat;

/* The round of the first answer that the seat's player gave; 0 is the placement. */
static inline int seat_first_answer(const Seat *seat) {
    return seat->joined_after + 1;
}

typedef struct {
    int round, seat, score;
} ScoreChange;

typedef ARRAY(ScoreChange) ScoreChanges;

/* Where a match stands in a tournament. */
typedef struct {
    char *tournament; /* NULL for a match on its own */
    int64_t slot;     /* tells it from the tournament's other matches, in any database */
    int game;         /* its number among those of its group and setting, from 1 */
} TournamentSlot;

/* Owns everything that it points to. Zeroed, it may be destroyed. */
typedef struct {
    int64_t id; /* 0 until it is stored */
    Settings settings;
    Seat seats[MAX_SEATS];
    Point *starts;     /* by robot index */
    int rounds;        /* played after round 0 */
    ARRAY(char) moves; /* round by round from 1, and within a round by robot index */

    Ending ending;
    ScoreChanges score_changes; /* by round, then seat */
    uint64_t fingerprint;
    ARRAY(uint8_t) checkpoints; /* the fingerprint's low byte after each round from 0 */

    TournamentSlot scheduled;
    int64_t parent;      /* 0 if it is no branch, or the parent is gone */
    int branch_round;    /* the last round shared with the parent; NO_ROUND if it is no branch */
    int64_t recorded_at; /* seconds since 1970, UTC */
    char recorded_by[32];
    int stored_rounds; /* the store's own note of how far it has written */
} Match;

/* Starts an empty match, recorded now, with every robot at 0,0. Checks the settings.
 * Destroy the match whatever this returns. */
bool match_init(Match *match, const Settings *settings, Error *err);
void match_destroy(Match *match);

/* A name is 1 to 200 bytes of UTF-8 on one line, with no blank at either end. */
bool name_check(const char *name, Error *err);
/* These copy their strings. The definition and the directory may be NULL. */
bool match_set_player(Match *match, int seat, const char *name, const char *definition, Error *err);
bool match_set_directory(Match *match, int seat, const char *directory, Error *err);
bool match_set_fault(Match *match, int seat, int round, const char *reason, Error *err);

/* Appends a letter for every robot, within the limits on rounds and moves. */
bool match_add_round(Match *match, const char *moves, Error *err);

/* A letter for every robot, with no NUL after. The round is from 1 to match->rounds. */
static inline const char *match_moves(const Match *match, int round) {
    return match->moves.items + (size_t)(round - 1) * settings_all_robots(&match->settings);
}

/* Fails, naming the last round, unless the match has this one. */
bool match_check_round(const Match *match, int round, Error *err);

/* The rank that the scores and faults give: 1 is best, and equals share the mean of theirs. */
double match_rank(const Match *match, int seat);

typedef enum { OUTCOME_WIN, OUTCOME_TIE, OUTCOME_LOSS } Outcome;

/* From the seats' ranks: sole first place, shared first place, or neither. */
Outcome match_outcome(const Match *match, int seat);

/* A hash of what makes two matches the same: settings, names, starts, moves and faults. */
uint64_t match_identity(const Match *match);
/* The part of that which needs no starts or moves. */
uint64_t match_hash_summary(const Match *match);
