/* What the families share: a memory of where robots stood, lapping a rectangle, and the parts of
 * the behaviours' definitions that hold for every chaser. A family is one function that gives a
 * robot's move. Other robots are known by their index in Game.robots. */
#pragma once

#include "record/players/parts/opponents.h"
#include "record/players/parts/placement.h"
#include "record/players/parts/steering.h"

enum { REMEMBERED_ROUNDS = 16 };

typedef struct {
    Box box;
    int place, direction, steps_left;
} FamilyLap;

typedef struct FamilyTeam FamilyTeam;

typedef struct {
    Team *team;
    const Game *game;
    FamilyTeam *shared;
    int number, index; /* in its team, and in Game.robots */
    Point at;

    /* The family's own. `other` is its target or its follower, and starts as NOBODY. */
    int other, mode, timer, count;
    char heading;
    Point mark;
    FamilyLap lap;

    int chase_rounds; /* declared in a row */
    int reached;      /* the stopped target that it has come up to, or NOBODY */
} FamilyRobot;

struct FamilyTeam {
    FamilyRobot *robots;
    Point *history; /* a ring of REMEMBERED_ROUNDS rounds */
    int *still;     /* by robot index */
    int sightings;
};

void family_init(Team *team);
void family_move(Team *team, const Game *game, char *moves, char (*step)(FamilyRobot *robot));

#define DEFINE_FAMILY(NAME, PLACE, STEP)                                                           \
    static void move(Team *team, const Game *game, char *moves) {                                  \
        family_move(team, game, moves, STEP);                                                      \
    }                                                                                              \
    const Strategy NAME##_family = {.name = #NAME,                                                 \
                                    .summary = #NAME,                                              \
                                    .state_size = sizeof(FamilyTeam),                              \
                                    .init = family_init,                                           \
                                    .place = (PLACE),                                              \
                                    .move = move}

/* Declares the robot's intent, with `other` as its target, and returns the move. */
char declare(FamilyRobot *robot, IntentKind kind, char move);

/* A number from low to high that is the same for the whole team and match; one for each label. */
int habit(const FamilyRobot *robot, int label, int low, int high);
/* A fresh number from low to high. */
int roll(FamilyRobot *robot, int low, int high);

/* Where a robot stood some rounds ago, as far as memory goes, and the step that took it there. */
Point seen_at(const FamilyRobot *robot, int index, int ago);
char seen_step(const FamilyRobot *robot, int index, int ago);
/* For how many rounds running a robot has kept its cell. */
int still_rounds(const FamilyRobot *robot, int index);
int gap_to(const FamilyRobot *robot, int index);
bool is_opponent(const FamilyRobot *robot, int index);
bool is_leading(const FamilyRobot *robot);

/* NOBODY if there is none. */
int nearest_opponent(const FamilyRobot *robot);
/* The nearest that is no teammate's `other`, or else the nearest. */
int nearest_free_opponent(const FamilyRobot *robot);

/* A step that stays on the board. */
char random_step(FamilyRobot *robot);
char turn_right(char heading);
bool can_step(const FamilyRobot *robot, char heading);
Point clamp_to_board(const FamilyRobot *robot, int x, int y);

/* A rectangle with a corner within `reach` of the robot each way, as far as the board allows. */
Box random_box(FamilyRobot *robot, int reach, int max_side);
int unfilled_inside(const Game *game, Box box);
/* The outline's cells that the robot's seat has yet to paint, or -1 if one is filled. */
int unpainted_outline(const FamilyRobot *robot, Box box);
/* Walks to the nearest cell of the outline and once around it. */
void lap_start(FamilyRobot *robot, Box box);
char lap_step(FamilyRobot *robot);
/* Laps the best of a few rectangles near the robot, and looks farther if none is worth a point. */
char build_nearby(FamilyRobot *robot, int max_side);
