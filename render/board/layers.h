/* For render/board/ alone: the layers of a scene, from the lowest up. */
#pragma once

#include "render/board/scene.h"
#include "render/board/stacks.h"

/* One painting of a scene. Borrows everything. */
typedef struct {
    const Scene *scene;
    const BoardGrid *grid;
    const RobotStacks *stacks;
} SceneView;

void ground_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas);
void trails_paint(const SceneView *view, Canvas *canvas);
void routes_paint(const SceneView *view, Canvas *canvas);
void overlay_paint(const SceneView *view, Canvas *canvas);
void marks_paint(const SceneView *view, Canvas *canvas);
void robots_paint(const SceneView *view, Canvas *canvas);
/* The text of marks, and the robots' names if those are wanted. They keep off whatever
 * `paint_obstacles` draws. */
void labels_paint(const SceneView *view, void (*paint_obstacles)(const SceneView *, Canvas *),
                  Canvas *canvas);

/* `data` is a SeatStyle, or NULL for no seat in particular. */
SymbolPainter route_paint_symbol;
/* `variant` is an EpisodeKind. */
SymbolPainter overlay_paint_symbol;
/* `variant` is the mark's number. */
SymbolPainter mark_paint_symbol;

/* True if the overlay marks this kind at some round from the first to the last. */
bool overlay_shows_kind(const Scene *scene, EpisodeKind kind, int first_round, int last_round);

/* The box drawn around a mark's cells. */
Area mark_area(const BoardMark *mark, const BoardGrid *grid);
/* How a mark's text is set on the board. */
LabelStyle mark_text_style(const BoardGrid *grid);
/* Text too long for the board goes in the key, and the board shows its number, which counts from 1.
 * 0 for a mark whose text is on the board, or that has none. */
int mark_number(const BoardOptions *options, int index, const BoardGrid *grid);
