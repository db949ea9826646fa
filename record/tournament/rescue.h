/* Keeps matches that the database would not take, as transcripts in a new file. */
#pragma once

#include <stdio.h>

#include "schema/match/match.h"

/* Zeroed is empty. It must not be moved, and is for one thread at a time. */
typedef struct {
    FILE *stream; /* into `text` */
    char *text;
    size_t length;
    int64_t count;
    bool has_failed;
} Rescue;

/* Copies the match. A failure is kept for rescue_finish to report. */
void rescue_add(Rescue *rescue, const Match *match);
/* Writes any matches to a new file in the working directory or, failing that, the temporary one.
 * Adds where they are to `failure`, the error that kept them out, and frees everything. */
void rescue_finish(Rescue *rescue, Error *failure);
