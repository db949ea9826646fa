/* Text on a figure. Long text wraps; it is never shortened. Any bytes are safe to pass. */
#pragma once

#include "render/draw/canvas.h"

/* Which part of a label lies at the spot given. The values count halves of its width. */
typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Alignment;

typedef struct {
    Font font;
    Color color;
    Alignment alignment;
    double wrap_width; /* or NO_WRAP */
    bool is_upright;   /* turned to read from bottom to top */
    bool has_halo;     /* an outline in the background's colour, for text over a picture */
} LabelStyle;

/* Room for any integer that a label shows. */
enum { NUMBER_TEXT_SIZE = 32 };

Extent label_measure(const Page *page, const char *text, Font font, double wrap_width);
double label_width(const Page *page, const char *text, Font font);
double label_number_width(const Page *page, int64_t number, Font font);
double label_line_height(const Page *page, Font font);

/* Across the lines, the label is centred on the spot. */
void label_paint(Canvas *canvas, const char *text, Spot at, LabelStyle style);
void label_paint_number(Canvas *canvas, int64_t number, Spot at, LabelStyle style);

/* Thousands are grouped from 10,000 up. */
void label_spell_number(int64_t number, char text[NUMBER_TEXT_SIZE]);

/* A paragraph, which hangs from its top left corner. Each returns the y beneath it. */
double label_block_bottom(const Page *page, const char *text, Spot corner, LabelStyle style);
double label_paint_block(Canvas *canvas, const char *text, Spot corner, LabelStyle style);
/* Small muted text within this width: the style of notes. */
LabelStyle label_note_style(const Page *page, double wrap_width);
/* The same on one line: the style of the labels along an axis. */
LabelStyle label_axis_style(const Page *page, Alignment alignment);
