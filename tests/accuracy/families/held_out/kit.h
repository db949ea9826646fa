/* What the held-out families share: a short memory of every robot, the loop over their own, and the
 * declaring of intent. A family's state begins with an HeldOutBase. */
#pragma once

#include "record/players/parts/opponents.h"
#include "record/players/parts/placement.h"
#include "record/players/parts/steering.h"
#include "tests/accuracy/families/held_out/work.h"

enum { HELD_OUT_MEMORY = 16, HELD_OUT_ANY_SEAT = -1 };

typedef struct {
    HeldOutWork work;
    Point *past;            /* the last HELD_OUT_MEMORY rounds of every robot, as a ring */
    int *rounds_still;      /* by robot index */
    int rounds_seen;        /* this one included */
    int rivals[MAX_ROBOTS]; /* by own robot: whom it chases or is wary of, or NOBODY */
} HeldOutBase;

/* One own robot, at the moment of choosing its move. */
typedef struct {
    Team *team;
    const Game *game;
    HeldOutBase *base;
    int number, index; /* in the team, and in Game.robots */
    Point at;
    int *rival; /* its entry in HeldOutBase.rivals */
} HeldOutRobot;

void held_out_init(Team *team, HeldOutStyle style, int side);
/* Remembers the round, and asks `choose` for the move of each own robot in order. */
void held_out_move_each(Team *team, const Game *game, char *moves,
                        char (*choose)(const HeldOutRobot *me));

/* Defines the strategy held_out_NAME from NAME_init and NAME_choose. */
#define HELD_OUT_STRATEGY(id, State, placement)                                                    \
    static void id##_move(Team *team, const Game *game, char *moves) {                             \
        held_out_move_each(team, game, moves, id##_choose);                                        \
    }                                                                                              \
    const Strategy held_out_##id = {.name = #id,                                                   \
                                    .summary = "a family for scoring the detector",                \
                                    .state_size = sizeof(State),                                   \
                                    .init = id##_init,                                             \
                                    .place = (placement),                                          \
                                    .move = id##_move}

/* Where a robot stood `ago` rounds back, or as far back as is remembered. */
Point held_out_was(const HeldOutRobot *me, int robot, int ago);
/* A robot's last move, as far as it showed. */
char held_out_last_move(const HeldOutRobot *me, int robot);

static inline int held_out_gap(const HeldOutRobot *me, int robot) {
    return point_distance(me->at, me->game->robots[robot]);
}

static inline int held_out_rounds_still(const HeldOutRobot *me, int robot) {
    return me->base->rounds_still[robot];
}

static inline bool held_out_is_opponent(const HeldOutRobot *me, int robot) {
    return (unsigned)(robot - (me->index - me->number)) >= (unsigned)me->team->settings.robots;
}

static inline char held_out_build(const HeldOutRobot *me) {
    return held_out_work_step(&me->base->work, me->team, me->game, me->number);
}

/* Declares the intent towards the robot's rival, and returns the move. */
static inline char held_out_declare(const HeldOutRobot *me, IntentKind kind, char move) {
    me->team->intents[me->number] = (Intent){kind, *me->rival};
    return move;
}

/* The nearest opponent within `radius` of a cell, or NOBODY. The robot's rival wins a tie. */
int held_out_nearest(const HeldOutRobot *me, Point cell, int radius);
/* Whether another own robot has this rival. */
bool held_out_is_taken(const HeldOutRobot *me, int robot);
/* A step straight on, or with this chance or at a wall a random one. */
char held_out_roam(const HeldOutRobot *me, int turn_percent);

/* Placements, besides those of placement.h. */
void held_out_place_spread(Team *team, Point *starts);
void held_out_place_central(Team *team, Point *starts);
