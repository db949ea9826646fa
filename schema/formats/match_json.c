/* Jansson writes all but the history and the board. A history can hold millions of positions, so
 * it is streamed; it and the board hold only numbers and letters, which need no escaping. */
#include "schema/formats/match_json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "common/json_text.h"
#include "schema/formats/text_writer.h"

static void add_summary(Buffer *out, const Match *match) {
    const Settings *settings = &match->settings;
    char fingerprint[17];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, match->fingerprint);
    json_t *summary =
        json_pack("{sI si si si si so so so si ss ss so so so}", "match", (json_int_t)match->id,
                  "size", settings->size, "rules", settings->rules, "seats", settings->seats,
                  "robots", settings->robots, "seed", json_integer_or_null(settings->seed, NO_SEED),
                  "stall", json_integer_or_null(settings->stall, NO_LIMIT), "max_rounds",
                  json_integer_or_null(settings->max_rounds, NO_LIMIT), "rounds", match->rounds,
                  "ending", ending_name(match->ending), "fingerprint", fingerprint, "tournament",
                  json_text_or_null(match->scheduled.tournament), "parent",
                  json_integer_or_null(match->parent, 0), "branch_round",
                  json_integer_or_null(match->branch_round, NO_ROUND));
    json_append_new(out, summary, JSON_EMBED);
}

static void add_results(Buffer *out, const Match *match) {
    json_t *players = json_array();
    json_t *scores = json_array();
    json_t *ranks = json_array();
    json_t *faults = json_array();
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        json_t *rank = seat->rank == floor(seat->rank) ? json_integer((json_int_t)seat->rank)
                                                       : json_real(seat->rank);
        out->failed |= json_array_append_new(players, json_text_or_null(seat->player)) != 0;
        out->failed |= json_array_append_new(scores, json_integer(seat->score)) != 0;
        out->failed |= json_array_append_new(ranks, rank) != 0;
        if (seat->fault) {
            json_t *fault = json_pack("{si si so}", "seat", i, "round", seat->fault_round, "reason",
                                      json_text_or_null(seat->fault));
            out->failed |= json_array_append_new(faults, fault) != 0;
        }
    }
    json_t *results = json_pack("{so so so so}", "players", players, "scores", scores, "ranks",
                                ranks, "faults", faults);
    json_append_new(out, results, JSON_EMBED);
}

static void add_notes(TextWriter *writer, const Match *match) {
    const char *separator = "\n";
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        for (size_t i = 0; i < log->notes.count && text_writer_drain(writer); i++) {
            json_t *note = json_pack("{si si so}", "seat", seat, "round", log->notes.items[i].round,
                                     "text", json_text_or_null(log->notes.items[i].text));
            buffer_add(&writer->text, separator);
            json_append_new(&writer->text, note, 0);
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
