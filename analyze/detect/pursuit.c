#include "analyze/detect/pursuit.h"

#include <math.h>

#include "analyze/detect/decode.h"
#include "analyze/detect/odds.h"
#include "analyze/detect/revise.h"
#include "analyze/detect/treads.h"

typedef struct {
    Shortlists shortlists;
    Squad squad;
    Style *style;
    History history;
    Stretches decoded; /* the present seat's, before they are revised */
} Workspace;

static bool workspace_init(Workspace *work, const Trails *trails, Error *err) {
    size_t length = (size_t)trails->rounds + 1;
    *work = (Workspace){.squad = {.trails = trails, .shortlists = &work->shortlists}};
    work->squad.gaits = malloc((size_t)trails->settings.robots * length * sizeof(Gait));
    work->style = calloc(1, sizeof *work->style);
    if (!work->squad.gaits || !work->style ||
        !(work->style->examples = malloc(length * sizeof(TeamPrior)))) {
        return FAIL_MEMORY(err);
    }
    return shortlists_init(&work->shortlists, trails, err);
}

static void workspace_destroy(Workspace *work) {
    shortlists_destroy(&work->shortlists);
    free(work->squad.gaits);
    if (work->style) {
        free(work->style->examples);
    }
    free(work->style);
    ARRAY_DESTROY(&work->history);
    ARRAY_DESTROY(&work->decoded);
}

static bool decode_squad(Workspace *work, double *gain, Error *err) {
    int robots = work->squad.trails->settings.robots;
    bool ok = true;
    *gain = 0;
    work->decoded.count = 0;
    for (int member = 0; ok && member < robots; member++) {
        ok = decode_robot(&work->squad, work->style, work->squad.seat * robots + member,
                          &work->history, &work->decoded, gain, err);
    }
    return ok;
}

/* The steps that gave chance no opening: those of chases, and of prowls that halted a target. */
static int count_accounted_steps(const Workspace *work, const Stretch *stretches, size_t count) {
    const Trails *trails = work->squad.trails;
    int steps = 0;
    for (size_t i = 0; i < count; i++) {
        const Step *trail = trail_of(trails, stretches[i].robot);
        bool halted_it =
            work->style->stops_only_to_guard &&
            !squad_gaits(&work->squad, stretches[i].robot)[stretches[i].first].is_rote &&
            halt_is_fresh(trail_of(trails, stretches[i].target), stretches[i].first);
        if (stretches[i].mode == MODE_PURSUE || halted_it) {
            steps += trail_count_steps(trail, stretches[i].first, stretches[i].last);
        }
    }
    return steps;
}

/* The evidence from pursuits that never arrive. Keeping pace at a distance has other causes. */
static double count_distant_nats(const Workspace *work, const Stretch *stretches, size_t count) {
    const Trails *trails = work->squad.trails;
    double nats = 0;
    for (size_t i = 0; i < count; i++) {
        const Stretch *stretch = &stretches[i];
        int reach =
            tuning.guard_distance + work->style->lags[stretch->robot % trails->settings.robots];
        int round = stretch->first;
        while (round <= stretch->last &&
               trails_distance(trails, stretch->robot, stretch->target, round) > reach) {
            round++;
        }
        bool is_alone = !(i > 0 && stretch_adjoins(stretch - 1, stretch)) &&
                        !(i + 1 < count && stretch_adjoins(stretch, stretch + 1));
        if (round > stretch->last && is_alone && stretch->odds > 1) {
            nats += fmax(0, log(stretch->odds * tuning.survey_entry));
        }
    }
    return nats;
}

/* Whether the survey and the treads show more than chance would. */
static bool is_proof(const Workspace *work, double gain, int joins) {
    const Trails *trails = work->squad.trails;
    const Stretches *found = &work->decoded;
    int opponents = settings_all_robots(&trails->settings) - trails->settings.robots;
    int free_steps = trails->steps_taken[work->squad.seat] -
                     count_accounted_steps(work, found->items, found->count);
    double per_step = tuning.proof_per_step + tuning.proof_per_opponent * opponents;
    double nats = gain -
                  tuning.distant_doubt * count_distant_nats(work, found->items, found->count) +
                  tuning.join * joins;
    return nats >= tuning.proof + per_step * free_steps;
}

/* A chaser seldom reaches its target without a single turn. A robot that chases whatever it meets
 * on its own straight way always does. */
