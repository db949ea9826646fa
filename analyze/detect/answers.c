#include "analyze/detect/answers.h"

#include <math.h>

#include "analyze/detect/halts.h"
#include "common/number.h"
#include "common/statistics.h"

/* Whether a seat stops because of chasers within some distance. */
typedef struct {
    double
        nats;  /* by which that beats its stopping at one rate whoever is near; 0 if it does not */
    int reach; /* the distance within which a halt is then an answer */
} Wariness;

/* Halts, and the steps after which they might have come. */
typedef struct {
    double halts, steps;
} Exposure;

/* The log likelihood ratio of two Poisson rates, or 0 unless `near` is much the higher. */
static double weigh_rates(Exposure near, Exposure far) {
    double rest_rate =
        (far.halts + tuning.rest_rate * tuning.rate_weight) / (far.steps + tuning.rate_weight);
    double expected = rest_rate * fmax(near.steps, 1);
    /* With little play to show how often it rests, only quick stops will do. */
    double slowest = fmax(tuning.slowest_answer, far.steps / tuning.answer_ratio);
    if (near.halts * slowest < fmax(near.steps, 1) || near.halts < expected * tuning.answer_ratio) {
        return 0;
    }
    return near.halts * log(near.halts / expected) - near.halts + expected;
}

/* With `only_ahead`, play from behind counts as play with nobody near. */
static Wariness weigh_wariness(const Halts *halts, bool only_ahead) {
    Exposure pressed[UNPRESSED + 1] = {{0}};
    Exposure passed = {0};
    Exposure far = {0};
    for (size_t i = 0; i < halts->halts.count; i++) {
        const Halt *halt = &halts->halts.items[i];
        Exposure *exposure = only_ahead && !halt->is_ahead ? &far
                             : halt->passer == NO_TARGET   ? &pressed[halt->pressure.distance]
                                                           : &passed;
        exposure->halts += !halt->is_with_team;
    }
    for (int distance = 0; distance <= UNPRESSED; distance++) {
        double solitude = distance > tuning.heels ? halts->solitude : 1;
        int behind = halts->steps[false][distance];
        int steps = halts->steps[true][distance] + (only_ahead ? 0 : behind);
        pressed[distance].steps = steps * solitude;
        passed.steps += steps * (1 - solitude);
        far.halts += pressed[distance].halts;
        far.steps += pressed[distance].steps + (only_ahead ? behind : 0);
    }
    Wariness best = {0, tuning.guard_distance};
    Exposure near = {0};
    for (int reach = 0; reach < UNPRESSED; reach++) {
        near = (Exposure){near.halts + pressed[reach].halts, near.steps + pressed[reach].steps};
        far = (Exposure){far.halts - pressed[reach].halts, far.steps - pressed[reach].steps};
        double nats = weigh_rates(near, far);
        if (reach > 0 && nats > best.nats) {
            best = (Wariness){nats, reach};
        }
    }
    /* Here `far` is play with nobody near. If it seldom rests then, any halt may be an answer. */
    best.nats += weigh_rates(passed, far);
    if (far.halts * tuning.slowest_answer * tuning.answer_ratio <= far.steps) {
        best.reach = MAX_MENACE_DISTANCE;
    }
    return best;
}

/* Stopping only pays a seat that leads, and many bots know it. */
static Wariness find_wariness(const Halts *halts) {
    Wariness always = weigh_wariness(halts, false);
    if (always.nats >= tuning.wariness) {
        return always;
    }
    Wariness ahead = weigh_wariness(halts, true);
    ahead.nats -= tuning.only_ahead;
    return ahead;
}

typedef struct {
    const Trails *trails;
    const Episodes *pursuits;
    Wariness wariness;
    bool is_hunted;    /* by a proven chaser, and not just trodden after */
    bool *is_answered; /* by pursuit */
    ARRAY(int) reactions;
    SeatRoles *roles;
} Answering;

static void count_answer(Answering *answering, const Halt *halt, int episode) {
    if (answering->pursuits->items[episode].kind == EPISODE_CHASE &&
        !answering->is_answered[episode]) {
        const Step *trail = trail_of(answering->trails, halt->robot);
        answering->is_answered[episode] = true;
        answering->roles->chases_answered++;
        answering->roles->resumed +=
            halt->last < answering->trails->rounds && trail[halt->last + 1].move != STEP_STAYED;
    }
}

