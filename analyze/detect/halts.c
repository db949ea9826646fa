#include "analyze/detect/halts.h"

#include "common/number.h"

/* A chaser that has just paused or turned away still presses for this many rounds. */
enum { AFTERMATH = 2 };

/* Working space for one robot at a time. */
typedef struct {
    const Trails *trails;

    const Episodes *pursuits;
    bool is_chaser;                /* the seat is proven to steer after others */
    int *first_aimed, *next_aimed; /* lists of the episodes aimed at each robot */
    size_t next_own;               /* the first of the pursuits not yet passed */
    Pressure *pressures;           /* after each round */
} Watch;

static void list_by_target(Watch *watch) {
    const Settings *settings = &watch->trails->settings;
    for (int robot = 0; robot < settings_all_robots(settings); robot++) {
        watch->first_aimed[robot] = NO_EPISODE;
    }
    for (int i = 0; i < (int)watch->pursuits->count; i++) {
        int target = episode_target(&watch->pursuits->items[i], settings);
        watch->next_aimed[i] = watch->first_aimed[target];
        watch->first_aimed[target] = i;
    }
}

static void measure_pressures(Watch *watch, int robot) {
    const Trails *trails = watch->trails;
    for (int round = 0; round <= trails->rounds; round++) {
        watch->pressures[round] = (Pressure){NO_EPISODE, UNPRESSED};
    }
    for (int i = watch->first_aimed[robot]; i != NO_EPISODE; i = watch->next_aimed[i]) {
        const Episode *episode = &watch->pursuits->items[i];
        int chaser = episode_robot(episode, &trails->settings);
        int last = min_int(episode->last_round + AFTERMATH, trails->rounds);
        for (int round = episode->first_round - 1; round <= last; round++) {
            int distance = trails_distance(trails, robot, chaser, round);
            Pressure *pressure = &watch->pressures[round];
            /* The list runs backwards in time, so a chase prevails over what it led to. */
            if (distance < UNPRESSED && distance <= pressure->distance) {
                *pressure = (Pressure){i, distance};
            }
        }
    }
}

static int count_reaction(const Watch *watch, const Halt *halt) {
    const Episode *episode = &watch->pursuits->items[halt->pressure.episode];
    int chaser = episode_robot(episode, &watch->trails->settings);
    const Step *trail = trail_of(watch->trails, halt->robot);
    int reach = max_int(halt->pressure.distance, tuning.guard_distance);
    int round = halt->first - 1;
    while (round > 0 && !trail[round].is_halted && watch->pressures[round].distance <= reach &&
           trails_distance(watch->trails, halt->robot, chaser, round) <= reach) {
        round--;
    }
    return halt->first - 1 - round;
}

/* The nearest opponent within tuning.passing after this round, or NO_TARGET. */
static int find_passer(const Trails *trails, int robot, int round) {
    int robots = trails->settings.robots;
    int own = trails_seat(trails, robot) * robots;
    int passer = NO_TARGET;
    int nearest = tuning.passing + 1;
    for (int other = 0; other < settings_all_robots(&trails->settings); other++) {
        int distance = trails_distance(trails, robot, other, round);
        if (distance < nearest && (other < own || other >= own + robots)) {
            passer = other;
            nearest = distance;
        }
    }
    return passer;
}

/* Of the seat's steps, the share with no opponent passing; from a sample of fixed size. */
static double estimate_solitude(const Trails *trails, int seat) {
    enum { SAMPLES = 200 };
    int robots = trails->settings.robots;
    int steps = 1;
    int alone = 1;
    for (int i = 0; i < SAMPLES; i++) {
        int robot = seat * robots + i % robots;
        int round = 1 + (int)((int64_t)i * trails->rounds / SAMPLES);
        if (step_moved(trail_of(trails, robot)[round])) {
            steps++;
            alone += find_passer(trails, robot, round) == NO_TARGET;
        }
    }
    return (double)alone / steps;
}

static Halt describe_halt(const Watch *watch, int robot, int first, int last) {
    Halt halt = {.robot = robot,
                 .first = first,
                 .last = last,
                 .pressure = watch->pressures[first - 1],
                 .passer = NO_TARGET,
                 .is_ahead = watch->trails->leaders[first - 1] == trails_seat(watch->trails, robot),
                 .reached_in = NO_ROUND};
    if (halt.pressure.episode != NO_EPISODE) {
        halt.reaction = count_reaction(watch, &halt);
    }
    if (halt.pressure.distance > tuning.heels) {
        halt.passer = find_passer(watch->trails, robot, first - 1);
    }
    for (int round = first; round <= last && halt.reached_in == NO_ROUND; round++) {
        if (watch->pressures[round - 1].distance <= 1) {
            halt.reached_in = round;
            halt.reached_by = watch->pressures[round - 1].episode;
        }
    }
    return halt;
}

