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
} Route;

/* Zeroed, it shows the whole board and nothing more. Owns no memory. */
typedef struct {
    int trail_rounds;
    bool has_labels, has_episodes;
    bool is_cropped;
    Box crop;
    Route routes[MAX_ROUTES];
    int route_count;
    int routes_end; /* where those given without rounds stop; 0 for the end of the match */
} BoardOptions;

/* Fails unless the match has the cells, robots and rounds named, and fills in what was left out. */
bool board_options_resolve(BoardOptions *options, const Match *match, Error *err);
