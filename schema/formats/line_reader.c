#include "schema/formats/line_reader.h"

#include <string.h>

#include "common/array.h"
#include "common/text.h"
#include "schema/match/limits.h"

enum {
    CHUNK_BYTES = 16 << 10,
    MAX_GROWTH = 3,     /* bytes of UTF-8 for a byte of any other encoding */
    DOS_END_MARK = 0x1a /* Ctrl-Z, which old tools put after the last line */
};

static const char UTF8_MARK[] = "\xef\xbb\xbf";

typedef struct Chunks {
    char raw[CHUNK_BYTES]; /* read, and not yet decoded */
    size_t raw_length;
    char text[CHUNK_BYTES * MAX_GROWTH + 1]; /* ends with a NUL */
    size_t at, length;
} Chunks;

typedef struct {
    const char *start;
    size_t length;
    const char *meaning;
} Signature;

bool line_reader_blame(const LineReader *source, LineNumber line, Error *err) {
    return FAIL_IN(err, "%s:%" PRId64, source->name, line > 0 ? line : 1);
}

static const char *identify(const Chunks *chunks, const Signature *signatures) {
    for (const Signature *each = signatures; each->start; each++) {
        if (chunks->raw_length >= each->length &&
            memcmp(chunks->raw, each->start, each->length) == 0) {
            return each->meaning;
        }
    }
    return NULL;
}

static const char *binary_kind(const Chunks *chunks) {
    static const Signature kinds[] = {
        {"PK\3\4", 4, "a workbook or a zip archive; save the sheet as CSV, or unpack it"},
        {"\xd0\xcf\x11\xe0", 4, "a workbook; save the sheet as CSV"},
        {"\x1f\x8b", 2, "gzip data; pipe it in through zcat"},
        {"SQLite format 3", 16, "a database; 'rect record merge' takes those"},
        {"{\"match\":", 9, "a JSON export; export the match as a transcript instead"},
        {0},
    };
    return identify(chunks, kinds);
}

/* The name that iconv has for the encoding, or NULL for UTF-8 with Windows-1252 to fall back on.
 * A byte-order mark outranks what the user gave, which may be meant for other files. */
static const char *choose_encoding(const Chunks *chunks, const char *given) {
    static const Signature marks[] = {
        {"\xff\xfe\0\0", 4, "UTF-32LE"},
        {"\0\0\xfe\xff", 4, "UTF-32BE"},
        {"\xff\xfe", 2, "UTF-16LE"},
        {"\xfe\xff", 2, "UTF-16BE"},
        {0},
    };
    static const Signature utf8_mark[] = {{UTF8_MARK, 3, "UTF-8"}, {0}};
    const char *marked = identify(chunks, marks);
    const char *raw = chunks->raw;
    if (given && !marked) {
        return identify(chunks, utf8_mark) ? "UTF-8" : given;
    }
    if (marked || chunks->raw_length < 4) {
        return marked;
    }
    /* With no mark, ASCII in UTF-16 shows as a zero in every other byte. */
    if (raw[0] && !raw[1] && raw[2] && !raw[3]) {
        return "UTF-16LE";
    }
    return !raw[0] && raw[1] && !raw[2] && raw[3] ? "UTF-16BE" : NULL;
}

static bool is_open(iconv_t converter) {
    return converter && (intptr_t)converter != -1;
}

bool encoding_check(const char *encoding, Error *err) {
    iconv_t converter = encoding && *encoding ? iconv_open("UTF-8", encoding) : NULL;
    if (is_open(converter)) {
        iconv_close(converter);
        return true;
    }
    return !encoding ||
           FAIL_USAGE(err, "'%s' is not an encoding; 'iconv --list' names them", encoding);
}

static bool open_converter(LineReader *source, const char *from, Error *err) {
    source->converter = iconv_open("UTF-8", from);
    return is_open(source->converter) ||
           FAIL_ERRNO(err, "%s: cannot convert from %s", source->name, from);
}

static bool read_raw(LineReader *source, Error *err) {
    Chunks *chunks = source->chunks;
    if (!feof(source->stream)) {
        chunks->raw_length += fread(chunks->raw + chunks->raw_length, 1,
                                    sizeof chunks->raw - chunks->raw_length, source->stream);
    }
    return !ferror(source->stream) || FAIL_ERRNO(err, "cannot read %s", source->name);
}

