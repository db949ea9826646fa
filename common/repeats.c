#include "common/repeats.h"

#include <inttypes.h>

#include "common/number.h"

enum { WARNING_PERCENT = 10 };

static int compare_plays(const void *a, const void *b) {
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

int64_t repeats_count(Plays *plays) {
    ARRAY_SORT(plays, compare_plays);
    int64_t repeats = 0;
    for (size_t i = 1; i < plays->count; i++) {
        repeats += plays->items[i] == plays->items[i - 1];
    }
    return repeats;
}

bool repeats_describe(Buffer *out, int64_t repeats, int64_t matches) {
    bool are_many = repeats > 0 && 100 * repeats >= WARNING_PERCENT * matches;
    if (are_many) {
        buffer_printf(out,
                      "%" PRId64 " of %" PRId64 " matches are move-for-move repeats; they add no "
                      "evidence, so the result is less certain than it looks",
                      repeats, matches);
    }
    return are_many;
}
