/* The heatmap: for each player, where its robots went beside where it scored. */
#pragma once

#include "render/board/grid.h"
#include "render/draw/color_bar.h"
#include "render/figures/heat_counts.h"
#include "render/output/figure.h"

enum { HEATMAP_USUAL_WIDTH = 900 };

typedef enum { HEAT_VISITS, HEAT_FILLS, HEAT_MEASURE_COUNT } HeatMeasure;

/* All players share it. */
typedef struct {
    ColorBar bar;
    double max; /* the value a game at its top */
} HeatScale;

/* One player's pair of maps. */
typedef struct {
    Spot corner; /* of its name */
    Color name_color;
    char note[NUMBER_TEXT_SIZE + sizeof " games"]; /* empty if all have played as many */
    BoardGrid grids[HEAT_MEASURE_COUNT];
} HeatPair;

/* Borrows the page and the heat, and owns no memory. */
typedef struct {
    Figure figure;
    const Heat *heat;
    HeatScale scales[HEAT_MEASURE_COUNT];
    int columns; /* of pairs */
    double side; /* of a map */
    double pair_width;
    const char *const *titles; /* by measure; above the first row of maps */
    HeatPair pairs[MAX_HEAT_PLAYERS];
    char note[128];
    Spot note_corner;
} HeatmapLayout;

void heatmap_layout_init(HeatmapLayout *layout, const Page *page, const Heat *heat);
