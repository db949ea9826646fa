#include "analyze/detect/analysis.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "analyze/detect/answers.h"
#include "analyze/detect/loops.h"
#include "analyze/detect/roles.h"
#include "analyze/detect/spoils.h"
#include "analyze/detect/tuning.h"
#include "common/hash.h"
#include "common/number.h"

DetectorVersion analysis_version(void) {
    DetectorVersion version;
    snprintf(version.text, sizeof version.text, "%d-%08" PRIx32, DETECTOR_REVISION,
             (uint32_t)hash_bytes(0, &tuning, sizeof tuning));
    return version;
}

static int compare_episodes(const void *left, const void *right) {
    const Episode *a = left;
    const Episode *b = right;
    int order = COMPARE(a->first_round, b->first_round);
    order = order ? order : COMPARE(a->seat, b->seat);
    order = order ? order : COMPARE(a->robot, b->robot);
    return order ? order : COMPARE(a->kind, b->kind);
}

static bool add_all(Episodes *episodes, const Episodes *more, Error *err) {
    bool ok = true;
    for (size_t i = 0; ok && i < more->count; i++) {
        ok = ARRAY_PUSH(episodes, more->items[i]) || FAIL_MEMORY(err);
    }
    return ok;
}

static void measure_shares(const Match *match, Analysis *analysis, int seat) {
    double shares[EPISODE_KIND_COUNT] = {0};
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        shares[episode->kind] += episode->seat == seat ? episode_rounds(episode) : 0;
    }
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        shares[kind] =
            round(1000 * shares[kind] / match->settings.robots / max_int(match->rounds, 1)) / 1000;
    }
    SeatRoles *roles = &analysis->roles[seat];
    roles->stop_share = shares[EPISODE_STOP];
    roles->counter_stop_share = shares[EPISODE_COUNTER_STOP];
    roles->prowl_share = shares[EPISODE_PROWL];
    roles->loop_share = shares[EPISODE_LOOP];
}

bool analysis_run(const Match *match, Analysis *analysis, Error *err) {
    *analysis = (Analysis){0};
    Trails trails;
    PursuitEvidence pursuit = {0};
    Episodes pursuits = {0};
    bool ok = trails_init(&trails, match, err) && pursuit_find(&trails, &pursuit, err) &&
              episodes_add_pursuits(&trails, &pursuit, &pursuits, err) &&
              spoils_count(match, &pursuits, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        analysis->roles[seat] = roles_blank();
        ok = answers_find(&trails, &pursuit, &pursuits, seat, &analysis->episodes,
                          &analysis->roles[seat], err);
    }
    ok = ok && add_all(&analysis->episodes, &pursuits, err) &&
         episodes_add_stops(&trails, &analysis->episodes, err) &&
         loops_find(match, &trails, &analysis->episodes, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        measure_shares(match, analysis, seat);
    }
    if (ok) {
        roles_judge_pursuits(&trails, &pursuit, &pursuits, analysis->roles);
        ARRAY_SORT(&analysis->episodes, compare_episodes);
    }
    ARRAY_DESTROY(&pursuits);
    pursuit_destroy(&pursuit);
    trails_destroy(&trails);
    return ok;
}
