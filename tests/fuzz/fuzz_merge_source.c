/* Changes bytes of a database file, then merges it. An input's first byte is '1' for a source in
 * format 1, and anything else for the newest. Every four bytes after it are an edit: three to pick
 * one of the file's bytes that are not zero, and its new value.
 *
 * Whatever is done to the source, the merge must not blame the destination, every match that
 * arrives must be one of the originals, and merging again must add nothing. */
#include <string.h>
#include <unistd.h>

#include "record/merge/merge.h"
#include "replay/engine/verify.h"
#include "schema/store/search.h"
#include "schema/store/sql.h"
#include "tests/fuzz/checks.h"

enum { EDIT_BYTES = 4, MAX_EDITS = 8, SAMPLE_MATCHES = 9, MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    uint8_t bytes[MAX_FILE_BYTES];
    size_t length;
    ARRAY(size_t) used; /* where the bytes are not zero */
} Image;

typedef struct {
    Image oldest, newest;
    uint64_t identities[SAMPLE_MATCHES];
} Originals;

static void read_image(const char *path, Image *image) {
    FILE *file = fopen(path, "rb");
    check(file);
    image->length = fread(image->bytes, 1, sizeof image->bytes, file);
    check(feof(file) && fclose(file) == 0);
    for (size_t i = 0; i < image->length; i++) {
        check(image->bytes[i] == 0 || ARRAY_PUSH(&image->used, i));
    }
}

/* Fills in the XXXXXX of the path. */
static void write_temporary(const Image *image, char *path, const uint8_t *edits, size_t size) {
    int file = mkstemp(path);
    check(file >= 0 && write(file, image->bytes, image->length) == (ssize_t)image->length);
    for (size_t i = 0; i < MAX_EDITS && (i + 1) * EDIT_BYTES <= size; i++) {
        const uint8_t *edit = edits + i * EDIT_BYTES;
        size_t choice = (size_t)(edit[0] << 16 | edit[1] << 8 | edit[2]) % image->used.count;
        check(pwrite(file, &edit[3], 1, (off_t)image->used.items[choice]) == 1);
    }
    check(close(file) == 0);
}

static void load_originals(Originals *originals) {
    char path[] = P_tmpdir "/rect-fuzz-XXXXXX";
    read_image(FORMAT_1_SAMPLE, &originals->oldest);
    write_temporary(&originals->oldest, path, NULL, 0);
    Error err;
    Store *store = store_open(path, STORE_UPDATE, &err);
    check_ok(store && store_begin_write(store, &err) && store_end(store, true, &err));
    for (int i = 0; i < SAMPLE_MATCHES; i++) {
        Match match;
        check_ok(store_load(store, i + 1, LOAD_PLAY, &match, &err));
        originals->identities[i] = match_identity(&match);
        match_destroy(&match);
    }
    store_close(store);
    read_image(path, &originals->newest);
    check(unlink(path) == 0);
}

static void check_arrivals(Store *into, const Originals *originals) {
    Error err;
    MatchIds ids = {0};
    check_ok(store_search(into, &(Filter){0}, 0, INT64_MAX, &ids, &err));
    for (size_t i = 0; i < ids.count; i++) {
        Match match;
        check_ok(store_load(into, ids.items[i], LOAD_ALL, &match, &err) &&
                 verify_match(&match, &(Damage){.round = NO_ROUND}, &err));
        bool is_original = false;
        for (int j = 0; j < SAMPLE_MATCHES; j++) {
            is_original |= match_identity(&match) == originals->identities[j];
        }
        check(is_original);
        match_destroy(&match);
    }
    ARRAY_DESTROY(&ids);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Originals originals;
    if (originals.oldest.length == 0) {
        load_originals(&originals);
    }
    if (size == 0) {
        return 0;
    }
    char path[] = P_tmpdir "/rect-fuzz-XXXXXX";
    write_temporary(data[0] == '1' ? &originals.oldest : &originals.newest, path, data + 1,
                    size - 1);
    Error err;
    Store *into = sql_connect(":memory:", "destination", SQLITE_OPEN_CREATE, &err);
    check_ok(into && store_begin_write(into, &err) && store_end(into, true, &err));
    Store *source = store_open(path, STORE_READ, &err);
    MergeCounts counts = {0};
    bool is_merged = source && merge_stores(into, source, &counts, &err);
    check_ok(!counts.has_write_failed);
    check(size > EDIT_BYTES || counts.admissions[ADMITTED_NEW] == SAMPLE_MATCHES);
    check_arrivals(into, &originals);
    if (is_merged && merge_stores(into, source, &counts, &err)) {
        check(counts.admissions[ADMITTED_NEW] == 0);
    }
    store_close(source);
    store_close(into);
    check(unlink(path) == 0);
    return 0;
}
