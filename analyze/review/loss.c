#include "analyze/review/loss.h"

#include <math.h>

#include "analyze/review/advice.h"
#include "analyze/review/deciding_stretch.h"
#include "schema/match/result.h"

enum {
    SLICES = 256,        /* of a stretch, each with its own price of time */
    WALK_PER_POINT = 2,  /* the most steps of travel that a point built excuses */
    NARROW_PARTS = 10,   /* a margin within this part of the unfilled cells was in reach */
    WASTE_PARTS = 3,     /* of later rounds, for one waste to stand for them */
    LEAD_PARTS = 10,     /* a lead under this part of the gain is trifling */
    SECOND_PERCENT = 25, /* of the gain, for a reason to be named beside one that dominates */
    LESSER_PERCENT = 15  /* the same, where none does */
};

int loss_first_round(const Facts *facts, int seat, int winner) {
    return max_int(facts->seats[seat].rounds.first, facts->seats[winner].rounds.first);
}

static void sum_steps(const SeatAccount *account, double steps[LOSS_CAUSE_COUNT]) {
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        steps[loss_part_of_step(account, use)] += account->steps[use];
    }
}

/* What the winner earned in some of the stretch's rounds, but did not owe to the seat. A
 * rectangle's points are spread over the rounds in which it was drawn. */
static double count_earnings(const Facts *facts, const Loss *loss, RoundStretch rounds) {
    double points = 0;
    for (size_t i = 0; i < facts->rectangles.count; i++) {
        const Rectangle *rectangle = &facts->rectangles.items[i];
        RoundStretch drawn = stretch_overlap(
            loss->stretch, (RoundStretch){rectangle->began_round, max_int(1, rectangle->round)});
        if (rectangle->seat == loss->winner &&
            !(rectangle->victim == loss->seat && rectangle->owes_victim) &&
            rectangle->round <= loss->stretch.last && stretch_length(drawn) > 0) {
            points += (double)rectangle->points * stretch_length(stretch_overlap(drawn, rounds)) /
                      stretch_length(drawn);
        }
    }
    return points;
}

/* Charges the seat's steps with what the winner earned as they were made, and with one point more
 * in all, so that time is never free. */
static void charge_steps(const Facts *facts, const Loss *loss, double charges[STEP_USE_COUNT]) {
    int length = stretch_length(loss->stretch);
    int width = (length + SLICES - 1) / SLICES;
    for (int first = loss->stretch.first; first <= loss->stretch.last; first += width) {
        RoundStretch slice = {first, min_int(first + width - 1, loss->stretch.last)};
        double price = (count_earnings(facts, loss, slice) / stretch_length(slice) + 1.0 / length) /
                       facts->match->settings.robots;
        int steps[STEP_USE_COUNT] = {0};
        steps_count(&facts->steps, loss->seat, slice, steps);
        for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
            charges[use] += price * steps[use];
        }
    }
}

/* Nobody builds without walking, so each step that scored excuses one of travel. A seat with about
 * as many of those as the winner is excused as much travel as the winner's too. */
static void excuse_travel(const SeatAccount *own, const SeatAccount *theirs,
                          double parts[LOSS_CAUSE_COUNT]) {
    double steps[LOSS_CAUSE_COUNT] = {0};
    sum_steps(own, steps);
    int walks = min_int(WALK_PER_POINT * own->points.own, own->steps[STEP_SCORED]);
    if (theirs && own->points.own > 0 &&
        5 * (int64_t)own->steps[STEP_SCORED] >= 4 * (int64_t)theirs->steps[STEP_SCORED]) {
        walks = max_int(walks, theirs->time[TIME_TRAVEL]);
    }
    double excused = parts[LOSS_TRAVEL] * fmin(1, walks / fmax(1, steps[LOSS_TRAVEL]));
    parts[LOSS_TRAVEL] -= excused;
    parts[LOSS_OUTBUILT] += excused;
}

/* A spoiled outline cost only what the seat's outlines score. The rest is that they are small. */
static void discount_spoiled(const Facts *facts, const Loss *loss,
                             double charges[LOSS_CAUSE_COUNT]) {
    SeatAccount whole = facts_account(facts, loss->seat, facts->seats[loss->seat].rounds);
    double steps[LOSS_CAUSE_COUNT] = {0};
    sum_steps(&loss->own, steps);
    static const LossCause spoiled[] = {LOSS_CUT, LOSS_STOLEN};
    for (int i = 0; loss->own.points.own > 0 && i < COUNT_OF(spoiled); i++) {
        double worth = steps[spoiled[i]] * whole.points.own / max_int(1, whole.steps[STEP_SCORED]);
        double excess = fmax(0, charges[spoiled[i]] - worth);
        charges[spoiled[i]] -= excess;
        charges[LOSS_OUTBUILT] += excess;
    }
}

