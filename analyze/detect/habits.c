#include "analyze/detect/habits.h"

#include "analyze/detect/tuning.h"
#include "common/number.h"

enum { FACT_FACES_WALL = 1, FACT_LEG_IS_DUE = 2, FACT_LEGS_ARE_SHORT = 4 };
enum { SHORT_LEG = 2 };

static bool faces_wall(Step step, int heading, int size) {
    return !point_on_board(point_step(step_point(step), MOVE_LETTERS[heading]), size);
}

/* Two builders that go round and round one spot would otherwise seem to prove a chase each lap. */
static void mark_repeats(const Trails *trails, int robot, Gait *gaits) {
    enum { SPAN = 32 }; /* cells this far apart share a place in the memory */
    uint32_t passages[SPAN][SPAN] = {{0}};
    const Step *trail = trail_of(trails, robot);
    for (int round = 1; round <= trails->rounds; round++) {
        Step from = trail[round - 1];
        if (step_moved(trail[round])) {
            uint32_t cell = (uint32_t)from.y * MAX_SIZE + from.x + 1;
            uint32_t passage =
                (cell * DIRECTIONS + gaits[round].heading) * DIRECTIONS + trail[round].move;
            uint32_t *last = &passages[from.y % SPAN][from.x % SPAN];
            gaits[round].is_rote = *last == passage;
            *last = passage;
        }
    }
}

/* Side by side it makes the same move in the same round, and in file a round later. */
static void mark_formation(const Trails *trails, int robot, Gait *gaits) {
    const Step *trail = trail_of(trails, robot);
    const Step *mate = trail_of(trails, robot - 1);
    int abreast = 0;
    int in_file = 0;
    for (int round = 1; round <= trails->rounds; round++) {
        abreast = trail[round].move == mate[round].move ? abreast + 1 : 0;
        in_file = trail[round].move == mate[round - 1].move ? in_file + 1 : 0;
        gaits[round].is_rote |= max_int(abreast, in_file) >= tuning.formation_rounds;
    }
}

void gaits_trace(const Trails *trails, int robot, Gait *gaits) {
    const Step *trail = trail_of(trails, robot);
    Gait gait = {.context = GAIT_UNSTARTED};
    Going earlier = GO_AHEAD;
    int reversals = 0;
    int legs[3] = {0}; /* the lengths of the present straight run and the two before */
    for (int round = 1; round <= trails->rounds; round++) {
        Step step = trail[round];
        Going going = step_moved(step) ? gait_going(gait, step.move) : GO_NOWHERE;
        gait.going = going;
        reversals = going == GO_BACK || going == GO_NOWHERE ? reversals + (going == GO_BACK) : 0;
        gait.is_pacing = going == GO_BACK && reversals >= tuning.pacing_turns;
        gaits[round] = gait;
        if (going != GO_NOWHERE) {
            going = legs[0] == 0 ? GO_AHEAD : going;
            if (going != GO_AHEAD) {
                legs[2] = legs[1];
                legs[1] = legs[0];
                legs[0] = 0;
            }
            legs[0]++;
            gait.turns_left ^= going == GO_OTHER_WAY;
            gait.heading = step.move;
        }
        if (legs[0] > 0) {
            int facts = FACT_FACES_WALL * faces_wall(step, gait.heading, trails->settings.size) +
                        FACT_LEG_IS_DUE * (legs[0] == legs[2]) +
                        FACT_LEGS_ARE_SHORT * (legs[1] > 0 && legs[1] <= SHORT_LEG);
            gait.context = (going * GO_COUNT + earlier) * GAIT_FACTS + facts;
            earlier = going;
        }
    }
    mark_repeats(trails, robot, gaits);
    if (robot % trails->settings.robots > 0) {
        mark_formation(trails, robot, gaits);
    }
}

void habit_tally_add(HabitTally *tally, const Gait *gaits, int first, int last) {
    for (int round = first; round <= last; round++) {
        tally->counts[gaits[round].context][gaits[round].going]++;
    }
}

/* A starting point only: a seat's own moves soon outweigh it. */
static const double *typical_builder(int context) {
    static const double unstarted[] = {0.2, 0.2, 0.2, 0.2, 0.2};
    static const double resting[] = {0.12, 0.06, 0.06, 0.06, 0.7};
    static const double at_wall[] = {0.01, 0.4, 0.25, 0.29, 0.05};
    static const double restless[] = {0.5, 0.17, 0.1, 0.2, 0.03};
    static const double due[] = {0.45, 0.35, 0.08, 0.1, 0.02};
    static const double steady[] = {0.86, 0.06, 0.02, 0.04, 0.02};
    int facts = context % GAIT_FACTS;
    if (context == GAIT_UNSTARTED) {
        return unstarted;
    }
    if (context / (GO_COUNT * GAIT_FACTS) == GO_NOWHERE) {
        return resting;
    }
    if (facts & FACT_FACES_WALL) {
        return at_wall;
    }
    return facts & FACT_LEGS_ARE_SHORT ? restless : facts & FACT_LEG_IS_DUE ? due : steady;
}

void habits_fit(Habits *habits, const HabitTally *tally, const Habits *prior) {
    for (int context = 0; context < GAIT_CONTEXTS; context++) {
        const int *counts = tally->counts[context];
        const double *expected = prior ? prior->chances[context] : typical_builder(context);
        int total = 0;
        for (int going = 0; going < GO_COUNT; going++) {
            total += counts[going];
        }
        double share = 1 / (total + tuning.habit_weight);
        for (int going = 0; going < GO_COUNT; going++) {
            habits->chances[context][going] =
                (counts[going] + tuning.habit_weight * expected[going]) * share;
        }
    }
}
