#include "record/players/mason/hunt.h"

#include "record/players/mason/risk.h"
#include "record/players/parts/pursuit.h"

/* These were tuned by play. */
enum {
    SPELL_ROUNDS = 5,
    MEMORY_ROUNDS = 32,
    HALVING_DISTANCE = 12,    /* a target this far off promises half as much */
    MIN_YIELD = CERTAIN / 50, /* expected even of a seat that has not scored lately */
    PERCENT_FROM_CHIEF_RIVAL = 60,
    PERCENT_FROM_OTHERS = 25
};

void hunt_init(Hunt *hunt, Team *team) {
    int robots = team->settings.robots;
    hunt->is_hunted =
        team_allocate(team, (size_t)settings_all_robots(&team->settings), sizeof(bool));
    hunt->hunters = team_allocate(team, (size_t)robots, sizeof *hunt->hunters);
    for (int robot = 0; hunt->hunters && robot < robots; robot++) {
        hunt->hunters[robot].target = NOBODY;
    }
}

void hunt_update(Hunt *hunt, const Opponents *opponents, const Team *team, const Game *game) {
    for (int seat = 0; seat < team->settings.seats; seat++) {
        int points = opponents->sightings > 1 ? game->scores[seat] - hunt->scores[seat] : 0;
        int yield = points * CERTAIN / team->settings.robots;
        hunt->yields[seat] += (yield - hunt->yields[seat]) / MEMORY_ROUNDS;
        hunt->scores[seat] = game->scores[seat];
    }
}

void hunt_release(Hunt *hunt, int robot) {
    Hunter *hunter = &hunt->hunters[robot];
    if (hunter->target != NOBODY) {
        hunt->is_hunted[hunter->target] = false;
    }
    *hunter = (Hunter){.target = NOBODY};
}

/* What a chaser takes, the target also loses, which counts again if that is the chief rival. */
static int seat_promise(const Hunt *hunt, const Team *team, const Game *game, int seat) {
    bool is_chief = game->scores[seat] == game->scores[team->seat] - team_lead(team, game);
    int64_t percent = is_chief ? PERCENT_FROM_CHIEF_RIVAL : PERCENT_FROM_OTHERS;
    return (hunt->yields[seat] + MIN_YIELD) * percent / 100;
}

static int best_target(const Hunt *hunt, const Rivals *rivals, const Team *team, const Game *game,
                       Point from, int yield) {
    int robots = team->settings.robots;
    int best = NOBODY;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        int promise = seat == team->seat ? 0 : seat_promise(hunt, team, game, seat);
        for (int other = seat * robots; promise > yield && other < (seat + 1) * robots; other++) {
            if (hunt->is_hunted[other] || !rivals_is_building(rivals, other)) {
                continue;
            }
            int distance = point_distance(from, game->robots[other]);
            int target_yield = (int64_t)promise * HALVING_DISTANCE / (HALVING_DISTANCE + distance);
            if (target_yield > yield) {
                yield = target_yield;
                best = other;
            }
        }
    }
    return best;
}

void hunt_offer(Hunt *hunt, const Rivals *rivals, const Team *team, const Game *game, int robot,
                int yield) {
    Hunter last = hunt->hunters[robot];
    hunt_release(hunt, robot);
    int target = best_target(hunt, rivals, team, game, game_team(game, team->seat)[robot], yield);
    if (target == NOBODY && yield == 0) {
        target = last.target; /* It has nothing better to do. */
    }
    if (target != NOBODY) {
        hunt->is_hunted[target] = true;
        hunt->hunters[robot] =
            (Hunter){target, game->round + SPELL_ROUNDS, last.is_prowling && target == last.target};
    }
}

char hunt_step(Hunt *hunt, const Opponents *opponents, Team *team, const Game *game, int robot) {
    Hunter *hunter = &hunt->hunters[robot];
    Point at = game_team(game, team->seat)[robot];
    bool has_stopped = opponents_has_stopped(opponents, hunter->target);
    bool is_beside = point_distance(at, opponents->now[hunter->target]) <= 1;
    hunter->is_prowling =
        has_stopped && (is_beside || hunter->is_prowling) && team_lead(team, game) <= 0;
    if (hunter->is_prowling) {
        team->intents[robot] = (Intent){INTENT_PROWL, hunter->target};
        return prowl_step(team, game, at);
    }
    if (has_stopped && is_beside) {
        team->intents[robot] = (Intent){INTENT_STANDOFF, hunter->target};
        return MOVE_STAY;
    }
    team->intents[robot] = (Intent){INTENT_CHASE, hunter->target};
    return chase_step(opponents, at, hunter->target);
}
