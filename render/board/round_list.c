#include "render/board/round_list.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "common/number.h"

/* Each `take` steps *text past what it reads. */

static bool take_word(const char **text, const char *word) {
    bool is_there = strncmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

static bool take_number(const char **text, int *number) {
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    *number = value > INT_MAX ? INT_MAX : (int)value;
    return true;
}

static bool take_round(const char **text, int *round) {
    *round = LAST_ROUND;
    return take_word(text, "last") || take_number(text, round);
}

static bool take_range(const char **text, RoundRange *range) {
    if (!take_round(text, &range->first)) {
        return false;
    }
    range->last = range->first;
    range->step = 1;
    if (!take_word(text, "-")) {
        return true;
    }
    return range->first != LAST_ROUND && take_round(text, &range->last) &&
           (range->last == LAST_ROUND || range->first <= range->last) &&
           (!take_word(text, ":") || (take_number(text, &range->step) && range->step > 0));
}

bool round_range_parse(const char *text, RoundRange *range) {
    return take_range(&text, range) && *text == '\0';
}

bool round_ranges_parse(const char *list, RoundRanges *ranges, Error *err) {
    for (const char *rest = list; rest;) {
        RoundRange range;
        if (!take_range(&rest, &range) || (*rest != ',' && *rest != '\0')) {
            return FAIL_USAGE(
                err, "--rounds takes rounds and rising ranges, as in 5,27,40-last:10, not '%s'",
                list);
        }
        if (!ARRAY_PUSH(ranges, range)) {
            return FAIL_MEMORY(err);
        }
        rest = *rest == ',' ? rest + 1 : NULL;
    }
    return true;
}

bool round_ranges_expand(const RoundRanges *ranges, const Match *match, Rounds *rounds,
                         Error *err) {
    for (size_t i = 0; i < ranges->count; i++) {
        RoundRange range = ranges->items[i];
        int first = range.first == LAST_ROUND ? match->rounds : range.first;
        int last = range.last == LAST_ROUND ? match->rounds : range.last;
        if (!match_check_round(match, first, err) || !match_check_round(match, last, err)) {
            return false;
        }
        for (int64_t round = first; round <= last; round += range.step) {
            if (!ARRAY_PUSH(rounds, (int)round)) {
                return FAIL_MEMORY(err);
            }
        }
    }
    return true;
}

RoundRange rounds_bounds(const Rounds *rounds) {
    RoundRange bounds = {rounds->items[0], rounds->items[0], 1};
    for (size_t i = 1; i < rounds->count; i++) {
        bounds.first = min_int(bounds.first, rounds->items[i]);
        bounds.last = max_int(bounds.last, rounds->items[i]);
    }
    return bounds;
}
