#include "record/tournament/archive.h"

#include "schema/store/lineage.h"

static bool save_in_slot(Store *store, Match *match, Error *err) {
    Occupant occupant;
    if (!tournament_find_occupant(store, match->scheduled.tournament, match->scheduled.slot,
                                  &occupant, err)) {
        return false;
    }
    if (occupant.id == match->id) {
        return store_save(store, match, err);
    }
    /* The slot holds what an earlier run left, or what another process has played meanwhile. */
    match->id = 0;
    if (occupant.id == 0) {
        return store_save(store, match, err);
    }
    return !occupant_yields_to(&occupant, match) || lineage_replace(store, occupant.id, match, err);
}

static bool save_matches(void *context, Match *matches, size_t count, Error *err) {
    Archive *archive = context;
    Store *store = archive->store;
    if (!definition_check_files(archive->definition, err) || !store_begin_write(store, err)) {
        return false;
    }
    bool ok = tournament_config_save(store, matches->scheduled.tournament,
                                     &archive->definition->terms, err);
    for (size_t i = 0; ok && i < count; i++) {
        ok = save_in_slot(store, &matches[i], err);
    }
    return store_end(store, ok, err);
}

MatchSink archive_sink(Archive *archive) {
    return (MatchSink){archive, save_matches};
}
