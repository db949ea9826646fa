#include "analyze/detect/style.h"

#include <math.h>
#include <string.h>

#include "analyze/detect/tuning.h"

/* How well each lag explains each robot's moves. */
typedef struct {
    int hits[MAX_ROBOTS][MOST_LAG + 1];
} LagTally;

static void lag_tally_add(LagTally *tally, const Trails *trails, const Stretch *stretch) {
    const Step *trail = trail_of(trails, stretch->robot);
    const Step *target = trail_of(trails, stretch->target);
    int *hits = tally->hits[stretch->robot % trails->settings.robots];
    for (int round = stretch->first; round <= stretch->last; round++) {
        if (target[round - 1].is_halted && trail[round].is_halted) {
            continue;
        }
        /* A move that is the only one to fit says more than one of two. */
        for (int lag = 0; lag <= MOST_LAG; lag++) {
            Bearing bearing = bearing_in(trail, target, round, lag);
            Steer expected = bearing_range(bearing) == 0 ? STEER_STAYS : STEER_CLOSES;
            bool fits = bearing_steer(bearing, trail[round]) == expected;
            hits[lag] += fits * (bearing_has_choice(bearing) ? 4 : 5);
        }
    }
}

/* A robot's own moves count for as much as those of the rest of its team together. */
static void choose_lags(Style *style, const LagTally *tally, int robots) {
    int64_t team[MOST_LAG + 1] = {0};
    for (int member = 0; member < robots; member++) {
        for (int lag = 0; lag <= MOST_LAG; lag++) {
            team[lag] += tally->hits[member][lag];
        }
    }
    for (int member = 0; member < robots; member++) {
        const int *own = tally->hits[member];
        int best = 0;
        for (int lag = 1; lag <= MOST_LAG; lag++) {
            best = own[lag] + team[lag] > own[best] + team[best] ? lag : best;
        }
        style->lags[member] = best;
    }
}

/* Before anything is decoded: the blocks that a robot begins and ends near its likeliest target. */
static void tally_close_blocks(LagTally *tally, const Squad *squad, int robot) {
    const Trails *trails = squad->trails;
    for (int first = 1; first <= trails->rounds; first += BLOCK_ROUNDS) {
        Stretch block = {.robot = robot,
                         .target = shortlist_at(squad->shortlists, robot, first)->targets[0],
                         .first = first,
                         .last = min_int(first + BLOCK_ROUNDS - 1, trails->rounds)};
        if (trails_distance(trails, robot, block.target, first - 1) <= MOST_LAG + 2 &&
            trails_distance(trails, robot, block.target, block.last) <= MOST_LAG + 2) {
            lag_tally_add(tally, trails, &block);
        }
    }
}

/* The robot's stops that begin beside a halted opponent, less those that begin elsewhere. */
static int balance_stops(const Squad *squad, int robot) {
    const Step *trail = trail_of(squad->trails, robot);
    int balance = 0;
    for (int round = 2; round <= squad->trails->last_answered[squad->seat]; round++) {
        if (!trail[round].is_halted || trail[round - 1].is_halted) {
            continue;
        }
        const Shortlist *list = shortlist_at(squad->shortlists, robot, round);
        bool is_beside = false;
        for (int i = 0; i < squad->shortlists->length; i++) {
            const Step *other = trail_of(squad->trails, list->targets[i]);
            int distance = step_distance(trail[round], other[round]);
            is_beside |= (distance <= 1 && other[round - 1].is_halted) ||
                         (distance == 0 && other[round].is_halted);
        }
        balance += is_beside ? 1 : -1;
    }
    return balance;
}

