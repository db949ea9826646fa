/* The ways in which the unseen families build when they have nothing else to do. */
#pragma once

#include "record/players/parts/filled_counts.h"

/* One walk round an outline. A zeroed one is over. */
typedef struct {
    Box box;
    int place;     /* the next to visit, as box_outline_cell counts */
    int direction; /* 1 or -1 */
    int places_left;
} UnseenLap;

typedef enum {
    UNSEEN_NEARBY, /* the best of a few random rectangles near the robot */
    UNSEEN_TILES,  /* the squares of a fixed grid */
    UNSEEN_LADDER, /* each rectangle shares a side with the last */
    UNSEEN_CORNER, /* the best rectangle with a corner where it stands */
    UNSEEN_WEAVE   /* long straight lines, which close rectangles by crossing */
} UnseenStyle;

typedef struct {
    UnseenLap lap;
    char heading;
    int steps_left; /* on that heading */
} UnseenWorker;

typedef struct {
    UnseenStyle style;
    int side; /* the longest that it builds, in steps; fits the board */
    FilledCounts filled;
    UnseenWorker *workers; /* by own robot; the team frees them */
} UnseenWork;

/* From `low` to `high`, both included. */
static inline int unseen_draw(Team *team, int low, int high) {
    return low + random_below(&team->random, high - low + 1);
}

static inline bool unseen_chance(Team *team, int percent) {
    return random_below(&team->random, 100) < percent;
}

/* A quarter turn clockwise for each of `quarters`, from 0 to 3. The heading must be a step. */
char unseen_turn(char heading, int quarters);
/* A random step that stays on the board. */
char unseen_any_step(Team *team, Point from);
/* The nearest cell of the board. */
Point unseen_clamp(int x, int y, int size);

/* A rectangle of this many steps each way, at least 2, shifted and cut to fit the board. */
Box unseen_fit_box(int left, int top, int across, int down, int size);
/* A random rectangle whose middle is within about `reach` cells of `near`. */
Box unseen_draw_box(Team *team, Point near, int reach, int side);
/* What closing the outline would score: 0 if it cannot close. */
int unseen_worth(UnseenWork *work, const Game *game, Box box);
/* Steps to the nearest cell of the outline. */
int unseen_distance_to_outline(Box box, Point from);

/* Starts at the outline's cell that is nearest to `from`. */
UnseenLap unseen_lap_begin(Box box, Point from, int direction);
/* MOVE_STAY once the lap is over, or its next cell is filled. */
char unseen_lap_step(UnseenLap *lap, const Game *game, Point at);

void unseen_work_init(UnseenWork *work, Team *team, UnseenStyle style, int side);
/* The next step of an own robot, from wherever it stands. It never stays. */
char unseen_work_step(UnseenWork *work, Team *team, const Game *game, int robot);
/* Makes the robot plan afresh. */
void unseen_work_drop(UnseenWork *work, int robot);
