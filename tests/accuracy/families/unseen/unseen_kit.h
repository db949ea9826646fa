/* What the unseen families share: a short memory of every robot, the loop over their own, and the
 * declaring of intent. A family's state begins with an UnseenBase. */
#pragma once

#include "record/players/parts/opponents.h"
#include "record/players/parts/placement.h"
#include "record/players/parts/steering.h"
#include "tests/accuracy/families/unseen/unseen_work.h"

enum { UNSEEN_MEMORY = 16, UNSEEN_ANY_SEAT = -1 };

typedef struct {
    UnseenWork work;
    Point *past;            /* the last UNSEEN_MEMORY rounds of every robot, as a ring */
    int *rounds_still;      /* by robot index */
    int rounds_seen;        /* this one included */
    int rivals[MAX_ROBOTS]; /* by own robot: whom it chases or is wary of, or NOBODY */
} UnseenBase;

/* One own robot, at the moment of choosing its move. */
typedef struct {
    Team *team;
    const Game *game;
    UnseenBase *base;
    int number, index; /* in the team, and in Game.robots */
    Point at;
    int *rival; /* its entry in UnseenBase.rivals */
} UnseenRobot;

void unseen_init(Team *team, UnseenStyle style, int side);
/* Remembers the round, and asks `choose` for the move of each own robot in order. */
void unseen_move_each(Team *team, const Game *game, char *moves,
                      char (*choose)(const UnseenRobot *me));

/* Defines the strategy unseen_NAME from NAME_init and NAME_choose. */
#define UNSEEN_STRATEGY(id, State, placement)                                                      \
    static void id##_move(Team *team, const Game *game, char *moves) {                             \
        unseen_move_each(team, game, moves, id##_choose);                                          \
    }                                                                                              \
    const Strategy unseen_##id = {.name = #id,                                                     \
                                  .summary = "a family for scoring the detector",                  \
                                  .state_size = sizeof(State),                                     \
                                  .init = id##_init,                                               \
                                  .place = (placement),                                            \
                                  .move = id##_move}

/* Where a robot stood `ago` rounds back, or as far back as is remembered. */
Point unseen_was(const UnseenRobot *me, int robot, int ago);
/* A robot's last move, as far as it showed. */
char unseen_last_move(const UnseenRobot *me, int robot);

static inline int unseen_gap(const UnseenRobot *me, int robot) {
    return point_distance(me->at, me->game->robots[robot]);
}

static inline int unseen_rounds_still(const UnseenRobot *me, int robot) {
    return me->base->rounds_still[robot];
}

static inline bool unseen_is_opponent(const UnseenRobot *me, int robot) {
    return (unsigned)(robot - (me->index - me->number)) >= (unsigned)me->team->settings.robots;
}

static inline char unseen_build(const UnseenRobot *me) {
    return unseen_work_step(&me->base->work, me->team, me->game, me->number);
}

/* Declares the intent towards the robot's rival, and returns the move. */
static inline char unseen_declare(const UnseenRobot *me, IntentKind kind, char move) {
    me->team->intents[me->number] = (Intent){kind, *me->rival};
    return move;
}

/* The nearest opponent within `radius` of a cell, or NOBODY. The robot's rival wins a tie. */
int unseen_nearest(const UnseenRobot *me, Point cell, int radius);
/* Whether another own robot has this rival. */
bool unseen_is_taken(const UnseenRobot *me, int robot);
/* A step straight on, or with this chance or at a wall a random one. */
char unseen_roam(const UnseenRobot *me, int turn_percent);

/* Placements, besides those of placement.h. */
void unseen_place_spread(Team *team, Point *starts);
void unseen_place_central(Team *team, Point *starts);
