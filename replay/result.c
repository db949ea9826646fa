#include "replay/result.h"

#include <string.h>

#include "common/number.h"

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

static int lead_of(const int *scores, int seats, int seat) {
    int best_other = 0;
    for (int other = 0; other < seats; other++) {
        best_other = other == seat ? best_other : max_int(best_other, scores[other]);
    }
    return scores[seat] - best_other;
}

int result_margin(const Match *match, int seat) {
    int scores[MAX_SEATS] = {0};
    for (int i = 0; i < match->settings.seats; i++) {
        scores[i] = match->seats[i].score;
    }
    return lead_of(scores, match->settings.seats, seat);
}

int result_comeback(const Match *match) {
    int winner = result_best_seat(match, NULL);
    /* A seat that won only because the leader faulted overcame nothing. */
    if (match_outcome(match, winner) != OUTCOME_WIN || result_margin(match, winner) <= 0) {
        return 0;
    }
    const ScoreChanges *changes = &match->score_changes;
    int scores[MAX_SEATS] = {0};
    int deficit = 0;
    for (size_t i = 0; i < changes->count; i++) {
        scores[changes->items[i].seat] = changes->items[i].score;
        bool ends_round =
            i + 1 == changes->count || changes->items[i + 1].round != changes->items[i].round;
        if (ends_round) {
            deficit = max_int(deficit, -lead_of(scores, match->settings.seats, winner));
        }
    }
    return deficit;
}
