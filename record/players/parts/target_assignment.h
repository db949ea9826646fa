/* Matches chasers to targets one to one, nearest pairs first by Manhattan distance.
 * Among equal distances a chaser's present target goes first, then the lowest indexes. */
#pragma once

#include "record/players/parts/opponents.h"

/* A set of robot indexes, with constant-time adding, asking and removing. */
typedef struct {
    int *members, count;
    int *places; /* by robot index: where in `members` it is, if it is there at all */
} RobotSet;

/* The robot must not be in the set already. */
static inline void robot_set_add(RobotSet *set, int robot) {
    set->places[robot] = set->count;
    set->members[set->count++] = robot;
}

typedef struct {
    RobotSet chasers, candidates; /* own robots and opponents'; fill both before each assignment */
    int *targets;                 /* by robot index: its latest target, or NOBODY */
    int *chain;
} TargetAssignment;

void target_assignment_init(TargetAssignment *assignment, Team *team);

/* Gives each chaser a target, and empties both sets. There must be at least as many candidates as
 * chasers. */
void target_assignment_assign(TargetAssignment *assignment, const Opponents *opponents);
