#include <inttypes.h>
#include <unistd.h>

#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/console_observer.h"
#include "common/cli/signals.h"
#include "common/path.h"
#include "common/text.h"
#include "record/merge/merge.h"
#include "replay/commands/match_arguments.h"

typedef struct {
    const char *path;
    Store *store; /* opened, or made, once there is a source to copy from */
    int flawed_sources;
} Destination;

static void add_count(Buffer *line, int64_t count, const char *what) {
    if (count > 0) {
        buffer_printf(line, ", %" PRId64 " %s", count, what);
    }
}

static void report(const char *path, const MergeCounts *counts) {
    Buffer line = {0};
    add_count(&line, counts->admissions[ADMITTED_OVER_INTERRUPTED],
              "in place of an interrupted copy");
    add_count(&line, counts->admissions[ADMITTED_OVER_DAMAGED], "in place of a damaged copy");
    add_count(&line, counts->admissions[ALREADY_PRESENT], "already here");
    add_count(&line, counts->admissions[SLOT_TAKEN],
              "played differently here and left as they are");
    add_count(&line, counts->damaged, "damaged");
    console_line(stderr, "%s: %" PRId64 " added%s", path, counts->admissions[ADMITTED_NEW],
                 buffer_text(&line));
    buffer_destroy(&line);
}

/* For a missing file, store_open's advice is about the destination. */
static Store *open_source(const char *path, Error *err) {
    bool exists = access(path, F_OK) == 0 || FAIL_ERRNO(err, "cannot open %s", path);
    return exists ? store_open_observed(path, STORE_READ, &console_observer, err) : NULL;
}

/* A bad source among several is named and passed over. Trouble with the destination ends it all. */
static bool merge_source(Destination *destination, const Args *args, const char *path, Error *err) {
    if (path_is_same_file(path, destination->path)) {
        console_line(stderr, "%s: skipped, as it is the database being merged into", path);
        return true;
    }
    Store *source = open_source(path, err);
    if (source && !destination->store) {
        destination->store = database_open(args, STORE_CREATE, err);
    }
    MergeCounts counts = {.has_write_failed = source && !destination->store};
    bool is_merged =
        source && destination->store && merge_stores(destination->store, source, &counts, err);
    store_close(source);
    if (is_merged) {
        report(path, &counts);
    } else if (args->word_count == 1 || counts.has_write_failed) {
        return false;
    } else {
        console_warn("%s", err->message);
    }
    destination->flawed_sources +=
        !is_merged || counts.damaged > 0 || counts.has_damaged_definition;
    return true;
}

static bool run(const Args *args, Error *err) {
    Destination destination = {.path = database_path_from_args(args)};
    signals_catch();
    bool ok = true;
    for (int i = 0; ok && i < args->word_count; i++) {
        ok = merge_source(&destination, args, args->words[i], err) &&
             (!interrupt_requested() || FAIL(err, "interrupted; the same command merges the rest"));
    }
    store_close(destination.store);
    return ok && (destination.flawed_sources == 0 ||
                  FAIL(err, "%d of %d source%s could not be merged in full",
                       destination.flawed_sources, args->word_count, plural(args->word_count)));
}

const Command merge_command = {
    .name = "merge",
    .arguments = "DB...",
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .summary = "Copy in the matches of other databases that are not here yet",
    .description =
        "Tournaments, branch links and bots' logs come along, and a match "
        "replaces its interrupted or damaged copy. Merging twice adds nothing. The sources are "
        "only read. A damaged match, or a source that defines a tournament differently, "
        "is named and left out, and the exit status is then 1.",
    .example = "rect record merge --db all.db matches.db",
    .run = run,
};
