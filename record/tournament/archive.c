#include "record/tournament/archive.h"

#include "common/interrupt.h"
#include "record/referee/fault.h"
#include "schema/store/lineage.h"
#include "schema/store/tournaments.h"

/* A scheduler may signal the bots before the referee, and a bot may then exit as if by itself. So a
 * match with such a fault waits this long, and is left for the next run if an interrupt comes. */
enum { EXIT_PATIENCE_MS = 1000 };

static bool may_have_false_fault(const Match *match) {
    for (int i = 0; match->ending != ENDING_INTERRUPTED && i < match->settings.seats; i++) {
        if (match->seats[i].fault && fault_may_be_from_signal(match->seats[i].fault)) {
            return true;
        }
    }
    return false;
}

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
    return occupant_check(store, &occupant, err) &&
           (!occupant_yields_to(&occupant, match) ||
            lineage_replace(store, occupant.id, match, err));
}

/* The whole config is stored once. After that, a batch costs no more for a large field. */
static bool save_config(Archive *archive, const Match *matches, size_t count, Error *err) {
    TournamentConfig config = {0};
    bool ok = archive->has_whole_config
                  ? definition_list_for(archive->definition, matches, count, &config, err)
                  : definition_list_all(archive->definition, &config, err);
    ok = ok && tournament_config_save(archive->store, matches->scheduled.tournament, &config, err);
    tournament_config_destroy(&config);
    archive->has_whole_config = true;
    return ok;
}

static bool write_matches(Archive *archive, Match *matches, size_t count, bool skips_doubtful,
                          Error *err) {
    if (!store_begin_write(archive->store, err)) {
        return false;
    }
    bool ok = save_config(archive, matches, count, err);
    for (size_t i = 0; ok && i < count; i++) {
        bool is_skipped = skips_doubtful && may_have_false_fault(&matches[i]);
        archive->skipped_count += is_skipped;
        ok = is_skipped || save_in_slot(archive->store, &matches[i], err);
    }
    return store_end(archive->store, ok, err);
}

static bool save_matches(void *context, Match *matches, size_t count, Error *err) {
    Archive *archive = context;
    bool has_doubtful = false;
    for (size_t i = 0; i < count; i++) {
        has_doubtful = has_doubtful || may_have_false_fault(&matches[i]);
        if (!definition_check_files(archive->definition, &matches[i], err)) {
            return false;
        }
    }
    bool skips_doubtful = has_doubtful && interrupt_await(EXIT_PATIENCE_MS);
    archive->has_store_failed = !write_matches(archive, matches, count, skips_doubtful, err);
    return !archive->has_store_failed;
}

static void rescue_match(void *context, const Match *match) {
    Archive *archive = context;
    if (archive->has_store_failed && match->ending != ENDING_INTERRUPTED &&
        !(interrupt_requested() && may_have_false_fault(match))) {
        rescue_add(&archive->rescue, match);
    }
}

MatchSink archive_sink(Archive *archive) {
    return (MatchSink){archive, save_matches, rescue_match};
}
