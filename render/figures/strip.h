/* The strip: several rounds of one match side by side, with their scores and one legend. */
#pragma once

#include "render/board/scene.h"
#include "render/output/figure.h"

enum { STRIP_USUAL_WIDTH = 1280, ANY_COLUMNS = 0 };

/* Borrows the scene and the rounds, and owns no memory. Painting moves the scene. */
typedef struct {
    Figure figure;
    Scene *scene;
    const int *rounds;
    int count, columns;
    BoardGrid first_grid;
    Extent pitch;       /* from one panel to the next */
    double panel_width; /* of a board and the text that goes with it */
    double score_width; /* of one seat's marker and score */
    int score_columns;
    double scores_drop; /* from the foot of a board to its scores */
    Legend seats, key;
} StripLayout;

/* `count` is from 1 to MAX_STRIP_ROUNDS. Fails if the columns asked for are too narrow. */
bool strip_layout_init(StripLayout *layout, Scene *scene, const int *rounds, int count, int columns,
                       Error *err);
BoardGrid strip_layout_grid(const StripLayout *layout, int panel);
