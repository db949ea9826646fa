/* Matches held back to be stored together, since a commit costs far more than a match. */
#pragma once

#include "schema/match/match.h"

/* Zeroed is empty. */
typedef struct {
    ARRAY(Match) matches;
    size_t bytes; /* roughly */
} MatchBatch;

/* Takes the match over, leaving it zeroed. On failure it stays the caller's. */
bool match_batch_take(MatchBatch *batch, Match *match, Error *err);
/* True once it should be stored, to keep memory small. */
bool match_batch_is_full(const MatchBatch *batch);
void match_batch_clear(MatchBatch *batch);
void match_batch_destroy(MatchBatch *batch);
