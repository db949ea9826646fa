/* Every robot votes each round for what it was doing. The phases are the sequence of kinds that
 * wins most votes, after paying a price for each switch. */
#include "analyze/facts/phases.h"

#include "analyze/facts/legs.h"
#include "common/number.h"

/* A switch costs the whole team's votes for this many rounds, or for this part of the board's side
 * if that is more. It costs a few votes besides, since a small team's are erratic. */
enum { SWITCH_ROUNDS = 3, SWITCH_SIDE_PARTS = 16, SWITCH_VOTES = 8 };

typedef struct {
    uint16_t votes[PHASE_KIND_COUNT];
    uint8_t follows[PHASE_KIND_COUNT]; /* the round before's kind, on the best way to each */
} Ballot;

const char *phase_kind_name(PhaseKind kind) {
    static const char *const names[PHASE_KIND_COUNT] = {
        "roaming",     "grid",    "army sweep", "local building", "wide building",
        "edge patrol", "chasing", "prowling",   "halted",         "pacing"};
    return names[kind];
}

const char *phase_kind_label(PhaseKind kind) {
    return kind == PHASE_STOPPED ? "stopped" : phase_kind_name(kind);
}

static int best_kind(const int *totals) {
    int best = 0;
    for (int kind = 1; kind < PHASE_KIND_COUNT; kind++) {
        best = totals[kind] > totals[best] ? kind : best;
    }
    return best;
}

/* A team is not stopped or pacing while one of its robots is at work. */
static void drop_idle_votes(Ballot *ballot, int robots) {
    if (ballot->votes[PHASE_STOPPED] + ballot->votes[PHASE_PACING] < robots) {
        ballot->votes[PHASE_STOPPED] = ballot->votes[PHASE_PACING] = 0;
    }
}

/* Returns the kind in which the best sequence ends. */
static int weigh_ballots(const Match *match, Ballot *ballots) {
    const Settings *settings = &match->settings;
    int price = SWITCH_VOTES +
                settings->robots * max_int(SWITCH_ROUNDS, settings->size / SWITCH_SIDE_PARTS);
    int totals[PHASE_KIND_COUNT] = {0};
    for (Ballot *ballot = ballots; ballot < ballots + match->rounds; ballot++) {
        drop_idle_votes(ballot, settings->robots);
        int best = best_kind(totals);
        int after_switch = totals[best] - price;
        for (int kind = 0; kind < PHASE_KIND_COUNT; kind++) {
            ballot->follows[kind] = totals[kind] >= after_switch ? kind : best;
            totals[kind] = max_int(totals[kind], after_switch) + ballot->votes[kind];
        }
    }
    return best_kind(totals);
}

static int compare_phases(const void *a, const void *b) {
    return COMPARE(((const Phase *)a)->first_round, ((const Phase *)b)->first_round);
}

static bool trace_back(const Match *match, const Ballot *ballots, int first_round, int kind,
                       Phases *phases, Error *err) {
    int last_round = match->rounds;
    int votes = 0;
    for (int round = match->rounds; round >= first_round; round--) {
        const Ballot *ballot = &ballots[round - 1];
        votes += ballot->votes[kind];
        if (round > first_round && ballot->follows[kind] == kind) {
            continue;
        }
        double share = (double)votes / (last_round - round + 1) / match->settings.robots;
        if (!ARRAY_PUSH(phases, (Phase){kind, round, last_round, share})) {
            return FAIL_MEMORY(err);
        }
        kind = ballot->follows[kind];
        last_round = round - 1;
        votes = 0;
    }
    ARRAY_SORT(phases, compare_phases);
    return true;
}

bool phases_find(const Match *match, const Episodes *episodes, int seat, Phases *phases,
                 Error *err) {
    size_t rounds = (size_t)match->rounds;
    size_t robots = (size_t)match->settings.robots;
    if (rounds == 0) {
        return true;
    }
    uint8_t *labels = calloc(rounds, robots);
    Ballot *ballots = calloc(rounds, sizeof *ballots);
    bool ok =
        ((labels && ballots) || FAIL_MEMORY(err)) && legs_label(match, episodes, seat, labels, err);
    for (size_t robot = 0; ok && robot < robots; robot++) {
        for (size_t round = 0; round < rounds; round++) {
            ballots[round].votes[labels[robot * rounds + round]]++;
        }
    }
    int first_round = max_int(1, seat_first_answer(&match->seats[seat]));
    ok = ok && trace_back(match, ballots, first_round, weigh_ballots(match, ballots), phases, err);
    free(labels);
    free(ballots);
    return ok;
}
