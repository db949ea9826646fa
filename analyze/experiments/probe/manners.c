#include "analyze/experiments/probe/manners.h"

#include <limits.h>

/* In rounds. */
enum {
    MIN_STOP = 2,
    MIN_STRAIGHT = 11,
    MIN_FILLED = 8,
    MIN_FLIGHT = 16,
    MAX_PACING_LEG = 9,
    MIN_TURNS_BACK = 3,
    MIN_STEPS_BEHIND = 6
};

/* In steps: a chaser that keeps a gap waits while the target is within it. */
enum { MAX_KEPT_GAP = 5 };

static void mark(Trial *trial, int robot, int first, int last, Manner manner) {
    for (int round = first; round <= last; round++) {
        trial_sighting(trial, round, robot)->manners |= manner;
    }
}

static Point place_of(const Trial *trial, int round, int robot) {
    return trial_sighting(trial, max_int(round, 0), robot)->at;
}

static char step_of(const Trial *trial, int round, int robot) {
    return steer_towards(place_of(trial, round - 1, robot), place_of(trial, round, robot));
}

/* A round belongs to a run if this is not 0, and is the same as for the round before. */
static int run_key(const Trial *trial, int round, int robot, Manner manner) {
    char step = step_of(trial, round, robot);
    if (manner == MANNER_STOP) { /* pushing against a wall is not choosing to stay */
        return match_moves(&trial->match, round)[PROBED_SEAT * trial->robots + robot] == MOVE_STAY;
    }
    if (step == MOVE_STAY) {
        return 0;
    }
    return manner == MANNER_STRAIGHT ? step : trial_sighting(trial, round, robot)->is_on_filled;
}

static void mark_runs(Trial *trial, int robot, Manner manner, int min_length) {
    int first = 1;
    int key = 0;
    for (int round = 1; round <= trial->rounds + 1; round++) {
        int next = round <= trial->rounds ? run_key(trial, round, robot, manner) : 0;
        if (next != key) {
            if (key != 0 && round - first >= min_length) {
                mark(trial, robot, first, round - 1, manner);
            }
            first = round;
            key = next;
        }
    }
}

/* On the spot, or in a turn too tight to enclose a cell. */
static bool turns_back(const Trial *trial, int round, int robot) {
    char back = move_opposite(step_of(trial, round, robot));
    return back != MOVE_STAY &&
           (step_of(trial, round - 1, robot) == back || step_of(trial, round - 2, robot) == back);
}

static void mark_pacing(Trial *trial, int robot) {
    int first = 0;
    int last = 0;
    int turns = 0;
    for (int round = 1; round <= trial->rounds; round++) {
        /* The second step back from a reversal is part of the same turn. */
        if (!turns_back(trial, round, robot) ||
            step_of(trial, round, robot) == step_of(trial, round - 1, robot)) {
            continue;
        }
        if (turns == 0 || round - last > MAX_PACING_LEG) {
            first = round;
            turns = 0;
        }
        if (++turns >= MIN_TURNS_BACK) {
            mark(trial, robot, turns == MIN_TURNS_BACK ? first : last, round, MANNER_PACE);
        }
        last = round;
    }
}

static void mark_flights(Trial *trial, int robot) {
    int first = 1; /* of the longest stretch up to now with no two opposite steps */
    int latest[UCHAR_MAX + 1] = {0}; /* by move */
    for (int round = 1; round <= trial->rounds; round++) {
        char step = step_of(trial, round, robot);
        latest[(unsigned char)step] = round;
        first = max_int(first, latest[(unsigned char)move_opposite(step)] + 1);
        if (round - first + 1 >= MIN_FLIGHT) {
            mark(trial, robot, first, round, MANNER_FLEE);
        }
    }
}

static Point pack_place(const Trial *trial, int round, int pack) {
    return trial->history[max_int(round, 0)].packs[pack];
}

/* How much the robot's move of this round speaks for its steering after the pack: 1, 0, or a
 * negative number. */
static int rate_move(const Trial *trial, int round, int robot, int pack) {
    Point from = place_of(trial, round - 1, robot);
    Point to = place_of(trial, round, robot);
    Point target = pack_place(trial, round - 1, pack);
    int distance = point_distance(from, target);
    if (point_equal(from, to)) {
        return distance <= MAX_KEPT_GAP ? 0 : -1;
    }
    bool copies =
        distance <= CHASE_DISTANCE &&
        steer_towards(from, to) == steer_towards(pack_place(trial, round - 2, pack), target);
    return point_distance(to, target) < distance || copies ? 1 : -2;
}

/* A step towards a pack proves nothing while the pack is coming too. */
static bool is_walking_away(const Trial *trial, int round, int robot, int pack) {
    Point at = place_of(trial, round - 1, robot);
    return !trial->history[round].is_following[pack] &&
           point_distance(at, pack_place(trial, round, pack)) >
               point_distance(at, pack_place(trial, round - 1, pack));
}

