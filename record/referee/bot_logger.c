#include "record/referee/bot_logger.h"

#include <ctype.h>
#include <string.h>

#include "common/escape.h"

enum { MAX_QUOTED_BYTES = 200 };

void bot_logger_destroy(BotLogger *logger) {
    buffer_destroy(&logger->notes);
}

void bot_logger_add_note(BotLogger *logger, const char *text, size_t length) {
    if (logger->log->dropped_note_bytes > 0 || logger->note_bytes + length >= MAX_NOTE_BYTES) {
        logger->log->dropped_note_bytes += (int64_t)length + 1;
        return;
    }
    logger->note_bytes += length + 1;
    for (size_t i = 0; i < length; i++) {
        buffer_add_char(&logger->notes, text[i] ? text[i] : ' ');
    }
    buffer_add_char(&logger->notes, '\n');
}

void bot_logger_add_errors(BotLogger *logger, const char *bytes, size_t length) {
    buffer_append(&logger->log->standard_error, bytes, length);
    /* Trimming at every line would move the whole tail each time. */
    if (logger->log->standard_error.length > 2 * (size_t)MAX_STDERR_BYTES) {
        bot_logger_trim(logger);
    }
}

void bot_logger_trim(BotLogger *logger) {
    Buffer *errors = &logger->log->standard_error;
    if (errors->length > MAX_STDERR_BYTES) {
        size_t excess = errors->length - MAX_STDERR_BYTES;
        memmove(errors->bytes, errors->bytes + excess, MAX_STDERR_BYTES + 1);
        errors->length = MAX_STDERR_BYTES;
        logger->log->dropped_error_bytes += (int64_t)excess;
    }
}

bool bot_logger_close_round(BotLogger *logger, int round, Error *err) {
    Buffer *notes = &logger->notes;
    if (notes->failed || logger->log->standard_error.failed) {
        return FAIL_MEMORY(err);
    }
    if (notes->length == 0) {
        return true;
    }
    notes->bytes[notes->length - 1] = '\0'; /* newlines only separate them */
    Buffer valid = {0};
    escape_utf8(&valid, notes->bytes);
    buffer_clear(notes);
    char *text = valid.failed ? NULL : strdup(buffer_text(&valid));
    buffer_destroy(&valid);
    if (!text || !ARRAY_PUSH(&logger->log->notes, (Note){round, text})) {
        free(text);
        return FAIL_MEMORY(err);
    }
    return true;
}

/* Java and Node.js end an error with its stack, indented, and Node.js then signs off. */
static bool is_trailer(const char *line) {
    return isspace((unsigned char)*line) || *line == '}' ||
           strncmp(line, "Node.js v", strlen("Node.js v")) == 0;
}

void bot_log_quote_errors(const BotLog *log, Error *err) {
    const char *text = buffer_text(&log->standard_error);
    const char *end = text + log->standard_error.length;
    const char *quoted = NULL;
    for (const char *line = text; line < end;) {
        bool is_blank = strspn(line, " \t\r") >= strcspn(line, "\n");
        quoted = !is_blank && (!quoted || is_trailer(quoted) || !is_trailer(line)) ? line : quoted;
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        line = newline ? newline + 1 : end;
    }
    if (quoted) {
        Error cause = *err;
        size_t length = strcspn(quoted, "\r\n");
        error_set(err, cause.status, "%s; its standard error ends: %.*s", cause.message,
                  length < MAX_QUOTED_BYTES ? (int)length : MAX_QUOTED_BYTES, quoted);
    }
}
