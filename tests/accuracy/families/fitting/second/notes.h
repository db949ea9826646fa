/* What the families of this folder remember besides the kit's memory, and the steps that several
 * of them take. Unlike DEFINE_FAMILY, DEFINE_NOTED_FAMILY may stand many times in one file. */
#pragma once

#include "record/players/parts/filled_counts.h"
#include "record/players/parts/tracing.h"
#include "tests/accuracy/families/family_kit.h"

enum { MAX_ROUTE = 16 };

typedef char (*FamilyStep)(FamilyRobot *robot);

typedef struct {
    /* Building. */
    Box plan;
    int plan_rounds; /* left before the plan is given up */
    int plans_made, idle_rounds;
    Trace trace;

    /* Prowling, or reacting to a chaser. */
    int age;      /* in rounds; 0 in the first */
    int follower; /* the robot that it is reacting to, or NOBODY */
    int clear_rounds, deaf_rounds;
    int suspect, suspicion;

    /* The family's own. */
    Point goal, route[MAX_ROUTE];
    int leg, leg_left;
    char way, side;
} Notes;

typedef struct {
    FamilyTeam kit; /* first, since the kit takes Team.state for it */
    Notes *notes;
    FilledCounts filled;
} NotedTeam;

void noted_team_init(Team *team);

#define DEFINE_NOTED_FAMILY(NAME, PLACE)                                                           \
    static void NAME##_move(Team *team, const Game *game, char *moves) {                           \
        family_move(team, game, moves, NAME);                                                      \
    }                                                                                              \
    const Strategy NAME##_family = {.name = #NAME,                                                 \
                                    .summary = #NAME,                                              \
                                    .state_size = sizeof(NotedTeam),                               \
                                    .init = noted_team_init,                                       \
                                    .place = (PLACE),                                              \
                                    .move = NAME##_move}

static inline Notes *notes_of(const FamilyRobot *robot) {
    return &((NotedTeam *)robot->team->state)->notes[robot->number];
}

static inline int board_size(const FamilyRobot *robot) {
    return robot->team->settings.size;
}

static inline int robot_count(const FamilyRobot *robot) {
    return settings_all_robots(&robot->team->settings);
}

static inline int seat_of_robot(const FamilyRobot *robot, int index) {
    return index / robot->team->settings.robots;
}

/* Each fits Strategy.place. */
void place_on_a_row(Team *team, Point *starts);
void place_in_a_huddle(Team *team, Point *starts);
void place_on_the_edge(Team *team, Point *starts);

/* A random cell within `reach` of this one each way. */
Point cell_near(FamilyRobot *robot, Point centre, int reach);
/* The move if it leaves the cell, and otherwise a random step. */
char keep_moving(FamilyRobot *robot, char move);
/* Steps along *way, which it reverses at a wall. */
char step_or_rebound(FamilyRobot *robot, char *way);
/* Keeps its way, but for a random turn once in so many steps. */
char step_drifting(FamilyRobot *robot, int steps);
/* Closes either gap, with a chance in proportion to its width. */
char step_roughly_towards(FamilyRobot *robot, Point to);
/* Climbs stairs with legs of this length, by Notes.way and Notes.side, and rebounds at walls. */
char step_on_stairs(FamilyRobot *robot, int leg);
