#include "analyze/detect/analysis.h"

#include <inttypes.h>
#include <stdio.h>

#include "analyze/detect/network.h"
#include "analyze/detect/pairing.h"
#include "analyze/detect/roles.h"
#include "common/hash.h"

#define LIST_NUMBER(name, value) name,

DetectorVersion analysis_version(void) {
    static const int32_t hand_set[] = {HAND_SET_NUMBERS(LIST_NUMBER)};
    uint64_t hash = hash_bytes(0, hand_set, sizeof hand_set);
    hash = hash_bytes(hash, &fitted_model, sizeof fitted_model);
    DetectorVersion version;
    snprintf(version.text, sizeof version.text, "%d-%08" PRIx32, DETECTOR_REVISION, (uint32_t)hash);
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

static bool infer(const Model *model, Tracks *tracks, Guesses *guesses, Error *err) {
    Segments segments = {0};
    bool ok = pairing_run(tracks, model, err) && segments_cut(&segments, tracks, model, err) &&
              networks_run(model, tracks, &segments, err) &&
              guesses_find(model, tracks, &segments, guesses, err);
    segments_destroy(&segments);
    return ok;
}

bool analysis_run(const Match *match, Analysis *analysis, Error *err) {
    *analysis = (Analysis){0};
    Tracks tracks;
    Guesses guesses = {0};
    bool ok = tracks_init(&tracks, match, err) &&
              (match->settings.seats == 1 || infer(&fitted_model, &tracks, &guesses, err)) &&
              roles_conclude(&fitted_model, &tracks, &guesses, analysis, err);
    ARRAY_SORT(&analysis->episodes, compare_episodes);
    ARRAY_DESTROY(&guesses);
    tracks_destroy(&tracks);
    return ok;
}
