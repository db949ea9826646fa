/* Group 3's local building: each robot traces the best rectangle with a corner where it stands,
 * and patrols the edge when there is none. Even robots set out east or west and odd ones north or
 * south, so two on one cell share an outline. */
#pragma once

#include "record/players/parts/filled_counts.h"
#include "record/players/parts/tracing.h"

typedef struct {
    Trace trace;
    bool is_relocating;
    Point destination;
} Builder;

typedef struct {
    FilledCounts filled;
    Builder *robots;
    int longest_side; /* in cells, at least 3; may be changed between rounds */
    bool relocates;   /* with nothing to build, looks for open ground before it patrols */
} Builders;

/* A longest side below 3 is taken as 3. */
void builders_init(Builders *builders, Team *team, int longest_side, bool relocates);
/* The move of one own robot. It may be left out for a robot that stays, which resumes later. */
char builders_step(Builders *builders, Team *team, const Game *game, int robot);
