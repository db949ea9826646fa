/* How figures look: every colour, and what tells one seat from another. */
#pragma once

#include "render/draw/color.h"
#include "schema/match/episode.h"
#include "schema/match/limits.h"

#define THEME_CHOICES "light|dark|classic|print"

/* In the order of THEME_CHOICES. */
typedef enum { THEME_LIGHT, THEME_DARK, THEME_CLASSIC, THEME_PRINT } ThemeName;

typedef struct {
    Color background;
    Color ink;   /* text, and marks that belong to no seat */
    Color muted; /* axes and lesser text */
    Color rule;  /* grid lines of charts */
    Color blank; /* the bare board */
    bool has_black_fills;
    bool is_for_greyscale; /* each seat's paint has a lightness and a hatch of its own */
    double paint_share;    /* of a seat's colour in its paint; the rest is the background */
    const Color *episodes; /* by EpisodeKind */
} Theme;

const Theme *theme_get(ThemeName name);

enum { MAX_DASH_STEPS = 6 };

/* Lengths on and off in turn, in line widths. No steps is a solid line. */
typedef struct {
    int count;
    double steps[MAX_DASH_STEPS];
} Dash;

/* A pattern drawn over a colour; see render/draw/hatch.h. */
typedef enum {
    HATCH_NONE,
    HATCH_DOTS,
    HATCH_RISING,
    HATCH_LEVEL,
    HATCH_FALLING,
    HATCH_CROSSED,
    HATCH_COUNT
} Hatch;

typedef struct {
    Color color; /* robots, lines and bars */
    Color paint; /* a painted cell */
    Color fill;  /* a filled cell */
    Color text;  /* the colour, made readable on the background */
    int marker;  /* a shape of render/draw/marker.h; no two seats share one */
    Hatch hatch; /* over its paint */
    Dash dash;
} SeatStyle;

/* The palette, which has MAX_SEATS colours. */
Color theme_palette(const Theme *theme, int index);
/* All but the colour follows from the seat, which is under MAX_SEATS. */
SeatStyle theme_seat_style(const Theme *theme, int seat, Color color);
