#include "analyze/review/loss.h"

#include <math.h>

#include "analyze/review/advice.h"
#include "analyze/review/deciding_stretch.h"
#include "schema/match/result.h"

enum {
    HALF_PERCENT = 50,  /* of the gain, for one rectangle to be told, or to beat small parts */
    LARGE_PERCENT = 60, /* of the gain for it to be the cause, or of the cause for a second */
    WHOLE_PERCENT = 80, /* of the gain, for it to come before whatever else went wrong */
    MINOR_PARTS = 10,   /* below this part of the whole, points are next to nothing */
    IN_REACH_PARTS = 4, /* of its points, which a seat that was able to build has scored */
    OUTSIZE_PARTS = 3 /* it is also this part of the margin, and as the cause, of the own points */
};

const char *loss_cause_name(LossCause cause) {
    static const char *const names[LOSS_CAUSE_COUNT] = {
        "fault",     "inherited",  "outbuilt",     "stolen",   "others-robbed", "halted",
        "chased",    "escaped",    "standoff",     "cut",      "loop",          "travel",
        "overtaken", "idle-chase", "wrong-target", "cut-loop", "big-rectangle"};
    return names[cause];
}

int loss_first_round(const Facts *facts, int seat, int winner) {
    return max_int(facts->seats[seat].rounds.first, facts->seats[winner].rounds.first);
}

bool loss_names_time_use(const Loss *loss, TimeUse use) {
    LossCause cause = loss->cause;
    return use == TIME_STOPPED
               ? cause == LOSS_STOPPED || cause == LOSS_OVERTAKEN || cause == LOSS_STANDOFF
           : use == TIME_LOOP   ? cause == LOSS_LOOP || cause == LOSS_CUT_LOOP
           : use == TIME_TRAVEL ? cause == LOSS_TRAVEL
                                : cause == LOSS_IDLE_CHASE;
}

/* Shares the points out among the uses on which the seat spent more steps than the winner. */
static void split_lost_time(Loss *loss, double points) {
    static const LossCause causes[STEP_USE_COUNT] = {
        [STEP_TRAVEL] = LOSS_TRAVEL,      [STEP_ON_FILLED] = LOSS_TRAVEL,
        [STEP_RETRACE] = LOSS_TRAVEL,     [STEP_EVADE] = LOSS_CHASED,
        [STEP_ERASED] = LOSS_CHASED,      [STEP_CUT] = LOSS_CUT,
        [STEP_STOLEN] = LOSS_CUT,         [STEP_CHASE] = LOSS_ESCAPED,
        [STEP_LOOP] = LOSS_LOOP,          [STEP_LOOP_CUT] = LOSS_CUT,
        [STEP_LOOP_CHASED] = LOSS_CHASED, [STEP_LOOP_CHASING] = LOSS_ESCAPED,
        [STEP_STOP] = LOSS_STOPPED,       [STEP_COUNTER_STOP] = LOSS_CHASED,
        [STEP_STANDOFF] = LOSS_STANDOFF};
    int sign = points >= 0 ? 1 : -1;
    int excess[LOSS_CAUSE_COUNT] = {0};
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        if (use != STEP_SCORED) {
            excess[causes[use]] += sign * (loss->own.steps[use] - loss->theirs.steps[use]);
        }
    }
    int total = 0;
    for (LossCause cause = 0; cause < LOSS_CAUSE_COUNT; cause++) {
        total += max_int(0, excess[cause]);
    }
    for (LossCause cause = 0; cause < LOSS_CAUSE_COUNT; cause++) {
        loss->parts[cause] += excess[cause] > 0 ? points * excess[cause] / total : 0;
    }
    loss->parts[LOSS_OUTBUILT] += total == 0 ? points : 0;
}

static double building_share(const SeatAccount *account) {
    return (double)account->own_steps / (account->own_steps + account_pursuit(account));
}

static double working_share(const SeatAccount *account) {
    int lost =
        account->time[TIME_STOPPED] - account->steps[STEP_STANDOFF] + account->time[TIME_LOOP];
    return 1 - (double)lost / max_int(1, account->robot_rounds);
}

/* Own points are steps times points a step, so their difference is split in the ratio of the
 * logarithms of those two factors. That fails for a seat that scored next to nothing: its rate is
 * blamed only for the steps that it did spend on outlines, however poor or slow to close. */
