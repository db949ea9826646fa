/* Which players a figure over many matches shows. The others are counted all the same. */
#pragma once

#include "common/name_index.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    NameIndex only; /* empty for anybody */
    int most;       /* the figure takes the first so many, in its own order */
} PlayerFilter;

/* Whether the player is shown, after so many others. */
static inline bool player_filter_admits(const PlayerFilter *filter, const char *player, int shown) {
    return shown < filter->most && (filter->only.names.count == 0 ||
                                    name_index_find(&filter->only, player) != NAME_NOT_FOUND);
}
