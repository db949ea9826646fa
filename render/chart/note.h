/* The small print under a chart. It is part of the legend, and is hidden with it. */
#pragma once

#include "common/buffer.h"
#include "render/draw/label.h"

/* Zeroed is empty. */
typedef struct {
    Buffer text;
    double top;
} ChartNote;

/* Adds a sentence. */
void chart_note_add(ChartNote *note, const char *format, ...) PRINTF_LIKE(2);
/* Adds "LEAD over 1,200 matches." */
void chart_note_add_matches(ChartNote *note, const char *lead, int64_t matches);
/* Says how many of the players are shown, unless all are. */
void chart_note_add_shown(ChartNote *note, int shown, int players);
/* Puts it under this y, and returns the y beneath it. */
double chart_note_arrange(ChartNote *note, const Page *page, double top);
void chart_note_paint(const ChartNote *note, Canvas *canvas);
void chart_note_destroy(ChartNote *note);