static double gain_by_rate(const SeatAccount *own, const SeatAccount *theirs) {
    double low = own->points.own;
    double high = theirs->points.own;
    if (high == 0 || MINOR_PARTS * low < high) {
        return fmax(0, high - low) *
               fmin(1, (double)own->steps[STEP_SCORED] / max_int(1, theirs->steps[STEP_SCORED]));
    }
    double logarithmic_mean = low == high ? low : (high - low) / log(high / low);
    double gain = logarithmic_mean * log(high / theirs->own_steps / (low / own->own_steps));
    /* A chaser's few outlines say little of its rate. So the seat's counts only as far as it built
     * rather than chased, and so does the winner's, beyond the points that it really gained. */
    gain *= building_share(own);
    /* Nor is its rate to blame if it stood still or looped for most of the time. */
    gain *= gain > 0 ? fmin(1, 2 * working_share(own)) : 1;
    double unearned = fmax(0, gain - fmax(0, high - low));
    return gain - unearned * (1 - building_share(theirs));
}

/* How far the seat was in the race at all: 1 if it spent at least half as many steps as the winner
 * on scoring outlines and on opponents. */
static double competing_share(const SeatAccount *own, const SeatAccount *theirs) {
    return fmin(1, 2.0 * (own->steps[STEP_SCORED] + account_pursuit(own)) /
                       max_int(1, theirs->steps[STEP_SCORED] + account_pursuit(theirs)));
}

static void split_gain(Loss *loss) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    double *parts = loss->parts;
    parts[LOSS_OUTBUILT] = gain_by_rate(own, theirs);
    split_lost_time(loss, theirs->points.own - own->points.own - parts[LOSS_OUTBUILT]);
    int from_each_other = theirs->stolen_from[loss->seat] - own->stolen_from[loss->winner];
    int from_others = theirs->points.stolen - own->points.stolen - from_each_other;
    /* What the seat stole, its chasing earned. */
    bool has_chased = parts[LOSS_ESCAPED] + parts[LOSS_STANDOFF] > 0;
    parts[has_chased && from_each_other < 0 ? LOSS_ESCAPED : LOSS_STOLEN] += from_each_other;
    /* The winner paid for its thefts with the building that it gave up to chase. */
    double paid = 0;
    for (LossCause part = LOSS_ESCAPED; part <= LOSS_STANDOFF; part++) {
        double price = fmax(0, fmin(from_others - paid, -parts[part]));
        parts[part] += price;
        paid += price;
    }
    /* Thefts from third seats say where the winner's points came from, but not why an idle seat had
     * none. */
    double unanswered = fmax(0, from_others - paid) * (1 - competing_share(own, theirs));
    split_lost_time(loss, unanswered);
    parts[has_chased && from_others < 0 ? LOSS_ESCAPED : LOSS_OTHERS_ROBBED] +=
        from_others - paid - unanswered;
}

static const Episode *longest_episode(const Facts *facts, const Loss *loss, EpisodeKind kind,
                                      int seat, int target) {
    EpisodeQuery query = {kind, seat, target, loss->stretch};
    return conduct_count(&facts->analysis->episodes, query).longest;
}

/* The winner's best rectangle outdid every other of the two seats' by over this much of the gain,
 * and was never made up. */
static bool hangs_on_one_rectangle(const Facts *facts, const Loss *loss, int percent) {
    const Rectangle *largest = loss->theirs.largest;
    if (!largest || largest->points < facts->match->settings.size) {
        return false;
    }
    int next =
        max_int(loss->theirs.second_largest, loss->own.largest ? loss->own.largest->points : 0);
    return 100 * (largest->points - next) > percent * loss->gain &&
           OUTSIZE_PARTS * largest->points >= loss->margin &&
           largest->round >= lead_passed_for_good(facts->match, loss->winner, loss->seat);
}

/* One hindrance is most of the gain, and the seat had not scored a fair part as much as the
 * winner's best rectangle anyway. */
static bool was_kept_from_building(const Facts *facts, const Loss *loss) {
    const Rectangle *largest = loss->theirs.largest;
    return largest && loss->part != LOSS_OUTBUILT && loss->part != LOSS_ESCAPED &&
           loss->part != LOSS_TRAVEL && 2 * loss->parts[loss->part] >= loss->gain &&
           IN_REACH_PARTS * score_after(facts->match, loss->seat, largest->round) < largest->points;
}

static bool lost_by_one_rectangle(const Facts *facts, const Loss *loss, int percent) {
    return hangs_on_one_rectangle(facts, loss, percent) &&
           OUTSIZE_PARTS * loss->theirs.largest->points >= loss->theirs.points.own;
}

/* Only a trial that began before the cause's rounds can tell what would have paid in them. */
static bool building_pays(const Loss *loss, const Experiments *experiments) {
    const Chance *building = experiments ? experiments_first_of(experiments, STAND_IN_BUILD) : NULL;
    return building && building->round < loss->stretch.first && habit_helps(building, loss->margin);
}

