/* Jansson writes all but the history and the board. A history can hold millions of positions, so
 * it is streamed; it and the board hold only numbers and letters, which need no escaping. */
#include "schema/formats/match_json.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "common/escape.h"
#include "common/text.h"
#include "schema/formats/text_writer.h"

/* Jansson escapes controls beyond ASCII only when told to escape everything, so this adds that
 * to *flags if the text has any control. */
static json_t *text_or_null(const char *text, size_t *flags) {
    if (!text) {
        return json_null();
    }
    *flags |= text_is_plain(text) ? 0 : JSON_ENSURE_ASCII;
    Buffer valid = {0};
    escape_utf8(&valid, text);
    json_t *string = valid.failed ? NULL : json_string(buffer_text(&valid));
    buffer_destroy(&valid);
    return string;
}

static json_t *integer_or_null(int64_t value, int64_t none) {
    return value == none ? json_null() : json_integer(value);
}

static int append_chunk(const char *bytes, size_t length, void *out) {
    buffer_append(out, bytes, length);
    return 0;
}

/* Takes the value over. NULL stands for one that there was no memory to make. */
static void add_value(Buffer *out, json_t *value, size_t flags) {
    out->failed |= json_dump_callback(value, append_chunk, out, JSON_COMPACT | flags) != 0;
    json_decref(value);
}

static void add_summary(Buffer *out, const Match *match) {
    const Settings *settings = &match->settings;
    char fingerprint[17];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, match->fingerprint);
    size_t flags = JSON_EMBED;
    json_t *summary =
        json_pack("{sI si si si si so so so si ss ss so so so}", "match", (json_int_t)match->id,
                  "size", settings->size, "rules", settings->rules, "seats", settings->seats,
                  "robots", settings->robots, "seed", integer_or_null(settings->seed, NO_SEED),
                  "stall", integer_or_null(settings->stall, NO_LIMIT), "max_rounds",
                  integer_or_null(settings->max_rounds, NO_LIMIT), "rounds", match->rounds,
                  "ending", ending_name(match->ending), "fingerprint", fingerprint, "tournament",
                  text_or_null(match->scheduled.tournament, &flags), "parent",
                  integer_or_null(match->parent, 0), "branch_round",
                  integer_or_null(match->branch_round, NO_ROUND));
    add_value(out, summary, flags);
}

static void add_results(Buffer *out, const Match *match) {
    size_t flags = JSON_EMBED;
    json_t *players = json_array();
    json_t *scores = json_array();
    json_t *ranks = json_array();
    json_t *faults = json_array();
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        json_t *rank = seat->rank == floor(seat->rank) ? json_integer((json_int_t)seat->rank)
                                                       : json_real(seat->rank);
        out->failed |= json_array_append_new(players, text_or_null(seat->player, &flags)) != 0;
        out->failed |= json_array_append_new(scores, json_integer(seat->score)) != 0;
        out->failed |= json_array_append_new(ranks, rank) != 0;
        if (seat->fault) {
            json_t *fault = json_pack("{si si so}", "seat", i, "round", seat->fault_round, "reason",
                                      text_or_null(seat->fault, &flags));
            out->failed |= json_array_append_new(faults, fault) != 0;
        }
    }
    json_t *results = json_pack("{so so so so}", "players", players, "scores", scores, "ranks",
                                ranks, "faults", faults);
    add_value(out, results, flags);
}

static void add_notes(TextWriter *writer, const Match *match) {
    const char *separator = "\n";
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        for (size_t i = 0; i < log->notes.count && text_writer_drain(writer); i++) {
            size_t flags = 0;
            json_t *note = json_pack("{si si so}", "seat", seat, "round", log->notes.items[i].round,
                                     "text", text_or_null(log->notes.items[i].text, &flags));
            buffer_add(&writer->text, separator);
            add_value(&writer->text, note, flags);
            separator = ",\n";
        }
    }
}

/* Where the robots and the scores stand after a round. */
typedef struct {
    int round;
    Point robots[MAX_SEATS * MAX_ROBOTS];
    int scores[MAX_SEATS];
} RoundState;

static void add_team(TextWriter *writer, const Point *team, int robots) {
    for (int robot = 0; robot < robots; robot++) {
        buffer_add(&writer->text, robot ? ",[" : "[");
        text_writer_add_number(writer, team[robot].x);
        buffer_add_char(&writer->text, ',');
        text_writer_add_number(writer, team[robot].y);
        buffer_add_char(&writer->text, ']');
    }
}

static void add_round(TextWriter *writer, const Match *match, const RoundState *state) {
    Buffer *out = &writer->text;
    int seats = match->settings.seats;
    int robots = match->settings.robots;
    buffer_printf(out, "{\"round\":%d,\"moves\":[", state->round);
    for (int seat = 0; state->round > 0 && seat < seats; seat++) {
        buffer_printf(out, "%s\"%.*s\"", seat ? "," : "", robots,
                      match_moves(match, state->round) + seat * robots);
    }
    buffer_add(out, "],\"robots\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat ? ",[" : "[");
        add_team(writer, state->robots + seat * robots, robots);
        buffer_add_char(out, ']');
    }
    buffer_add(out, "],\"scores\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat ? "," : "");
        text_writer_add_number(writer, state->scores[seat]);
    }
    buffer_add(out, state->round < match->rounds ? "]},\n" : "]}");
}

static void add_history(TextWriter *writer, const Match *match) {
    int all_robots = settings_all_robots(&match->settings);
    const ScoreChanges *changes = &match->score_changes;
    size_t next = 0;
    RoundState state = {0};
    memcpy(state.robots, match->starts, (size_t)all_robots * sizeof *match->starts);
    for (; state.round <= match->rounds && text_writer_drain(writer); state.round++) {
        for (int i = 0; state.round > 0 && i < all_robots; i++) {
            state.robots[i] = point_move(state.robots[i], match_moves(match, state.round)[i],
                                         match->settings.size);
        }
        for (; next < changes->count && changes->items[next].round <= state.round; next++) {
            state.scores[changes->items[next].seat] = changes->items[next].score;
        }
        add_round(writer, match, &state);
    }
}

bool match_json_write(const Match *match, const char *board, FILE *stream, Error *err) {
    TextWriter writer = {.stream = stream};
    Buffer *out = &writer.text;
    buffer_add(out, "{");
    add_summary(out, match);
    buffer_add(out, ",\n");
    add_results(out, match);
    buffer_add(out, ",\n\"notes\":[");
    add_notes(&writer, match);
    buffer_add(out, "],\n\"history\":[\n");
    add_history(&writer, match);
    buffer_add(out, "],\n\"board\":[");
    int size = match->settings.size;
    for (int y = 0; y < size; y++) {
        buffer_printf(out, "%s\n\"%.*s\"", y ? "," : "", size, board + y * size);
    }
    buffer_add(out, "]}\n");
    return text_writer_finish(&writer, err);
}
