/* The panel under the score chart: how often a stand-in wins from each round that was tried. */
#pragma once

#include "analyze/experiments/chances.h"
#include "render/chart/round_axis.h"
#include "render/draw/legend.h"

/* Borrows the experiments, and owns no memory. */
typedef struct {
    const Experiments *experiments; /* with EXPERIMENTS_DONE */
    const SeatStyle *style;         /* of the seat that the stand-in takes */
    Spot caption_corner;
    Area plot;
} ChancesPanel;

/* The room that its numbers take to the left of the axis. */
double chances_panel_label_width(const Page *page);
/* Places the caption and a plot of this height from `top` down, and returns the y beneath them. */
double chances_panel_arrange(ChancesPanel *panel, const RoundAxis *axis, double top, double height);
/* Where a share of wins, from 0 to 1, lies on the page. */
Spot chances_panel_spot(const ChancesPanel *panel, const RoundAxis *axis, int round, double share);
void chances_panel_paint(const ChancesPanel *panel, const RoundAxis *axis, Canvas *canvas);
/* The entries point into the panel. */
void chances_panel_add_key(const ChancesPanel *panel, const RoundAxis *axis, Legend *key);
