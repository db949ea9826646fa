/* The heatmap: for each player, where its robots went beside where it scored. */
#pragma once

#include "render/board/grid.h"
#include "render/draw/color_bar.h"
#include "render/heat.h"
#include "render/output/figure.h"

enum { HEATMAP_USUAL_WIDTH = 900 };

typedef enum { HEAT_VISITS, HEAT_FILLS, HEAT_MEASURE_COUNT } HeatMeasure;

typedef struct {
    BoardGrid grid;
    ColorBar bar;
    double most; /* the value a game at the top of the scale */
} HeatPanel;

/* One player's pair of maps. */
typedef struct {
    const PlayerHeat *player;
    Spot corner;
    char note[128];
    HeatPanel panels[HEAT_MEASURE_COUNT];
} HeatPair;

/* Borrows the page and the heat, and owns no memory. */
typedef struct {
    Figure figure;
    const Heat *heat;
    double pair_width, panel_width;
    HeatPair pairs[MAX_HEAT_PLAYERS];
} HeatmapLayout;

void heatmap_layout_init(HeatmapLayout *layout, const Page *page, const Heat *heat);
