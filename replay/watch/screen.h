/* Draws the viewer on an open terminal. Letters carry all of the meaning; colour only helps. */
#pragma once

#include "replay/watch/watch.h"

/* False if the terminal has no colour, or the user wants none. */
bool screen_start_colors(int seats);
/* Fits the viewport to the window and the board, then draws everything. */
void screen_draw(Watch *watch);
