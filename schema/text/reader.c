#include "schema/text/reader.h"

#include "schema/text/transcript.h"

bool reader_init(Reader *reader, FILE *stream, const char *name, Error *err) {
    Source *source = &reader->source;
    bool ok = source_init(source, stream, name, err);
    while (ok && source->line && transcript_classify(source->line) == TRANSCRIPT_NO_LINE) {
        ok = source_advance(source, err);
    }
    return ok && ((source->line && transcript_classify(source->line) == TRANSCRIPT_OPENING) ||
                  FAIL_AT(source, source->number, err, "expected 'rectangles 1'"));
}

void reader_destroy(Reader *reader) {
    source_destroy(&reader->source);
}

bool reader_has_more(const Reader *reader) {
    return reader->source.line != NULL;
}

bool reader_next(Reader *reader, Draft *draft, Error *err) {
    return transcript_read(&reader->source, draft, err);
}
