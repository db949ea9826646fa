#include "analyze/detect/answers.h"

#include <math.h>

#include "analyze/detect/halts.h"
#include "common/number.h"

/* Whether a seat stops because of chasers within some distance. */
typedef struct {
    double
        nats;  /* by which that beats its stopping at one rate whoever is near; 0 if it does not */
    int reach; /* the distance within which a halt is then an answer */
} Wariness;

static Wariness weigh_wariness(const Halts *halts) {
    int counts[UNPRESSED + 1] = {0};
    double far_halts = 0;
    double far_steps = 0;
    for (size_t i = 0; i < halts->halts.count; i++) {
        const Halt *halt = &halts->halts.items[i];
        bool is_telling = !halt->is_with_team && halt->passer == NO_TARGET;
        counts[halt->pressure.distance] += is_telling;
        far_halts += is_telling;
    }
    for (int distance = 0; distance <= UNPRESSED; distance++) {
        far_steps += halts->steps[distance];
    }
    Wariness best = {0};
    double near_halts = 0;
    double near_steps = 0;
    for (int reach = 0; reach < UNPRESSED; reach++) {
        near_halts += counts[reach];
        far_halts -= counts[reach];
        near_steps += halts->steps[reach];
        far_steps -= halts->steps[reach];
        double rest_rate =
            (far_halts + tuning.rest_rate * tuning.rate_weight) / (far_steps + tuning.rate_weight);
        double expected = rest_rate * fmax(near_steps, 1);
        if (reach == 0 || near_halts * tuning.slowest_answer < near_steps ||
            near_halts < expected * tuning.answer_ratio) {
            continue;
        }
        /* The log likelihood ratio of two Poisson rates. */
        double nats = near_halts * log(near_halts / expected) - near_halts + expected;
        if (nats > best.nats) {
            best = (Wariness){nats, reach};
        }
    }
    /* Where it seldom rests with nobody near, a halt further off is an answer too. */
    bool is_restless =
        counts[UNPRESSED] * tuning.slowest_answer * tuning.answer_ratio <= halts->steps[UNPRESSED];
    best.reach = is_restless ? FARTHEST_MENACE : best.reach;
    return best;
}

typedef struct {
    const Trails *trails;
    const Episodes *pursuits;
    Wariness wariness;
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
    if (!halt->is_with_team && halt->pressure.distance <= answering->wariness.reach) {
        episode = halt->pressure.episode;
        if (!ARRAY_PUSH(&answering->reactions, halt->reaction)) {
            return false;
        }
    } else if (halt->is_with_team && halt->reached_in != NO_ROUND) {
        /* It stopped for a teammate's sake, but stays for its own once a chaser has come. */
        first = halt->reached_in;
        episode = halt->reached_by;
    } else if (halt->is_with_team || halt->passer == NO_TARGET) {
        return true;
    }
    if (halt->last - first + 1 < SHORTEST_EPISODE) {
        return true;
    }
    int chaser = halt->passer;
    double confidence = 1 / (1 + exp(tuning.wariness - answering->wariness.nats));
    if (episode != NO_EPISODE) {
        chaser = episode_robot(&answering->pursuits->items[episode], &trails->settings);
        count_answer(answering, halt, episode);
    }
    int *example = &answering->roles->example_rounds[ROLE_COUNTER_CHASER];
    if (answering->roles->verdicts[ROLE_COUNTER_CHASER] != VERDICT_YES && episode != NO_EPISODE) {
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

bool answers_find(const Trails *trails, const Pursuit *pursuit, const Episodes *pursuits, int seat,
                  Episodes *answers, SeatRoles *roles, Error *err) {
    count_suffered(trails, pursuits, seat, roles);
    if (roles->chases_suffered == 0) {
        return true;
    }
    Halts halts;
    bool ok = halts_find(trails, pursuit, pursuits, seat, &halts, err);
    Answering answering = {
        .trails = trails, .pursuits = pursuits, .wariness = weigh_wariness(&halts), .roles = roles};
    if (ok && answering.wariness.nats >= tuning.wariness) {
        ok = add_answers(&answering, &halts, answers) || FAIL_MEMORY(err);
    }
    ARRAY_DESTROY(&halts.halts);
    return ok;
}
