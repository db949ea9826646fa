#include "analyze/review/moments.h"

#include "common/number.h"

enum {
    TELLING_PARTS = 10, /* a deficit or a gain tells from this part of a seat's final score */
    SPACING_PARTS = 3   /* turning points keep this part of an even spacing between them */
};

static bool finishes_before(const Seat *a, const Seat *b) {
    return a->rank < b->rank || (a->rank == b->rank && a->score > b->score);
}

void moments_finishing_order(const Match *match, int order[MAX_SEATS]) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        int place = seat;
        while (place > 0 && finishes_before(&match->seats[seat], &match->seats[order[place - 1]])) {
            order[place] = order[place - 1];
            place--;
        }
        order[place] = seat;
    }
}

bool moments_is_telling(const Match *match, int seat, int points) {
    return points * TELLING_PARTS >= match->seats[seat].score;
}

/* The rival may be NO_SEAT. There is no such round if even the best gain was slight. */
static int round_of_best_gain(const Match *match, int seat, int rival, int last_round) {
    int best_round = NO_ROUND;
    int best_gain = 0;
    int margin = 0;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk) && walk.round <= last_round;) {
        int next_margin = walk.scores[seat] - (rival == NO_SEAT ? 0 : walk.scores[rival]);
        if (next_margin - margin > best_gain) {
            best_gain = next_margin - margin;
            best_round = walk.round;
        }
        margin = next_margin;
    }
    return moments_is_telling(match, seat, best_gain) ? best_round : NO_ROUND;
}

static int round_of_passing(const Match *match, int seat, int score) {
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        if (walk.scores[seat] > score) {
            return walk.round;
        }
    }
    return NO_ROUND;
}

/* From here on the seat's gains only add to the margin: it is well ahead, and has more than the
 * rival ever will. */
static int round_of_pulling_clear(const Match *match, int seat, int rival) {
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        if (walk.scores[seat] > match->seats[rival].score &&
            moments_is_telling(match, seat, walk.scores[seat] - walk.scores[rival])) {
            return walk.round;
        }
    }
    return NO_ROUND;
}

static int round_of_breakaway(const Match *match, int seat, int rival) {
    int clear = round_of_pulling_clear(match, seat, rival);
    int round = round_of_best_gain(match, seat, rival, clear == NO_ROUND ? match->rounds : clear);
    if (round == NO_ROUND) {
        round = clear;
    }
    return round == NO_ROUND ? round_of_passing(match, seat, match->seats[rival].score) : round;
}

static int round_of_costly_fault(const Match *match, const int *order) {
    const Seat *winner = &match->seats[order[0]];
    for (int place = 1; place < match->settings.seats && !winner->fault; place++) {
        const Seat *seat = &match->seats[order[place]];
        if (seat->fault && (place == 1 || seat->score >= winner->score)) {
            return min_int(seat->fault_round, match->rounds);
        }
    }
    return NO_ROUND;
}

int moments_decisive_round(const Match *match) {
    int order[MAX_SEATS] = {0};
    moments_finishing_order(match, order);
    int winner = order[0];
    int round = round_of_costly_fault(match, order);
    if (round == NO_ROUND &&
        moments_is_telling(match, winner, lead_worst_deficit(match, winner).points)) {
        round = lead_kept_from(match, winner);
    }
    if (round == NO_ROUND) {
        round = match->settings.seats > 1
                    ? round_of_breakaway(match, winner, order[1])
                    : round_of_best_gain(match, winner, NO_SEAT, match->rounds);
    }
    return round == NO_ROUND ? score_last_round(match) : round;
}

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
    choice_offer(&choice, moments_decisive_round(match));
    choice_offer(&choice, last_score == NO_ROUND ? match->rounds : last_score);

    choice.spacing = max_int(1, last_score / (most * SPACING_PARTS));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (match->seats[seat].fault) {
            choice_offer(&choice, min_int(match->seats[seat].fault_round, match->rounds));
        }
    }
    int order[MAX_SEATS] = {0};
    moments_finishing_order(match, order);
    Deficit deficit = lead_worst_deficit(match, order[0]);
    if (deficit.points > 0) {
        choice_offer(&choice, deficit.round);
        choice_offer(&choice, lead_kept_from(match, order[0]));
    }
    while (choice_offer(&choice, round_of_most_points(match, &choice))) {
    }
    choice_offer(&choice, 0);
    return choice.count;
}
