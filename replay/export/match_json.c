#include "replay/export/match_json.h"

#include <inttypes.h>

#include "common/escape.h"
#include "replay/engine/game.h"
#include "schema/formats/text_writer.h"

/* Each of these two adds a field that is not its object's first. */
static void add_number_field(Buffer *out, const char *key, int64_t value, int64_t none) {
    if (value == none) {
        buffer_printf(out, ",\"%s\":null", key);
    } else {
        buffer_printf(out, ",\"%s\":%" PRId64, key, value);
    }
}

static void add_text_field(Buffer *out, const char *key, const char *text) {
    buffer_printf(out, ",\"%s\":", key);
    if (text) {
        escape_json(out, text);
    } else {
        buffer_add(out, "null");
    }
}

static void add_summary(Buffer *out, const Match *match) {
    const Settings *settings = &match->settings;
    buffer_printf(out, "{\"match\":%" PRId64 ",\"size\":%d,\"rules\":%d,\"seats\":%d,\"robots\":%d",
                  match->id, settings->size, settings->rules, settings->seats, settings->robots);
    add_number_field(out, "seed", settings->seed, NO_SEED);
    add_number_field(out, "stall", settings->stall, NO_LIMIT);
    add_number_field(out, "max_rounds", settings->max_rounds, NO_LIMIT);
    buffer_printf(out, ",\"rounds\":%d,\"ending\":\"%s\",\"fingerprint\":\"%016" PRIx64 "\"",
                  match->rounds, ending_name(match->ending), match->fingerprint);
    add_text_field(out, "tournament", match->scheduled.tournament);
    add_number_field(out, "parent", match->parent, 0);
    add_number_field(out, "branch_round", match->branch_round, NO_ROUND);
}

static void add_results(Buffer *out, const Match *match) {
    int seats = match->settings.seats;
    buffer_add(out, ",\n\"players\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat ? "," : "");
        escape_json(out, match->seats[seat].player);
    }
    buffer_add(out, "],\"scores\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_printf(out, "%s%d", seat ? "," : "", match->seats[seat].score);
    }
    buffer_add(out, "],\"ranks\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_printf(out, "%s%g", seat ? "," : "", match->seats[seat].rank);
    }
    buffer_add(out, "],\"faults\":[");
    const char *comma = "";
    for (int seat = 0; seat < seats; seat++) {
        if (match->seats[seat].fault) {
            buffer_printf(out, "%s{\"seat\":%d,\"round\":%d", comma, seat,
                          match->seats[seat].fault_round);
            add_text_field(out, "reason", match->seats[seat].fault);
            buffer_add_char(out, '}');
            comma = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void add_notes(Buffer *out, const Match *match) {
    buffer_add(out, ",\n\"notes\":[");
    const char *comma = "";
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        for (size_t i = 0; i < log->notes.count; i++) {
            buffer_printf(out, "%s\n{\"seat\":%d,\"round\":%d", comma, seat,
                          log->notes.items[i].round);
            add_text_field(out, "text", log->notes.items[i].text);
            buffer_add_char(out, '}');
            comma = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void add_team(TextWriter *sink, const Point *team, int robots) {
    for (int robot = 0; robot < robots; robot++) {
        buffer_add(&sink->text, robot ? ",[" : "[");
        text_writer_add_number(sink, team[robot].x);
        buffer_add_char(&sink->text, ',');
        text_writer_add_number(sink, team[robot].y);
        buffer_add_char(&sink->text, ']');
    }
}

static void add_round(TextWriter *sink, const Match *match, const Game *game) {
    Buffer *out = &sink->text;
    int seats = match->settings.seats;
    int robots = match->settings.robots;
    buffer_printf(out, "{\"round\":%d,\"moves\":[", game->round);
    for (int seat = 0; game->round > 0 && seat < seats; seat++) {
        buffer_printf(out, "%s\"%.*s\"", seat ? "," : "", robots,
                      match_moves(match, game->round) + seat * robots);
    }
    buffer_add(out, "],\"robots\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat ? ",[" : "[");
        add_team(sink, game_team(game, seat), robots);
        buffer_add_char(out, ']');
    }
    buffer_add(out, "],\"scores\":[");
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat ? "," : "");
        text_writer_add_number(sink, game->scores[seat]);
    }
    buffer_add(out, game->round < match->rounds ? "]},\n" : "]}],\n");
}

static void add_board(Buffer *out, const Game *game) {
    int size = game->settings.size;
    buffer_add(out, "\"board\":[");
    for (int y = 0; y < size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        buffer_printf(out, "%s\n\"%.*s\"", y ? "," : "", size, letters);
    }
    buffer_add(out, "]}\n");
}

bool match_json_write(const Match *match, FILE *stream, Error *err) {
    Game game;
    bool ok = game_start(&game, match, err);
    if (ok) {
        TextWriter sink = {.stream = stream};
        add_summary(&sink.text, match);
        add_results(&sink.text, match);
        add_notes(&sink.text, match);
        buffer_add(&sink.text, ",\n\"history\":[\n");
        do {
            add_round(&sink, match, &game);
        } while (text_writer_drain(&sink) && game_advance(&game, match));
        add_board(&sink.text, &game);
        ok = text_writer_finish(&sink, err);
    }
    game_destroy(&game);
    return ok;
}
