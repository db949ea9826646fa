/* For render/board/ alone: the layers of a scene, from the lowest up. */
#pragma once

#include "render/board/scene.h"

void ground_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);
void trails_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);
void routes_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);
void overlay_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);
/* With their labels, if those are wanted. */
void robots_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);

/* How far the marks around a halted robot extend, in robot radii. */
#define OVERLAY_REACH 2.1

/* `data` is a SeatStyle. */
SymbolPainter route_paint_symbol;
/* `variant` is an EpisodeKind. */
SymbolPainter overlay_paint_symbol;

/* True if the overlay marks this kind at some round from the first to the last. */
bool overlay_shows_kind(const Scene *scene, EpisodeKind kind, int first_round, int last_round);

typedef ARRAY(Area) Areas;

/* Appends patches along the arrows, for labels to keep off. False if memory runs out. */
bool overlay_claim_arrows(const Scene *scene, const BoardGrid *grid, Areas *taken);
