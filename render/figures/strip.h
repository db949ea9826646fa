/* The strip: several boards side by side, of one match or of several, with their scores and one
 * legend. */
#pragma once

#include "render/board/scene.h"
#include "render/output/figure.h"

enum { STRIP_USUAL_WIDTH = 1280, ANY_COLUMNS = 0 };

/* The boards of one match share its scene. All scenes have the same page and options. */
typedef struct {
    Scene *scene;
    int round;
} StripBoard;

/* Borrows the boards, and owns no memory. Painting moves their scenes. */
typedef struct {
    Figure figure;
    const StripBoard *boards;
    int count, columns;
    bool has_many_matches;
    bool has_many_sizes; /* so that every board needs its own y axis */
    Extent axes;         /* the room that coordinates take */
    Spot corner;         /* of the first board */
    double side;         /* of a board, at most */
    double board_height; /* of the tallest */
    Extent pitch;        /* from one board to the next */
    double text_width;   /* for a board's heading and scores */
    double score_width;  /* of one seat's marker and score */
    int score_columns;
    Legend players, key;
} StripLayout;

/* `count` is from 1 to MAX_STRIP_BOARDS. Gives a player one style in all the scenes. Fails if they
 * have over MAX_SEATS players, or if the columns asked for are too narrow. */
bool strip_layout_init(StripLayout *layout, const StripBoard *boards, int count, int columns,
                       Error *err);
BoardGrid strip_layout_grid(const StripLayout *layout, int index);
