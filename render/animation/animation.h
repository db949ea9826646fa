/* The board figure, round after round, as a looping GIF. */
#pragma once

#include "common/observer.h"
#include "render/board/round_list.h"
#include "render/board/scene.h"

enum { ANIMATION_USUAL_WIDTH = 600, AUTOMATIC_SPEED = 0 };

/* Where the action ends: a little after the last fill, or at the end if there was none. */
int animation_usual_last_round(const Match *match);

/* Borrows everything. */
typedef struct {
    Scene *scene;
    const Rounds *rounds; /* at least one */
    /* How many of them pass in a second. Where that is more than a GIF can show, some are left out,
     * but never the first or the last. */
    double speed;
    const Observer *observer; /* hears of progress; may be NULL */
} Animation;

/* Appends the file. */
bool animation_encode(Animation animation, Buffer *out, Error *err);
