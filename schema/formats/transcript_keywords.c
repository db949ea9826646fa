#include "schema/formats/transcript_keywords.h"

#include <ctype.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "common/text.h"
#include "schema/formats/words.h"

void statements_init(TranscriptState *said, Draft *draft) {
    *said = (TranscriptState){.draft = draft, .settings = {.rules = RULES_2003, .seed = NO_SEED}};
}

void statements_destroy(TranscriptState *said) {
    ARRAY_DESTROY(&said->starts);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        free(said->faults[seat]);
    }
}

char *comment_cut(char *text) {
    for (char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark == text || mark[-1] == ' ' || mark[-1] == '\t') {
            *mark = '\0';
            break;
        }
    }
    return text;
}

static bool say_once(const TranscriptState *said, const char *keyword, LineNumber *line,
                     Error *err) {
    if (*line) {
        return FAIL(err, "expected one '%s' line, found another after line %" PRId64, keyword,
                    *line);
    }
    *line = said->line;
    return true;
}

/* Refuses 10,000 and 10.000, since nothing else in the file would show a wrong reading. */
static bool read_number(char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                        Error *err) {
    text = words_trim(text);
    const char *mark = strpbrk(text, ".,");
    if (mark && strcmp(mark + 1, "000") == 0 && mark - text <= 3 && *text != '0') {
        return FAIL(err, "expected %s in digits alone, found " FOUND ", which has two readings",
                    what, text);
    }
    return whole_read(text, what, low, high, value, err);
}

static bool read_int(char *text, const char *what, int low, int high, int *value, Error *err) {
    int64_t wide = 0;
    bool ok = read_number(text, what, low, high, &wide, err);
    *value = ok ? (int)wide : 0;
    return ok;
}

static bool read_size(TranscriptState *said, char *rest, Error *err) {
    return say_once(said, "size", &said->size_line, err) &&
           read_int(rest, "a size", MIN_SIZE, MAX_SIZE, &said->settings.size, err);
}

static bool read_rules(TranscriptState *said, char *rest, Error *err) {
    return say_once(said, "rules", &said->rules_line, err) &&
           rules_read(words_trim(rest), &said->settings.rules, err);
}

static bool read_seed(TranscriptState *said, char *rest, Error *err) {
    return say_once(said, "seed", &said->seed_line, err) &&
           read_number(rest, "a seed", 0, MAX_SEED, &said->settings.seed, err);
}

static bool read_stall(TranscriptState *said, char *rest, Error *err) {
    return say_once(said, "stall", &said->draft->claims.stall_line, err) &&
           read_int(rest, "a stall limit", 1, MAX_ROUNDS, &said->settings.stall, err);
}

static bool read_max_rounds(TranscriptState *said, char *rest, Error *err) {
    return say_once(said, "max-rounds", &said->draft->claims.max_rounds_line, err) &&
           read_int(rest, "a max-rounds limit", 1, MAX_ROUNDS, &said->settings.max_rounds, err);
}

static bool read_player(TranscriptState *said, char *rest, Error *err) {
    if (said->settings.seats == MAX_SEATS) {
        return FAIL(err, "expected at most %d seats, found another player", MAX_SEATS);
    }
    const char *name = words_trim_name(rest);
    if (!name_check(name, err)) {
        return false;
    }
    snprintf(said->names[said->settings.seats++], sizeof said->names[0], "%s", name);
    return true;
}

static void close_up_commas(char *text) {
    char *to = text;
    for (char *from = text; *from;) {
        char *next = words_skip_blanks(from);
        if (next == from) {
            *to++ = *from++;
        } else {
            if (*next != ',' && to > text && to[-1] != ',') {
                *to++ = ' ';
            }
            from = next;
        }
    }
    *to = '\0';
}

/* The size may not be known yet, so the reader holds the position to the board later. */
static bool read_position(char *word, Point *position, Error *err) {
    char *comma = strchr(word, ',');
    if (!comma || strchr(comma + 1, ',')) {
        return FAIL(err, "expected a position such as 3,4, found " FOUND, word);
    }
    *comma = '\0';
    int64_t x = 0;
    int64_t y = 0;
    if (!whole_read(word, "an x", 0, MAX_SIZE - 1, &x, err) ||
        !whole_read(comma + 1, "a y", 0, MAX_SIZE - 1, &y, err)) {
        return false;
    }
    *position = point_at((int)x, (int)y);
    return true;
}

