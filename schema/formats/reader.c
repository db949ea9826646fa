#include "schema/formats/reader.h"

#include "schema/formats/transcript.h"
#include "schema/formats/words.h"

enum { MAX_TITLE_LINES = 100 };

/* How much a line that was passed over looks like a start gone wrong. */
typedef enum { LIKE_NOTHING, LIKE_TITLE, LIKE_HEADER, LIKE_TRANSCRIPT } Likeness;

/* The lines above the start. If none follows, the likeliest of them gets the blame. */
typedef struct {
    int title_count;
    char separator;
    Likeness likeness;
    Error complaint;
} Preamble;

static void pass_over(Preamble *preamble, const Reader *reader, TranscriptLine kind) {
    const LineReader *source = &reader->source;
    Likeness likeness = kind == TRANSCRIPT_OTHER_LINE                          ? LIKE_TRANSCRIPT
                        : reader->header.needed_count > NEEDED_FIELD_COUNT / 2 ? LIKE_HEADER
                                                                               : LIKE_TITLE;
    if (likeness <= preamble->likeness) {
        return;
    }
    preamble->likeness = likeness;
    Error *complaint = &preamble->complaint;
    if (likeness == LIKE_HEADER) {
        log_header_check(&reader->header, complaint);
    } else {
        error_set(complaint, STATUS_FAILED, "expected 'rectangles %d'%s, found " FOUND,
                  TRANSCRIPT_VERSION,
                  likeness == LIKE_TITLE ? " or a header such as round,player,robot,x,y" : " first",
                  source->line);
    }
    line_reader_blame(source, source->number, complaint);
}

static bool look_at_line(Reader *reader, Preamble *preamble, bool *is_start, Error *err) {
    const LineReader *source = &reader->source;
    TranscriptLine kind = transcript_classify(source->line);
    if (kind == TRANSCRIPT_OPENING) {
        /* What came before may be a match whose own first line is mistyped. */
        *is_start = true;
        *err = preamble->complaint;
        return preamble->likeness != LIKE_TRANSCRIPT;
    }
    if (log_declared_separator(source->line) != ANY_SEPARATOR) {
        preamble->separator = log_declared_separator(source->line);
        return true;
    }
    if (!log_header_guess(&reader->header, source->line, preamble->separator, err)) {
        return false;
    }
    if (reader->header.needed_count == NEEDED_FIELD_COUNT) {
        *is_start = reader->is_log = true;
        return log_header_check(&reader->header, err) ||
               line_reader_blame(source, source->number, err);
    }
    pass_over(preamble, reader, kind);
    preamble->title_count += *words_skip_blanks(source->line) != '#';
    return true;
}

bool reader_init(Reader *reader, FILE *stream, const char *name, LogOptions options, Error *err) {
    *reader = (Reader){.options = options};
    LineReader *source = &reader->source;
    Preamble preamble = {.separator = ANY_SEPARATOR};
    bool ok = line_reader_init(source, stream, name, err);
    for (; ok && source->line && preamble.title_count <= MAX_TITLE_LINES;
         ok = line_reader_advance(source, err)) {
        bool is_start = false;
        if (*words_skip_blanks(source->line) && !look_at_line(reader, &preamble, &is_start, err)) {
            return false;
        }
        if (is_start) {
            return true;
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
    line_reader_destroy(&reader->source);
}

bool reader_has_more(const Reader *reader) {
    return reader->source.line != NULL;
}

bool reader_next(Reader *reader, Draft *draft, Error *err) {
    return reader->is_log
               ? position_log_read(&reader->source, &reader->header, &reader->options, draft, err)
               : transcript_read(&reader->source, draft, err);
}
