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
    bool can_keep;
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

static void warn_not_kept(const Store *store, const Error *why) {
    observer_warn(store_observer(store), "the analysis is not kept: %s", why->message);
}

bool analysis_obtain(Store *store, const Match *match, Analysis *analysis, Error *err) {
    DetectorVersion version = analysis_version();
    AnalysisKey key;
    bool is_found = false;
    if (!store_load_analysis(store, match->id, version.text, ROLES_AND_EPISODES, analysis, &key,
                             &is_found, err)) {
        return false;
    }
    if (is_found && key.rounds == match->rounds && key.fingerprint == match->fingerprint) {
        return true;
    }
    analysis_destroy(analysis);
    if (!analysis_run(match, analysis, err)) {
        return false;
    }
    key = analysis_key(match, version.text);
    Error why;
    if (store_is_writable(store) && !store_save_analysis(store, &key, analysis, &why)) {
        warn_not_kept(store, &why);
    }
    return true;
}

static bool save_unsaved(const Cache *cache, Error *err) {
    if (!store_begin_write(cache->store, err)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < cache->unsaved.count; i++) {
        const Unsaved *unsaved = &cache->unsaved.items[i];
        ok = store_save_analysis(cache->store, &unsaved->key, &unsaved->analysis, err);
    }
    return store_end(cache->store, ok, err);
}

static void flush(Cache *cache) {
    Error why;
    if (cache->unsaved.count > 0 && !save_unsaved(cache, &why)) {
        warn_not_kept(cache->store, &why);
        cache->can_keep = false;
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
    if (!store_load_analysis(cache->store, visit->id, cache->version.text, scan->analysis_parts,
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
    if (entry->was_kept || !cache->can_keep) {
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
    Cache cache = {.store = selection->store,
                   .scan = scan,
                   .version = analysis_version(),
                   .can_keep = store_is_writable(selection->store)};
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
