#include "analyze/review/loss.h"

#include "analyze/review/advice.h"
#include "analyze/review/deciding_stretch.h"
#include "analyze/review/loss_charges.h"
#include "schema/match/result.h"

enum {
    NARROW_PARTS = 10,   /* a margin within this part of the unfilled cells was in reach */
    WASTE_PARTS = 3,     /* of later rounds, for one waste to stand for them */
    LEAD_PARTS = 10,     /* a lead under this part of the gain is trifling */
    SECOND_PERCENT = 25, /* of the gain, for a reason to be named beside one that dominates */
    LESSER_PERCENT = 15  /* the same, where none does */
};

int loss_first_round(const Facts *facts, int seat, int winner) {
    return max_int(facts->seats[seat].rounds.first, facts->seats[winner].rounds.first);
}

static LossCause largest_part(const double parts[LOSS_CAUSE_COUNT]) {
    LossCause largest = LOSS_OUTBUILT;
    for (LossCause part = LOSS_OUTBUILT; part <= LOSS_TRAVEL; part++) {
        largest = parts[part] > parts[largest] ? part : largest;
    }
    return largest;
}

static void add_reason(const Facts *facts, Loss *loss, LossCause part, double share) {
    loss->reasons[loss->reason_count] =
        loss_describe_part(facts, loss->seat, part, loss->stretch, loss->step_charges);
    loss->reasons[loss->reason_count++].share = share;
}

/* The experiments found that the match slipped away as the winner drew it. */
static bool held_last_chance(const Rectangle *rectangle, const Experiments *experiments) {
    return rectangle && experiments &&
           experiments->last_chance >= max_int(rectangle->began_round - 1, 0) &&
           experiments->last_chance < rectangle->round;
}

/* How many of the winner's best rectangles made most of its points and half of the margin, or most
 * of its gain and the last chance. A seat that mostly stood still would have lost to small ones
 * too. */
static int count_large_rectangles(const Facts *facts, const Loss *loss, const Rectangle *own_best,
                                  bool is_proven) {
    int best = points_of(loss->theirs.largest);
    int next = points_of(loss->theirs.second_largest);
    int all = account_points(&loss->theirs);
    int size = facts->match->settings.size;
    if (2 * loss->own.time[TIME_STOPPED] > loss->own.robot_rounds) {
        return 0;
    }
    bool decides = is_proven ? 2 * best > loss->gain : 2 * best > all && 2 * best >= loss->margin;
    if (decides && 2 * best >= 3 * next && best >= size) {
        return 1;
    }
    bool stand_out = next >= size && 2 * next >= 3 * points_of(own_best);
    return stand_out && 4 * (best + next) > 3 * all && 2 * (best + next) >= loss->margin ? 2 : 0;
}

static void add_large_rectangles(const Facts *facts, Loss *loss, int count) {
    add_reason(facts, loss, count == 1 ? LOSS_BIG_RECTANGLE : LOSS_OUTBUILT, 0);
    loss->reasons[loss->reason_count - 1].large_rectangles = count;
}

static void find_reasons(const Facts *facts, Loss *loss, const Experiments *experiments) {
    double charges[LOSS_CAUSE_COUNT] = {0};
    SeatAccount whole = facts_account(facts, loss->seat, facts->seats[loss->seat].rounds);
    loss_charge_parts(facts, loss, &whole, charges);
    double total = 0;
    for (LossCause part = 0; part < LOSS_CAUSE_COUNT; part++) {
        total += charges[part];
    }
    LossCause largest = largest_part(charges);
    /* A few rounds say nothing of how a seat plays. */
    bool has_main_waste = largest != LOSS_OUTBUILT && 2 * charges[largest] > total &&
                          stretch_length(loss->stretch) >= facts->match->settings.size;
    bool is_proven = held_last_chance(loss->theirs.largest, experiments);
    int large = count_large_rectangles(facts, loss, whole.largest, is_proven);
    if (large > 0) {
        /* They come after a main waste if a quarter of the margin would remain without them. */
        bool are_first =
            !has_main_waste || 4 * loss_large_points(loss, large) >= 3 * loss->margin || is_proven;
        if (are_first) {
            add_large_rectangles(facts, loss, large);
        }
        if (has_main_waste) {
            add_reason(facts, loss, largest, charges[largest] / total);
        }
        if (!are_first) {
            add_large_rectangles(facts, loss, large);
        }
        return;
    }
    loss->is_partial = 2 * charges[largest] < total;
    while (loss->reason_count < MAX_REASONS) {
        LossCause part = largest_part(charges);
        double share = total > 0 ? charges[part] / total : loss->reason_count == 0;
        bool matters = loss->reason_count < (loss->is_partial ? 2 : 1) ||
                       100 * share >= (loss->is_partial ? LESSER_PERCENT : SECOND_PERCENT);
        if (!matters) {
            return;
        }
        add_reason(facts, loss, part, share);
        charges[part] = 0;
    }
}

