#include "render/report/round_deltas.h"

#include "replay/engine/game.h"

/* The insides of the JSON strings and arrays, as they grow side by side. */
typedef struct {
    Buffer steps, run_counts, places, lengths, letters;
} RoundDeltas;

static void add_number(Buffer *list, int number) {
    buffer_printf(list, "%s%d", list->length > 0 ? "," : "", number);
}

/* For the round that the game is about to play. */
static void add_steps(RoundDeltas *deltas, const Game *game, const char *moves) {
    for (int i = 0; i < settings_all_robots(&game->settings); i++) {
        Point from = game->robots[i];
        bool stays = point_equal(from, point_move(from, moves[i], game->settings.size));
        buffer_add_char(&deltas->steps, (char)(stays ? MOVE_STAY : moves[i]));
    }
}

static int run_length(const CellChange *changes, int count) {
    int length = 1;
    while (length < count && changes[length].after == changes[0].after &&
           point_equal(changes[length].at, point_at(changes[0].at.x + length, changes[0].at.y))) {
        length++;
    }
    return length;
}

static void add_changes(RoundDeltas *deltas, const Game *game) {
    int runs = 0;
    for (int i = 0; i < game->change_count; runs++) {
        const CellChange *first = &game->changes[i];
        int length = run_length(first, game->change_count - i);
        add_number(&deltas->places, first->at.y * game->settings.size + first->at.x);
        add_number(&deltas->lengths, length);
        buffer_add_char(&deltas->letters, cell_letter(first->after));
        i += length;
    }
    add_number(&deltas->run_counts, runs);
}

/* Empties the part. */
static void move_part(Buffer *out, const char *before, Buffer *part, const char *after) {
    buffer_add(out, before);
    buffer_append(out, buffer_text(part), part->length);
    buffer_add(out, after);
    out->failed |= part->failed;
    buffer_destroy(part);
}

bool round_deltas_write(const Match *match, Buffer *out, Error *err) {
    Game game;
    if (!game_start(&game, match, err)) {
        game_destroy(&game);
        return false;
    }
    RoundDeltas deltas = {0};
    add_changes(&deltas, &game);
    while (game.round < match->rounds) {
        add_steps(&deltas, &game, match_moves(match, game.round + 1));
        game_advance(&game, match);
        add_changes(&deltas, &game);
    }
    game_destroy(&game);

    move_part(out, "\"steps\":\"", &deltas.steps, "\",");
    move_part(out, "\"changes\":{\"runCounts\":[", &deltas.run_counts, "],");
    move_part(out, "\"places\":[", &deltas.places, "],");
    move_part(out, "\"lengths\":[", &deltas.lengths, "],");
    move_part(out, "\"letters\":\"", &deltas.letters, "\"}");
    return true;
}
