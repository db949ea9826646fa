#include "record/merge/merge.h"

#include <inttypes.h>

#include "common/interrupt.h"
#include "common/number.h"
#include "schema/store/lineage.h"
#include "schema/store/match_batch.h"
#include "schema/store/salvage.h"
#include "schema/store/tournament_config.h"
#include "schema/store/tournaments.h"

typedef struct {
    TournamentConfig config;
    bool is_saved; /* and the destination has had no other writer since */
} SourceTournament;

/* A branch in the destination whose parent, by its id in the source, is still to be linked. */
typedef struct {
    int64_t branch, source_parent;
} Orphan;

/* An interrupted or damaged match of the destination, and the one that took its place. */
typedef struct {
    int64_t old_id, new_id;
} Replacement;

typedef struct {
    Store *into, *source;
    MergeCounts *counts;
    NameIndex tournament_names;
    ARRAY(SourceTournament) tournaments; /* by the name's number */
    MatchIds ids;                        /* the source's, rising */
    int64_t *copies; /* for each, the same match's id in the destination, or 0 */
    MatchIds unread; /* those that did not load, to be salvaged */
    ARRAY(Replacement) replacements;
    ARRAY(Orphan) orphans;
    MatchBatch batch;
} Merger;

/* Damage to a definition is named, and the matches go on with what could be read of it. */
static bool note_damaged_definition(Merger *merger, const Error *problem) {
    if (!problem->is_system) {
        observer_warn(store_observer(merger->into),
                      "%s: a tournament's definition is copied only in part: %s",
                      store_path(merger->source), problem->message);
        merger->counts->has_damaged_definition = true;
    }
    return !problem->is_system;
}

static bool load_tournaments(Merger *merger, Error *err) {
    NameIndex *names = &merger->tournament_names;
    bool ok =
        tournament_list_names(merger->source, names, err) || note_damaged_definition(merger, err);
    for (size_t i = 0; ok && i < names->names.count; i++) {
        ok = (ARRAY_PUSH(&merger->tournaments, (SourceTournament){0}) || FAIL_MEMORY(err)) &&
             (tournament_config_load(merger->source, names->names.items[i],
                                     &merger->tournaments.items[i].config, err) ||
              note_damaged_definition(merger, err));
    }
    return ok;
}

/* One read, so that the configs cover the matches even if the source is still being played. */
static bool list_source(Merger *merger, Error *err) {
    if (!store_begin_read(merger->source, err)) {
        return false;
    }
    bool ok = load_tournaments(merger, err) && salvage_list_ids(merger->source, &merger->ids, err);
    if (!store_end(merger->source, ok, err)) {
        return false;
    }
    merger->copies = calloc(merger->ids.count + 1, sizeof *merger->copies);
    return merger->copies || FAIL_MEMORY(err);
}

static bool check_tournaments(const Merger *merger, Error *err) {
    for (size_t i = 0; i < merger->tournaments.count; i++) {
        const SourceTournament *tournament = &merger->tournaments.items[i];
        const ConfigEntry *conflict = NULL;
        if (!tournament_config_check(merger->into, merger->tournament_names.names.items[i],
                                     &tournament->config, &conflict, err)) {
            return FAIL_IN(err, "%s is not merged", store_path(merger->source));
        }
    }
    return true;
}

/* As store_load, whose message would send the user to a match of the wrong database. */
static bool load_sound_match(Store *source, int64_t id, Match *match, Error *err) {
    Damage damage;
    return store_load_damaged(source, id, LOAD_ALL, match, &damage, err) &&
           (!damage.is_damaged || FAIL(err, "match %" PRId64 " is damaged: %s", id, damage.what));
}

/* One way through some of the source's matches. */
typedef struct {
    Store *store; /* the source, or what was salvaged of it */
    const MatchIds *ids;
    size_t loaded;
} Pass;

/* A match that fails in the source is put off; one that fails in the salvage too is named. */
static bool note_unread(Merger *merger, const Pass *pass, int64_t id, Error *err) {
    if (pass->store == merger->source) {
        return ARRAY_PUSH(&merger->unread, id) || FAIL_MEMORY(err);
    }
    observer_warn(store_observer(merger->into), "%s: %s", store_path(merger->source), err->message);
    merger->counts->damaged++;
    return true;
}

static bool load_batch(Merger *merger, Pass *pass, Error *err) {
    if (!store_begin_read(pass->store, err)) {
        return false;
    }
    bool ok = true;
    while (ok && pass->loaded < pass->ids->count && !match_batch_is_full(&merger->batch)) {
        Match match;
        int64_t id = pass->ids->items[pass->loaded++];
        ok = load_sound_match(pass->store, id, &match, err)
                 ? match_batch_take(&merger->batch, &match, err)
                 : !err->is_system && note_unread(merger, pass, id, err);
        match_destroy(&match);
    }
    return store_end(pass->store, ok, err);
}

/* Where the copy of this source match is noted; NULL if the source has no such match. */
static int64_t *copy_of(const Merger *merger, int64_t source_id) {
    const int64_t *found =
        bsearch(&source_id, merger->ids.items, merger->ids.count, sizeof source_id, compare_int64);
    return found ? &merger->copies[found - merger->ids.items] : NULL;
}

