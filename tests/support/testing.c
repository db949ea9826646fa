#include "tests/support/testing.h"

void test_abandon(const char *file, int line, const char *why) {
    print_error("%s\n", why);
    _fail(file, line);
    abort();
}

Settings test_settings(int robots, int seats, int size, int64_t seed) {
    return (Settings){.size = size,
                      .rules = RULES_2003,
                      .seats = seats,
                      .robots = robots,
                      .stall = default_stall(size),
                      .max_rounds = DEFAULT_MAX_ROUNDS,
                      .seed = seed};
}

void test_match_start(TestMatch *played, Settings settings, const char *const *players) {
    TestPlayer seated[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < settings.seats; seat++) {
        seated[seat].text = players[seat];
    }
    Error err;
    require_ok(test_match_init(played, &settings, seated, &err));
}
