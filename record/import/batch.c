#include "record/import/batch.h"

#include "common/interrupt.h"
#include "record/import/play.h"
#include "schema/store/identity.h"

enum { HELD_BYTES_BUDGET = 16 << 20 };

/* Leaves the match zeroed if it keeps it. */
static bool batch_add(Batch *batch, Match *match, Error *err) {
    if (batch->held.bytes > HELD_BYTES_BUDGET) {
        return spool_add(&batch->overflow, match, err);
    }
    return match_batch_take(&batch->held, match, err);
}

static bool differs_from(const LogOptions *options, const Settings *settings) {
    return (options->size && options->size != settings->size) ||
           (options->rules && options->rules != (int)settings->rules);
}

bool batch_read(Batch *batch, Reader *reader, Error *err) {
    bool ok = true;
    while (ok && reader_has_more(reader)) {
        Match match;
        ok = import_next_match(reader, &match, err);
        batch->overrides_options |= differs_from(&reader->options, &match.settings);
        ok = ok && (batch_add(batch, &match, err) || FAIL_IN(err, "%s", reader->source.name));
        match_destroy(&match);
    }
    return ok && (spool_rewind(&batch->overflow, err) || FAIL_IN(err, "%s", reader->source.name));
}

static bool store_once(Batch *batch, Store *store, Match *match, Error *err) {
    if (interrupt_requested()) {
        return FAIL(err, "interrupted; only the matches whose ids were printed are stored");
    }
    int64_t known_id = 0;
    if (!store_find_same(store, match, SAME_PLAY, &known_id, err) ||
        (!known_id && !store_save(store, match, err))) {
        return false;
    }
    batch->known_count += known_id != 0;
    return ARRAY_PUSH(&batch->ids, known_id ? known_id : match->id) || FAIL_MEMORY(err);
}

bool batch_store(Batch *batch, Store *store, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < batch->held.matches.count; i++) {
        ok = store_once(batch, store, &batch->held.matches.items[i], err);
    }
    while (ok && batch->overflow.count > 0) {
        Match match;
        ok = spool_take(&batch->overflow, &match, err) && store_once(batch, store, &match, err);
        match_destroy(&match);
    }
    return store_end(store, ok, err);
}

void batch_destroy(Batch *batch) {
    match_batch_destroy(&batch->held);
    ARRAY_DESTROY(&batch->ids);
    spool_destroy(&batch->overflow);
    *batch = (Batch){0};
}
