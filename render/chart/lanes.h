/* The lanes under the score chart: when each seat chased, stopped, prowled, evaded or looped, and
 * how many of its robots did. A seat has a lane for each of those that it did. */
#pragma once

#include "render/chart/round_axis.h"
#include "schema/match/episode.h"

typedef enum {
    LANE_CHASED,
    LANE_STOPPED,
    LANE_PROWLED,
    LANE_EVADED,
    LANE_LOOPED,
    LANE_KIND_COUNT
} LaneKind;

typedef struct {
    int seat;
    LaneKind kind;
    int64_t robot_rounds; /* within the span */
    double y, height;     /* from lanes_arrange */
} Lane;

/* Borrows the match and episodes, and owns no memory. */
typedef struct {
    const Match *match;
    const Episodes *episodes;
    Lane items[MAX_SEATS * LANE_KIND_COUNT];
    int count;
    int dropped;
} Lanes;

void lanes_find(Lanes *lanes, const Match *match, const Episodes *episodes, RoundSpan span);
/* Drops the lane with the least in it. There must be one. */
void lanes_drop_emptiest(Lanes *lanes);
/* The room that their labels take to the right of the axis. */
double lanes_label_width(const Lanes *lanes, const Page *page);
/* Stacks them from `top` down, and returns the y beneath them. */
double lanes_arrange(Lanes *lanes, const Page *page, double top);
void lanes_paint(const Lanes *lanes, const RoundAxis *axis, const SeatStyle *styles,
                 Canvas *canvas);