static bool read_start(TranscriptState *said, char *rest, Error *err) {
    if (said->start_count == MAX_SEATS) {
        return FAIL(err, "expected at most %d seats, found another 'start' line", MAX_SEATS);
    }
    close_up_commas(rest);
    int robots = 0;
    for (char *word; (word = words_next(&rest)); robots++) {
        Point position;
        if (robots == MAX_ROBOTS) {
            return FAIL(err, "expected at most %d robots a seat, found more", MAX_ROBOTS);
        }
        if (!read_position(word, &position, err)) {
            return false;
        }
        if (!ARRAY_PUSH(&said->starts, position)) {
            return FAIL_MEMORY(err);
        }
    }
    if (robots == 0) {
        return FAIL(err, "expected positions for 1 to %d robots, found none", MAX_ROBOTS);
    }
    if (said->start_count > 0 && robots != said->settings.robots) {
        return FAIL(err, "expected %d position%s, as the first seat has, found %d",
                    said->settings.robots, plural(said->settings.robots), robots);
    }
    said->settings.robots = robots;
    said->start_lines[said->start_count++] = said->line;
    return true;
}

static bool read_ending(TranscriptState *said, char *rest, Error *err) {
    Claims *claims = &said->draft->claims;
    if (!say_once(said, "ending", &claims->ending_line, err)) {
        return false;
    }
    const char *name = words_trim(rest);
    for (claims->ending = 0; claims->ending < ENDING_COUNT; claims->ending++) {
        if (strcasecmp(name, ending_name(claims->ending)) == 0) {
            return true;
        }
    }
    return FAIL(err, "expected full, stall, max-rounds, stopped or interrupted, found " FOUND,
                name);
}

static bool read_result(TranscriptState *said, char *rest, Error *err) {
    Claims *claims = &said->draft->claims;
    bool ok = say_once(said, "result", &claims->result_line, err);
    for (char *word; ok && (word = words_next(&rest));) {
        if (said->result_count == MAX_SEATS) {
            return FAIL(err, "expected scores for at most %d seats, found more", MAX_SEATS);
        }
        ok = read_int(word, "a score", 0, MAX_SIZE * MAX_SIZE,
                      &claims->scores[said->result_count++], err);
    }
    return ok;
}

/* A reason is bare text, or a JSON string where bare text could not say it. */
static bool read_reason(char *rest, char **reason, Error *err) {
    rest += strspn(rest, " \t");
    json_error_t stop;
    json_t *quoted =
        *rest == '"' ? json_loads(rest, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &stop) : NULL;
    bool is_quoted = quoted && !*words_skip_blanks(comment_cut(rest + stop.position));
    *reason = strdup(is_quoted ? json_string_value(quoted) : words_trim_name(comment_cut(rest)));
    json_decref(quoted);
    if (!*reason) {
        return FAIL_MEMORY(err);
    }
    return is_quoted || **reason ||
           FAIL(err, "expected 'fault SEAT ROUND REASON', found no reason");
}

static bool read_fault(TranscriptState *said, char *rest, Error *err) {
    char *seat_word = words_next(&rest);
    char *round_word = words_next(&rest);
    if (!seat_word || !round_word) {
        return FAIL(err, "expected 'fault SEAT ROUND REASON', found too few words");
    }
    int seat = tolower((unsigned char)*seat_word) - 'a';
    bool is_letter = seat >= 0 && seat < MAX_SEATS && !seat_word[1];
    if (!is_letter && !read_int(seat_word, "a seat", 0, MAX_SEATS - 1, &seat, err)) {
        return false;
    }
    char keyword[32];
    snprintf(keyword, sizeof keyword, "fault %d", seat);
    return say_once(said, keyword, &said->fault_lines[seat], err) &&
           read_int(round_word, "a round", 0, MAX_ROUNDS, &said->fault_rounds[seat], err) &&
           read_reason(rest, &said->faults[seat], err);
}

typedef struct {
    const char *keyword;
    bool (*read)(TranscriptState *said, char *rest, Error *err);
    bool is_setup;   /* must come before the rounds */
    bool keeps_hash; /* a # may be part of what it says */
} Keyword;

static const Keyword keywords[] = {
    {"size", read_size, .is_setup = true},
    {"rules", read_rules, .is_setup = true},
    {"seed", read_seed, .is_setup = true},
    {"stall", read_stall, .is_setup = true},
    {"max-rounds", read_max_rounds, .is_setup = true},
    {"player", read_player, .is_setup = true, .keeps_hash = true},
    {"start", read_start, .is_setup = true},
    {"fault", read_fault, .keeps_hash = true},
    {"ending", read_ending, .is_setup = false},
    {"result", read_result, .is_setup = false},
};

bool statements_read(TranscriptState *said, const char *keyword, char *rest, Error *err) {
    for (const Keyword *each = keywords; each < keywords + COUNT_OF(keywords); each++) {
        if (strcasecmp(keyword, each->keyword) != 0) {
            continue;
        }
        if (each->is_setup && statements_are_settled(said)) {
            return FAIL(err, "expected '%s' before the first round, found it after", each->keyword);
        }
        return each->read(said, each->keeps_hash ? rest : comment_cut(rest), err);
    }
    Suggestion suggestion = {.typed = keyword};
    for (int i = 0; i < COUNT_OF(keywords); i++) {
        suggestion_offer(&suggestion, keywords[i].keyword);
    }
    return FAIL(err, "expected a keyword or a round's number, found " FOUND "%s", keyword,
                suggestion.hint);
}
