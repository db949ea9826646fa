#include "record/merge/admit.h"

#include "schema/store/identity.h"
#include "schema/store/lineage.h"
#include "schema/store/tournaments.h"

/* These two set *id to the stored match that stands in this one's way, if any. */

static bool judge_by_slot(Store *store, const Match *match, Admission *admission, int64_t *id,
                          Error *err) {
    Occupant occupant;
    if (!tournament_find_occupant(store, match->scheduled.tournament, match->scheduled.slot,
                                  &occupant, err)) {
        return false;
    }
    *id = occupant.id;
    if (occupant.id == 0) {
        *admission = ADMITTED_NEW;
        return true;
    }
    if (occupant_yields_to(&occupant, match)) {
        *admission = ADMITTED_OVER_INTERRUPTED;
        return true;
    }
    int64_t same = 0;
    if (!store_find_same(store, match, SAME_PLAY_AND_SLOT, &same, err)) {
        return false;
    }
    *admission = same || match->ending == ENDING_INTERRUPTED ? ALREADY_PRESENT : RIVAL_PRESENT;
    return true;
}

static Admission judge_against(Store *store, const Match *match, int64_t candidate) {
    Match stored;
    Error damaged; /* then it is no copy of anything */
    Admission admission = ADMITTED_NEW;
    if (store_load(store, candidate, LOAD_PLAY, &stored, &damaged)) {
        if (match_is_start_of(match, &stored)) {
            admission = ALREADY_PRESENT;
        } else if (match_is_start_of(&stored, match)) {
            admission = ADMITTED_OVER_INTERRUPTED;
        }
    }
    match_destroy(&stored);
    return admission;
}

static bool judge_by_content(Store *store, const Match *match, Admission *admission, int64_t *id,
                             Error *err) {
    if (!store_find_same(store, match, SAME_PLAY_AND_SLOT, id, err)) {
        return false;
    }
    if (*id != 0) {
        /* With the same moves, one copy may be `interrupted` and the other `stopped`. */
        bool completes = judge_against(store, match, *id) == ADMITTED_OVER_INTERRUPTED;
        *admission = completes ? ADMITTED_OVER_INTERRUPTED : ALREADY_PRESENT;
        return true;
    }
    MatchIds candidates = {0};
    bool ok = lineage_find_candidates(store, match, &candidates, err);
    *admission = ADMITTED_NEW;
    for (size_t i = 0; ok && *admission == ADMITTED_NEW && i < candidates.count; i++) {
        *id = candidates.items[i];
        *admission = judge_against(store, match, *id);
    }
    ARRAY_DESTROY(&candidates);
    return ok;
}

bool admit_match(Store *store, Match *match, Admission *admission, int64_t *found, Error *err) {
    bool ok = match->scheduled.tournament ? judge_by_slot(store, match, admission, found, err)
                                          : judge_by_content(store, match, admission, found, err);
    if (!ok || *admission == ALREADY_PRESENT || *admission == RIVAL_PRESENT) {
        return ok;
    }
    return *admission == ADMITTED_NEW ? store_save(store, match, err)
                                      : lineage_replace(store, *found, match, err);
}
