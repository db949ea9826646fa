#include "schema/match/result.h"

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

static bool finishes_before(const Seat *a, const Seat *b) {
    return a->rank < b->rank || (a->rank == b->rank && a->score > b->score);
}

void result_finishing_order(const Match *match, int order[MAX_SEATS]) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        int place = seat;
        while (place > 0 && finishes_before(&match->seats[seat], &match->seats[order[place - 1]])) {
            order[place] = order[place - 1];
            place--;
        }
        order[place] = seat;
    }
}

int result_rival(const Match *match, int seat) {
    int order[MAX_SEATS] = {0};
    result_finishing_order(match, order);
    return match->settings.seats == 1 ? NO_SEAT : order[order[0] == seat];
}

int result_explained_seat(const Match *match, int seat) {
    if (seat != NO_SEAT) {
        bool has_beaten_all =
            match->settings.seats > 1 && match_outcome(match, seat) == OUTCOME_WIN;
        return has_beaten_all ? result_rival(match, seat) : seat;
    }
    int order[MAX_SEATS] = {0};
    result_finishing_order(match, order);
    int place = 0;
    while (place + 1 < match->settings.seats &&
           match_outcome(match, order[place]) != OUTCOME_LOSS) {
        place++;
    }
    return order[place];
}

int result_settled_round(const Match *match, int seat, int rival) {
    int inner_cells = (match->settings.size - 2) * (match->settings.size - 2);
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        int unfilled = inner_cells;
        for (int other = 0; other < match->settings.seats; other++) {
            unfilled -= walk.scores[other];
        }
        if (walk.scores[rival] > walk.scores[seat] + unfilled) {
            return walk.round;
        }
    }
    return NO_ROUND;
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
