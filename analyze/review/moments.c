#include "analyze/review/moments.h"

#include "common/number.h"
#include "schema/match/result.h"

enum { SPACING_PARTS = 3 }; /* turning points keep this part of an even spacing between them */

typedef struct {
    int *rounds;
    int count, most;
    int spacing;
} Choice;

static bool choice_has_room(const Choice *choice, int round) {
    for (int i = 0; i < choice->count; i++) {
        if (abs(choice->rounds[i] - round) < choice->spacing) {
            return false;
        }
    }
    return round != NO_ROUND && choice->count < choice->most;
}

static bool choice_offer(Choice *choice, int round) {
    if (!choice_has_room(choice, round)) {
        return false;
    }
    int place = choice->count++;
    for (; place > 0 && choice->rounds[place - 1] > round; place--) {
        choice->rounds[place] = choice->rounds[place - 1];
    }
    choice->rounds[place] = round;
    return true;
}

/* Of the rounds that still have room, the one in which most points were scored. */
static int round_of_most_points(const Match *match, const Choice *choice) {
    int best_round = NO_ROUND;
    int best_points = 0;
    int total = 0;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        int before = total;
        total = 0;
        for (int seat = 0; seat < match->settings.seats; seat++) {
            total += walk.scores[seat];
        }
        if (total - before > best_points && choice_has_room(choice, walk.round)) {
            best_points = total - before;
            best_round = walk.round;
        }
    }
    return best_round;
}

int moments_turning_points(const Match *match, int most, int *rounds) {
    int last_score = score_last_round(match);
    Choice choice = {.rounds = rounds, .most = most, .spacing = 1};
    int winner = result_best_seat(match, NULL);
    choice_offer(&choice, lead_kept_from(match, winner));
    choice_offer(&choice, last_score == NO_ROUND ? match->rounds : last_score);

    choice.spacing = max_int(1, last_score / (most * SPACING_PARTS));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (match->seats[seat].fault) {
            choice_offer(&choice, min_int(match->seats[seat].fault_round, match->rounds));
        }
    }
    Deficit deficit = lead_worst_deficit(match, winner);
    if (deficit.points > 0) {
        choice_offer(&choice, deficit.round);
    }
    while (choice_offer(&choice, round_of_most_points(match, &choice))) {
    }
    choice_offer(&choice, 0);
    return choice.count;
}
