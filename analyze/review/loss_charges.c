#include "analyze/review/loss_charges.h"

#include <math.h>

enum {
    SLICES = 256,      /* of a stretch, each with its own price of time */
    WALK_PER_POINT = 2 /* the most steps of travel that a point built excuses */
};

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

void loss_charge_steps(const Facts *facts, const Loss *loss, double charges[STEP_USE_COUNT]) {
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

void loss_count_steps(const SeatAccount *account, double steps[LOSS_CAUSE_COUNT]) {
    sum_steps(account, steps);
    excuse_travel(account, NULL, steps);
}

/* A spoiled outline cost only what the seat's outlines score. The rest is that they are small. */
static void discount_spoiled(const Loss *loss, const SeatAccount *whole,
                             double charges[LOSS_CAUSE_COUNT]) {
    double steps[LOSS_CAUSE_COUNT] = {0};
    sum_steps(&loss->own, steps);
    static const LossCause spoiled[] = {LOSS_CUT, LOSS_STOLEN};
    for (int i = 0; loss->own.points.own > 0 && i < COUNT_OF(spoiled); i++) {
        double worth =
            steps[spoiled[i]] * whole->points.own / max_int(1, whole->steps[STEP_SCORED]);
        double excess = fmax(0, charges[spoiled[i]] - worth);
        charges[spoiled[i]] -= excess;
        charges[LOSS_OUTBUILT] += excess;
    }
}

void loss_charge_parts(const Facts *facts, const Loss *loss, const SeatAccount *whole,
                       double charges[LOSS_CAUSE_COUNT]) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    /* A few rounds of walking may be the way to anything. */
    bool is_brief = 2 * stretch_length(loss->stretch) < facts->match->settings.size;
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        LossCause part = loss_part_of_step(own, use);
        charges[is_brief && part == LOSS_TRAVEL ? LOSS_OUTBUILT : part] += loss->step_charges[use];
    }
    excuse_travel(own, theirs, charges);
    discount_spoiled(loss, whole, charges);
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
