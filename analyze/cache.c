#include "analyze/cache.h"

/* New analyses are written together, once there are this many matches or episodes. */
enum { BATCH_MATCHES = 256, BATCH_EPISODES = 1 << 15 };

typedef struct {
    AnalysisKey key;
    Analysis analysis;
} Unsaved;

typedef struct {
    Store *store;
    const AnalysisScan *scan;
    DetectorVersion version;
    ARRAY(Unsaved) unsaved;
    size_t unsaved_episodes;
} Cache;

/* A Visit's result. */
typedef struct {
    Analysis analysis;
    bool was_kept;
    void *result;
    void (*release)(void *result);
} Entry;

/* Damage to a kept analysis costs only the time to make it again. */
static bool load_kept(Store *store, int64_t id, const char *version, AnalysisParts parts,
                      Analysis *analysis, AnalysisKey *key, bool *is_found, Error *err) {
    return store_load_analysis(store, id, version, parts, analysis, key, is_found, err) ||
           !err->is_system;
}

static bool save_one(Store *store, const void *context, Error *err) {
    const Unsaved *unsaved = context;
    return store_save_analysis(store, &unsaved->key, &unsaved->analysis, err);
}

bool analysis_obtain(Store *store, const Match *match, Analysis *analysis, Error *err) {
    DetectorVersion version = analysis_version();
    AnalysisKey key;
    bool is_found = false;
    if (!load_kept(store, match->id, version.text, ROLES_AND_EPISODES, analysis, &key, &is_found,
                   err)) {
        return false;
    }
    if (is_found && key.rounds == match->rounds && key.fingerprint == match->fingerprint) {
        return true;
    }
    analysis_destroy(analysis);
    if (!analysis_run(match, analysis, err)) {
        return false;
    }
    store_write_cache(store, "analysis", save_one,
                      &(Unsaved){analysis_key(match, version.text), *analysis});
    return true;
}

static bool save_all(Store *store, const void *context, Error *err) {
    const Cache *cache = context;
    bool ok = true;
    for (size_t i = 0; ok && i < cache->unsaved.count; i++) {
        ok = save_one(store, &cache->unsaved.items[i], err);
    }
    return ok;
}

static void flush(Cache *cache) {
    if (cache->unsaved.count > 0) {
        store_write_cache(cache->store, "analysis", save_all, cache);
    }
    for (size_t i = 0; i < cache->unsaved.count; i++) {
        analysis_destroy(&cache->unsaved.items[i].analysis);
    }
    cache->unsaved.count = 0;
    cache->unsaved_episodes = 0;
}

static bool prepare_entry(void *context, Visit *visit, LoadParts *parts, Error *err) {
    const Cache *cache = context;
    const AnalysisScan *scan = cache->scan;
    Entry *entry = visit->result;
    if (scan->result_size > 0 && !(entry->result = calloc(1, scan->result_size))) {
        return FAIL_MEMORY(err);
    }
    entry->release = scan->release;
    AnalysisKey key;
    if (!load_kept(cache->store, visit->id, cache->version.text, scan->analysis_parts,
                   &entry->analysis, &key, &entry->was_kept, err)) {
        return false;
    }
    if (!entry->was_kept) {
        *parts |= LOAD_PLAY;
    }
    return true;
}

static bool work_on_entry(const void *context, Visit *visit, Error *err) {
    const AnalysisScan *scan = ((const Cache *)context)->scan;
    Entry *entry = visit->result;
    Finding finding = {&visit->match, &entry->analysis, entry->result};
    return (entry->was_kept || analysis_run(&visit->match, &entry->analysis, err)) &&
           (!scan->work || scan->work(scan->context, &finding, err));
}

static bool finish_entry(void *context, Visit *visit, Error *err) {
    Cache *cache = context;
    Entry *entry = visit->result;
    Finding finding = {&visit->match, &entry->analysis, entry->result};
    if (!cache->scan->finish(cache->scan->context, &finding, err)) {
        return false;
    }
    if (entry->was_kept || !store_is_writable(cache->store)) {
        return true;
    }
    Unsaved unsaved = {analysis_key(&visit->match, cache->version.text), entry->analysis};
    if (!ARRAY_PUSH(&cache->unsaved, unsaved)) {
        return FAIL_MEMORY(err);
    }
    entry->analysis = (Analysis){0};
    cache->unsaved_episodes += unsaved.analysis.episodes.count;
    if (cache->unsaved.count >= BATCH_MATCHES || cache->unsaved_episodes >= BATCH_EPISODES) {
        flush(cache);
    }
    return true;
}

static void release_entry(void *result) {
    Entry *entry = result;
    if (entry->release && entry->result) {
        entry->release(entry->result);
    }
    free(entry->result);
    analysis_destroy(&entry->analysis);
}

bool analysis_scan(const Selection *selection, const AnalysisScan *scan, int threads,
                   int64_t *bad_count, Error *err) {
    Cache cache = {.store = selection->store, .scan = scan, .version = analysis_version()};
    Scan entries = {.context = &cache,
                    .label = "analyzing",
                    .parts = scan->parts,
                    .result_size = sizeof(Entry),
                    .prepare = prepare_entry,
                    .work = work_on_entry,
                    .finish = finish_entry,
                    .release = release_entry};
    bool ok = scan_run(selection, &entries, threads, bad_count, err);
    flush(&cache);
    ARRAY_DESTROY(&cache.unsaved);
    return ok;
}
