#include "schema/match/lead.h"

bool score_walk_next(ScoreWalk *walk) {
    const ScoreChanges *changes = &walk->match->score_changes;
    if (walk->next == changes->count) {
        return false;
    }
    walk->round = changes->items[walk->next].round;
    while (walk->next < changes->count && changes->items[walk->next].round == walk->round) {
        ScoreChange change = changes->items[walk->next++];
        walk->scores[change.seat] = change.score;
    }
    return true;
}

int score_walk_best_other(const ScoreWalk *walk, int seat) {
    int best = NO_SEAT;
    for (int other = 0; other < walk->match->settings.seats; other++) {
        if (other != seat && (best == NO_SEAT || walk->scores[other] > walk->scores[best])) {
            best = other;
        }
    }
    return best;
}

int score_last_round(const Match *match) {
    const ScoreChanges *changes = &match->score_changes;
    return changes->count > 0 ? changes->items[changes->count - 1].round : NO_ROUND;
}

int score_after(const Match *match, int seat, int round) {
    const ScoreChanges *changes = &match->score_changes;
    int score = 0;
    for (size_t i = 0; i < changes->count && changes->items[i].round <= round; i++) {
        if (changes->items[i].seat == seat) {
            score = changes->items[i].score;
        }
    }
    return score;
}

int score_unfilled_after(const Match *match, int round) {
    int unfilled = (match->settings.size - 2) * (match->settings.size - 2);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        unfilled -= score_after(match, seat, round);
    }
    return unfilled;
}

bool lead_changes_find(const Match *match, LeadChanges *changes, Error *err) {
    int leader = NO_SEAT;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        int best = score_walk_best_other(&walk, NO_SEAT);
        int rival = score_walk_best_other(&walk, best);
        if (best == leader || rival == NO_SEAT || walk.scores[rival] == walk.scores[best]) {
            continue;
        }
        LeadChange change = {.round = walk.round,
                             .seat = best,
                             .score = walk.scores[best],
                             .previous_seat = leader,
                             .rival_seat = rival,
                             .rival_score = walk.scores[rival]};
        if (!ARRAY_PUSH(changes, change)) {
            return FAIL_MEMORY(err);
        }
        leader = best;
    }
    return true;
}

Deficit lead_worst_deficit(const Match *match, int seat) {
    Deficit worst = {0};
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        int leader = score_walk_best_other(&walk, NO_SEAT);
        int points = walk.scores[leader] - walk.scores[seat];
        if (points > worst.points) {
            worst = (Deficit){points, walk.round, walk.scores[seat], leader};
        }
    }
    return worst;
}

/* With NO_SEAT for a rival, the seat must stay ahead of all. */
int lead_passed_for_good(const Match *match, int seat, int rival) {
    int since = NO_ROUND;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        int other = rival == NO_SEAT ? score_walk_best_other(&walk, seat) : rival;
        if (other == NO_SEAT || walk.scores[other] >= walk.scores[seat]) {
            since = NO_ROUND;
        } else if (since == NO_ROUND) {
            since = walk.round;
        }
    }
    return since;
}

int lead_kept_from(const Match *match, int seat) {
    return lead_passed_for_good(match, seat, NO_SEAT);
}

int lead_margin(const Match *match, int seat, int rival, int round) {
    return score_after(match, seat, round) - score_after(match, rival, round);
}
