#include "analyze/review/deciding_stretch.h"

#include "analyze/review/advice.h"

enum {
    DECIDING_PERCENT = 80, /* of the greatest lead, at which the stretch ends */
    LARGE_PERCENT = 40,    /* of the winner's points, for one rectangle to distort the accounts */
    BOARD_PARTS = 8,       /* it also fills this part of the board, and is half of the margin */
    BEHIND_PARTS = 4,      /* a seat is well behind if it trails by this part of the points */
    OPENING_PARTS = 4,     /* of the stretch, for a level opening to be left out */
    TRIFLING_PARTS = 10,   /* of the winner's points in that opening */
    HOPE_ROUNDS = 15       /* before it, in which a chance to win makes it matter all the same */
};

typedef struct {
    const Facts *facts;
    int seat, winner;
    int passed; /* the round from which the winner stayed ahead */
} Contest;

static int lead_in(const Contest *contest, const ScoreWalk *walk) {
    return walk->scores[contest->winner] - walk->scores[contest->seat];
}

static int lead_before(const Contest *contest, int round) {
    return facts_lead_before(contest->facts, contest->winner, contest->seat, round);
}

static int gain_in(const Contest *contest, RoundStretch stretch) {
    return lead_margin(contest->facts->match, contest->winner, contest->seat, stretch.last) -
           lead_before(contest, stretch.first);
}

/* Leaves out a lead of the winner's that the seat all but wiped out, if one of like size followed.
 */
static RoundStretch skip_lost_lead(const Contest *contest, RoundStretch open) {
    int peak = 0;
    int lost = 0;
    int later = 0;
    int low_round = 0;
    for (ScoreWalk walk = {.match = contest->facts->match};
         score_walk_next(&walk) && walk.round <= open.last;) {
        int lead = lead_in(contest, &walk);
        if (walk.round < max_int(contest->passed, open.first)) {
            continue;
        }
        peak = max_int(peak, lead);
        later = max_int(later, lead);
        if (100 * (int64_t)lead <= (100 - DECIDING_PERCENT) * (int64_t)peak) {
            lost = peak;
            later = lead;
            low_round = walk.round;
        }
    }
    bool is_alike = lost > 0 && 2 * lost >= later && BEHIND_PARTS * later > lost;
    return (RoundStretch){is_alike ? low_round + 1 : open.first, open.last};
}

/* If the seat had a lead of its own to lose, at least half as large, the stretch begins after it.
 */
static RoundStretch find_rise(const Contest *contest, RoundStretch open) {
    const Match *match = contest->facts->match;
    int best = 0;
    int worst = 0;
    int worst_round = 0;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk) && walk.round <= open.last;) {
        int lead = lead_in(contest, &walk);
        if (walk.round >= contest->passed && stretch_contains(open, walk.round)) {
            best = max_int(best, lead);
        } else if (lead < worst && stretch_contains(open, walk.round)) {
            worst = lead;
            worst_round = walk.round;
        }
    }
    RoundStretch stretch = {-2 * worst >= best && worst < 0 ? worst_round + 1 : open.first,
                            open.last};
    int base = max_int(0, lead_before(contest, open.first));
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        if (walk.round >= contest->passed && stretch_contains(stretch, walk.round) &&
            (int64_t)(lead_in(contest, &walk) - base) * 100 >=
                (int64_t)(best - base) * DECIDING_PERCENT) {
            stretch.last = max_int(walk.round, 1);
            break;
        }
    }
    return stretch;
}

/* The winner's last large rectangle, if the match was as good as lost before it: the seat was well
 * behind, and no experiment gave it hope. Else NULL. */
static const Rectangle *find_late_rectangle(const Contest *contest, RoundStretch stretch,
                                            const Experiments *experiments) {
    int side = contest->facts->match->settings.size - 2;
    const Seat *seats = contest->facts->match->seats;
    int margin = seats[contest->winner].score - seats[contest->seat].score;
    const Rectangles *rectangles = &contest->facts->rectangles;
    SeatAccount account = facts_account(contest->facts, contest->winner, stretch);
    for (size_t i = rectangles->count; i-- > 0;) {
        const Rectangle *large = &rectangles->items[i];
        if (large->seat != contest->winner || !stretch_contains(stretch, large->round) ||
            BOARD_PARTS * large->points < side * side || 2 * large->points < margin ||
            100 * (int64_t)large->points < LARGE_PERCENT * (int64_t)account_points(&account)) {
            continue;
        }
        int lead =
            lead_before(contest, large->round) - max_int(0, lead_before(contest, stretch.first));
        bool was_behind = contest->passed < large->round && BEHIND_PARTS * lead >= large->points;
        bool had_hope = experiments && advice_last_hope(experiments) >= large->round - HOPE_ROUNDS;
        return was_behind && !had_hope ? large : NULL;
    }
    return NULL;
}

/* Leaves out a long opening in which the seat scored about as much as the winner, unless the gain
 * after it is trifling. What is left takes in the drawing of the winner's best rectangle. */
static RoundStretch skip_level_opening(const Contest *contest, RoundStretch stretch) {
    const Facts *facts = contest->facts;
    int base = lead_before(contest, stretch.first);
    int gain = gain_in(contest, stretch);
    RoundStretch rest = stretch;
    int score = facts_score_before(facts, contest->seat, stretch);
    for (ScoreWalk walk = {.match = facts->match};
         score_walk_next(&walk) && walk.round < stretch.last;) {
        if (walk.scores[contest->seat] > score) {
            score = walk.scores[contest->seat];
            bool is_level = 100 * (int64_t)(lead_in(contest, &walk) - base) <=
                            (100 - DECIDING_PERCENT) * (int64_t)gain;
            rest.first = is_level ? walk.round + 1 : rest.first;
        }
    }
    const Rectangle *best = facts_account(facts, contest->winner, rest).largest;
    rest.first = best ? min_int(rest.first, best->began_round) : rest.first;
    RoundStretch opening = {stretch.first, rest.first - 1};
    SeatAccount own = facts_account(facts, contest->seat, opening);
    SeatAccount theirs = facts_account(facts, contest->winner, opening);
    bool is_long = stretch_length(opening) >= max_int(2 * facts->match->settings.size,
                                                      stretch_length(stretch) / OPENING_PARTS);
    bool is_worth_it = base >= 0 && is_long && BEHIND_PARTS * account_points(&own) >= gain &&
                       TRIFLING_PARTS * gain >= account_points(&theirs) &&
                       2 * gain_in(contest, rest) > gain;
    return is_worth_it ? rest : stretch;
}

DecidingStretch deciding_stretch_find(const Facts *facts, int seat, int winner, RoundStretch open,
                                      const Experiments *experiments) {
    Contest contest = {facts, seat, winner, lead_passed_for_good(facts->match, winner, seat)};
    /* With so few points, when they fell says less than how all the time was spent. */
    if (4 * score_after(facts->match, winner, open.last) < facts->match->settings.size) {
        return (DecidingStretch){open, NULL};
    }
    open = skip_lost_lead(&contest, open);
    RoundStretch stretch = find_rise(&contest, open);
    const Rectangle *late = find_late_rectangle(&contest, stretch, experiments);
    if (late) {
        stretch = find_rise(&contest, (RoundStretch){open.first, late->round - 1});
    }
    return (DecidingStretch){skip_level_opening(&contest, stretch), late};
}
