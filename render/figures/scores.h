/* The score chart: a step line a seat, lead changes and faults, and lanes of what each seat was
 * doing. */
#pragma once

#include "render/chart/chances_panel.h"
#include "render/chart/lanes.h"
#include "render/chart/line_labels.h"
#include "render/draw/legend.h"
#include "render/output/figure.h"
#include "schema/match/lead.h"

enum { SCORES_USUAL_WIDTH = 960 };

/* Borrows the page, match, episodes and experiments. Zeroed, it may be destroyed. */
typedef struct {
    Figure figure;
    const Match *match;
    SeatStyle styles[MAX_SEATS];
    RoundSpan span;
    LeadChanges lead_changes;
    Area plot;
    int top_score, score_step;
    RoundAxis axis;
    double axis_y;
    LineLabels labels;
    ChancesPanel chances; /* with no experiments if there is none */
    Lanes lanes;
    Legend seats, key;
} ScoresLayout;

/* The experiments give the chances, and may be NULL. The span has passed round_span_check.
 * Destroy the layout whatever this returns. */
bool scores_layout_init(ScoresLayout *layout, const Page *page, const Match *match,
                        const Episodes *episodes, const Experiments *experiments, RoundSpan span,
                        Error *err);
void scores_layout_destroy(ScoresLayout *layout);

/* The round after which little happens to the scores; the last, if nobody scores. */
int scores_action_end(const Match *match, const LeadChanges *leads);

/* Where a score in a round lies on the page. */
Spot scores_layout_spot(const ScoresLayout *layout, int round, int score);