static void charge_parts(const Facts *facts, const Loss *loss, double charges[LOSS_CAUSE_COUNT]) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    /* A few rounds of walking may be the way to anything. */
    bool is_brief = 2 * stretch_length(loss->stretch) < facts->match->settings.size;
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        LossCause part = loss_part_of_step(own, use);
        charges[is_brief && part == LOSS_TRAVEL ? LOSS_OUTBUILT : part] += loss->step_charges[use];
    }
    excuse_travel(own, theirs, charges);
    discount_spoiled(facts, loss, charges);
    /* An outline round most of the board would have won the match by itself. */
    const Cut *cut = facts_worst_cut(facts, loss->seat, loss->stretch);
    if (cut && own->steps[STEP_CUT] > 0 && 2 * cut->lost > score_unfilled_after(facts->match, 0)) {
        charges[LOSS_CUT] += cut->lost;
    }
    /* A winner that merely crossed the seat's lines would have closed that ground anyway. */
    int taken = theirs->stolen_from[loss->seat];
    int crossed = taken - theirs->owed_to[loss->seat];
    charges[LOSS_STOLEN] += taken - crossed;
    charges[LOSS_ESCAPED] = fmax(0, charges[LOSS_ESCAPED] - own->points.stolen);
    /* Its building fell short of the winner's building, or of the winner's thefts from others. */
    double shortfall = fmax(0, charges[LOSS_OUTBUILT] - own->points.own);
    int built = max_int(0, theirs->points.own + crossed - own->points.own);
    int robbed = max_int(0, theirs->points.stolen - taken - own->points.stolen);
    LossCause building = LOSS_OUTBUILT;
    if (!is_brief && loss_builds_by_walking(loss_find_pattern(facts, loss->seat, loss->stretch))) {
        building = LOSS_TRAVEL;
        shortfall += charges[LOSS_TRAVEL];
        charges[LOSS_OUTBUILT] = 0;
    }
    charges[building] = shortfall * built / max_int(1, built + robbed);
    charges[LOSS_OTHERS_ROBBED] = shortfall * robbed / max_int(1, built + robbed);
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
static int count_large_rectangles(const Facts *facts, const Loss *loss, bool is_proven) {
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
    const Rectangle *own_best =
        facts_account(facts, loss->seat, facts->seats[loss->seat].rounds).largest;
    bool stand_out = next >= size && 2 * next >= 3 * points_of(own_best);
    return stand_out && 4 * (best + next) > 3 * all && 2 * (best + next) >= loss->margin ? 2 : 0;
}

static void add_large_rectangles(const Facts *facts, Loss *loss, int count) {
    add_reason(facts, loss, count == 1 ? LOSS_BIG_RECTANGLE : LOSS_OUTBUILT, 0);
    loss->reasons[loss->reason_count - 1].large_rectangles = count;
}

static void find_reasons(const Facts *facts, Loss *loss, const Experiments *experiments) {
    double charges[LOSS_CAUSE_COUNT] = {0};
    charge_parts(facts, loss, charges);
    double total = 0;
    for (LossCause part = 0; part < LOSS_CAUSE_COUNT; part++) {
        total += charges[part];
    }
    LossCause largest = largest_part(charges);
    /* A few rounds say nothing of how a seat plays. */
    bool has_main_waste = largest != LOSS_OUTBUILT && 2 * charges[largest] > total &&
                          stretch_length(loss->stretch) >= facts->match->settings.size;
    bool is_proven = held_last_chance(loss->theirs.largest, experiments);
    int large = count_large_rectangles(facts, loss, is_proven);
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
    sum_steps(&account, steps);
    excuse_travel(&account, NULL, steps);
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
    charge_steps(facts, loss, loss->step_charges);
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
        bool is_tested =
            experiments && experiments->status == EXPERIMENTS_DONE && experiments->seat == seat;
        weigh_accounts(facts, &loss, open, is_tested ? experiments : NULL);
        loss.round = min_int(loss.round, is_settled ? loss.settled_round : match->rounds);
    }
    return loss;
}
