/* What became of the outlines that the seats drew: closed, stolen or cut. */
#pragma once

#include "analyze/review/phases.h"
#include "schema/match/lead.h"

/* A rectangle that scored. With no points, there was none. */
typedef struct {
    Box outline;
    int round, seat;
    int robot; /* the one that closed it */
    int points;
    int drawn_by;    /* the opponent whose paint most of the outline replaced, or NO_SEAT */
    int drawn_cells; /* how many of its cells were that opponent's */
} Rectangle;

/* An outline that would have scored but for another robot. With no worth, there was none. */
typedef struct {
    Box outline;
    int worth;    /* the unfilled cells inside when it was finished, or else when it was cut */
    int regained; /* those of them that its seat filled later on */
    int round;
    Point at;
    int cutter_seat, cutter_robot;
    int finished_round; /* when its seat drew the last cell regardless, or NO_ROUND */
    int missing;        /* if it did not: the cells that it still lacked before the cut */
} Cut;

typedef struct {
    int rectangle_count;
    Rectangle largest;      /* of those that it drew itself */
    Rectangle largest_loss; /* of those that it drew and an opponent closed */
    Cut worst_cut;
    int cut_count;  /* outlines that it finished, but that had a few cells painted over */
    int cut_points; /* the cells inside those that it never got */
} SeatOutlines;

/* Fills an entry for every seat. The match needs LOAD_PLAY. Each seat's phases tell when it
 * was chasing or prowling, and so had no outline to be cut. */
bool outlines_survey(const Match *match, const Phases phases[MAX_SEATS],
                     SeatOutlines seats[MAX_SEATS], Error *err);