static bool add_answer(Answering *answering, const Halt *halt, Episodes *answers) {
    const Trails *trails = answering->trails;
    int first = halt->first;
    int episode = NO_EPISODE;
    bool is_startled =
        answering->is_hunted && halt->passer != NO_TARGET &&
        trails_distance(trails, halt->robot, halt->passer, first - 1) <= answering->wariness.reach;
    if (!halt->is_with_team && !is_startled &&
        halt->pressure.distance <= answering->wariness.reach) {
        episode = halt->pressure.episode;
        if (!ARRAY_PUSH(&answering->reactions, halt->reaction)) {
            return false;
        }
    } else if (halt->is_with_team && halt->reached_in != NO_ROUND) {
        /* It stopped for a teammate's sake, but stays for its own once a chaser has come. */
        first = halt->reached_in;
        episode = halt->reached_by;
    } else if (halt->is_with_team || !is_startled) {
        return true;
    }
    if (halt->last - first + 1 < MIN_EPISODE) {
        return true;
    }
    bool was_unanswered = answering->roles->chases_answered == 0;
    int chaser = halt->passer;
    double confidence = chance_from_log_odds(answering->wariness.nats - tuning.wariness);
    if (episode != NO_EPISODE) {
        chaser = episode_robot(&answering->pursuits->items[episode], &trails->settings);
        count_answer(answering, halt, episode);
    }
    int *example = &answering->roles->example_rounds[ROLE_COUNTER_CHASER];
    if (answering->roles->verdicts[ROLE_COUNTER_CHASER] != VERDICT_YES ||
        (was_unanswered && episode != NO_EPISODE)) {
        answering->roles->verdicts[ROLE_COUNTER_CHASER] = VERDICT_YES;
        *example = first;
    }
    return ARRAY_PUSH(answers, episode_make(trails, EPISODE_COUNTER_STOP, halt->robot, chaser,
                                            first, halt->last, confidence));
}

static int compare_ints(const void *left, const void *right) {
    return COMPARE(*(const int *)left, *(const int *)right);
}

static bool add_answers(Answering *answering, const Halts *halts, Episodes *answers) {
    answering->is_answered = calloc(answering->pursuits->count, sizeof(bool));
    bool ok = answering->is_answered != NULL;
    for (size_t i = 0; ok && i < halts->halts.count; i++) {
        ok = add_answer(answering, &halts->halts.items[i], answers);
    }
    size_t count = answering->reactions.count;
    if (ok && count > 0) {
        ARRAY_SORT(&answering->reactions, compare_ints);
        const int *sorted = answering->reactions.items;
        size_t low = (count - 1) / 2;
        answering->roles->reaction_rounds = (sorted[low] + sorted[count - 1 - low]) / 2.0;
    }
    free(answering->is_answered);
    ARRAY_DESTROY(&answering->reactions);
    return ok;
}

/* Until an answer is found the verdict is no, and the example the end of the longest chase. */
static void count_suffered(const Trails *trails, const Episodes *pursuits, int seat,
                           SeatRoles *roles) {
    int longest = 0;
    for (size_t i = 0; i < pursuits->count; i++) {
        const Episode *episode = &pursuits->items[i];
        if (episode->kind != EPISODE_CHASE || episode->target_seat != seat ||
            episode->first_round > trails->last_answered[seat]) {
            continue;
        }
        roles->chases_suffered++;
        roles->verdicts[ROLE_COUNTER_CHASER] = VERDICT_NO;
        if (episode_rounds(episode) > longest) {
            longest = episode_rounds(episode);
            roles->example_rounds[ROLE_COUNTER_CHASER] = episode->last_round;
        }
    }
}

static bool is_hunted(const PursuitEvidence *pursuit, const Episodes *pursuits, int seat) {
    for (size_t i = 0; i < pursuits->count; i++) {
        if (pursuits->items[i].target_seat == seat && pursuit->is_proven[pursuits->items[i].seat]) {
            return true;
        }
    }
    return false;
}

bool answers_find(const Trails *trails, const PursuitEvidence *pursuit, const Episodes *pursuits,
                  int seat, Episodes *answers, SeatRoles *roles, Error *err) {
    count_suffered(trails, pursuits, seat, roles);
    if (roles->chases_suffered == 0) {
        return true;
    }
    Halts halts;
    bool ok = halts_find(trails, pursuits, seat, pursuit->is_proven[seat], &halts, err);
    Answering answering = {.trails = trails,
                           .pursuits = pursuits,
                           .wariness = find_wariness(&halts),
                           .is_hunted = is_hunted(pursuit, pursuits, seat),
                           .roles = roles};
    if (ok && answering.wariness.nats >= tuning.wariness) {
        ok = add_answers(&answering, &halts, answers) || FAIL_MEMORY(err);
    }
    ARRAY_DESTROY(&halts.halts);
    return ok;
}
