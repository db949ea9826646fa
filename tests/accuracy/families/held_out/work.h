/* The ways in which the held-out families build when they have nothing else to do. */
#pragma once

#include "record/players/parts/filled_counts.h"

/* One walk round an outline. A zeroed one is over. */
typedef struct {
    Box box;
    int place;     /* the next to visit, as box_outline_cell counts */
    int direction; /* 1 or -1 */
    int places_left;
} HeldOutLap;

typedef enum {
    HELD_OUT_NEARBY, /* the best of a few random rectangles near the robot */
    HELD_OUT_TILES,  /* the squares of a fixed grid */
    HELD_OUT_LADDER, /* each rectangle shares a side with the last */
    HELD_OUT_CORNER, /* the best rectangle with a corner where it stands */
    HELD_OUT_WEAVE   /* long straight lines, which close rectangles by crossing */
} HeldOutStyle;

typedef struct {
    HeldOutLap lap;
    char heading;
    int steps_left; /* on that heading */
} HeldOutWorker;

typedef struct {
    HeldOutStyle style;
    int side; /* the longest that it builds, in steps; fits the board */
    FilledCounts filled;
    HeldOutWorker *workers; /* by own robot; the team frees them */
} HeldOutWork;

/* From `low` to `high`, both included. */
static inline int held_out_draw(Team *team, int low, int high) {
    return low + random_below(&team->random, high - low + 1);
}

static inline bool held_out_chance(Team *team, int percent) {
    return random_below(&team->random, 100) < percent;
}

/* A quarter turn clockwise for each of `quarters`, from 0 to 3. The heading must be a step. */
char held_out_turn(char heading, int quarters);
/* A random step that stays on the board. */
char held_out_any_step(Team *team, Point from);
/* The nearest cell of the board. */
Point held_out_clamp(int x, int y, int size);

/* A rectangle of this many steps each way, at least 2, shifted and cut to fit the board. */
Box held_out_fit_box(int left, int top, int across, int down, int size);
/* A random rectangle whose middle is within about `reach` cells of `near`. */
Box held_out_draw_box(Team *team, Point near, int reach, int side);
/* What closing the outline would score: 0 if it cannot close. */
int held_out_worth(HeldOutWork *work, const Game *game, Box box);
/* Steps to the nearest cell of the outline. */
int held_out_distance_to_outline(Box box, Point from);

/* Starts at the outline's cell that is nearest to `from`. */
HeldOutLap held_out_lap_begin(Box box, Point from, int direction);
/* MOVE_STAY once the lap is over, or its next cell is filled. */
char held_out_lap_step(HeldOutLap *lap, const Game *game, Point at);

void held_out_work_init(HeldOutWork *work, Team *team, HeldOutStyle style, int side);
/* The next step of an own robot, from wherever it stands. It never stays. */
char held_out_work_step(HeldOutWork *work, Team *team, const Game *game, int robot);
/* Makes the robot plan afresh. */
void held_out_work_drop(HeldOutWork *work, int robot);
