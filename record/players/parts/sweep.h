/* The army: robots in a north-south line sweep east and west, band by band. A line holds at most
 * `size` robots; any more form further lines. After a takeover each line first forms up.
 *
 * Our choices, where the report is silent: It starts on the west edge at a random height. At a
 * wall it shifts until the new band shares one row with the last, or for one or two robots
 * adjoins it, and turns back at the board's end. An army that looks ahead keeps its heading in
 * the new band, and presses on if it has been down the board and back without finding a better
 * one. */
#pragma once

#include "record/players/strategy.h"

typedef enum {
    SWEEP_PLAIN,
    SWEEP_LOOKING /* leaves a band that is mostly filled, until half the board is filled */
} SweepStyle;

typedef struct {
    int first, height; /* its first own robot, and how many */
    Point head;        /* the place of its northmost robot */
    char heading, drift;
    int shift_left;
    int bands_refused; /* since it last advanced by choice */
} Line;

typedef struct {
    Line *lines;
    int line_count;
    bool has_begun;
} Sweep;

void sweep_init(Sweep *sweep, Team *team);
/* On the west edge, at a random height. Fits Strategy.place. */
void sweep_place(Team *team, Point *starts);
void sweep_move(Sweep *sweep, const Team *team, const Game *game, SweepStyle style, char *moves);
