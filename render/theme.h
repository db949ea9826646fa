/* How figures look: every colour, and what tells one seat from another. */
#pragma once

#include "render/draw/color.h"
#include "schema/match/episode.h"
#include "schema/match/limits.h"

#define THEME_CHOICES "light|dark|classic"

/* In the order of THEME_CHOICES. */
typedef enum { THEME_LIGHT, THEME_DARK, THEME_CLASSIC } ThemeName;

typedef struct {
    Color background;
    Color ink;          /* text, and marks that belong to no seat */
    Color muted;        /* axes and lesser text */
    Color rule;         /* grid lines of charts */
    Color blank;        /* the bare board */
    double paint_share; /* of a seat's colour in its paint; the rest is the background */
    bool has_black_fills;
    Color episodes[EPISODE_KIND_COUNT];
} Theme;

const Theme *theme_get(ThemeName name);

enum { MAX_DASH_STEPS = 6 };

/* Lengths on and off in turn, in line widths. No steps is a solid line. */
typedef struct {
    int count;
    double steps[MAX_DASH_STEPS];
} Dash;

typedef struct {
    Color color; /* robots, lines and bars */
    Color paint; /* a painted cell */
    Color fill;  /* a filled cell */
    Color text;  /* the colour, made readable on the background */
    int marker;  /* a shape of render/draw/marker.h; no two seats share one */
    Dash dash;
} SeatStyle;

/* The palette, which has MAX_SEATS colours. */
Color theme_palette(const Theme *theme, int index);
SeatStyle theme_seat_style(const Theme *theme, int seat, Color color);