/* Leaves the text empty only at the end of the input. */
static bool refill(LineReader *source, Error *err) {
    if (!read_raw(source, err)) {
        return false;
    }
    Chunks *chunks = source->chunks;
    if (source->encoding) {
        /* What iconv cannot take stays for the next call, so the lines before it are read first.
         * With no input it gives up a last letter that it held in case an accent followed. */
        char *from = chunks->raw_length > 0 ? chunks->raw : NULL;
        char *to = chunks->text;
        size_t room = sizeof chunks->text - 1;
        iconv(source->converter, &from, &chunks->raw_length, &to, &room);
        memmove(chunks->raw, from ? from : chunks->raw, chunks->raw_length);
        chunks->length = (size_t)(to - chunks->text);
    } else {
        memcpy(chunks->text, chunks->raw, chunks->raw_length);
        chunks->length = chunks->raw_length;
        chunks->raw_length = 0;
    }
    chunks->at = 0;
    chunks->text[chunks->length] = '\0';
    return chunks->length > 0 || chunks->raw_length == 0 ||
           FAIL_AT(source, source->number, err,
                   "expected %s throughout, found a character that is not", source->encoding);
}

/* Gathers the bytes up to the next line end, or to the end of the input. */
static bool assemble_line(LineReader *source, bool *has_line_end, Error *err) {
    Chunks *chunks = source->chunks;
    while (!*has_line_end) {
        if (chunks->at == chunks->length && !refill(source, err)) {
            return false;
        }
        if (chunks->length == 0) {
            break;
        }
        chunks->at += source->is_after_return && chunks->text[chunks->at] == '\n';
        source->is_after_return = false;

        size_t length = strcspn(chunks->text + chunks->at, "\r\n");
        buffer_append(&source->assembled, chunks->text + chunks->at, length);
        chunks->at += length;
        if (source->assembled.length > MAX_LINE_BYTES) {
            return FAIL_AT(source, source->number, err,
                           "expected a line of at most %d bytes (64 KiB), found a longer one",
                           MAX_LINE_BYTES);
        }
        if (chunks->at < chunks->length) {
            char stop = chunks->text[chunks->at++];
            if (stop == '\0') {
                return FAIL_AT(source, source->number, err, "expected text, found a NUL byte");
            }
            source->is_after_return = stop == '\r';
            *has_line_end = true;
        }
    }
    return true;
}

static bool assume_windows_1252(LineReader *source, Error *err) {
    if (!source->converter && !open_converter(source, "WINDOWS-1252", err)) {
        return false;
    }
    source->assumed_line = source->assumed_line ? source->assumed_line : source->number;
    char *from = source->assembled.bytes;
    size_t left = source->assembled.length;
    size_t room = left * MAX_GROWTH;
    char *converted = malloc(room);
    if (!converted) {
        return FAIL_MEMORY(err);
    }
    char *to = converted;
    iconv(source->converter, &from, &left, &to, &room);
    bool ok = left == 0 || FAIL_AT(source, source->number, err,
                                   "expected UTF-8 or Windows-1252, found the byte 0x%02x; give "
                                   "--encoding, such as cp1250, cp1251 or shift-jis",
                                   (unsigned char)*from);
    buffer_clear(&source->assembled);
    buffer_append(&source->assembled, converted, (size_t)(to - converted));
    free(converted);
    return ok;
}

bool line_reader_advance(LineReader *source, Error *err) {
    Buffer *assembled = &source->assembled;
    buffer_clear(assembled);
    source->line = NULL;
    source->number++;
    bool has_line_end = false;
    if (!assemble_line(source, &has_line_end, err) ||
        !(source->encoding || text_is_utf8(buffer_text(assembled)) ||
          assume_windows_1252(source, err))) {
        return false;
    }
    bool is_blank =
        assembled->length == 0 || (assembled->length == 1 && assembled->bytes[0] == DOS_END_MARK);
    if (is_blank && !has_line_end && !assembled->failed) {
        source->number--;
        return true;
    }
    buffer_append(assembled, "", 1); /* so that an empty line has memory too */
    if (assembled->failed) {
        return FAIL_MEMORY(err);
    }
    /* Files joined with cat have byte-order marks in the middle. */
    source->line = assembled->bytes;
    while (strncmp(source->line, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
        source->line += strlen(UTF8_MARK);
    }
    return true;
}

bool line_reader_init(LineReader *source, FILE *stream, const char *name, const char *encoding,
                      Error *err) {
    *source = (LineReader){.name = name, .stream = stream, .chunks = malloc(sizeof(Chunks))};
    Chunks *chunks = source->chunks;
    if (!chunks) {
        return FAIL_MEMORY(err);
    }
    chunks->raw_length = chunks->at = chunks->length = 0;
    if (!read_raw(source, err)) {
        return false;
    }
    const char *kind = binary_kind(chunks);
    if (kind) {
        return FAIL_AT(source, 1, err, "expected text, found %s", kind);
    }
    source->encoding = choose_encoding(chunks, encoding);
    return (!source->encoding || open_converter(source, source->encoding, err)) &&
           line_reader_advance(source, err);
}

void line_reader_destroy(LineReader *source) {
    if (is_open(source->converter)) {
        iconv_close(source->converter);
    }
    free(source->chunks);
    buffer_destroy(&source->assembled);
    *source = (LineReader){0};
}
