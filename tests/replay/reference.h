/* The rules read as literally as possible, sharing no code with the engine. */
#pragma once

#include "schema/match/grid.h"
#include "schema/match/settings.h"

enum { REFERENCE_SIZE = 130, REFERENCE_ROBOTS = 256 };

typedef struct {
    Settings settings;
    char board[REFERENCE_SIZE][REFERENCE_SIZE]; /* [y][x], as the board's text */
    Point robots[REFERENCE_ROBOTS];
    int scores[MAX_SEATS];
    int contested; /* cells that lay inside rectangles of different seats */
} Reference;

void reference_place(Reference *reference, const Settings *settings, const Point *starts);
void reference_step(Reference *reference, const char *moves);
