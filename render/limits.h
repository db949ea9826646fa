/* The limits of what is drawn. */
#pragma once

enum {
    MIN_IMAGE_PIXELS = 64,    /* the width */
    MAX_IMAGE_PIXELS = 16384, /* a side */
    MAX_TITLE_BYTES = 1000,
    MAX_ROUTES = 16, /* on one board */
    MAX_MARKS = 16,  /* likewise */
    MAX_STRIP_BOARDS = 64
};
