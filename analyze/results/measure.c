#include "analyze/results/measure.h"

#include <string.h>

#include "schema/match/result.h"

const char *measure_title(Measure measure) {
    static const char *const titles[] = {"Share of wins", "Mean rank", "Mean score", "Mean margin"};
    return titles[measure];
}

Estimate measure_estimate(Measure measure, const GroupedSample *sample, int max_seats) {
    if (measure == MEASURE_RANK) {
        return grouped_estimate_between(sample, 1, max_seats);
    }
    if (measure == MEASURE_WIN) {
        /* Two seats of a match cannot both win, so counting them as independent is cautious. */
        return share_estimate(grouped_mean(sample), sample->count);
    }
    if (measure == MEASURE_MARGIN) {
        return grouped_estimate(sample);
    }
    Estimate score = grouped_estimate_skewed(sample);
    score.low = score.low < 0 ? 0 : score.low;
    return score;
}

Sample measure_pad_differences(Measure measure, Sample differences) {
    if (measure == MEASURE_WIN || measure == MEASURE_RANK) {
        sample_add(&differences, -1);
        sample_add(&differences, 1);
    }
    return differences;
}

void outcomes_add(Outcomes *sum, Outcomes more) {
    sum->wins += more.wins;
    sum->ties += more.ties;
    sum->losses += more.losses;
}

static void add_seat(PlayerResult *result, const Match *match, int seat) {
    Outcome outcome = match_outcome(match, seat);
    result->seats++;
    result->seat_bits |= UINT32_C(1) << seat;
    result->totals[MEASURE_WIN] += outcome == OUTCOME_WIN;
    result->totals[MEASURE_RANK] += match->seats[seat].rank;
    result->totals[MEASURE_SCORE] += match->seats[seat].score;
    result->totals[MEASURE_MARGIN] += result_margin(match, seat);
    outcomes_add(&result->outcomes, outcomes_of(outcome));
    result->faults += match->seats[seat].fault != NULL;
}

int player_results(const Match *match, PlayerResult results[MAX_SEATS]) {
    int count = 0;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *player = match->seats[seat].player;
        int index = 0;
        while (index < count && strcmp(results[index].player, player) != 0) {
            index++;
        }
        if (index == count) {
            results[count++] = (PlayerResult){.player = player};
        }
        add_seat(&results[index], match, seat);
    }
    return count;
}
