#include "analyze/detect/odds.h"

/* Whether the robot's stop begins at the halted target, and no sooner than the target's did. */
static bool comes_to_guard(const Style *style, const Step *trail, const Step *target, int round) {
    int distance = step_distance(trail[round - 1], target[round - 1]);
    bool is_diagonal = distance == 2 && trail[round - 1].x != target[round - 1].x &&
                       trail[round - 1].y != target[round - 1].y;
    if ((distance > 1 && !is_diagonal) || round == 1 || trail[round].move != STEP_STAYED) {
        return false;
    }
    if (step_moved(trail[round - 1])) {
        return !style->is_survey || step_distance(trail[round - 2], target[round - 1]) > distance;
    }
    /* Two chasers that meet stop in the same round, or never start. So may a chaser's victim,
     * which is why this is not to prove a seat a chaser. */
    bool is_together =
        round == 2 || (step_moved(trail[round - 2]) && step_moved(target[round - 2]));
    return is_together && (!style->is_survey || (distance == 0 && round > 2));
}

/* A guard waits for its target; a robot that only took fright at it moves on. */
static bool stays_on_guard(const Step *trail, const Step *target, int first, int rounds) {
    int last = min_int(first + tuning.long_guard, rounds);
    for (int round = first; round <= last && target[round].is_halted; round++) {
        if (!trail[round].is_halted) {
            return false;
        }
    }
    return true;
}

static int count_goings(const Gait *gaits, int first, int last, Going going) {
    int count = 0;
    for (int round = first; round <= last; round++) {
        count += gaits[round].going == going;
    }
    return count;
}

/* For the survey, which cannot yet tell a seat's prowling from its other play. A robot that takes
 * to a random walk just as it arrives is prowling; one that carries straight on was passing. */
static double roaming_odds(const Gait *gaits, const Step *target, int round, int rounds) {
    int soon = min_int(round + BLOCK_ROUNDS - 1, rounds);
    if (soon - round + 1 - count_goings(gaits, round, soon, GO_AHEAD) < tuning.roaming_turns) {
        return halt_is_fresh(target, round) ? 1 : tuning.survey_pass_by;
    }
    int span = min_int(tuning.gait_span, round - 1);
    int reversed = count_goings(gaits, round - span, round - 1, GO_BACK);
    int reverses =
        count_goings(gaits, round, min_int(round + tuning.gait_span - 1, rounds), GO_BACK);
    bool has_changed =
        reverses > tuning.aimless * tuning.gait_span && reversed * tuning.gait_span <= span;
    return has_changed ? 1 + tuning.survey_new_gait * span / tuning.gait_span : 1;
}

static double conduct_odds(const Squad *squad, const Style *style, int robot, const Step *target,
                           int round) {
    int rounds = squad->trails->rounds;
    const Step *trail = trail_of(squad->trails, robot);
    if (trail[round].is_halted) {
        if ((style->is_survey && style->stops_anywhere) ||
            !comes_to_guard(style, trail, target, round)) {
            return 1;
        }
        if (!stays_on_guard(trail, target, round, rounds)) {
            return style->is_survey ? 1 : tuning.guard;
        }
        bool is_on_top = step_distance(trail[round], target[round - 1]) == 0;
        return tuning.guard * tuning.steadfast * (is_on_top ? tuning.on_top : 1);
    }
    return style->is_survey ? roaming_odds(squad_gaits(squad, robot), target, round, rounds) : 1;
}

double arrival_odds(const Squad *squad, const Style *style, int robot, const Step *target,
                    int round) {
    const Step *trail = trail_of(squad->trails, robot);
    bool has_halted_it = style->is_survey && style->stops_only_to_guard &&
                         !squad_gaits(squad, robot)[max_int(1, round - 1)].is_rote &&
                         halt_is_fresh(target, round) && step_moved(trail[round - 1]);
    return conduct_odds(squad, style, robot, target, round) *
           (has_halted_it ? tuning.survey_halts_it : 1);
}
