/* Where each robot's marker lies. The robots on one cell form a stack, and fan out. */
#pragma once

#include "render/board/grid.h"
#include "replay/engine/game.h"

typedef struct {
    Point at;
    int seat, robot;
    bool is_drawn; /* a seat shows at most two of its robots on a cell */
    Spot spot;     /* of its marker, or of the one that stands for it */
} PlacedRobot;

typedef struct {
    const PlacedRobot *robots; /* by seat, then number */
    int count;
    Spot center;
    double marker_radius;
    double reach;  /* from the centre to the far edge of its markers */
    bool is_shown; /* within the crop */
} RobotStack;

/* Zeroed, it may be destroyed. */
typedef struct {
    PlacedRobot *robots; /* stack by stack */
    ARRAY(RobotStack) stacks;
    int *stack_of; /* by robot index */
    int robots_a_seat;
} RobotStacks;

/* False if memory runs out. Destroy the stacks whatever this returns. */
bool stacks_init(RobotStacks *stacks, const Game *game, const BoardGrid *grid);
void stacks_destroy(RobotStacks *stacks);

const RobotStack *stacks_find(const RobotStacks *stacks, int seat, int robot);
Spot stacks_robot_spot(const RobotStacks *stacks, int seat, int robot);
