#include "analyze/detect/style.h"

#include <math.h>
#include <string.h>

#include "analyze/detect/tuning.h"

/* How well each lag explains each robot's moves. */
typedef struct {
    int hits[MAX_ROBOTS][MAX_LAG + 1];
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
        for (int lag = 0; lag <= MAX_LAG; lag++) {
            Bearing bearing = bearing_in(trail, target, round, lag);
            bool fits = step_moved(trail[round]) ? bearing_along(bearing, trail[round].move) > 0
                                                 : bearing_range(bearing) == 0;
            hits[lag] += fits * (5 - bearing_has_choice(bearing));
        }
    }
}

/* A robot's own moves count for as much as those of the rest of its team together. */
static void choose_lags(Style *style, const LagTally *tally, int robots) {
    int64_t team[MAX_LAG + 1] = {0};
    for (int member = 0; member < robots; member++) {
        for (int lag = 0; lag <= MAX_LAG; lag++) {
            team[lag] += tally->hits[member][lag];
        }
    }
    for (int member = 0; member < robots; member++) {
        const int *own = tally->hits[member];
        int best = 0;
        for (int lag = 1; lag <= MAX_LAG; lag++) {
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
        if (trails_distance(trails, robot, block.target, first - 1) <= MAX_LAG + 2 &&
            trails_distance(trails, robot, block.target, block.last) <= MAX_LAG + 2) {
            lag_tally_add(tally, trails, &block);
        }
    }
}

typedef struct {
    int beside, elsewhere; /* stops, by whether they begin beside a halted opponent */
} StopTally;

static void stop_tally_add(StopTally *tally, const Squad *squad, int robot) {
    const Step *trail = trail_of(squad->trails, robot);
    for (int round = 2; round <= squad->trails->last_answered[squad->seat]; round++) {
        if (!trail[round].is_halted || trail[round - 1].is_halted) {
            continue;
        }
        const Shortlist *list = shortlist_at(squad->shortlists, robot, round);
        bool is_beside = false;
        for (int i = 0; i < squad->shortlists->length; i++) {
            const Step *other = trail_of(squad->trails, list->targets[i]);
            int distance = step_distance(trail[round], other[round]);
            is_beside |= (distance <= tuning.guard_distance && other[round - 1].is_halted) ||
                         (distance == 0 && other[round].is_halted);
        }
        tally->beside += is_beside;
        tally->elsewhere += !is_beside;
    }
}

/* A team that takes to chasing all at once shows it by many surprising turns in one round. */
static void find_onset(Style *style, const Squad *squad) {
    int robots = squad->trails->settings.robots;
    int onset = 0;
    int most = 1;
    int runner_up = 1;
    for (int round = 2; round <= squad->trails->rounds; round++) {
        int turns = 0;
        for (int member = 0; member < robots; member++) {
            Gait gait = squad_member_gaits(squad, member)[round];
            turns += gait.going != GO_AHEAD && gait.going != GO_NOWHERE && !gait.is_rote &&
                     style->all.chances[gait.context][gait.going] < tuning.aimless;
        }
        runner_up = max_int(runner_up, min_int(turns, most));
        if (turns > most) {
            most = turns;
            onset = round;
        }
    }
    /* A drilled team turns together again and again, and from its first moves. */
    double share = onset > tuning.earliest_onset ? (double)(most - runner_up) / robots : 0;
    style->examples[onset].extra_entry = tuning.survey_onset * share;
}

void style_survey(Style *style, const Squad *squad) {
    const Trails *trails = squad->trails;
    int robots = trails->settings.robots;
    HabitTally habits = {0};
    LagTally lags = {0};
    StopTally stops = {0};
    for (int member = 0; member < robots; member++) {
        int robot = squad->seat * robots + member;
        stop_tally_add(&stops, squad, robot);
        habit_tally_add(&habits, squad_gaits(squad, robot), 1, trails->rounds);
        tally_close_blocks(&lags, squad, robot);
        style->has_chased[member] = true;
    }
    habits_fit(&style->all, &habits, NULL);
    choose_lags(style, &lags, robots);
    style->is_survey = true;
    style->slips = 0;
    style->stops_anywhere = stops.elsewhere >= stops.beside;
    style->stops_only_to_guard = stops.elsewhere == 0;
    style->entry = tuning.survey_entry;
    style->exit = tuning.survey_exit;
    style->go_back = tuning.survey_entry;
    style->change_target = style->change_to_nearer = tuning.survey_switch;
    memset(style->examples, 0, ((size_t)trails->rounds + 1) * sizeof *style->examples);
    style->examples[1].extra_entry = tuning.survey_opening;
    find_onset(style, squad);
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
    int closes = 0;
    int strays = 0;
    for (int range = 1; range < RANGES; range++) {
        closes += tally->steers[true][range][STEER_CLOSES];
        strays += tally->steers[true][range][STEER_STRAYS];
    }
    style->slips = blend(strays, closes + strays, 0, tuning.style_weight);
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
    style->has_prowled = roams >= tuning.known_prowler;
    habits_fit(&style->free, &free_tally, &style->all);
    habits_fit(&style->attending, &attending_tally, &style->all);
}

typedef struct {
    int entries, exits, switches, nearer_switches, returns;
    double rounds[MODE_COUNT];
} TransitionTally;

static void tally_handover(TransitionTally *tally, const Trails *trails, const Stretch *from,
                           const Stretch *to) {
    if (from->target != to->target) {
        tally->switches++;
        tally->nearer_switches += trails_distance(trails, to->robot, to->target, from->last) <=
                                  trails_distance(trails, to->robot, from->target, from->last);
    } else if (to->mode == MODE_PURSUE) {
        tally->returns += trail_of(trails, to->target)[from->last].is_halted;
    }
}

static void fit_transitions(Style *style, const Squad *squad, const Stretch *stretches,
                            size_t count) {
    const Trails *trails = squad->trails;
    TransitionTally tally = {.rounds[MODE_FREE] = (double)trails->settings.robots * trails->rounds};
    for (size_t i = 0; i < count; i++) {
        const Stretch *stretch = &stretches[i];
        if (i > 0 && stretch_adjoins(stretch - 1, stretch)) {
            tally_handover(&tally, trails, stretch - 1, stretch);
        } else {
            tally.entries += stretch->first > 1;
        }
        tally.exits += stretch->last < trails->last_answered[squad->seat] &&
                       !(i + 1 < count && stretch_adjoins(stretch, stretch + 1));
        tally.rounds[stretch->mode] += stretch->last - stretch->first + 1;
        tally.rounds[MODE_FREE] -= stretch->last - stretch->first + 1;
    }
    double pursuing = tally.rounds[MODE_PURSUE];
    double attending = tally.rounds[MODE_ATTEND];
    double weight = tuning.rate_weight;
    style->entry = blend(tally.entries, tally.rounds[MODE_FREE], tuning.fitted_entry, weight);
    style->exit = blend(tally.exits, pursuing + attending, tuning.fitted_exit, weight);
    style->change_target = blend(tally.switches, pursuing, tuning.fitted_switch, weight);
    style->change_to_nearer =
        fmin(tuning.likeliest_switch,
             tuning.nearer_switch * blend(tally.nearer_switches, pursuing, 0, weight));
    style->go_back = fmax(tuning.go_back, blend(tally.returns, attending, 0, weight));
}

/* Who chases, and the rounds in which robots start together. */
static void fit_starts(Style *style, const Squad *squad, const Stretch *stretches, size_t count) {
    int robots = squad->trails->settings.robots;
    int rounds = squad->trails->rounds;
    double each = tuning.together / robots;
    double chasers = 0;
    memset(style->has_chased, 0, sizeof style->has_chased);
    memset(style->examples, 0, ((size_t)rounds + 1) * sizeof *style->examples);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !stretch_adjoins(&stretches[i - 1], &stretches[i])) {
            style->examples[stretches[i].first].extra_entry += each;
        }
        /* For now `pull` is the change in the number of robots with a target. */
        style->examples[stretches[i].first].pull++;
        if (stretches[i].last < rounds) {
            style->examples[stretches[i].last + 1].pull--;
        }
        chasers += !style->has_chased[stretches[i].robot % robots];
        style->has_chased[stretches[i].robot % robots] = true;
    }
    /* One robot must not vouch for itself. */
    double engaged = 0;
    for (int round = 1; round <= rounds; round++) {
        TeamPrior *example = &style->examples[round];
        engaged += example->pull;
        example->extra_entry -= example->extra_entry > 0 ? each : 0;
        example->pull = 1 + tuning.team_pull * fmax(0, engaged - 1) / robots;
    }
    style->examples[1].extra_entry += tuning.survey_opening;
    style->bystander = fmax(tuning.bystander, chasers * chasers / (robots * robots));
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
    fit_starts(style, squad, stretches, count);
    style->is_survey = false;
}
