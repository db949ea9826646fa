#include "analyze/detect/trails.h"

#include "analyze/detect/tuning.h"
#include "common/number.h"
#include "schema/match/lead.h"

_Static_assert(MAX_SIZE <= 1 << 10, "a Step has ten bits for a coordinate");

/* Returns how many steps it took. */
static int trace_robot(const Match *match, int robot, Step *trail) {
    static const uint8_t directions[256] = {[MOVE_NORTH] = 0,
                                            [MOVE_EAST] = 1,
                                            [MOVE_SOUTH] = 2,
                                            [MOVE_WEST] = 3,
                                            [MOVE_STAY] = STEP_STAYED};
    Point at = match->starts[robot];
    trail[0] = (Step){at.x, at.y, STEP_STAYED, false};
    int still = 0;
    int steps = 0;
    for (int round = 1; round <= match->rounds; round++) {
        char letter = match_moves(match, round)[robot];
        Point to = point_move(at, letter, match->settings.size);
        still = point_equal(at, to) ? still + 1 : 0;
        bool is_blocked = still > 0 && letter != MOVE_STAY;
        trail[round] = (Step){to.x, to.y, is_blocked ? STEP_BLOCKED : directions[(uint8_t)letter],
                              still >= MIN_EPISODE};
        for (int back = 1; still == MIN_EPISODE && back < MIN_EPISODE; back++) {
            trail[round - back].is_halted = true;
        }
        steps += still == 0;
        at = to;
    }
    trail[0].is_halted = match->rounds > 0 && trail[1].is_halted;
    return steps;
}

static void trace_leaders(const Match *match, uint8_t *leaders) {
    uint8_t leader = MAX_SEATS;
    int round = 0;
    for (ScoreWalk walk = {.match = match}; score_walk_next(&walk);) {
        for (; round < walk.round && round <= match->rounds; round++) {
            leaders[round] = leader;
        }
        int best = score_walk_best_other(&walk, NO_SEAT);
        int rival = score_walk_best_other(&walk, best);
        bool is_level = rival != NO_SEAT && walk.scores[rival] == walk.scores[best];
        leader = (uint8_t)(is_level ? MAX_SEATS : best);
    }
    for (; round <= match->rounds; round++) {
        leaders[round] = leader;
    }
}

bool trails_init(Trails *trails, const Match *match, Error *err) {
    *trails = (Trails){.settings = match->settings, .rounds = match->rounds};
    int all = settings_all_robots(&match->settings);
    size_t length = (size_t)match->rounds + 1;
    trails->steps = malloc((size_t)all * length * sizeof *trails->steps);
    trails->leaders = malloc(length);
    if (!trails->steps || !trails->leaders) {
        return FAIL_MEMORY(err);
    }
    trace_leaders(match, trails->leaders);
    for (int robot = 0; robot < all; robot++) {
        trails->steps_taken[trails_seat(trails, robot)] +=
            trace_robot(match, robot, trails->steps + (size_t)robot * length);
    }
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        trails->last_answered[i] =
            seat->fault ? clamp_int(seat->fault_round - 1, 0, match->rounds) : match->rounds;
    }
    return true;
}

void trails_destroy(Trails *trails) {
    free(trails->steps);
    free(trails->leaders);
    *trails = (Trails){0};
}