void style_survey(Style *style, const Squad *squad) {
    const Trails *trails = squad->trails;
    int robots = trails->settings.robots;
    HabitTally habits = {0};
    LagTally lags = {0};
    int balance = 0;
    for (int member = 0; member < robots; member++) {
        int robot = squad->seat * robots + member;
        balance += balance_stops(squad, robot);
        habit_tally_add(&habits, squad_gaits(squad, robot), 1, trails->rounds);
        tally_close_blocks(&lags, squad, robot);
        style->has_chased[member] = true;
    }
    habits_fit(&style->all, &habits, NULL);
    choose_lags(style, &lags, robots);
    style->is_survey = true;
    style->stops_anywhere = balance <= 0;
    style->entry = tuning.survey_entry;
    style->exit = tuning.survey_exit;
    style->change_target = style->change_to_nearer = tuning.survey_switch;
    memset(style->extra_entry, 0, ((size_t)trails->rounds + 1) * sizeof *style->extra_entry);
    style->extra_entry[1] = tuning.survey_opening;
}

typedef struct {
    int steers[2][RANGES][STEER_COUNT];
    int axes[AXIS_CASES][2]; /* along y, along x */
} SteeringTally;

static void steering_tally_add(SteeringTally *tally, const Squad *squad, const Stretch *stretch,
                               int lag) {
    const Step *trail = trail_of(squad->trails, stretch->robot);
    const Step *target = trail_of(squad->trails, stretch->target);
    const Gait *gaits = squad_gaits(squad, stretch->robot);
    for (int round = stretch->first; round <= stretch->last; round++) {
        Bearing bearing = bearing_in(trail, target, round, lag);
        Steer steer = bearing_steer(bearing, trail[round]);
        tally->steers[step_moved(target[round - 1])][bearing_range(bearing)][steer]++;
        if (steer == STEER_CLOSES && bearing_has_choice(bearing)) {
            int axis_case = bearing_axis_case(bearing, gaits[round].heading);
            tally->axes[axis_case][direction_is_along_x(trail[round].move)]++;
        }
    }
}

static double blend(double count, double total, double prior, double weight) {
    return (count + prior * weight) / (total + weight);
}

static void fit_steering(Style *style, const SteeringTally *tally) {
    static const double priors[2][RANGES][STEER_COUNT] = {
        {{0, 0.8, 0.2}, {0.6, 0.35, 0.05}, {0.88, 0.07, 0.05}, {0.92, 0.03, 0.05}},
        {{0, 0.7, 0.3}, {0.9, 0.05, 0.05}, {0.92, 0.03, 0.05}, {0.92, 0.03, 0.05}}};
    for (int is_moving = 0; is_moving < 2; is_moving++) {
        for (int range = 0; range < RANGES; range++) {
            const int *counts = tally->steers[is_moving][range];
            int total = counts[STEER_CLOSES] + counts[STEER_STAYS] + counts[STEER_STRAYS];
            for (int steer = 0; steer < STEER_COUNT; steer++) {
                style->steering[is_moving][range][steer] = blend(
                    counts[steer], total, priors[is_moving][range][steer], tuning.style_weight);
            }
        }
    }
    for (int i = 0; i < AXIS_CASES; i++) {
        const int *counts = tally->axes[i];
        style->along_x[i] = blend(counts[1], counts[0] + counts[1], 0.5, tuning.axis_weight);
    }
}

static void fit_habits(Style *style, const Squad *squad, const Stretch *stretches, size_t count) {
    int robots = squad->trails->settings.robots;
    HabitTally free_tally = {0};
    HabitTally attending_tally = {0};
    size_t next = 0;
    for (int robot = squad->seat * robots; robot < (squad->seat + 1) * robots; robot++) {
        const Gait *gaits = squad_gaits(squad, robot);
        int free_from = 1;
        for (; next < count && stretches[next].robot == robot; next++) {
            const Stretch *stretch = &stretches[next];
            habit_tally_add(&free_tally, gaits, free_from, stretch->first - 1);
            if (stretch->mode == MODE_ATTEND) {
                habit_tally_add(&attending_tally, gaits, stretch->first, stretch->last);
            }
            free_from = stretch->last + 1;
        }
        habit_tally_add(&free_tally, gaits, free_from, squad->trails->rounds);
    }
    int roams = 0;
    for (int context = 0; context < GAIT_CONTEXTS; context++) {
        roams += attending_tally.counts[context][GO_BACK];
    }
    style->has_prowled = roams >= tuning.least_prowling;
    habits_fit(&style->free, &free_tally, &style->all);
    habits_fit(&style->attending, &attending_tally, &style->all);
}