/* It had a lead to lose, and its standing still did not begin only as that was lost. */
static bool stood_on_a_lead(const Facts *facts, const Loss *loss) {
    if (loss->lead_before >= 0) {
        return false;
    }
    int passed = lead_passed_for_good(facts->match, loss->winner, loss->seat);
    RoundStretch ahead = stretch_overlap(loss->stretch, (RoundStretch){1, passed});
    SeatAccount early = facts_account(facts, loss->seat, ahead);
    return 2 * (int64_t)early.time[TIME_STOPPED] * loss->own.robot_rounds >=
           (int64_t)loss->own.time[TIME_STOPPED] * early.robot_rounds;
}

static LossCause refine(const Facts *facts, const Loss *loss, const Experiments *experiments) {
    LossCause cause = loss->cause;
    const int *steps = loss->own.steps;
    /* A seat that mostly stood still would have lost to small rectangles too. */
    if (lost_by_one_rectangle(facts, loss, WHOLE_PERCENT) &&
        2 * loss->own.time[TIME_STOPPED] <= loss->own.robot_rounds) {
        return LOSS_BIG_RECTANGLE;
    }
    bool has_stopped =
        cause == LOSS_STOPPED ||
        (cause == LOSS_CHASED && steps[STEP_COUNTER_STOP] > steps[STEP_ERASED] + steps[STEP_EVADE] +
                                                                steps[STEP_LOOP_CHASED]);
    if (has_stopped && stood_on_a_lead(facts, loss)) {
        return LOSS_OVERTAKEN;
    }
    if (cause == LOSS_CUT && steps[STEP_LOOP_CUT] > steps[STEP_CUT] + steps[STEP_STOLEN]) {
        return LOSS_CUT_LOOP;
    }
    if (cause == LOSS_ESCAPED && building_pays(loss, experiments)) {
        return LOSS_IDLE_CHASE;
    }
    int best = loss->theirs.largest ? loss->theirs.largest->points : 0;
    if (lost_by_one_rectangle(facts, loss,
                              best > loss->parts[loss->part] ? HALF_PERCENT : LARGE_PERCENT) &&
        !was_kept_from_building(facts, loss)) {
        return LOSS_BIG_RECTANGLE;
    }
    int target = conduct_most_pursued(&facts->analysis->episodes, loss->seat, loss->stretch);
    return cause == LOSS_ESCAPED && target != NO_SEAT && target != loss->winner ? LOSS_WRONG_TARGET
                                                                                : cause;
}

static void find_example(const Facts *facts, Loss *loss) {
    int seat = loss->seat;
    switch (loss->cause) {
    case LOSS_STOLEN:
        loss->rectangle = facts_largest_theft(facts, seat, loss->winner, loss->stretch);
        break;
    case LOSS_OTHERS_ROBBED:
        loss->rectangle = facts_largest_theft(facts, NO_SEAT, loss->winner, loss->stretch);
        break;
    case LOSS_STOPPED:
    case LOSS_OVERTAKEN:
        loss->episode = longest_episode(facts, loss, EPISODE_STOP, seat, NO_SEAT);
        break;
    case LOSS_LOOP:
        loss->episode = longest_episode(facts, loss, EPISODE_LOOP, seat, NO_SEAT);
        break;
    case LOSS_CHASED:
        loss->episode = longest_episode(facts, loss, EPISODE_CHASE, NO_SEAT, seat);
        break;
    case LOSS_CUT:
        loss->cut = facts_worst_cut(facts, seat, loss->stretch);
        break;
    case LOSS_CUT_LOOP:
        loss->cut_loop = facts_longest_cut_loop(facts, seat, loss->stretch);
        break;
    case LOSS_STANDOFF:
        loss->episode = longest_episode(facts, loss, EPISODE_STANDOFF, seat, NO_SEAT);
        break;
    default:
        loss->rectangle = loss->theirs.largest;
    }
    loss->round = loss->rectangle ? loss->rectangle->round
                  : loss->cut     ? loss->cut->round
                  : loss->cut_loop
                      ? clamp_int(loss->cut_loop->round, loss->stretch.first, loss->stretch.last)
                  : loss->episode ? max_int(loss->episode->first_round, loss->stretch.first)
                                  : loss->stretch.last;
}

static void count_points(Loss *loss) {
    loss->is_exact = loss->cause == LOSS_BIG_RECTANGLE || loss->cause == LOSS_STOLEN;
    loss->points = loss->cause == LOSS_BIG_RECTANGLE ? loss->rectangle->points
                                                     : (int)lround(loss->parts[loss->part]);
}

