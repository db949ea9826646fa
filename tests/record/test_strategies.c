/* What every built-in strategy promises. */
#include <inttypes.h>

#include "record/players/catalog.h"
#include "tests/support/testing.h"

/* Every strategy, and every option at least once. A fingerprint combines the matches in
 * `fingerprints_are_pinned`; it changes only when some player's moves do. */
static const struct {
    const char *text;
    uint64_t fingerprint;
} players[] = {
    {"localized", 0x40c542ed6051ae4b},
    {"localized:riskiness=0", 0x3e59f119d1108544},
    {"localized:riskiness=1", 0x6ee409539f9c276f},
    {"localized:relocate=1", 0xd6f51927327568b1},
    {"localized:anti-chase=1", 0xdb5fb80e5e2507fc},
    {"mission", 0x16cab0c0cab57e66},
    {"moon", 0x2251100bf1befc76},
    {"diagonal", 0xae119b0f9a80d664},
    {"diagonal-chaser", 0xfedc31a1b5d45b33},
    {"chaser", 0xca15d93d46f1788b},
    {"grid", 0x261c3238ba22c85e},
    {"grid-chaser", 0x23f4472c71b4a636},
    {"grid-chaser:rounds=10", 0xf47eac04ca0dfa04},
    {"army", 0x3d1903735304e2ed},
    {"forward-army", 0x60300dc99456e393},
    {"uber", 0x710fa3c279bfb5d4},
    {"uber:target=higher", 0x544dc5c8a22b3733},
    {"uber:target=nearest", 0xf6ed1b9c850a4d8b},
    {"uber:tie=prowl", 0x710fa3c279bfb5d4},
    {"stopper", 0x703265998e2a1553},
    {"stopper:resume=never", 0xf4a430c568af70e5},
    {"stopper:scope=team", 0x670a03957e02fe36},
    {"mason", 0x95e2fa6127bdf3b5},
    {"mason:effort=1", 0xc4d4499ff354c794},
    {"random", 0x3ad5fe81845a6dea},
    {"idle", 0xc0f4e0d37d14baad},
};

TEST(the_list_covers_the_catalog) {
    for (const Strategy *const *strategy = strategy_catalog; *strategy; strategy++) {
        bool is_listed = false;
        for (int i = 0; i < COUNT_OF(players); i++) {
            is_listed |= strcmp(players[i].text, (*strategy)->name) == 0;
        }
        require(is_listed);
    }
}

static void check_round(const Team *team, const char *moves) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        Intent intent = team->intents[robot];
        require(move_is_valid(moves[robot]));
        if (intent.kind != INTENT_PLAY) {
            require(intent.target >= 0 && intent.target < settings_all_robots(&team->settings));
            require(intent.target / team->settings.robots != team->seat);
        }
        bool means_to_stay = intent.kind == INTENT_COUNTER_STOP || intent.kind == INTENT_STANDOFF;
        require(!means_to_stay || moves[robot] == MOVE_STAY);
    }
}

/* Two copies of the player take the last seat from round `from`, and must always agree. */
static void play_twins(const char *player, Settings settings, int from, int rounds) {
    static const char *const field[MAX_SEATS] = {
        "localized", "chaser", "army",     "stopper", "random", "grid", "uber", "idle",
        "moon",      "army",   "diagonal", "random",  "idle",   "grid", "moon", "mission"};
    Error err;
    TestMatch played;
    test_match_start(&played, settings, field);
    int seat = settings.seats - 1;
    const Strategy *strategy = NULL;
    double options[MAX_STRATEGY_OPTIONS];
    require_ok(strategy_parse(player, &strategy, options, &err));
    Team twins[2];
    Point starts[2][MAX_ROBOTS] = {0};
    for (int i = 0; i < 2; i++) {
        require_ok(team_init(&twins[i], strategy, options, &settings, seat, &err));
        if (from == 0) {
            team_place(&twins[i], starts[i]);
        }
    }
    if (from == 0) {
        assert_memory_equal(starts[0], starts[1], sizeof starts[0]);
        for (int robot = 0; robot < settings.robots; robot++) {
            require(point_on_board(starts[0][robot], settings.size));
            played.match.starts[seat * settings.robots + robot] = starts[0][robot];
        }
        game_place(&played.referee.game, played.match.starts);
    }
    for (int round = 0; round < from + rounds; round++) {
        char moves[MAX_SEATS * MAX_ROBOTS];
        char twin_moves[MAX_ROBOTS];
        for (int other = 0; other < settings.seats; other++) {
            Team *team = other == seat && round >= from ? &twins[0] : &played.referee.teams[other];
            team_move(team, &played.referee.game, moves + other * settings.robots);
        }
        if (round >= from) {
            check_round(&twins[0], moves + seat * settings.robots);
            team_move(&twins[1], &played.referee.game, twin_moves);
            assert_memory_equal(twin_moves, moves + seat * settings.robots,
                                (size_t)settings.robots);
        }
        game_step(&played.referee.game, moves);
    }
    team_destroy(&twins[0]);
    team_destroy(&twins[1]);
    test_match_destroy(&played);
}

TEST(every_player_is_legal_and_repeatable_at_the_limits) {
    const struct {
        Shape shape;
        int rounds;
    } cases[] = {
        {{1, 1, 3}, 30},  {{1, 2, 3}, 30},   {{2, 16, 4}, 30},     {{256, 2, 3}, 8},
        {{256, 5, 7}, 8}, {{1, 1, 1024}, 9}, {{256, 16, 1024}, 3}, {{23, 3, 11}, 80},
    };
    for (int i = 0; i < COUNT_OF(players); i++) {
        for (int c = 0; c < COUNT_OF(cases); c++) {
            Shape shape = cases[c].shape;
            if (shape.seats * shape.size == MAX_SEATS * MAX_SIZE && strchr(players[i].text, ':')) {
                continue; /* the slowest case is played once a strategy */
            }
            Settings settings = test_settings(shape.robots, shape.seats, shape.size, i);
            settings.rules = c % 2 == 0 ? RULES_2003 : RULES_2002;
            play_twins(players[i].text, settings, 0, cases[c].rounds);
        }
    }
}

TEST(every_player_can_take_over_in_mid_match) {
    for (int i = 0; i < COUNT_OF(players); i++) {
        for (int seats = 1; seats <= 6; seats++) {
            play_twins(players[i].text, test_settings(2 * seats - 1, seats, 18, i), 9 * seats, 90);
        }
    }
}

static uint64_t fingerprint_of(const char *player, Settings settings) {
    Error err;
    TestMatch played;
    test_match_start(&played, settings,
                     (const char *[]){player, "stopper", "chaser", "army", "localized"});
    require_ok(referee_finish(&played.referee, &err));
    uint64_t fingerprint = played.match.fingerprint;
    test_match_destroy(&played);
    return fingerprint;
}

TEST(fingerprints_are_pinned) {
    int changed = 0;
    for (int i = 0; i < COUNT_OF(players); i++) {
        uint64_t fingerprint = 0;
        for (int seats = 2; seats <= 5; seats++) {
            fingerprint ^= fingerprint_of(players[i].text, test_settings(seats + 1, seats, 40, 5));
        }
        if (fingerprint != players[i].fingerprint) {
            print_error("    {\"%s\", 0x%016" PRIx64 "},\n", players[i].text, fingerprint);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_covers_the_catalog),
        cmocka_unit_test(every_player_is_legal_and_repeatable_at_the_limits),
        cmocka_unit_test(every_player_can_take_over_in_mid_match),
        cmocka_unit_test(fingerprints_are_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
