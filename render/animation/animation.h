/* The board figure, round after round, as a looping GIF. */
#pragma once

#include "render/board/scene.h"
#include "render/rounds.h"

enum { ANIMATION_USUAL_WIDTH = 600, AUTOMATIC_SPEED = 0 };

/* Where the action ends: a little after the last fill, or at the end if there was none. */
int animation_usual_last_round(const Match *match);

/* Appends the file. There is at least one round. `speed` is how many of them pass in a second;
 * where that is more than a GIF can show, some are left out, but never the first or the last. */
bool animation_encode(Scene *scene, const Rounds *rounds, double speed, Buffer *out, Error *err);
