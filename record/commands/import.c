#include <inttypes.h>
#include <string.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/signals.h"
#include "record/import/batch.h"
#include "replay/commands/match_arguments.h"

static const Option options[] = {
    {"size", "N", "the board's size, for logs with no size column", 0},
    {"rules", "2002|2003", "the rules, for logs with no rules column (default: 2003)", 0},
    {"origin", "0|1", "the lowest x and y in logs (default: 0)", 0},
    {"map", "LIST", "other headings in logs, as in round=ticks,robot=who,match=run", 0},
    {"encoding", "NAME", "the files' encoding, such as cp1250 (default: UTF-8 or UTF-16)", 0},
    {0},
};

typedef struct {
    LogOptions log_options;
    const Args *args;
    Store *store; /* opened for the first good file, so that a failed import creates nothing */
    int bad_count;
    int64_t known_count;
} Import;

static bool read_options(const Args *args, LogOptions *log_options, Error *err) {
    static const int editions[] = {RULES_2002, RULES_2003};
    int edition = 0;
    bool ok = args_int(args, "size", MIN_SIZE, MAX_SIZE, &log_options->size, err) &&
              args_choice(args, "rules", &edition, err) &&
              args_choice(args, "origin", &log_options->origin, err);
    log_options->rules = args_has(args, "rules") ? editions[edition] : 0;
    log_options->encoding = args_text(args, "encoding");
    for (int i = 0; ok && args_nth(args, "map", i); i++) {
        ok = column_map_parse(&log_options->map, args_nth(args, "map", i), err);
    }
    return ok && encoding_check(log_options->encoding, err);
}

static const char *display_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

static void warn_of_doubts(const Reader *reader) {
    const LineReader *source = &reader->source;
    if (source->assumed_line) {
        console_warn(ASSUMED_ENCODING_WARNING, source->name, source->assumed_line);
    }
    if (reader->log.ignores_match_column) {
        console_warn("%s: column %d does not divide the rows into whole matches, so they are read "
                     "as one; --map match=HEADING insists on it, and --map match= says that this "
                     "is meant",
                     source->name, reader->header.match_columns[0] + 1);
    }
    if (reader->cut_short_count > 0) {
        console_warn("%s:%" PRId64 ": the transcript stops with no 'ending' or 'result' line in a "
                     "match that the rules had not ended%s, so it may be cut short; it counts with "
                     "the scores so far, and 'ending stopped' says that this is meant",
                     source->name, reader->cut_short_line,
                     reader->cut_short_count > 1 ? ", and so do later ones" : "");
    }
}

static bool read_file(const char *path, LogOptions log_options, Batch *batch, Error *err) {
    bool is_standard_input = strcmp(path, "-") == 0;
    FILE *stream = is_standard_input ? stdin : fopen(path, "rb");
    if (!stream) {
        return FAIL_ERRNO(err, "cannot open %s", path);
    }
    Reader reader;
    bool ok = reader_init(&reader, stream, display_name(path), log_options, err) &&
              batch_read(batch, &reader, err);
    if (ok) {
        warn_of_doubts(&reader);
    }
    reader_destroy(&reader);
    if (!is_standard_input) {
        fclose(stream);
    }
    return ok;
}

/* Ctrl-C is caught only here, where it would leave a journal beside the database. */
static bool store_batch(Import *import, Batch *batch, Error *err) {
    signals_catch();
    if (!import->store) {
        import->store = database_open(import->args, STORE_CREATE, err);
    }
    bool ok = import->store && batch_store(batch, import->store, err);
    signals_release();
    return ok;
}

static bool store_and_print(Import *import, Batch *batch, Error *err) {
    if (!store_batch(import, batch, err)) {
        return false;
    }
    for (size_t i = 0; i < batch->ids.count; i++) {
        printf("%" PRId64 "\n", batch->ids.items[i]);
    }
    import->known_count += batch->known_count;
    return console_flush(err);
}

/* A bad file among several is named and passed over. Trouble with the database ends the run. */
static bool import_file(Import *import, const char *path, bool is_alone, Error *err) {
    Batch batch = {0};
    bool ok = read_file(path, import->log_options, &batch, err);
    if (ok) {
        ok = store_and_print(import, &batch, err);
        if (ok && batch.overrides_options) {
            console_warn("%s: a transcript keeps its own size and rules (2003 if it states none); "
                         "--size and --rules are for position logs",
                         display_name(path));
        }
    } else if (!is_alone) {
        console_warn("%s", err->message);
        import->bad_count++;
        ok = true;
    }
    batch_destroy(&batch);
    return ok;
}

static bool run(const Args *args, Error *err) {
    Import import = {.args = args};
    bool ok = read_options(args, &import.log_options, err);
    for (int i = 0; ok && i < args->word_count && !interrupt_requested(); i++) {
        ok = import_file(&import, args->words[i], args->word_count == 1, err);
    }
    store_close(import.store);
    if (ok && import.known_count > 0) {
        console_warn("%" PRId64 " %s stored already", import.known_count,
                     import.known_count == 1 ? "match was" : "matches were");
    }
    return ok && (import.bad_count == 0 || FAIL(err, "%d of %d files could not be imported",
                                                import.bad_count, args->word_count));
}

const Command import_command = {
    .name = "import",
    .arguments = "FILE...",
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .summary = "Store the matches in transcripts and position logs",
    .description =
        "Each FILE is a transcript or a CSV position log, told apart by its content; - is standard "
        "input. Prints an id for each match. One that is stored already keeps its id.\n"
        "A log has the columns round, player, robot, x and y, and a column such as game if it "
        "holds several matches. A transcript states its own settings.\n"
        "A file is stored whole or not at all. With several files the good ones are stored, the "
        "bad ones are named with the line at fault, and the status is 1.",
    .example = "rect replay export last | rect record import --db copy.db -",
    .options = OPTION_TABLES(options),
    .run = run,
};
