#include "schema/match/result.h"

#include <string.h>

#include "common/number.h"
#include "schema/match/lead.h"

int result_best_seat(const Match *match, const char *player) {
    int best = 0;
    bool is_best_named = false;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        bool is_named = player && strcmp(match->seats[seat].player, player) == 0;
        if (is_named != is_best_named ? is_named
                                      : match->seats[seat].rank < match->seats[best].rank) {
            best = seat;
            is_best_named = is_named;
        }
    }
    return best;
}

int result_margin(const Match *match, int seat) {
    int best_other = 0;
    for (int other = 0; other < match->settings.seats; other++) {
        best_other = other == seat ? best_other : max_int(best_other, match->seats[other].score);
    }
    return match->seats[seat].score - best_other;
}

int result_comeback(const Match *match) {
    int winner = result_best_seat(match, NULL);
    /* A seat that won only because the leader faulted overcame nothing. */
    bool is_won_on_points =
        match_outcome(match, winner) == OUTCOME_WIN && result_margin(match, winner) > 0;
    return is_won_on_points ? lead_worst_deficit(match, winner).points : 0;
}
