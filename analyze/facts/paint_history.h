/* Who painted each cell and over whom, kept up as a match is replayed. It gives the one meaning of
 * "stolen": at least half of a closing outline was one opponent's fresh paint when the scorer
 * painted over it. Paint is fresh for as many rounds as the outline has cells, since by then a
 * robot that meant to draw that outline would have closed it, but for MAX_FRESH_ROUNDS at most:
 * later than that, two robots merely used the same ground. */
#pragma once

#include "replay/engine/game.h"
#include "schema/match/lead.h"

/* Robots here are indexes: seat * settings.robots + robot. */
enum { NO_ROBOT = -1 };

enum { MAX_FRESH_ROUNDS = 16 };

typedef struct {
    int robot; /* NO_ROBOT if there was none */
    int round;
} Stroke;

/* A clash blanks a cell but leaves its history as it was. */
typedef struct {
    Stroke latest;   /* the last robot to stand here and leave it in its own colour */
    Stroke first;    /* the one that took the cell for the seat of `latest` */
    Stroke replaced; /* what `latest` was until then: an opponent's */
} CellHistory;

/* Zeroed, it may be destroyed. */
typedef struct {
    int size, robots;   /* as in the settings */
    CellHistory *cells; /* by y, then x */
} PaintHistory;

bool paint_history_init(PaintHistory *history, const Settings *settings, Error *err);
void paint_history_destroy(PaintHistory *history);

/* Call it after every round from 0, before asking about that round. Of rounds in a row in which
 * nothing moves or changes, the last is enough. */
void paint_history_update(PaintHistory *history, const Game *game);

static inline const CellHistory *paint_history_at(const PaintHistory *history, Point at) {
    return &history->cells[at.y * history->size + at.x];
}

/* The opponent's robot whose cell this robot took in the last round, or NO_ROBOT. */
static inline int paint_history_painted_over(const PaintHistory *history, const Game *game,
                                             int robot) {
    const CellHistory *cell = paint_history_at(history, game->robots[robot]);
    bool is_taken_now = cell->first.robot == robot && cell->first.round == game->round;
    return is_taken_now ? cell->replaced.robot : NO_ROBOT;
}

/* Unless the outline was stolen, `victim_seat` is NO_SEAT and the rest mean nothing. */
typedef struct {
    int victim_seat;
    int cells;  /* of the outline that were the victim's fresh paint */
    int thief;  /* the robot that took most of those */
    int victim; /* the robot from which the thief took the last of them */
    int round;  /* in which it did */
} Theft;

/* For one of the closings of the last round. */
Theft paint_history_theft(const PaintHistory *history, const Closing *closing);

/* Whether the cell's present colour replaced fresh paint of this seat, for this outline. */
static inline bool paint_history_is_taken_from(const PaintHistory *history, const CellHistory *cell,
                                               int seat, Box outline) {
    return cell->replaced.robot != NO_ROBOT && cell->replaced.robot / history->robots == seat &&
           cell->first.round - cell->replaced.round <=
               min_int(box_perimeter(outline), MAX_FRESH_ROUNDS);
}