static bool save_config_for(Merger *merger, const Match *match, Error *err) {
    const char *name = match->scheduled.tournament;
    int number = name ? name_index_find(&merger->tournament_names, name) : NAME_NOT_FOUND;
    if (number == NAME_NOT_FOUND || merger->tournaments.items[number].is_saved) {
        return true;
    }
    SourceTournament *tournament = &merger->tournaments.items[number];
    tournament->is_saved = true;
    return tournament_config_save(merger->into, name, &tournament->config, err);
}

static bool copy_match(Merger *merger, Match *match, MergeCounts *counts, Error *err) {
    int64_t *copy = copy_of(merger, match->id);
    int64_t source_parent = match->parent;
    match->id = match->parent = 0;
    Admission admission;
    int64_t found = 0;
    if (!save_config_for(merger, match, err) ||
        !admit_match(merger->into, match, &admission, &found, err)) {
        return false;
    }
    *copy = match->id ? match->id : found;
    counts->admissions[admission]++;
    bool has_replaced = found != 0 && *copy != found;
    return ((!has_replaced || ARRAY_PUSH(&merger->replacements, (Replacement){found, *copy})) &&
            (source_parent == 0 || ARRAY_PUSH(&merger->orphans, (Orphan){*copy, source_parent}))) ||
           FAIL_MEMORY(err);
}

static int compare_old_ids(const void *a, const void *b) {
    return COMPARE(((const Replacement *)a)->old_id, ((const Replacement *)b)->old_id);
}

/* The match that now stands for this one. The replacements must be sorted. */
static int64_t follow_replacements(const Merger *merger, int64_t id) {
    while (merger->replacements.count > 0) {
        const Replacement *found =
            bsearch(&(Replacement){.old_id = id}, merger->replacements.items,
                    merger->replacements.count, sizeof *found, compare_old_ids);
        if (!found) {
            break;
        }
        id = found->new_id;
    }
    return id;
}

/* A parent can come after its branch, if it replaced an interrupted match. */
static bool link_orphans(Merger *merger, Error *err) {
    if (merger->orphans.count > 0) {
        ARRAY_SORT(&merger->replacements, compare_old_ids);
    }
    size_t waiting = 0;
    for (size_t i = 0; i < merger->orphans.count; i++) {
        Orphan orphan = merger->orphans.items[i];
        const int64_t *parent = copy_of(merger, orphan.source_parent);
        if (parent && *parent == 0) {
            merger->orphans.items[waiting++] = orphan;
        } else if (parent && !lineage_link(merger->into, follow_replacements(merger, orphan.branch),
                                           follow_replacements(merger, *parent), err)) {
            return false;
        }
    }
    merger->orphans.count = waiting;
    return true;
}

static bool store_batch(Merger *merger, Error *err) {
    if (!store_begin_write(merger->into, err)) {
        return false;
    }
    for (size_t i = 0; !store_is_as_left(merger->into) && i < merger->tournaments.count; i++) {
        merger->tournaments.items[i].is_saved = false;
    }
    MergeCounts counts = *merger->counts;
    bool ok = true;
    for (size_t i = 0; ok && i < merger->batch.matches.count; i++) {
        ok = copy_match(merger, &merger->batch.matches.items[i], &counts, err);
    }
    if (!store_end(merger->into, ok && link_orphans(merger, err), err)) {
        return false;
    }
    *merger->counts = counts;
    return true;
}

static void report_progress(const Merger *merger, const Pass *pass, size_t done) {
    observer_progress(store_observer(merger->into), "merging", (int64_t)done,
                      (int64_t)pass->ids->count);
}

/* The two files are never locked at once, so merges in opposite directions cannot deadlock. */
static bool copy_matches(Merger *merger, Pass pass, Error *err) {
    report_progress(merger, &pass, 0);
    bool ok = true;
    while (ok && pass.loaded < pass.ids->count && !interrupt_requested()) {
        ok = load_batch(merger, &pass, err);
        if (ok && merger->batch.matches.count > 0 && !store_batch(merger, err)) {
            merger->counts->has_write_failed = true;
            ok = false;
        }
        match_batch_clear(&merger->batch);
        report_progress(merger, &pass, pass.loaded);
    }
    report_progress(merger, &pass, pass.ids->count);
    return ok;
}

static bool copy_salvaged(Merger *merger, Error *err) {
    if (merger->unread.count == 0 || interrupt_requested()) {
        return true;
    }
    Store *salvage = salvage_matches(merger->source, &merger->unread, err);
    bool ok = salvage && copy_matches(merger, (Pass){salvage, &merger->unread, 0}, err);
    store_close(salvage);
    return ok;
}

bool merge_stores(Store *into, Store *source, MergeCounts *counts, Error *err) {
    *counts = (MergeCounts){0};
    Merger merger = {.into = into, .source = source, .counts = counts};
    bool ok = list_source(&merger, err) && check_tournaments(&merger, err) &&
              copy_matches(&merger, (Pass){source, &merger.ids, 0}, err) &&
              copy_salvaged(&merger, err);
    for (size_t i = 0; i < merger.tournaments.count; i++) {
        tournament_config_destroy(&merger.tournaments.items[i].config);
    }
    ARRAY_DESTROY(&merger.tournaments);
    name_index_destroy(&merger.tournament_names);
    ARRAY_DESTROY(&merger.ids);
    ARRAY_DESTROY(&merger.unread);
    ARRAY_DESTROY(&merger.replacements);
    ARRAY_DESTROY(&merger.orphans);
    match_batch_destroy(&merger.batch);
    free(merger.copies);
    return ok;
}
