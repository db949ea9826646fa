/* The evidence in one move: how much likelier it is from a robot with a target than from a free
 * one. Inline, since the decoder asks for every candidate target in every round. */
#pragma once

#include "analyze/detect/style.h"
#include "analyze/detect/tuning.h"

/* What is the same for every candidate. */
typedef struct {
    const Style *style;
    Step step;
    Gait gait;
    bool was_still;      /* in the round before */
    const double *habit; /* a free robot's chance of each going */
    double per_chance;   /* turns a chance for this move into odds */
    double pull;         /* see TeamPrior */
    double attending;    /* the odds for MODE_ATTEND */
} Move;

/* A step as unpredictable as a random walk's. A builder going round one spot makes none. */
static inline bool habit_is_aimless(const double *habit, Gait gait) {
    return gait.going != GO_NOWHERE && !gait.is_rote && habit[GO_BACK] > tuning.aimless &&
           habit[gait.going] < 1.0 / 2;
}

/* Fills in the caller's Move, since returning one would stall on the copy. */
static inline void move_consider(Move *move, const Style *style, const Step *trail,
                                 const Gait *gaits, int round) {
    *move = (Move){.style = style, .step = trail[round], .gait = gaits[round], .attending = 1};
    move->was_still = round > 1 && !step_moved(trail[round - 1]);
    move->habit = (style->is_survey ? &style->all : &style->free)->chances[move->gait.context];
    if (style->is_survey) {
        return;
    }
    /* How long a rest lasts says nothing, so after one only the direction taken counts. */
    const double *attending = style->attending.chances[move->gait.context];
    move->pull = style->examples[round].pull;
    double chance = move->habit[move->gait.going];
    if (!move->was_still) {
        move->per_chance = 1 / chance;
        move->attending = attending[move->gait.going] * move->per_chance;
        if (style->has_prowled && move->gait.going != GO_NOWHERE &&
            attending[GO_BACK] > tuning.aimless && move->habit[GO_BACK] > tuning.aimless) {
            move->attending = tuning.roams_on; /* one random walk is like another */
        }
        if (move->gait.is_rote && move->attending > 1) {
            move->attending = 1; /* a lap counts once */
        }
        if (move->gait.is_pacing) {
            move->attending = tuning.paces;
        }
    } else if (step_moved(move->step)) {
        move->per_chance = (1 - move->habit[GO_NOWHERE]) / chance;
    }
}

/* A chaser of unknown style is taken to follow its habits, but only among the moves that close.
 * So carrying straight on proves nothing, and a turn proves as much as it was unexpected. */
static inline double survey_odds(const Move *move, Bearing bearing) {
    Steer steer = bearing_steer(bearing, move->step);
    if (steer == STEER_STAYS) {
        return bearing_range(bearing) == 0 && !move->was_still ? tuning.survey_wait
                                                               : tuning.survey_pause;
    }
    if (steer == STEER_STRAYS) {
        return bearing_range(bearing) == 0 ? tuning.survey_pause : tuning.survey_slip;
    }
    if (move->gait.is_rote) {
        return 1; /* one decision counts once, however many robots or laps repeat it */
    }
    double closing = move->habit[move->gait.going];
    if (bearing_has_choice(bearing)) {
        int right = (move->step.move + 1) % DIRECTIONS;
        int other = bearing_along(bearing, right) > 0 ? right : (right + 2) % DIRECTIONS;
        closing += move->habit[gait_going(move->gait, other)];
    }
    return (1 - tuning.survey_slip) * (1 - move->habit[GO_NOWHERE]) / closing + tuning.survey_slip;
}

static inline double fitted_odds(const Move *move, Bearing bearing, Step seen) {
    bool is_target_moving = step_moved(seen);
    Steer steer = bearing_steer(bearing, move->step);
    int range = bearing_range(bearing);
    if (steer == STEER_STAYS && move->was_still) {
        return range == 0 && is_target_moving ? 1 : tuning.survey_pause;
    }
    double chance = move->style->steering[is_target_moving][range][steer];
    if (steer == STEER_STRAYS) {
        static const double one_of[] = {1.0 / 4, 1.0 / 3, 1.0 / 2}; /* by the moves that close */
        /* A slip is a slip anywhere. Straying more often at a halted target is prowling. */
        double slip = move->style->steering[true][RANGES - 1][STEER_STRAYS];
        chance = seen.is_halted && chance > slip ? slip : chance;
        chance *= one_of[(bearing.east != 0) + (bearing.south != 0)];
    } else if (steer == STEER_CLOSES && bearing_has_choice(bearing)) {
        double along_x = move->style->along_x[bearing_axis_case(bearing, move->gait.heading)];
        chance *= direction_is_along_x(move->step.move) ? along_x : 1 - along_x;
    }
    chance *= steer == STEER_CLOSES && !seen.is_halted ? move->pull : 1;
    double least = 1 / (range < RANGES - 1 ? tuning.surest_near : tuning.surest_far);
    return chance * (move->per_chance > least ? move->per_chance : least);
}

/* Whether a halted robot was still on the move a few rounds before this one. */
static inline bool halt_is_fresh(const Step *target, int round) {
    return !target[max_int(0, round - tuning.fresh_halt)].is_halted;
}

/* For going from pursuing to attending as this round begins: what the robot does next. */
double arrival_odds(const Squad *squad, const Style *style, int robot, const Step *target,
                    int round);

/* The odds for MODE_PURSUE. `seen` is the target's step in the round before. */
static inline double pursuit_odds(const Move *move, Bearing bearing, Step seen) {
    return move->style->is_survey ? survey_odds(move, bearing) : fitted_odds(move, bearing, seen);
}
