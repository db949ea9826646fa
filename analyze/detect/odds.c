#include "analyze/detect/odds.h"

/* Whether the robot's stop begins at the halted target, and no sooner than the target's did. */
static bool comes_to_guard(const Style *style, const Step *trail, const Step *target, int round) {
    int distance = step_distance(trail[round - 1], target[round - 1]);
    if (distance > 1 || round == 1 || trail[round].move != STEP_STAYED) {
        return false;
    }
    if (step_moved(trail[round - 1])) {
        return true;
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

static bool starts_roaming(const Gait *gaits, int first, int rounds) {
    int turns = 0;
    for (int round = first; round < first + BLOCK_ROUNDS && round <= rounds; round++) {
        turns += gaits[round].going != GO_AHEAD && gaits[round].going != GO_NOWHERE;
    }
    return turns >= tuning.roaming_turns;
}

double arrival_odds(const Squad *squad, const Style *style, int robot, const Step *target,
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
    return style->is_survey && !starts_roaming(squad_gaits(squad, robot), round, rounds)
               ? tuning.survey_pass_by
               : 1;
}
