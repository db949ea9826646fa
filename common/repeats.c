#include "common/repeats.h"

#include <inttypes.h>

#include "common/cli/console.h"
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

void repeats_warn(const char *where, int64_t repeats, int64_t matches) {
    if (repeats > 0 && 100 * repeats >= WARNING_PERCENT * matches) {
        console_warn("%s%" PRId64 " of %" PRId64 " matches are move-for-move repeats; they add no "
                     "evidence, so the result is less certain than it looks",
                     where, repeats, matches);
    }
}