static void fit_transitions(Style *style, const Squad *squad, const Stretch *stretches,
                            size_t count) {
    const Trails *trails = squad->trails;
    int robots = trails->settings.robots;
    memset(style->has_chased, 0, sizeof style->has_chased);
    memset(style->extra_entry, 0, ((size_t)trails->rounds + 1) * sizeof *style->extra_entry);
    int entries = 0;
    int exits = 0;
    int switches = 0;
    int nearer_switches = 0;
    double engaged_rounds = 0;
    double pursuit_rounds = 0;
    for (size_t i = 0; i < count; i++) {
        const Stretch *stretch = &stretches[i];
        if (i > 0 && stretch_adjoins(stretch - 1, stretch)) {
            int before =
                trails_distance(trails, stretch->robot, stretch[-1].target, stretch->first - 1);
            int after =
                trails_distance(trails, stretch->robot, stretch->target, stretch->first - 1);
            switches += stretch[-1].target != stretch->target;
            nearer_switches += stretch[-1].target != stretch->target && after <= before;
        } else {
            entries += stretch->first > 1;
            style->extra_entry[stretch->first] += tuning.together / robots;
        }
        exits += stretch->last < trails->last_answered[squad->seat] &&
                 !(i + 1 < count && stretch_adjoins(stretch, stretch + 1));
        int length = stretch->last - stretch->first + 1;
        engaged_rounds += length;
        pursuit_rounds += stretch->mode == MODE_PURSUE ? length : 0;
        style->has_chased[stretch->robot % robots] = true;
    }
    /* One robot's start must not vouch for itself. */
    for (int round = 1; round <= trails->rounds; round++) {
        double others = style->extra_entry[round] - tuning.together / robots;
        style->extra_entry[round] = others > 0 ? others : 0;
    }
    style->extra_entry[1] += tuning.survey_opening;
    double chasers = 0;
    for (int member = 0; member < robots; member++) {
        chasers += style->has_chased[member];
    }
    style->bystander = fmax(tuning.bystander, chasers * chasers / (robots * robots));
    double free_rounds = (double)robots * trails->rounds - engaged_rounds;
    style->entry = blend(entries, free_rounds, tuning.fitted_entry, tuning.rate_weight);
    style->exit = blend(exits, engaged_rounds, tuning.fitted_exit, tuning.rate_weight);
    style->change_to_nearer =
        fmin(tuning.together,
             tuning.nearer_switch * blend(nearer_switches, pursuit_rounds, 0, tuning.rate_weight));
    style->change_target =
        blend(switches, pursuit_rounds, tuning.fitted_switch, tuning.rate_weight);
}

void style_fit(Style *style, const Squad *squad, const Stretch *stretches, size_t count) {
    int robots = squad->trails->settings.robots;
    if (style->is_survey) {
        LagTally lags = {0};
        for (size_t i = 0; i < count; i++) {
            if (stretches[i].mode == MODE_PURSUE) {
                lag_tally_add(&lags, squad->trails, &stretches[i]);
            }
        }
        choose_lags(style, &lags, robots);
    }
    SteeringTally steering = {0};
    for (size_t i = 0; i < count; i++) {
        if (stretches[i].mode == MODE_PURSUE) {
            steering_tally_add(&steering, squad, &stretches[i],
                               style->lags[stretches[i].robot % robots]);
        }
    }
    fit_steering(style, &steering);
    fit_habits(style, squad, stretches, count);
    fit_transitions(style, squad, stretches, count);
    style->is_survey = false;
}
