/* A built-in strategy, and one seat's instance of it.
 *
 * A strategy plays legally at every setting within the limits, and draws only on its team's random
 * stream. It can take over in mid-match: `place` is then never called, and the first `move` sees
 * a game at any round. */
#pragma once

#include "common/random.h"
#include "replay/engine/game.h"

/* What a robot means by its move: the truth against which the detectors are scored. */
typedef enum {
    INTENT_PLAY, /* anything else, resting included */
    INTENT_CHASE,
    INTENT_COUNTER_STOP,
    INTENT_STANDOFF,
    INTENT_PROWL,
    INTENT_EVADE
} IntentKind;

typedef struct {
    IntentKind kind;
    int target; /* a robot index; meaningless for INTENT_PLAY */
} Intent;

enum { MAX_STRATEGY_OPTIONS = 8 };

typedef struct {
    const char *name, *help;
    const char *choices; /* "a|b|c", whose value is the index; NULL for a number */
    double low, high;
    bool is_whole;
    double fallback;
    const char *fallback_text; /* how to show a fallback that stands for a rule, such as "2n" */
} StrategyOption;

typedef struct Strategy Strategy;

typedef struct {
    void *bytes;
    size_t size;
} TeamBlock;

typedef struct {
    const Strategy *strategy;
    double options[MAX_STRATEGY_OPTIONS]; /* in the order that the strategy declares them */
    Settings settings;                    /* with this seat's own seed, not the match's */
    int seat;
    Random random;
    void *state;             /* Strategy.state_size bytes, zero at first */
    Intent *intents;         /* one a robot; all INTENT_PLAY when `move` begins */
    ARRAY(TeamBlock) blocks; /* all that it remembers, besides `random` */
    bool is_out_of_memory;
} Team;

struct Strategy {
    const char *name, *summary;
    StrategyOption options[MAX_STRATEGY_OPTIONS]; /* up to the first with no name */
    size_t state_size;
    /* Optional. Takes all the memory that it will need, from team_allocate. */
    void (*init)(Team *team);
    /* Writes a position for each of its own robots. */
    void (*place)(Team *team, Point *starts);
    /* Writes a letter for each of its own robots; all are MOVE_STAY at first. */
    void (*move)(Team *team, const Game *game, char *moves);
};

/* `options` may be NULL for the defaults. Destroy the team whatever this returns. */
bool team_init(Team *team, const Strategy *strategy, const double *options,
               const Settings *settings, int seat, Error *err);
void team_destroy(Team *team);
void team_place(Team *team, Point *starts);
void team_move(Team *team, const Game *game, char *moves);

/* Appends all that the team remembers. That holds pointers, so only the same team can take it back:
 * team_restore does, and returns the end of what it read. */
void team_save(const Team *team, Buffer *saved);
const char *team_restore(Team *team, const char *saved);

/* Zeroed memory that the team frees. NULL if there is none: `init` must then not use it, but need
 * do nothing more, since team_init fails. */
void *team_allocate(Team *team, size_t count, size_t size);
