/* The shape of a transcript, and its rounds. transcript_keywords.c reads the other lines. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/text.h"
#include "schema/formats/transcript.h"
#include "schema/formats/transcript_keywords.h"
#include "schema/formats/words.h"

static const char OPENING_WORD[] = "rectangles";

TranscriptLine transcript_classify(const char *line) {
    char copy[256];
    snprintf(copy, sizeof copy, "%s", line);
    char *rest = comment_cut(copy);
    const char *keyword = words_next(&rest);
    const char *value = words_next(&rest);
    if (!keyword || !value) {
        return TRANSCRIPT_NO_LINE;
    }
    int64_t number = 0;
    bool is_number_alone = whole_parse(value, &number) && !words_next(&rest);
    if (is_number_alone && strcasecmp(keyword, OPENING_WORD) == 0) {
        return number == TRANSCRIPT_VERSION ? TRANSCRIPT_OPENING : TRANSCRIPT_OTHER_LINE;
    }
    static const char *const settings[] = {"size", "rules", "seed", "stall", "max-rounds"};
    for (int i = 0; is_number_alone && i < COUNT_OF(settings); i++) {
        if (strcasecmp(keyword, settings[i]) == 0) {
            return TRANSCRIPT_OTHER_LINE;
        }
    }
    bool is_start = strcasecmp(keyword, "start") == 0 && strchr(value, ',');
    return is_start ? TRANSCRIPT_OTHER_LINE : TRANSCRIPT_NO_LINE;
}

static bool check_starts(const TranscriptState *said, const LineReader *source, Error *err) {
    const Settings *settings = &said->settings;
    for (size_t i = 0; i < said->starts.count; i++) {
        Point start = said->starts.items[i];
        if (!point_on_board(start, settings->size)) {
            return FAIL_AT(source, said->start_lines[i / (size_t)settings->robots], err,
                           "expected x and y from 0 to %d on a board of size %d, found %d,%d",
                           settings->size - 1, settings->size, start.x, start.y);
        }
    }
    return true;
}

/* Makes the draft's match from the lines before the rounds. */
static bool settle(TranscriptState *said, const LineReader *source, Error *err) {
    int seats = said->settings.seats;
    if (!said->size_line) {
        return FAIL_AT(source, said->line, err, "expected a 'size' line by here, found none");
    }
    if (seats == 0 || said->start_count != seats) {
        return FAIL_AT(source, said->line, err,
                       "expected a 'player' and a 'start' line for each of 1 to %d seats by here, "
                       "found %d and %d",
                       MAX_SEATS, seats, said->start_count);
    }
    Match *match = &said->draft->match;
    bool ok = check_starts(said, source, err) && match_init(match, &said->settings, err);
    for (int seat = 0; ok && seat < seats; seat++) {
        ok = match_set_player(match, seat, said->names[seat], NULL, err);
    }
    for (size_t i = 0; ok && i < said->starts.count; i++) {
        match->starts[i] = said->starts.items[i];
    }
    return ok;
}

static bool read_seat_moves(const char *word, int seat, int robots, char *moves, Error *err) {
    static const char meant[256] = {['.'] = '.', ['N'] = 'N', ['E'] = 'E', ['S'] = 'S', ['W'] = 'W',
                                    ['n'] = 'N', ['e'] = 'E', ['s'] = 'S', ['w'] = 'W'};
    int count = 0;
    while (count < robots && (moves[count] = meant[(unsigned char)word[count]])) {
        count++;
    }
    return (count == robots && !word[count]) ||
           FAIL(err, "expected %d move%s (N, E, S, W or .) for seat %d, found " FOUND, robots,
                plural(robots), seat, word);
}

static bool read_round(Draft *draft, const char *number, char *rest, Error *err) {
    const Settings *settings = &draft->match.settings;
    int64_t round = 0;
    bool is_whole = whole_parse(number, &round);
    if (is_whole && !draft_check_limits(round, settings_all_robots(settings), err)) {
        return false;
    }
    if (!is_whole || round != draft->rounds + 1) {
        return FAIL(err, "expected round %d, found " FOUND, draft->rounds + 1, number);
    }
    char moves[MAX_SEATS * MAX_ROBOTS];
    int count = 0;
    rest = comment_cut(rest);
    for (const char *word; (word = words_next(&rest)); count++) {
        if (count < settings->seats && !read_seat_moves(word, count, settings->robots,
                                                        moves + count * settings->robots, err)) {
            return false;
        }
    }
    if (count != settings->seats) {
        return FAIL(err, "expected %d word%s of moves, one for each seat, found %d",
                    settings->seats, plural(settings->seats), count);
    }
    return draft_add_round(draft, moves, err);
}

static bool read_line(TranscriptState *said, const LineReader *source, Error *err) {
    char *rest = source->line;
    const char *first = words_next(&rest);
    if (!first || *first == '#') {
        return true;
    }
    said->line = source->number;
    bool ok = false;
    if (isdigit((unsigned char)*first)) {
        if (!statements_are_settled(said) && !settle(said, source, err)) {
            return false;
        }
        ok = read_round(said->draft, first, rest, err);
    } else if (strcasecmp(first, OPENING_WORD) == 0) {
        ok = FAIL(err, "expected transcript version %d, found " FOUND, TRANSCRIPT_VERSION,
                  words_trim(rest));
    } else {
        ok = statements_read(said, first, rest, err);
    }
    return ok || line_reader_blame(source, said->line, err);
}

static bool take_faults(const TranscriptState *said, const LineReader *source, Error *err) {
    Draft *draft = said->draft;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        LineNumber line = said->fault_lines[seat];
        int round = said->fault_rounds[seat];
        if (!line) {
            continue;
        }
        if (seat >= said->settings.seats) {
            return FAIL_AT(source, line, err, "expected a seat from 0 to %d, found %d",
                           said->settings.seats - 1, seat);
        }
        /* A simulator may stop at a fault, without playing that round. */
        if (round > draft->rounds + 1) {
            return FAIL_AT(source, line, err,
                           "expected a fault in a round of the match, whose last is %d, found %d",
                           draft->rounds, round);
        }
        if (!match_set_fault(&draft->match, seat, round, said->faults[seat], err)) {
            return false;
        }
    }
    return true;
}

static bool conclude(TranscriptState *said, const LineReader *source, Error *err) {
    if (!statements_are_settled(said) && !settle(said, source, err)) {
        return false;
    }
    said->draft->claims.last_line = said->line;
    LineNumber result_line = said->draft->claims.result_line;
    int seats = said->settings.seats;
    if (result_line && said->result_count != seats) {
        return FAIL_AT(source, result_line, err, "expected %d score%s, one for each seat, found %d",
                       seats, plural(seats), said->result_count);
    }
    return take_faults(said, source, err);
}

/* Most lines are rounds, which need no closer look. */
static bool opens_match(const char *line) {
    return !isdigit((unsigned char)*line) && transcript_classify(line) == TRANSCRIPT_OPENING;
}

bool transcript_read(LineReader *source, Draft *draft, Error *err) {
    TranscriptState said;
    statements_init(&said, draft);
    said.line = source->number;
    bool ok = line_reader_advance(source, err);
    while (ok && source->line && !opens_match(source->line)) {
        ok = read_line(&said, source, err) && line_reader_advance(source, err);
    }
    ok = ok && conclude(&said, source, err);
    statements_destroy(&said);
    return ok;
}
