/* Words that agree with a count. For a plain "s", see plural in common/text.h. */
#pragma once

#include <stdint.h>

/* As in plural_of(count, "is", "are"). */
static inline const char *plural_of(int64_t count, const char *one, const char *many) {
    return count == 1 ? one : many;
}

static inline const char *plural_matches(int64_t count) {
    return plural_of(count, "match", "matches");
}
