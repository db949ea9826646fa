/* The opening by which a script takes the lead: all its robots paint one outline together. */
#pragma once

#include "analyze/experiments/probe/battery.h"
#include "record/players/parts/filled_counts.h"

typedef struct {
    OpeningKind kind;
    FilledCounts filled;
    Box outline;
    int patience; /* rounds left for this outline */
    int deadline; /* the round in which it gives up */
    bool is_over;
} HeadStart;

void head_start_init(HeadStart *start, Team *team, OpeningKind kind);
/* Not for OPENING_NONE. */
void head_start_place(HeadStart *start, Team *team, Point *starts);
/* Writes every robot's move. False, with none written, once the opening is over. */
bool head_start_move(HeadStart *start, Team *team, const Game *game, char *moves);