static Deadlock find_deadlock(const Facts *facts, const Loss *loss, RoundStretch open,
                              const Experiments *experiments) {
    RoundStretch rounds = {loss->stretch.last + 1, open.last};
    for (size_t i = 0; i < facts->rectangles.count; i++) {
        const Rectangle *rectangle = &facts->rectangles.items[i];
        if (rectangle->seat == loss->seat && stretch_contains(rounds, rectangle->round)) {
            rounds.first = rectangle->round + 1;
        }
    }
    const Match *match = facts->match;
    bool could_win = experiments && experiments->last_winning_round >= rounds.first;
    int lead = lead_margin(match, loss->winner, loss->seat, rounds.first - 1);
    bool was_over =
        2 * lead > score_unfilled_after(match, rounds.first - 1) ||
        (experiments && advice_last_hope(experiments) + match->settings.size < rounds.first);
    if (stretch_length(rounds) < match->settings.size || (was_over && !could_win)) {
        return (Deadlock){0};
    }
    SeatAccount account = facts_account(facts, loss->seat, rounds);
    for (TimeUse use = could_win ? TIME_TRAVEL : TIME_CHASING; use < TIME_USE_COUNT; use++) {
        if (2 * account.time[use] > account.robot_rounds) {
            int percent = (int)lround(100.0 * account.time[use] / account.robot_rounds);
            /* mason may win by chasing too, so only a builder's win tells against a chase. */
            bool is_decisive =
                could_win && (use != TIME_CHASING ||
                              habit_helps(experiments_best_of(experiments, STAND_IN_BUILD), 0));
            return (Deadlock){rounds, use, percent, is_decisive};
        }
    }
    return (Deadlock){0};
}

static void rank_parts(const Loss *loss, LossCause *ranked, int count) {
    bool is_ranked[LOSS_CAUSE_COUNT] = {0};
    for (int place = 0; place < count; place++) {
        LossCause best = LOSS_CAUSE_COUNT;
        for (LossCause cause = LOSS_OUTBUILT; cause <= LOSS_TRAVEL; cause++) {
            if (!is_ranked[cause] &&
                (best == LOSS_CAUSE_COUNT || loss->parts[cause] > loss->parts[best])) {
                best = cause;
            }
        }
        ranked[place] = best;
        is_ranked[best] = true;
    }
}

/* Beside a cause that dominates, only a part that comes near it matters. */
static void add_lesser_cause(Loss *loss, LossCause part) {
    double points = loss->parts[part];
    bool matters = loss->is_partial
                       ? loss->lesser_count == 0 || MINOR_PARTS * points >= loss->gain
                       : loss->lesser_count == 0 && loss->cause != LOSS_BIG_RECTANGLE &&
                             !loss->has_large_rectangle &&
                             100 * points >= LARGE_PERCENT * loss->parts[loss->part];
    if (matters && points > 0) {
        loss->lesser[loss->lesser_count++] = part;
    }
}

static void weigh_accounts(const Facts *facts, Loss *loss, RoundStretch open,
                           const Experiments *experiments) {
    DecidingStretch deciding =
        deciding_stretch_find(facts, loss->seat, loss->winner, open, experiments);
    loss->stretch = deciding.rounds;
    loss->late_rectangle = deciding.late_rectangle;
    loss->lead_before = facts_lead_before(facts, loss->winner, loss->seat, loss->stretch.first);
    loss->gain =
        lead_margin(facts->match, loss->winner, loss->seat, loss->stretch.last) - loss->lead_before;
    loss->own = facts_account(facts, loss->seat, loss->stretch);
    loss->theirs = facts_account(facts, loss->winner, loss->stretch);
    split_gain(loss);
    LossCause ranked[1 + MAX_LESSER_CAUSES];
    rank_parts(loss, ranked, COUNT_OF(ranked));
    loss->cause = loss->part = ranked[0];
    loss->cause = refine(facts, loss, experiments);
    loss->has_large_rectangle =
        loss->cause != LOSS_BIG_RECTANGLE && hangs_on_one_rectangle(facts, loss, HALF_PERCENT);
    find_example(facts, loss);
    count_points(loss);
    loss->is_partial =
        loss->cause != LOSS_BIG_RECTANGLE && 2 * loss->parts[loss->part] < loss->gain;
    for (int place = 1; place < COUNT_OF(ranked); place++) {
        add_lesser_cause(loss, ranked[place]);
    }
    if (loss->cause == LOSS_BIG_RECTANGLE && was_kept_from_building(facts, loss)) {
        loss->lesser[loss->lesser_count++] = loss->part;
    }
    loss->deadlock = find_deadlock(facts, loss, open, experiments);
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