/* The last round from `round` on before the robot is in a pursuit of its own. Calls go forwards. */
static int free_until(Watch *watch, int robot, int round) {
    for (; watch->next_own < watch->pursuits->count; watch->next_own++) {
        const Episode *episode = &watch->pursuits->items[watch->next_own];
        int owner = episode_robot(episode, &watch->trails->settings);
        if (owner > robot) {
            break;
        }
        if (owner == robot && episode->last_round >= round) {
            return episode->first_round - 1;
        }
    }
    return watch->trails->rounds;
}

/* A chaser that holds on an opponent, or by its target or a halted one, is only waiting. Follows
 * free_until. */
static bool has_just_caught_up(const Watch *watch, int robot, int round) {
    int passer = watch->is_chaser ? find_passer(watch->trails, robot, round - 1) : NO_TARGET;
    if (passer != NO_TARGET) {
        int distance = trails_distance(watch->trails, robot, passer, round - 1);
        if (distance == 0 || (distance == 1 && trail_of(watch->trails, passer)[round].is_halted)) {
            return true;
        }
    }
    if (watch->next_own == 0) {
        return false;
    }
    const Settings *settings = &watch->trails->settings;
    const Episode *last = &watch->pursuits->items[watch->next_own - 1];
    return episode_robot(last, settings) == robot && last->last_round + 1 == round &&
           trails_distance(watch->trails, robot, episode_target(last, settings), round - 1) <= 1;
}

static bool watch_robot(Watch *watch, int robot, Halts *halts) {
    const Step *trail = trail_of(watch->trails, robot);
    int seat = trails_seat(watch->trails, robot);
    int rounds = watch->trails->last_answered[seat];
    measure_pressures(watch, robot);
    bool has_moved = false;
    for (int round = 1; round <= rounds; round++) {
        has_moved = has_moved || step_moved(trail[round]);
        bool is_ahead = watch->trails->leaders[round] == seat;
        halts->steps[is_ahead][watch->pressures[round].distance] += step_moved(trail[round]);
        if (!has_moved || trail[round].move != STEP_STAYED ||
            trail[round - 1].move == STEP_STAYED) {
            continue;
        }
        int limit = min_int(rounds, free_until(watch, robot, round));
        int last = round - 1;
        while (last < limit && trail[last + 1].move == STEP_STAYED) {
            last++;
        }
        if (last - round + 1 >= MIN_EPISODE && !has_just_caught_up(watch, robot, round) &&
            !ARRAY_PUSH(&halts->halts, describe_halt(watch, robot, round, last))) {
            return false;
        }
    }
    return true;
}

static int compare_halts(const void *left, const void *right) {
    const Halt *a = left;
    const Halt *b = right;
    return a->first != b->first ? COMPARE(a->first, b->first) : COMPARE(a->robot, b->robot);
}

static bool is_team_still(const Trails *trails, int seat, int round) {
    int robots = trails->settings.robots;
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        if (step_moved(trail_of(trails, robot)[round])) {
            return false;
        }
    }
    return true;
}

/* How near the likely cause of a halt was; any chaser on its heels comes before a passer-by. */
static int rank_cause(const Trails *trails, const Halt *halt) {
    if (halt->pressure.distance <= tuning.heels) {
        return 0;
    }
    return halt->passer == NO_TARGET
               ? UNPRESSED
               : 1 + trails_distance(trails, halt->robot, halt->passer, halt->first - 1);
}

static void mark_team_halts(const Trails *trails, int seat, Halts *halts) {
    ARRAY_SORT(&halts->halts, compare_halts);
    Halt *items = halts->halts.items;
    for (size_t begin = 0, end = 0; begin < halts->halts.count; begin = end) {
        int best = UNPRESSED;
        for (; end < halts->halts.count && items[end].first == items[begin].first; end++) {
            best = min_int(best, rank_cause(trails, &items[end]));
        }
        bool is_team_halt = end - begin > 1 && is_team_still(trails, seat, items[begin].first);
        for (size_t i = begin; is_team_halt && i < end; i++) {
            items[i].is_with_team = rank_cause(trails, &items[i]) > best;
        }
    }
}

bool halts_find(const Trails *trails, const Episodes *pursuits, int seat, bool is_chaser,
                Halts *halts, Error *err) {
    *halts = (Halts){0};
    int robots = trails->settings.robots;
    Watch watch = {
        .trails = trails,

        .pursuits = pursuits,
        .is_chaser = is_chaser,
        .first_aimed = calloc((size_t)settings_all_robots(&trails->settings), sizeof(int)),
        .next_aimed = malloc((pursuits->count + 1) * sizeof(int)),
        .pressures = calloc((size_t)trails->rounds + 1, sizeof(Pressure)),
    };
    bool ok = watch.first_aimed && watch.next_aimed && watch.pressures;
    if (ok) {
        list_by_target(&watch);
    }
    for (int robot = seat * robots; ok && robot < (seat + 1) * robots; robot++) {
        ok = watch_robot(&watch, robot, halts);
    }
    mark_team_halts(trails, seat, halts);
    halts->solitude = halts->halts.count > 0 ? estimate_solitude(trails, seat) : 1;
    free(watch.first_aimed);
    free(watch.next_aimed);
    free(watch.pressures);
    return ok || FAIL_MEMORY(err);
}
