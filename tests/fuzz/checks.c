#include "tests/fuzz/checks.h"

#include <ctype.h>
#include <string.h>

#include "record/import/play.h"
#include "replay/engine/verify.h"
#include "schema/formats/transcript.h"
#include "schema/store/identity.h"

#define INPUT_NAME "input"

void check_failed(const char *file, int line, const char *why) {
    fprintf(stderr, "%s:%d: %s\n", file, line, why);
    abort();
}

char *write_to_text(MatchWriter write, const Match *match) {
    Error err;
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    check(stream);
    check_ok(write(match, stream, &err));
    check(fclose(stream) == 0);
    return text;
}

/* Exports the match, imports that as the copy, and checks that the copy exports the same. */
static void copy_through(MatchWriter write, const Match *match, Match *copy) {
    char *text = write_to_text(write, match);
    FILE *stream = fmemopen(text, strlen(text), "r");
    check(stream);
    Error err;
    Reader reader;
    check_ok(reader_init(&reader, stream, "export", (LogOptions){0}, &err));
    check_ok(import_next_match(&reader, copy, &err));
    check(!reader_has_more(&reader));
    char *again = write_to_text(write, copy);
    check(strcmp(text, again) == 0);
    reader_destroy(&reader);
    fclose(stream);
    free(again);
    free(text);
}

static void check_match(const Match *match) {
    Error err;
    check_ok(verify_match(match, &(Damage){.round = NO_ROUND}, &err));

    Match copy;
    copy_through(transcript_write, match, &copy);
    check(match_is_same(match, &copy, SAME_PLAY));
    match_destroy(&copy);

    copy_through(position_log_write, match, &copy);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        check(strcmp(copy.seats[seat].player, match->seats[seat].player) == 0);
        check(copy.seats[seat].score == match->seats[seat].score);
    }
    match_destroy(&copy);
}

void check_import(const uint8_t *data, size_t size, LogOptions options) {
    FILE *stream = fmemopen((void *)data, size, "r");
    check(stream);
    Error err = {0};
    Reader reader;
    bool ok = reader_init(&reader, stream, INPUT_NAME, options, &err);
    while (ok && reader_has_more(&reader)) {
        Match match;
        ok = import_next_match(&reader, &match, &err);
        if (ok) {
            check_match(&match);
        }
        match_destroy(&match);
    }
    size_t prefix = strlen(INPUT_NAME ":");
    check_ok(ok ||
             (err.status == STATUS_FAILED && strncmp(err.message, INPUT_NAME ":", prefix) == 0 &&
              isdigit((unsigned char)err.message[prefix])));
    reader_destroy(&reader);
    fclose(stream);
}
