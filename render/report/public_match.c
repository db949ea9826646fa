#include "render/report/public_match.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/hash.h"
#include "record/referee/fault.h"

/* The name alone decides, because an imported match keeps such a name and loses the definition.
 * A command that is too long for a name has its start replaced by dots. */
static bool is_command(const char *name) {
    enum { MAX_CUT_CHARACTER_BYTES = 3 };
    return g_str_has_prefix(name, "cmd:") ||
           (g_str_has_prefix(name, "...") &&
            strlen(name) >= MAX_NAME_BYTES - MAX_CUT_CHARACTER_BYTES);
}

void public_name(const char *name, PlayerName public) {
    if (is_command(name)) {
        snprintf(public, sizeof(PlayerName), "bot-%08" PRIx32, (uint32_t)hash_text(0, name));
    } else {
        g_strlcpy(public, name, sizeof(PlayerName));
    }
}

void public_match_init(PublicMatch *public, const Match *original) {
    public->match = *original;
    for (int i = 0; i < original->settings.seats; i++) {
        const Seat *seat = &original->seats[i];
        public_name(seat->player, public->names[i]);
        /* What is not listed here stays out, including any field that a seat gains. */
        public->match.seats[i] = (Seat){
            .player = public->names[i],
            .joined_after = seat->joined_after,
            .fault = seat->fault ? (char *)fault_public_reason(seat->fault) : NULL,
            .fault_round = seat->fault_round,
            .score = seat->score,
            .rank = seat->rank,
        };
    }
}