/* Only a trial that began before the stretch can tell what would have paid in it. Where another way
 * of chasing does better still, the fault was not that it chased. */
static bool building_pays(const Loss *loss, const Experiments *experiments) {
    const Chance *building = experiments ? experiments_first_of(experiments, STAND_IN_BUILD) : NULL;
    return building && building->round < loss->stretch.first &&
           habit_helps(building, loss->margin) &&
           building->mean_margin >= experiments_first_of(experiments, STAND_IN_CHASE)->mean_margin;
}

/* It had a lead, and mostly stood still until that was gone. */
static bool stood_on_a_lead(const Facts *facts, const Loss *loss) {
    int passed = lead_passed_for_good(facts->match, loss->winner, loss->seat);
    SeatAccount ahead =
        facts_account(facts, loss->seat, (RoundStretch){loss->stretch.first, passed});
    return loss->had_lead && 2 * ahead.time[TIME_STOPPED] > ahead.robot_rounds;
}

/* The same cause, by a name that says more where one fits. */
static LossCause name_closely(const Facts *facts, const Loss *loss, const Reason *reason,
                              const Experiments *experiments) {
    if (reason->cause == LOSS_ESCAPED) {
        bool is_other = reason->episode && reason->episode->target_seat != loss->winner;
        return building_pays(loss, experiments) ? LOSS_IDLE_CHASE
               : is_other                       ? LOSS_WRONG_TARGET
                                                : LOSS_ESCAPED;
    }
    if ((reason->use == STEP_STOP || reason->use == STEP_COUNTER_STOP) &&
        stood_on_a_lead(facts, loss)) {
        return LOSS_OVERTAKEN;
    }
    return reason->use == STEP_LOOP_CHASED || reason->use == STEP_COUNTER_STOP ? LOSS_CHASED
                                                                               : reason->cause;
}

/* Ground that is unfilled only because the seat kept the winner off it was never there to take. */
static bool was_holding_off(const Facts *facts, const Loss *loss) {
    RoundStretch rest = {loss->stretch.last + 1, facts->match->rounds};
    EpisodeQuery query = {EPISODE_CHASE, loss->seat, loss->winner, rest};
    return 2 * conduct_count(&facts->analysis->episodes, query).robot_rounds >
           stretch_length(rest) * facts->match->settings.robots;
}

/* The margin was narrow for the ground that was left, or plain building wins after the stretch. */
static bool was_in_reach(const Facts *facts, const Loss *loss, const Experiments *experiments) {
    const Chance *building = experiments ? experiments_best_of(experiments, STAND_IN_BUILD) : NULL;
    int unfilled = score_unfilled_after(facts->match, facts->match->rounds);
    return loss->settled_round == NO_ROUND &&
           ((NARROW_PARTS * loss->margin <= unfilled && !was_holding_off(facts, loss)) ||
            (building && building->round >= loss->stretch.last && chance_wins_half(building)));
}

/* False unless the rounds are many enough to tell, and the seat mostly wasted them in one way. */
static bool note_later_waste(const Facts *facts, Loss *loss, RoundStretch rounds) {
    SeatAccount account = facts_account(facts, loss->seat, rounds);
    double steps[LOSS_CAUSE_COUNT] = {0};
    loss_count_steps(&account, steps);
    LossCause part = largest_part(steps);
    if (stretch_length(rounds) < facts->match->settings.size || part == LOSS_OUTBUILT ||
        WASTE_PARTS * steps[part] < account.robot_rounds) {
        return false;
    }
    loss->later = rounds;
    loss->later_reason = loss_describe_part(facts, loss->seat, part, rounds, NULL);
    return true;
}

/* It is all the rest of a match that was in reach, or else the rounds since the seat last scored.
 */
