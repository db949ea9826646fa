#include "record/import/batch.h"

#include <unistd.h>

#include "record/import/play.h"
#include "schema/identity.h"
#include "schema/text/transcript.h"

enum { HELD_BYTES_BUDGET = 16 << 20 };

static size_t match_bytes(const Match *match) {
    return sizeof *match + match->moves.capacity + match->checkpoints.capacity +
           match->score_changes.capacity * sizeof(ScoreChange) +
           (size_t)settings_all_robots(&match->settings) * sizeof(Point);
}

/* tmpfile would ignore $TMPDIR. */
static bool open_overflow(Batch *batch, Error *err) {
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : P_tmpdir;
    char *path = NULL;
    if (asprintf(&path, "%s/rect-import-XXXXXX", folder) < 0) {
        return FAIL_MEMORY(err);
    }
    int descriptor = mkstemp(path);
    bool ok = (descriptor >= 0 && unlink(path) == 0 &&
               (batch->overflow = fdopen(descriptor, "w+")) != NULL) ||
              FAIL_ERRNO(err, "cannot make a temporary file in %s", folder);
    if (!ok && descriptor >= 0) {
        close(descriptor);
    }
    free(path);
    return ok;
}

/* Leaves the match zeroed if it keeps it. */
static bool batch_add(Batch *batch, Match *match, Error *err) {
    if (batch->held_bytes > HELD_BYTES_BUDGET) {
        return (batch->overflow || open_overflow(batch, err)) &&
               (transcript_write(match, batch->overflow, err) || FAIL_IN(err, "temporary file"));
    }
    if (!ARRAY_PUSH(&batch->held, *match)) {
        return FAIL_MEMORY(err);
    }
    batch->held_bytes += match_bytes(match);
    *match = (Match){0};
    return true;
}

bool batch_read(Batch *batch, Reader *reader, Error *err) {
    bool ok = true;
    while (ok && reader_has_more(reader)) {
        Match match;
        ok = import_next_match(reader, &match, err) &&
             (batch_add(batch, &match, err) || FAIL_IN(err, "%s", reader->source.name));
        match_destroy(&match);
    }
    return ok && (!batch->overflow || fseek(batch->overflow, 0, SEEK_SET) == 0 ||
                  FAIL_ERRNO(err, "%s: temporary file: cannot write", reader->source.name));
}

static bool store_once(Batch *batch, Store *store, Match *match, Error *err) {
    int64_t known_id = 0;
    if (!store_find_same(store, match, SAME_PLAY, &known_id, err) ||
        (!known_id && !store_save(store, match, err))) {
        return false;
    }
    batch->known_count += known_id != 0;
    return ARRAY_PUSH(&batch->ids, known_id ? known_id : match->id) || FAIL_MEMORY(err);
}

static bool store_overflow(Batch *batch, Store *store, Error *err) {
    Reader reader;
    bool ok = reader_init(&reader, batch->overflow, "the temporary file", (LogOptions){0}, err);
    while (ok && reader_has_more(&reader)) {
        Match match;
        ok = import_next_match(&reader, &match, err) && store_once(batch, store, &match, err);
        match_destroy(&match);
    }
    reader_destroy(&reader);
    return ok;
}

bool batch_store(Batch *batch, Store *store, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < batch->held.count; i++) {
        ok = store_once(batch, store, &batch->held.items[i], err);
    }
    ok = ok && (!batch->overflow || store_overflow(batch, store, err));
    return store_end(store, ok, err);
}

void batch_destroy(Batch *batch) {
    for (size_t i = 0; i < batch->held.count; i++) {
        match_destroy(&batch->held.items[i]);
    }
    ARRAY_DESTROY(&batch->held);
    ARRAY_DESTROY(&batch->ids);
    if (batch->overflow) {
        fclose(batch->overflow);
    }
    *batch = (Batch){0};
}
