#include "analyze/review/loss_parts.h"

enum {
    TYPICAL_PERCENT = 60, /* of a part's charge, for one use to stand for them all */
    FILLED_PARTS = 3      /* of a seat's steps, for filled ground to be named */
};

const char *loss_cause_name(LossCause cause) {
    static const char *const names[LOSS_CAUSE_COUNT] = {
        "fault",     "inherited",  "outbuilt",     "stolen",   "others-robbed", "halted",
        "chased",    "escaped",    "standoff",     "cut",      "loop",          "travel",
        "overtaken", "idle-chase", "wrong-target", "cut-loop", "big-rectangle"};
    return names[cause];
}

static const LossCause part_of_step[STEP_USE_COUNT] = {[STEP_SCORED] = LOSS_OUTBUILT,
                                                       [STEP_TRAVEL] = LOSS_TRAVEL,
                                                       [STEP_COVERED] = LOSS_TRAVEL,
                                                       [STEP_RETRACE] = LOSS_TRAVEL,
                                                       [STEP_ON_EDGE] = LOSS_TRAVEL,
                                                       [STEP_ON_FILLED] = LOSS_TRAVEL,
                                                       [STEP_PAINTED_OVER] = LOSS_CUT,
                                                       [STEP_CUT] = LOSS_CUT,
                                                       [STEP_BLOCKED] = LOSS_CUT,
                                                       [STEP_STOLEN] = LOSS_STOLEN,
                                                       [STEP_FOLLOWED] = LOSS_CHASED,
                                                       [STEP_EVADE] = LOSS_CHASED,
                                                       [STEP_ERASED] = LOSS_CHASED,
                                                       [STEP_LOOP_CHASED] = LOSS_LOOP,
                                                       [STEP_COUNTER_STOP] = LOSS_STOPPED,
                                                       [STEP_CHASE] = LOSS_ESCAPED,
                                                       [STEP_LOOP_CHASING] = LOSS_ESCAPED,
                                                       [STEP_STANDOFF] = LOSS_STANDOFF,
                                                       [STEP_LOOP] = LOSS_LOOP,
                                                       [STEP_LOOP_CUT] = LOSS_LOOP,
                                                       [STEP_STOP] = LOSS_STOPPED};

/* These fit being chased as well as they fit their own part. */
static bool is_reaction_to_chase(StepUse use) {
    return use == STEP_LOOP_CHASED || use == STEP_COUNTER_STOP;
}

/* So that one trouble is not told as two, a step that fits two parts goes with the larger. */
LossCause loss_part_of_step(const SeatAccount *account, StepUse use) {
    const int *steps = account->steps;
    if (use == STEP_LOOP_CUT) {
        return steps[STEP_CUT] + steps[STEP_BLOCKED] > steps[STEP_LOOP] ? LOSS_CUT : LOSS_LOOP;
    }
    int balance = 0;
    for (StepUse other = 0; other < STEP_USE_COUNT; other++) {
        if (!is_reaction_to_chase(other) && part_of_step[other] == part_of_step[use]) {
            balance -= steps[other];
        } else if (is_reaction_to_chase(other) ? other != use
                                               : part_of_step[other] == LOSS_CHASED) {
            balance += steps[other];
        }
    }
    bool fits_both = is_reaction_to_chase(use) || use == STEP_PAINTED_OVER;
    return fits_both && balance > 0 ? LOSS_CHASED : part_of_step[use];
}

PhaseKind loss_find_pattern(const Facts *facts, int seat, RoundStretch rounds) {
    const Phases *phases = &facts->seats[seat].phases;
    for (size_t i = 0; i < phases->count; i++) {
        const Phase *phase = &phases->items[i];
        RoundStretch shared =
            stretch_overlap(rounds, (RoundStretch){phase->first_round, phase->last_round});
        if (2 * phase->share * stretch_length(shared) > stretch_length(rounds)) {
            return phase->kind;
        }
    }
    return PHASE_KIND_COUNT;
}

/* The stop or loop that holds the seat's longest run of such steps. */
static const Episode *find_stop_or_loop(const Facts *facts, int seat, StepUse use,
                                        RoundStretch rounds) {
    const Episodes *episodes = &facts->analysis->episodes;
    EpisodeKind kind = use == STEP_STOP ? EPISODE_STOP : EPISODE_LOOP;
    Waste run = waste_longest_walk(facts, seat, use, rounds);
    int middle = (run.rounds.first + run.rounds.last) / 2;
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->kind == kind && episode->seat == seat && episode->robot == run.robot &&
            stretch_contains(episode_stretch(episode), middle)) {
            return episode;
        }
    }
    return NULL;
}

