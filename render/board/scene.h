/* A match at one round, as the board, the strip and the animation draw it. */
#pragma once

#include "render/board/grid.h"
#include "render/board/options.h"
#include "render/draw/legend.h"
#include "replay/engine/game.h"

/* Borrows the page, match and episodes. Zeroed, it may be destroyed. */
typedef struct {
    const Page *page;
    const Match *match;
    const Episodes *episodes; /* to overlay; NULL for none */
    BoardOptions options;     /* resolved */
    SeatStyle styles[MAX_SEATS];
    Game game;
    int trail_round;     /* where the trails begin */
    Point *trail_starts; /* the robots at that round */
} Scene;

/* Starts at round 0. The match needs LOAD_PLAY. Destroy the scene whatever this returns. */
bool scene_init(Scene *scene, const Page *page, const Match *match, const BoardOptions *options,
                const Episodes *episodes, Error *err);
void scene_destroy(Scene *scene);
/* Replaces the styles, one a seat, that page_seat_styles gave it. */
void scene_set_styles(Scene *scene, const SeatStyle *styles);
/* Goes to a round that the match has. Going forward costs only the rounds between. */
void scene_seek(Scene *scene, int round);

/* The room to keep free on the grid's right, beyond the margin, for outlines that overhang it. */
double scene_overhang(const Scene *scene);
/* Everything within the grid's frame, and the frame. */
void scene_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);

/* Which colour and shape is whose. The legend points into the scene. */
void scene_seat_legend(const Scene *scene, Legend *legend);
/* The same a seat at a time, and without the seats' letters. */
void scene_legend_init(Legend *legend);
LegendEntry *scene_legend_add_seat(const Scene *scene, int seat, Legend *legend);
/* Starts a legend of what else there is to see on this grid: paint, fills, routes and marks. */
void scene_key(const Scene *scene, const BoardGrid *grid, bool has_seat_colors, Legend *key);
/* Adds the kinds of episode that are marked at some round from the first to the last. */
void scene_key_add_episodes(const Scene *scene, Legend *key, int first_round, int last_round);
