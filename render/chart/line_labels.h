/* The letter, name and score at the end of each seat's line, moved apart where lines end close
 * together. */
#pragma once

#include "render/draw/label.h"

typedef struct {
    int seat, score;
    double line_y; /* where the seat's line ends */
    double y, height;
} LineLabel;

/* Borrows the match, and owns no memory. */
typedef struct {
    const Match *match;
    LineLabel items[MAX_SEATS]; /* from the top down */
    bool has_names;             /* else the names need a legend */
    double score_width, name_width;
    Extent size; /* of the whole column, with no gaps between the labels */
} LineLabels;

/* Measures the labels for the scores after this round, to fit within the width. */
void line_labels_init(LineLabels *labels, const Page *page, const Match *match, int round,
                      double max_width);
/* Once each label has its line_y, puts it as near as it can be, between `top` and `bottom`. */
void line_labels_arrange(LineLabels *labels, double top, double bottom);
/* `left` is where the lines end. */
void line_labels_paint(const LineLabels *labels, const SeatStyle *styles, double left,
                       Canvas *canvas);
