#include "analyze/review/deciding_stretch.h"

enum {
    DECIDING_PERCENT = 80, /* of either seat's greatest lead, which the stretch must gain */
    LEVELS = 32,           /* of the lead, from which a stretch is tried */
    BEHIND_PARTS = 4       /* of a rectangle's points: a seat that trails by this is well behind */
};

typedef struct {
    const Facts *facts;
    int seat, winner;
    int last_winning_round;
} Contest;

static int lead_in(const Contest *contest, const ScoreWalk *walk) {
    return walk->scores[contest->winner] - walk->scores[contest->seat];
}

static int lead_before(const Contest *contest, int round) {
    return facts_lead_before(contest->facts, contest->winner, contest->seat, round);
}

/* Moves on to the next round within the stretch in which a score changed. */
static bool walk_within(ScoreWalk *walk, RoundStretch stretch) {
    while (score_walk_next(walk) && walk->round <= stretch.last) {
        if (stretch_contains(stretch, walk->round)) {
            return true;
        }
    }
    return false;
}

/* From its turning round on, the winner kept over half of the lead that it ended on. */
typedef struct {
    int turn;
    int low, high; /* the least lead before that round, and the greatest from it on */
} Rise;

static Rise find_rise(const Contest *contest, RoundStretch open) {
    int lead = lead_before(contest, open.first);
    int twice_half = lead + lead_before(contest, open.last + 1);
    int low = lead;
    Rise rise = {open.first, lead, lead};
    for (ScoreWalk walk = {.match = contest->facts->match}; walk_within(&walk, open);) {
        if (2 * lead <= twice_half) {
            rise = (Rise){max_int(walk.round, 1), low, lead};
        }
        lead = lead_in(contest, &walk);
        low = min_int(low, lead);
        rise.high = max_int(rise.high, lead);
    }
    return rise;
}

/* The last round up to the turn that began with a lead of at most `most`, just after a score of the
 * seat's, so that the stretch holds all of a run of rounds without one. */
static int find_start(const Contest *contest, RoundStretch to_turn, int most) {
    int first = to_turn.first;
    int score = facts_score_before(contest->facts, contest->seat, to_turn);
    to_turn.last--;
    for (ScoreWalk walk = {.match = contest->facts->match}; walk_within(&walk, to_turn);) {
        if (walk.scores[contest->seat] > score && lead_in(contest, &walk) <= most) {
            first = walk.round + 1;
        }
        score = walk.scores[contest->seat];
    }
    return first;
}

/* The first round that ended with a lead of at least `least`, or NO_ROUND. */
static int find_end(const Contest *contest, RoundStretch from_turn, int least) {
    for (ScoreWalk walk = {.match = contest->facts->match}; walk_within(&walk, from_turn);) {
        if (lead_in(contest, &walk) >= least) {
            return max_int(walk.round, 1);
        }
    }
    return NO_ROUND;
}

/* The shortest that takes in the turn and gains enough. Trying every start would take quadratic
 * time, so it tries one for each of some levels of the lead. */
static RoundStretch find_shortest(const Contest *contest, RoundStretch open) {
    Rise rise = find_rise(contest, open);
    int base = lead_before(contest, open.first);
    int needed = (DECIDING_PERCENT * max_int(rise.high - base, base - rise.low) + 99) / 100;
    RoundStretch best = open;
    for (int level = 0; level <= LEVELS; level++) {
        int most = rise.low + (rise.high - needed - rise.low) * level / LEVELS;
        RoundStretch found = {find_start(contest, (RoundStretch){open.first, rise.turn}, most), 0};
        found.last = find_end(contest, (RoundStretch){rise.turn, open.last},
                              lead_before(contest, found.first) + needed);
        if (found.last != NO_ROUND && stretch_length(found) < stretch_length(best)) {
            best = found;
        }
    }
    return best;
}

/* The winner's best rectangle, if it made most but not all of the lead, and the seat was well
 * behind before it, or behind and past saving. */
static const Rectangle *find_late_rectangle(const Contest *contest, RoundStretch open) {
    SeatAccount account = facts_account(contest->facts, contest->winner, open);
    const Rectangle *best = account.largest;
    int margin = lead_before(contest, open.last + 1);
    if (!best || best->points <= 2 * points_of(account.second_largest) ||
        2 * best->points < margin || best->points >= margin) {
        return NULL;
    }
    int lead = lead_before(contest, best->round) - max_int(0, lead_before(contest, open.first));
    bool was_lost = lead > 0 && contest->last_winning_round != NO_ROUND &&
                    contest->last_winning_round < best->round - box_perimeter(best->outline);
    return was_lost || BEHIND_PARTS * lead >= best->points ? best : NULL;
}

DecidingStretch deciding_stretch_find(const Facts *facts, int seat, int winner, RoundStretch open,
                                      int last_winning_round) {
    Contest contest = {facts, seat, winner, last_winning_round};
    const Rectangle *late = find_late_rectangle(&contest, open);
    RoundStretch rounds =
        find_shortest(&contest, (RoundStretch){open.first, late ? late->round - 1 : open.last});
    return (DecidingStretch){rounds, late};
}