static void find_later_waste(const Facts *facts, Loss *loss, RoundStretch open,
                             const Experiments *experiments) {
    RoundStretch rounds = {loss->stretch.last + 1, open.last};
    loss->was_in_reach =
        was_in_reach(facts, loss, experiments) && note_later_waste(facts, loss, rounds);
    for (size_t i = 0; i < facts->rectangles.count; i++) {
        const Rectangle *rectangle = &facts->rectangles.items[i];
        if (rectangle->seat == loss->seat && stretch_contains(rounds, rectangle->round)) {
            rounds.first = rectangle->round + 1;
        }
    }
    int lead = lead_margin(facts->match, loss->winner, loss->seat, rounds.first - 1);
    if (!loss->was_in_reach && 2 * lead <= score_unfilled_after(facts->match, rounds.first - 1) &&
        note_later_waste(facts, loss, rounds)) {
        loss->could_still_win =
            experiments && stretch_contains(rounds, experiments->last_winning_round);
    }
}

static void set_stretch(const Facts *facts, Loss *loss, RoundStretch rounds) {
    loss->stretch = rounds;
    loss->lead_before = facts_lead_before(facts, loss->winner, loss->seat, loss->stretch.first);
    loss->gain =
        lead_margin(facts->match, loss->winner, loss->seat, loss->stretch.last) - loss->lead_before;
    loss->had_lead = loss->lead_before < 0 && -LEAD_PARTS * loss->lead_before >= loss->gain;
    loss->own = facts_account(facts, loss->seat, loss->stretch);
    loss->theirs = facts_account(facts, loss->winner, loss->stretch);
    loss_charge_steps(facts, loss, loss->step_charges);
}

/* A few rounds say nothing of how a seat plays, so unless points changed hands in them, it lost
 * by what it did with all the time that it had to catch up. */
static void blame_later_waste(const Facts *facts, Loss *loss) {
    const Reason *first = &loss->reasons[0];
    if (!loss->was_in_reach || stretch_length(loss->stretch) >= facts->match->settings.size ||
        first->large_rectangles > 0 || first->cause == LOSS_STOLEN ||
        first->cause == LOSS_OTHERS_ROBBED) {
        return;
    }
    StepUse use = loss->later_reason.use;
    *loss = (Loss){.seat = loss->seat,
                   .winner = loss->winner,
                   .margin = loss->margin,
                   .settled_round = loss->settled_round,
                   .stretch = {loss->stretch.first, loss->later.last}};
    set_stretch(facts, loss, loss->stretch);
    add_reason(facts, loss, loss_part_of_step(&loss->own, use), 1);
}

static void weigh_accounts(const Facts *facts, Loss *loss, RoundStretch open,
                           const Experiments *experiments) {
    DecidingStretch deciding =
        deciding_stretch_find(facts, loss->seat, loss->winner, open,
                              experiments ? experiments->last_winning_round : NO_ROUND);
    loss->late_rectangle = deciding.late_rectangle;
    set_stretch(facts, loss, deciding.rounds);
    find_reasons(facts, loss, experiments);
    find_later_waste(facts, loss, open, experiments);
    blame_later_waste(facts, loss);
    for (int i = 0; i < loss->reason_count; i++) {
        loss->reasons[i].cause = name_closely(facts, loss, &loss->reasons[i], experiments);
    }
    loss->cause = loss->reasons[0].cause;
    loss->round = loss->reasons[0].round;
}

Loss loss_explain(const Facts *facts, int seat, const Experiments *experiments) {
    const Match *match = facts->match;
    const Seat *seats = match->seats;
    int winner = facts->order[0];
    Loss loss = {.seat = seat,
                 .winner = winner,
                 .margin = seats[winner].score - seats[seat].score,
                 .settled_round = result_settled_round(match, seat, winner)};
    bool is_settled = loss.settled_round != NO_ROUND;
    RoundStretch open = {loss_first_round(facts, seat, winner),
                         max_int(1, is_settled ? loss.settled_round : match->rounds)};
    int open_lead = lead_margin(match, winner, seat, open.last);
    if (seats[seat].fault && !seats[winner].fault &&
        (!is_settled || seats[seat].fault_round <= loss.settled_round)) {
        loss.cause = LOSS_FAULT;
        loss.round = min_int(seats[seat].fault_round, match->rounds);
    } else if (open.first > 1 &&
               (open.first > open.last ||
                2 * facts_lead_before(facts, winner, seat, open.first) > open_lead)) {
        loss.cause = LOSS_INHERITED;
        loss.round = min_int(open.first - 1, open.last);
    } else {
        bool is_tested = experiments_are_done(experiments) && experiments->seat == seat;
        weigh_accounts(facts, &loss, open, is_tested ? experiments : NULL);
        loss.round = min_int(loss.round, is_settled ? loss.settled_round : match->rounds);
    }
    return loss;
}
