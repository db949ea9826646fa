#include "tests/record/drill.h"

#include "record/players/catalog.h"

static void seat_player(Drill *drill, const char *player, const Settings *settings) {
    Error err;
    *drill = (Drill){0};
    const Strategy *strategy = NULL;
    double options[MAX_STRATEGY_OPTIONS];
    require_ok(strategy_parse(player, &strategy, options, &err));
    require_ok(team_init(&drill->team, strategy, options, settings, 0, &err));
    require_ok(game_init(&drill->game, settings, &err));
    require_ok(game_init(&drill->seen, settings, &err));
}

void drill_init(Drill *drill, const char *player, Settings settings, const Point *starts) {
    seat_player(drill, player, &settings);
    game_place(&drill->game, starts);
}

void drill_init_placed(Drill *drill, const char *player, Settings settings, Point others) {
    Point starts[MAX_SEATS * MAX_ROBOTS];
    for (int robot = 0; robot < COUNT_OF(starts); robot++) {
        starts[robot] = others;
    }
    seat_player(drill, player, &settings);
    team_place(&drill->team, starts);
    game_place(&drill->game, starts);
}

void drill_destroy(Drill *drill) {
    team_destroy(&drill->team);
    game_destroy(&drill->game);
    game_destroy(&drill->seen);
    ARRAY_DESTROY(&drill->fills);
}

static void update_seen(Drill *drill) {
    Game *seen = &drill->seen;
    game_copy(seen, &drill->game);
    for (size_t i = 0; i < drill->fills.count; i++) {
        Box box = drill->fills.items[i];
        for (int y = box.top; y <= box.bottom; y++) {
            for (int x = box.left; x <= box.right; x++) {
                seen->filled_count += !cell_is_filled(game_cell(seen, x, y));
                seen->cells[y * seen->stride + x] = cell_filled_by(seen->settings.seats - 1);
            }
        }
    }
}

void drill_step(Drill *drill, const char *others) {
    memset(drill->moves, MOVE_STAY, sizeof drill->moves);
    for (int i = 0; others[i]; i++) {
        drill->moves[drill->game.settings.robots + i] = others[i];
    }
    update_seen(drill);
    team_move(&drill->team, &drill->seen, drill->moves);
    game_step(&drill->game, drill->moves);
}

void drill_run(Drill *drill, int rounds) {
    for (int round = 0; round < rounds; round++) {
        drill_step(drill, "");
    }
}

void drill_expect(Drill *drill, int robot, const char *expected) {
    Buffer made = {0};
    while (made.length < strlen(expected) && !made.failed) {
        drill_step(drill, "");
        buffer_add_char(&made, drill->moves[robot]);
    }
    assert_string_equal(buffer_text(&made), expected);
    buffer_destroy(&made);
}

void drill_fill(Drill *drill, Box box) {
    require(ARRAY_PUSH(&drill->fills, box));
    update_seen(drill);
}

int drill_count(const Drill *drill, IntentKind kind) {
    int count = 0;
    for (int robot = 0; robot < drill->game.settings.robots; robot++) {
        count += drill->team.intents[robot].kind == kind;
    }
    return count;
}
