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
    Match stored;
    bool is_sound = false;
    bool ok = store_load_if_sound(store, occupant.id, LOAD_ALL, &stored, &is_sound, err);
    occupant.is_damaged = !is_sound;
    if (occupant_yields_to(&occupant, match)) {
        *admission = is_sound ? ADMITTED_OVER_INTERRUPTED : ADMITTED_OVER_DAMAGED;
    } else if (match->ending == ENDING_INTERRUPTED || match_is_same(&stored, match, SAME_PLAY)) {
        *admission = ALREADY_PRESENT;
    } else {
        *admission = SLOT_TAKEN;
    }
    match_destroy(&stored);
    return ok;
}

/* With the same moves, one copy may be `interrupted` and the other `stopped`; and the stored one's
 * logs may be damaged. */
static bool judge_against_same(Store *store, const Match *match, int64_t id, Admission *admission,
                               Error *err) {
    Match stored;
    bool is_sound = false;
    bool ok = store_load_if_sound(store, id, LOAD_ALL, &stored, &is_sound, err);
    if (!is_sound) {
        *admission = ADMITTED_OVER_DAMAGED;
    } else if (match->ending != ENDING_INTERRUPTED && match_is_start_of(&stored, match)) {
        *admission = ADMITTED_OVER_INTERRUPTED;
    } else {
        *admission = ALREADY_PRESENT;
    }
    match_destroy(&stored);
    return ok;
}

static bool judge_by_content(Store *store, const Match *match, Admission *admission, int64_t *id,
                             Error *err) {
    static const struct {
        bool (*find)(Store *store, const Match *match, int64_t *id, Error *err);
        Admission if_found;
    } relatives[] = {
        {lineage_find_damaged, ADMITTED_OVER_DAMAGED},
        {lineage_find_continuation, ALREADY_PRESENT},
        {lineage_find_start, ADMITTED_OVER_INTERRUPTED},
    };
    bool ok = store_find_same(store, match, SAME_PLAY_AND_SLOT, id, err);
    if (ok && *id != 0) {
        return judge_against_same(store, match, *id, admission, err);
    }
    for (int i = 0; ok && *id == 0 && i < COUNT_OF(relatives); i++) {
        ok = relatives[i].find(store, match, id, err);
        *admission = *id ? relatives[i].if_found : ADMITTED_NEW;
    }
    return ok;
}

bool admit_match(Store *store, Match *match, Admission *admission, int64_t *found, Error *err) {
    bool ok = match->scheduled.tournament ? judge_by_slot(store, match, admission, found, err)
                                          : judge_by_content(store, match, admission, found, err);
    if (!ok || *admission == ALREADY_PRESENT || *admission == SLOT_TAKEN) {
        return ok;
    }
    return *admission == ADMITTED_NEW ? store_save(store, match, err)
                                      : lineage_replace(store, *found, match, err);
}