/* Goes back from a round of a chase for as long as that adds to the evidence. */
static int find_first_step(const Trial *trial, int round, int robot, int pack, int earliest) {
    enum { GIVE_UP = -8, MAX_SHARED_ROUNDS = 7 };
    int first = round;
    for (int sum = 0; round > earliest && sum > GIVE_UP;) {
        int rating = rate_move(trial, --round, robot, pack);
        if (rating == 0 && trial_distance(trial, round - 1, robot) > 1 &&
            is_walking_away(trial, round, robot, pack)) {
            rating = -1; /* it let the pack go, as a robot that has stopped for it does */
        }
        sum += rating < 0 ? 2 * rating : rating;
        if (sum > 0) {
            first = round;
            sum = 0;
        }
    }
    /* A robot that turns on a follower on its own cell has no step to take. */
    round = first;
    while (round > earliest && step_of(trial, round - 1, robot) == MOVE_STAY &&
           trial_distance(trial, round - 2 < 0 ? 0 : round - 2, robot) <= 1) {
        round--;
    }
    return first - round <= MAX_SHARED_ROUNDS ? round : first;
}

static bool keep_chase(Trial *trial, SeenChase chase, int earliest, Error *err) {
    if (chase.steps_behind < MIN_STEPS_BEHIND || __builtin_popcount(chase.headings) < 2 ||
        chase.last_round < earliest) {
        return true;
    }
    chase.first_round = find_first_step(trial, max_int(chase.first_round, earliest), chase.robot,
                                        chase.pack, earliest);
    mark(trial, chase.robot, chase.first_round, chase.last_round, MANNER_CHASE);
    return ARRAY_PUSH(&trial->chases, chase) || FAIL_MEMORY(err);
}

/* A chase is a stretch near the pack over which the ratings add up to a high peak. */
static bool find_chases(Trial *trial, int robot, int pack, int earliest, Error *err) {
    enum { MAX_FALL = 8 };
    SeenChase chase = {.robot = robot, .pack = pack};
    int sum = 0;

    for (int round = 1; round <= trial->rounds; round++) {
        bool is_near = point_distance(place_of(trial, round - 1, robot),
                                      pack_place(trial, round - 1, pack)) <= CHASE_DISTANCE;
        int rating = is_near ? rate_move(trial, round, robot, pack) : 0;
        if (rating > 0 && !is_walking_away(trial, round, robot, pack)) {
            rating = 0;
        }
        chase.first_round = sum == 0 ? round : chase.first_round;
        sum += rating;
        if (rating > 0) {
            chase.headings |=
                1U << (strchr(MOVE_LETTERS, step_of(trial, round, robot)) - MOVE_LETTERS);
        }
        if (is_near && sum >= chase.steps_behind) {
            chase.steps_behind = sum;
            chase.last_round = round;
        } else if (!is_near || sum <= 0 || sum < chase.steps_behind - MAX_FALL) {
            if (!keep_chase(trial, chase, earliest, err)) {
                return false;
            }
            sum = chase.steps_behind = 0;
            chase.headings = 0;
        }
    }
    return keep_chase(trial, chase, earliest, err);
}

/* The first round in which the robot is not where it is in the other trial. */
static int find_parting(const Trial *trial, const Trial *other, int robot) {
    int round = 1;
    while (round <= min_int(trial->rounds, other->rounds) &&
           point_equal(place_of(trial, round, robot), place_of(other, round, robot))) {
        round++;
    }
    return round;
}

/* The trial with the same seed in which the script is elsewhere, or NULL. */
static const Trial *find_counterpart(const Trial *trials, const Trial *trial) {
    if (trial != &trials[trial->plan->twin]) {
        return &trials[trial->plan->twin];
    }
    for (const Trial *other = trial + 1; other < trials + TRIAL_COUNT; other++) {
        if (other->plan->twin == trial->plan->twin && plan_is_bait(other->plan)) {
            return other;
        }
    }
    return NULL;
}

/* A robot that moves the same wherever the script is has not yet steered after it. But bait in
 * two places may lie the same way from one robot, so with bait the whole team must agree. */
static void find_earliest_chases(const Trial *trials, const Trial *trial, int *earliest) {
    const Trial *other = find_counterpart(trials, trial);
    int first = INT_MAX;
    for (int robot = 0; robot < trial->robots; robot++) {
        earliest[robot] = other ? find_parting(trial, other, robot) : 1;
        first = min_int(first, earliest[robot]);
    }
    for (int robot = 0; plan_is_bait(trial->plan) && robot < trial->robots; robot++) {
        earliest[robot] = first;
    }
}

static bool mark_trial(const Trial *trials, Trial *trial, Error *err) {
    int earliest[MAX_ROBOTS] = {0};
    find_earliest_chases(trials, trial, earliest);
    for (int robot = 0; robot < trial->robots; robot++) {
        mark_runs(trial, robot, MANNER_STOP, MIN_STOP);
        mark_runs(trial, robot, MANNER_STRAIGHT, MIN_STRAIGHT);
        mark_runs(trial, robot, MANNER_FILLED, MIN_FILLED);
        mark_pacing(trial, robot);
        mark_flights(trial, robot);
        for (int pack = 0; pack < trial->packs; pack++) {
            if (!find_chases(trial, robot, pack, earliest[robot], err)) {
                return false;
            }
        }
    }
    return true;
}

bool manners_mark(Trial trials[TRIAL_COUNT], Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < TRIAL_COUNT; i++) {
        ok = mark_trial(trials, &trials[i], err);
    }
    return ok;
}
