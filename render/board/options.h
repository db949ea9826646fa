/* What a picture of the board shows besides cells and robots. */
#pragma once

#include "render/limits.h"
#include "schema/match/match.h"

enum { EVERY_ROBOT = -1 };

/* Where robots went from one round to another. */
typedef struct {
    int seat;
    int robot;                   /* or EVERY_ROBOT */
    int first_round, last_round; /* until board_options_resolve, NO_ROUND for the whole match */
    bool ends_at_round_shown;    /* if that is earlier than last_round */
} Route;

/* Cells that the author points out. */
typedef struct {
    Box cells;
    const char *text; /* borrowed; NULL for none */
} BoardMark;

/* Zeroed, it shows the whole board and nothing more. Owns no memory. */
typedef struct {
    int trail_rounds;
    bool has_labels, has_episodes;
    bool is_cropped;
    Box crop;
    Route routes[MAX_ROUTES];
    int route_count;
    bool do_routes_grow; /* those given without rounds end at the round shown, not the match's last
                          */
    int last_round_shown;
    BoardMark marks[MAX_MARKS];
    int mark_count;
} BoardOptions;

/* Fails unless the match has the cells, robots and rounds named, and fills in what was left out. */
bool board_options_resolve(BoardOptions *options, const Match *match, Error *err);
