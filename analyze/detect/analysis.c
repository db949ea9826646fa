#include "analyze/detect/analysis.h"

#include <inttypes.h>
#include <stdio.h>

#include "analyze/detect/network.h"
#include "analyze/detect/pairing.h"
#include "analyze/detect/roles.h"
#include "common/hash.h"
#include "schema/match/seat_order.h"

#define LIST_NUMBER(name, value) name,

DetectorVersion analysis_version(void) {
    static const int32_t hand_set[] = {HAND_SET_NUMBERS(LIST_NUMBER)};
    uint64_t hash = hash_bytes(0, hand_set, sizeof hand_set);
    hash = hash_bytes(hash, &fitted_model, sizeof fitted_model);
    DetectorVersion version;
    snprintf(version.text, sizeof version.text, "%d-%08" PRIx32, DETECTOR_REVISION, (uint32_t)hash);
    return version;
}

static bool infer(const Model *model, Tracks *tracks, Guesses *guesses, Error *err) {
    Segments segments = {0};
    bool ok = pairing_run(tracks, model, err) && segments_cut(&segments, tracks, model, err) &&
              networks_run(model, tracks, &segments, err) &&
              guesses_find(model, tracks, &segments, guesses, err);
    segments_destroy(&segments);
    return ok;
}

/* Ties go to the lower index, so the seats are first put in an order that their play decides. */
bool analysis_run(const Match *match, Analysis *analysis, Error *err) {
    *analysis = (Analysis){0};
    int order[MAX_SEATS];
    seat_order_by_play(match, order);
    Match play;
    Tracks tracks = {0};
    Guesses guesses = {0};
    bool ok = seat_order_copy(match, order, &play, err) && tracks_init(&tracks, &play, err) &&
              (match->settings.seats == 1 || infer(&fitted_model, &tracks, &guesses, err)) &&
              roles_conclude(&fitted_model, &tracks, &guesses, analysis, err);
    seat_order_restore(order, match->settings.seats, &analysis->episodes, analysis->roles);
    ARRAY_DESTROY(&guesses);
    tracks_destroy(&tracks);
    match_destroy(&play);
    return ok;
}
