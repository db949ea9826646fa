/* A match played in the terminal. */
#pragma once

#include "replay/watch/playback.h"

enum { NO_ROBOT = -1 };

/* The part of the board that is on the screen. A tile is what two characters show. */
typedef struct {
    int left, top;     /* the first cell shown */
    int columns, rows; /* of tiles */
    int scale;         /* cells along a tile's side */
    bool shows_all;    /* choose the scale so that the whole board fits */
    int followed;      /* the index of the robot kept in view, or NO_ROBOT */
} Viewport;

typedef struct {
    Playback playback;
    Viewport viewport;
    bool has_color;
    bool shows_help;
    bool is_asking_round;
    int typed_round;    /* so far, or NO_ROUND */
    const char *notice; /* shown until the next key; static, or NULL */
    bool is_done;
} Watch;

typedef struct {
    int round, speed;
    bool is_paused;
} WatchStart;

/* Returns when the user quits, or a signal asks for it, with the terminal as it was. */
bool watch_match(const Match *match, WatchStart start, Error *err);
