/* Matches that repeat another move for move. They look like evidence and are none. */
#pragma once

#include <stdint.h>

#include "common/array.h"
#include "common/buffer.h"

/* A hash for each match. */
typedef ARRAY(uint64_t) Plays;

/* Counts the plays that equal an earlier one. Sorts them. */
int64_t repeats_count(Plays *plays);
/* Words a warning if the repeats are many; else returns false and adds nothing. */
bool repeats_describe(Buffer *out, int64_t repeats, int64_t matches);
