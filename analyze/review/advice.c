#include "analyze/review/advice.h"

#include <math.h>

#include "schema/match/result.h"

bool habit_helps(const Chance *chance, int deficit) {
    return chance && lround(chance->mean_margin) > -deficit &&
           (chance_wins_half(chance) || (deficit > 0 && -2 * chance->mean_margin <= deficit));
}

/* It has a better margin and no worse a place. After a fault, any win is better. To score nothing
 * and still lose is not, nor to keep its place behind a new winner, by an unknown margin. */
static bool does_better(const Playout *playout, const Match *match,
                        const Experiments *experiments) {
    const Seat *seat = &match->seats[experiments->seat];
    int margin = seat->score - match->seats[experiments->rival].score;
    int seats_ahead = 0;
    for (int other = 0; other < match->settings.seats; other++) {
        seats_ahead += match->seats[other].rank < seat->rank;
    }
    bool has_new_winner = playout->seats_ahead > 0 && playout_margin(playout) >= 0;
    return playout->is_complete && playout->seats_ahead + has_new_winner <= seats_ahead &&
           (playout->score > 0 || playout->seats_ahead == 0) &&
           playout_margin(playout) > (seat->fault ? min_int(margin, 0) : margin);
}

/* Of those that do better, the nearest to the mean, so that it promises no more than is usual. A
 * row that is offered for its wins is shown by one of them. */
static const Playout *choose_retry(const Experiments *experiments, const Match *match,
                                   const Chance *chance) {
    const Playout *best = NULL;
    double best_distance = 0;
    for (int i = 0; chance && i < chance->playouts; i++) {
        const Playout *playout = &experiments->playouts.items[chance->first_playout + (size_t)i];
        double distance = fabs(playout_margin(playout) - chance->mean_margin);
        if (does_better(playout, match, experiments) &&
            (playout_margin(playout) > 0 || !chance_wins_half(chance)) &&
            (!best || distance < best_distance)) {
            best = playout;
            best_distance = distance;
        }
    }
    return best;
}

/* A stand-in needs time to draw an outline, so chances that end well into the wait for a stall, or
 * just before another limit, ran out with the clock. A full board or a settled loss is no clock. */
static bool is_near_end(const Experiments *experiments, const Match *match, int round) {
    const Seat *seat = &match->seats[experiments->seat];
    int end = seat->fault ? seat->fault_round : match->rounds;
    int settled = result_settled_round(match, experiments->seat, experiments->rival);
    if (settled != NO_ROUND && settled <= end) {
        return false;
    }
    if (!seat->fault && match->ending == ENDING_STALL) {
        int quiet_rounds = end - max_int(0, score_last_round(match));
        return 4 * (end - round) <= 3 * quiet_rounds;
    }
    return (seat->fault || match->ending != ENDING_FULL) && end - round <= 2 * FALL_ROUNDS;
}

/* The best by its wins if it wins half, and else by its margin if that beats the match's. */
static const Chance *choose_habit(const Experiments *experiments, int deficit) {
    const Chance *best = experiments_best_habit(experiments);
    if (!best || chance_wins_half(best)) {
        return best;
    }
    for (size_t i = 0; i < experiments->chances.count; i++) {
        const Chance *chance = &experiments->chances.items[i];
        if (chance->stand_in != STAND_IN_MASON && chance->mean_margin > best->mean_margin) {
            best = chance;
        }
    }
    return best->mean_margin > -deficit ? best : NULL;
}

Advice advice_find(const Experiments *experiments, const Match *match) {
    Advice advice = {0};
    if (!experiments_are_done(experiments)) {
        return advice;
    }
    const Chance *last =
        experiments_find(experiments, STAND_IN_MASON, experiments->last_winning_round);
    advice.last_winning = last;
    advice.last_chance = experiments->last_chance != NO_ROUND ? last : NULL;
    advice.is_near_end = last && is_near_end(experiments, match, last->round);
    int deficit = match->seats[experiments->rival].score - match->seats[experiments->seat].score;
    advice.habit = choose_habit(experiments, deficit);
    advice.retry = choose_retry(experiments, match, last);
    advice.habit_retry = choose_retry(experiments, match, advice.habit);
    return advice;
}
