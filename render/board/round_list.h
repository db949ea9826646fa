/* The rounds that --rounds names. */
#pragma once

#include "common/array.h"
#include "schema/match/match.h"

/* Stands for the match's last round until it is known. */
enum { LAST_ROUND = -2 };

/* Every `step`th round from the first, up to the last. */
typedef struct {
    int first, last, step;
} RoundRange;

typedef ARRAY(RoundRange) RoundRanges;
typedef ARRAY(int) Rounds;

/* One round or range, as in "last" or "100-200:10". */
bool round_range_parse(const char *text, RoundRange *range);
/* Appends the parts of a list such as "5,27,100-200:10,last". A NULL list has none. */
bool round_ranges_parse(const char *list, RoundRanges *ranges, Error *err);
/* Appends the rounds, in the order given. Fails if the match lacks one. */
bool round_ranges_expand(const RoundRanges *ranges, const Match *match, Rounds *rounds, Error *err);
/* From the earliest of the rounds to the latest. There must be at least one. */
RoundRange rounds_bounds(const Rounds *rounds);
