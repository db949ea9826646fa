#include "schema/formats/reader.h"

#include <string.h>

#include "schema/formats/transcript.h"
#include "schema/formats/words.h"

/* How much a line that was passed over looks like a start gone wrong. */
typedef enum {
    LIKE_NOTHING,
    LIKE_TITLE,
    LIKE_TABLE,
    LIKE_HEADER,
    LIKE_JSON,
    LIKE_TRANSCRIPT
} Likeness;

/* The lines above the start. If none follows, the likeliest of them gets the blame. */
typedef struct {
    int title_count;
    Likeness likeness;
    Error complaint;
} Preamble;

typedef enum { START_NONE, START_TRANSCRIPT, START_LOG } Start;

static Likeness likeness_of(const Reader *reader, const Preamble *preamble) {
    const char *line = words_skip_blanks(reader->source.line);
    bool opens_json = strchr("{[", line[0]) && strchr("{[\" ", line[1]);
    if (transcript_classify(line) == TRANSCRIPT_OTHER_LINE) {
        return LIKE_TRANSCRIPT;
    }
    if (opens_json && preamble->likeness == LIKE_NOTHING) {
        return LIKE_JSON;
    }
    return reader->header.fit >= HEADER_INCOMPLETE ? LIKE_HEADER
           : reader->header.fit == HEADER_UNKNOWN  ? LIKE_TABLE
                                                   : LIKE_TITLE;
}

static void pass_over(Preamble *preamble, const Reader *reader) {
    const LineReader *source = &reader->source;
    Likeness likeness = likeness_of(reader, preamble);
    preamble->title_count += *words_skip_blanks(source->line) != '#';
    if (likeness <= preamble->likeness) {
        return;
    }
    preamble->likeness = likeness;
    Error *complaint = &preamble->complaint;
    if (likeness == LIKE_TRANSCRIPT) {
        error_set(complaint, STATUS_FAILED, "expected 'rectangles %d' first, found " FOUND,
                  TRANSCRIPT_VERSION, source->line);
    } else if (likeness == LIKE_JSON) {
        error_set(complaint, STATUS_FAILED,
                  "found JSON, but a log is a table with a row for each robot and round");
    } else if (likeness != LIKE_HEADER) {
        error_set(
            complaint, STATUS_FAILED,
            "expected 'rectangles %d' or a header such as round,player,robot,x,y, found " FOUND
            "; a log needs a row for each robot and round, and other headings need --map "
            "round=HEADING,player=HEADING,...",
            TRANSCRIPT_VERSION, source->line);
    } else if (log_header_check(&reader->header, &reader->options.map, complaint)) {
        error_set(complaint, STATUS_FAILED,
                  "expected rows below the header, each with its round as a number");
    }
    line_reader_blame(source, source->number, complaint);
}

/* NumPy writes its header as a comment. */
static bool is_mere_comment(Reader *reader) {
    TableReader trial = {.source = &reader->source, .separators = LOG_SEPARATORS};
    LogHeader header;
    Error ignored;
    bool is_comment = *words_skip_blanks(reader->source.line) == '#' &&
                      log_header_read(&header, &trial, &reader->options.map, &ignored) &&
                      header.fit < HEADER_LIKELY;
    table_reader_destroy(&trial);
    return is_comment;
}

/* A log starts on the line after its header, which confirms a header that is only likely. */
static bool look_at_line(Reader *reader, Preamble *preamble, Start *start, Error *err) {
    const char *line = reader->source.line;
    if (transcript_classify(line) == TRANSCRIPT_OPENING) {
        /* What came before may be a match whose own first line is mistyped. */
        *start = START_TRANSCRIPT;
        *err = preamble->complaint;
        return preamble->likeness != LIKE_TRANSCRIPT;
    }
    if (reader->header.fit == HEADER_LIKELY) {
        if (log_is_row(&reader->table, &reader->header, line)) {
            *start = START_LOG;
            return true;
        }
        if (!line[strspn(line, LOG_SEPARATORS)] || is_mere_comment(reader)) {
            return true;
        }
    }
    if (!log_header_read(&reader->header, &reader->table, &reader->options.map, err)) {
        return false;
    }
    if (reader->header.fit == HEADER_CERTAIN) {
        *start = START_LOG;
        return line_reader_advance(&reader->source, err);
    }
    pass_over(preamble, reader);
    return true;
}

static bool read_log(Reader *reader, Error *err) {
    return (log_header_check(&reader->header, &reader->options.map, err) ||
            line_reader_blame(&reader->source, reader->table.line, err)) &&
           position_log_read(&reader->log, &reader->table, &reader->header, &reader->options, err);
}

bool reader_init(Reader *reader, FILE *stream, const char *name, LogOptions options, Error *err) {
    LineReader *source = &reader->source;
    *reader =
        (Reader){.options = options, .table = {.source = source, .separators = LOG_SEPARATORS}};
    Preamble preamble = {0};
    bool ok = line_reader_init(source, stream, name, options.encoding, err);
    for (; ok && source->line && preamble.title_count <= MAX_TITLE_LINES;
         ok = line_reader_advance(source, err)) {
        Start start = START_NONE;
        if (*words_skip_blanks(source->line) && !look_at_line(reader, &preamble, &start, err)) {
            return false;
        }
        if (start != START_NONE) {
            return start == START_TRANSCRIPT || read_log(reader, err);
        }
    }
    if (ok && preamble.likeness == LIKE_NOTHING) {
        return FAIL_AT(source, 1, err,
                       "expected a transcript or a position log, found an empty file");
    }
    if (ok) {
        *err = preamble.complaint;
    }
    return false;
}

void reader_destroy(Reader *reader) {
    log_matches_destroy(&reader->log.matches);
    table_reader_destroy(&reader->table);
    line_reader_destroy(&reader->source);
}

bool reader_has_more(const Reader *reader) {
    return reader->source.line || reader->taken < reader->log.matches.count;
}

bool reader_next(Reader *reader, Draft *draft, Error *err) {
    return reader->log.matches.count == 0
               ? transcript_read(&reader->source, draft, err)
               : position_log_draft(reader->log.matches.items[reader->taken++],
                                    reader->options.origin, draft, err);
}
