/* Imported matches waiting in a nameless file in $TMPDIR, which only this process reads. They keep
 * what their replay gave, so none is played twice. They have no tournament, parent or bots' logs.
 */
#pragma once

#include <stdio.h>

#include "schema/match/match.h"

/* Zeroed is empty. Add every match, rewind, and then take them in the same order. */
typedef struct {
    FILE *file;
    size_t count; /* added and not yet taken */
} Spool;

bool spool_add(Spool *spool, const Match *match, Error *err);
bool spool_rewind(Spool *spool, Error *err);
/* The spool must not be empty. Destroy the match whatever this returns. */
bool spool_take(Spool *spool, Match *match, Error *err);
void spool_destroy(Spool *spool);
