#include "analyze/detect/loops.h"

#include "replay/engine/game.h"

enum { MIN_LAPS = 3, MIN_LOOP = 12 };

static bool repeats(const Step *trail, const bool *is_taken, int round, int lap) {
    return !is_taken[round] && (round == lap || !is_taken[round - lap + 1]) &&
           !trail[round].is_halted && step_distance(trail[round], trail[round - lap]) == 0;
}

static bool find_for_robot(const Trails *trails, int robot, bool *is_taken, Episodes *episodes) {
    const Step *trail = trail_of(trails, robot);
    for (int lap = 2; lap * MIN_LAPS <= trails->rounds; lap++) {
        for (int round = lap; round <= trails->rounds; round += 2 * lap) {
            if (!repeats(trail, is_taken, round, lap)) {
                continue;
            }
            int first = round;
            int last = round;
            while (first > lap && repeats(trail, is_taken, first - 1, lap)) {
                first--;
            }
            while (last < trails->rounds && repeats(trail, is_taken, last + 1, lap)) {
                last++;
            }
            first -= lap - 1;
            if (last - first + 1 < max_int(MIN_LOOP, MIN_LAPS * lap)) {
                continue;
            }
            for (int i = first; i <= last; i++) {
                is_taken[i] = true;
            }
            if (!ARRAY_PUSH(episodes,
                            episode_make(trails, EPISODE_LOOP, robot, NO_TARGET, first, last, 1))) {
                return false;
            }
        }
    }
    return true;
}

bool loops_find(const Match *match, const Trails *trails, Episodes *episodes, Error *err) {
    int all = settings_all_robots(&match->settings);
    size_t length = (size_t)match->rounds + 1;
    bool *is_taken = calloc((size_t)all * length, sizeof *is_taken);
    Game game = {0};
    bool ok = (is_taken || FAIL_MEMORY(err)) && game_start(&game, match, err);
    while (ok && game_advance(&game, match)) {
        for (int i = 0; i < game.closing_count; i++) {
            for (int robot = 0; robot < all; robot++) {
                is_taken[(size_t)robot * length + (size_t)game.round] |=
                    point_equal(game.robots[robot], game.closings[i].closed_at);
            }
        }
    }
    for (int robot = 0; ok && robot < all; robot++) {
        ok = find_for_robot(trails, robot, is_taken + (size_t)robot * length, episodes) ||
             FAIL_MEMORY(err);
    }
    game_destroy(&game);
    free(is_taken);
    return ok;
}