static bool runs_into_target(const Trails *trails, const Stretch *stretch) {
    const Step *trail = trail_of(trails, stretch->robot);
    for (int round = 1;
         round <= stretch->last && step_moved(trail[round]) && trail[round].move == trail[1].move;
         round++) {
        if (trails_distance(trails, stretch->robot, stretch->target, round) <= 1) {
            return round > MIN_EPISODE;
        }
    }
    return false;
}

/* Going straight on is no sign of a chase. So in a seat that starts late, a chase begins at its
 * first turn, or where it touches the target, or where its teammates' chases do. */
static void trim_lead_ins(const Workspace *work, Stretch *stretches, size_t count) {
    const Trails *trails = work->squad.trails;
    int balance = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || stretches[i - 1].robot != stretches[i].robot) {
            balance += stretches[i].first > 1                    ? 2
                       : runs_into_target(trails, &stretches[i]) ? 1
                                                                 : -1;
        }
    }
    for (size_t i = 0; balance > 0 && i < count; i++) {
        Stretch *stretch = &stretches[i];
        if (stretch->mode != MODE_PURSUE || (i > 0 && stretch_adjoins(stretch - 1, stretch))) {
            continue;
        }
        const Step *trail = trail_of(trails, stretch->robot);
        int *first = &stretch->first;
        while (*first + MIN_EPISODE <= stretch->last && step_moved(trail[*first]) &&
               (*first == 1 || (trail[*first].move == trail[*first - 1].move &&
                                work->style->examples[*first].extra_entry < tuning.together / 4)) &&
               trails_distance(trails, stretch->robot, stretch->target, *first - 1) > 1) {
            ++*first;
        }
    }
}

/* Follows the survey of a proven chaser: learns its style, decodes again, and appends the result.
 */
static bool refit(Workspace *work, Stretches *stretches, Error *err) {
    size_t begin = stretches->count;
    for (int fit = 0;; fit++) {
        stretches->count = begin;
        if (!revise_stretches(&work->squad, work->style, &work->decoded, stretches)) {
            return FAIL_MEMORY(err);
        }
        size_t count = stretches->count - begin;
        if (count == 0) {
            return true;
        }
        if (fit == tuning.refits) {
            trim_lead_ins(work, stretches->items + begin, count);
            return true;
        }
        style_fit(work->style, &work->squad, stretches->items + begin, count);
        double gain = 0;
        if (!decode_squad(work, &gain, err)) {
            return false;
        }
    }
}

static bool find_for_seat(Workspace *work, int seat, PursuitEvidence *pursuit, Error *err) {
    const Trails *trails = work->squad.trails;
    int first_robot = seat * trails->settings.robots;
    int end_robot = first_robot + trails->settings.robots;
    for (int robot = first_robot; robot < end_robot; robot++) {
        gaits_trace(trails, robot, squad_gaits(&work->squad, robot));
    }
    work->squad.seat = seat;
    shortlists_draw_up(&work->shortlists, seat);
    style_survey(work->style, &work->squad);
    double gain = 0;
    if (!decode_squad(work, &gain, err)) {
        return false;
    }
    /* The treads stand, unless a fitted decoding takes their place. */
    Stretches *stretches = &pursuit->stretches;
    size_t begin = stretches->count;
    if (!treads_find(&work->squad, stretches)) {
        return FAIL_MEMORY(err);
    }
    int joins = treads_count_joins(&work->squad, stretches, begin);
    pursuit->is_proven[seat] = is_proof(work, gain, joins);
    if (!pursuit->is_proven[seat] || work->decoded.count == 0) {
        return true;
    }
    stretches->count = begin;
    bool ok = refit(work, stretches, err);
    pursuit->slips[seat] = work->style->slips;
    return ok;
}

bool pursuit_find(const Trails *trails, PursuitEvidence *pursuit, Error *err) {
    *pursuit = (PursuitEvidence){0};
    if (trails->settings.seats < 2 || trails->rounds < MIN_EPISODE) {
        return true;
    }
    Workspace work;
    bool ok = workspace_init(&work, trails, err);
    for (int seat = 0; ok && seat < trails->settings.seats; seat++) {
        ok = trails->steps_taken[seat] == 0 || find_for_seat(&work, seat, pursuit, err);
    }
    workspace_destroy(&work);
    return ok;
}

void pursuit_destroy(PursuitEvidence *pursuit) {
    ARRAY_DESTROY(&pursuit->stretches);
}
