/* What a bot's lines mean. */
#include <strings.h>

#include "common/number.h"
#include "common/text.h"
#include "replay/protocol/protocol.h"

enum { MAX_QUOTED_BYTES = 40 };

#define STRAY_TEXT_ADVICE                                                                          \
    "; standard output is for answers only, so print other text to standard error"

typedef struct {
    const char *at, *end;
} Cursor;

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

/* False at the end of the line. */
static bool skip_blanks(Cursor *cursor) {
    while (cursor->at < cursor->end && is_blank(*cursor->at)) {
        cursor->at++;
    }
    return cursor->at < cursor->end;
}

/* Puts the start of the line before the error's message, in characters that are safe to store as
 * a fault's reason: a transcript would take a # for the start of a comment. Always false. */
static bool fail_quoting(const char *line, size_t length, Error *err) {
    while (length > 0 && is_blank(line[length - 1])) {
        length--;
    }
    char quoted[MAX_QUOTED_BYTES + 1] = {0};
    for (size_t i = 0; i < length && i < MAX_QUOTED_BYTES; i++) {
        quoted[i] = line[i] >= ' ' && line[i] <= '~' && line[i] != '#' ? line[i] : '?';
    }
    return FAIL_IN(err, "answered '%s%s'", quoted, length > MAX_QUOTED_BYTES ? "..." : "");
}

bool protocol_is_blank(const char *line, size_t length) {
    return !skip_blanks(&(Cursor){line, line + length});
}

bool protocol_read_note(const char *line, size_t length, size_t *start, size_t *end) {
    static const char keyword[] = "note";
    const size_t keyword_length = strlen(keyword);
    Cursor cursor = {line, line + length};
    skip_blanks(&cursor);
    if ((size_t)(cursor.end - cursor.at) < keyword_length ||
        strncasecmp(cursor.at, keyword, keyword_length) != 0) {
        return false;
    }
    cursor.at += keyword_length;
    if (cursor.at < cursor.end && !is_blank(*cursor.at++)) {
        return false;
    }
    while (cursor.end > cursor.at && is_blank(cursor.end[-1])) {
        cursor.end--;
    }
    *start = (size_t)(cursor.at - line);
    *end = (size_t)(cursor.end - line);
    return true;
}

static bool take_character(Cursor *cursor, char wanted) {
    bool is_there = skip_blanks(cursor) && *cursor->at == wanted;
    cursor->at += is_there;
    return is_there;
}

/* A number that is off every board comes back as one that is just off. */
static bool take_coordinate(Cursor *cursor, int *value) {
    bool is_negative = take_character(cursor, '-');
    const char *first = cursor->at;
    int magnitude = 0;
    for (; cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9'; cursor->at++) {
        magnitude = min_int(magnitude * 10 + (*cursor->at - '0'), MAX_SIZE);
    }
    *value = is_negative ? -magnitude : magnitude;
    return cursor->at > first;
}

static bool read_places(Cursor cursor, const Settings *settings, Point *places, Error *err) {
    int count = 0;
    for (; skip_blanks(&cursor); count++) {
        int x = 0;
        int y = 0;
        if (!take_coordinate(&cursor, &x) || !take_character(&cursor, ',') ||
            !take_coordinate(&cursor, &y)) {
            return FAIL(err, "expected an x,y for each robot%s",
                        count == 0 ? STRAY_TEXT_ADVICE : "");
        }
        if (count >= settings->robots) {
            continue;
        }
        places[count] = point_at(x, y);
        if (!point_on_board(places[count], settings->size)) {
            return FAIL(err, "robot %d is off the board, where x and y run from 0 to %d", count,
                        settings->size - 1);
        }
    }
    return count == settings->robots || FAIL(err, "expected %d position%s, found %d",
                                             settings->robots, plural(settings->robots), count);
}

static bool read_moves(Cursor cursor, const Settings *settings, char *moves, Error *err) {
    int count = 0;
    for (; skip_blanks(&cursor); count++) {
        char letter = *cursor.at++;
        char move = letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
        if (!move_is_valid(move)) {
            return FAIL(
                err,
                "expected one of N, E, S, W and . for each robot, or a note" STRAY_TEXT_ADVICE);
        }
        if (count < settings->robots) {
            moves[count] = move;
        }
    }
    return count == settings->robots || FAIL(err, "expected %d move%s, found %d", settings->robots,
                                             plural(settings->robots), count);
}

bool protocol_read_places(const char *line, size_t length, const Settings *settings, Point *places,
                          Error *err) {
    return read_places((Cursor){line, line + length}, settings, places, err) ||
           fail_quoting(line, length, err);
}

bool protocol_read_moves(const char *line, size_t length, const Settings *settings, char *moves,
                         Error *err) {
    return read_moves((Cursor){line, line + length}, settings, moves, err) ||
           fail_quoting(line, length, err);
}