static const Episode *find_episode(const Facts *facts, int seat, StepUse use, RoundStretch rounds) {
    if (use == STEP_STOP || use == STEP_LOOP || use == STEP_LOOP_CHASED) {
        return find_stop_or_loop(facts, seat, use, rounds);
    }
    const Episodes *episodes = &facts->analysis->episodes;
    EpisodeQuery query = {EPISODE_CHASE, seat, NO_SEAT, rounds};
    if (use == STEP_COUNTER_STOP || use == STEP_STANDOFF) {
        query.kind = use == STEP_STANDOFF ? EPISODE_STANDOFF : EPISODE_COUNTER_STOP;
    } else if (part_of_step[use] == LOSS_CHASED) {
        query = (EpisodeQuery){EPISODE_CHASE, NO_SEAT, seat, rounds};
    } else {
        query.kind = conduct_count(episodes, query).longest ? EPISODE_CHASE : EPISODE_PROWL;
        query.target_seat = conduct_count(episodes, query).main_target;
    }
    return conduct_count(episodes, query).longest;
}

static void find_example(const Facts *facts, int seat, RoundStretch rounds, Reason *reason) {
    int winner = facts->order[0];
    if (reason->cause == LOSS_OUTBUILT || reason->cause == LOSS_BIG_RECTANGLE) {
        reason->rectangle = facts_account(facts, winner, rounds).largest;
    } else if (reason->cause == LOSS_STOLEN) {
        reason->rectangle = facts_largest_theft(facts, seat, NO_SEAT, rounds);
    } else if (reason->cause == LOSS_OTHERS_ROBBED) {
        reason->rectangle = facts_largest_theft(facts, NO_SEAT, winner, rounds);
    } else if (part_of_step[reason->use] == LOSS_CUT || reason->cause == LOSS_TRAVEL) {
        reason->cut = reason->use == STEP_CUT ? facts_worst_cut(facts, seat, rounds) : NULL;
        reason->walk = waste_longest_walk(facts, seat, reason->use, rounds);
    } else if (reason->use == STEP_LOOP_CUT) {
        reason->cause = LOSS_CUT_LOOP;
        reason->cut_loop = facts_longest_cut_loop(facts, seat, rounds);
    } else {
        reason->episode = find_episode(facts, seat, reason->use, rounds);
    }
    int round = reason->rectangle  ? reason->rectangle->round
                : reason->cut      ? reason->cut->round
                : reason->cut_loop ? reason->cut_loop->round
                : reason->episode  ? reason->episode->first_round
                                   : reason->walk.rounds.last;
    reason->round = clamp_int(round, rounds.first, rounds.last);
}

/* It is no fault to cross filled ground if the winner did so as much. */
static bool crosses_filled(const Facts *facts, const SeatAccount *account, RoundStretch rounds) {
    int filled = account->steps[STEP_ON_FILLED];
    return FILLED_PARTS * filled >= account->robot_rounds &&
           4 * (int64_t)filled >
               5 * (int64_t)facts_account(facts, facts->order[0], rounds).steps[STEP_ON_FILLED];
}

Reason loss_describe_part(const Facts *facts, int seat, LossCause part, RoundStretch rounds,
                          const double *charges) {
    SeatAccount account = facts_account(facts, seat, rounds);
    Reason reason = {
        .cause = part, .use = STEP_SCORED, .pattern = loss_find_pattern(facts, seat, rounds)};
    int most = -1;
    double cost = 0;
    double all = 0;
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        double charge = charges ? charges[use] : account.steps[use];
        if (loss_part_of_step(&account, use) != part) {
            continue;
        }
        all += charge;
        if (account.steps[use] > most) {
            reason.use = use;
            most = account.steps[use];
            cost = charge;
        }
    }
    reason.is_mixed = 100 * cost < TYPICAL_PERCENT * all;
    int covered = account.steps[STEP_COVERED] + account.steps[STEP_PAINTED_OVER];
    reason.is_covered = 2 * covered > account.steps[STEP_TRAVEL] + account.steps[STEP_SCORED];
    reason.crosses_filled =
        reason_is_poor_pattern(&reason) && crosses_filled(facts, &account, rounds);
    find_example(facts, seat, rounds, &reason);
    return reason;
}
