#include "record/players/mason/plan.h"

#include <limits.h>

/* Each sharing that is tried is up to a fifth quicker than the last. */
enum { PARTS_TO_A_SHORTENING = 5 };

void planner_init(Planner *planner, Team *team, const Rivals *rivals) {
    *planner = (Planner){.team = team, .rivals = rivals};
    filled_counts_init(&planner->filled, team);
    gaps_init(&planner->gaps, team);
    risk_init(&planner->risk, team);
    planner->taken = team_allocate(team, (size_t)team->settings.robots, sizeof *planner->taken);
}

void planner_update(Planner *planner, const Game *game) {
    planner->game = game;
    filled_counts_update(&planner->filled, game);
}

static int yield_of(int points, int chance, int robots, int rounds) {
    return points * chance / (robots * (rounds + ROUNDS_BETWEEN_PLANS));
}

/* yield_of(...) > yield, without the division. */
static bool would_beat(int yield, int points, int chance, int work) {
    return (int64_t)points * chance >= (int64_t)(yield + 1) * (work + ROUNDS_BETWEEN_PLANS);
}

int planner_yield(Planner *planner, Box outline, int robots, int rounds) {
    risk_assess(&planner->risk, planner->rivals, outline, rounds);
    int points = filled_counts_worth(&planner->filled, outline);
    return yield_of(points, risk_chance(&planner->risk, rounds), robots, rounds);
}

static int rounds_left(const Game *game) {
    const Settings *settings = &game->settings;
    int left = settings->max_rounds == NO_LIMIT ? MAX_ROUNDS : settings->max_rounds - game->round;
    if (settings->stall != NO_LIMIT) {
        left = min_int(left, game->last_fill_round + settings->stall - game->round);
    }
    return left;
}

static bool is_open(const Planner *planner, Box box) {
    int size = planner->team->settings.size;
    if (box.left < 0 || box.top < 0 || box.right >= size || box.bottom >= size ||
        !outline_has_inside(box) || !filled_counts_can_close(&planner->filled, box)) {
        return false;
    }
    for (int i = 0; i < planner->taken_count; i++) {
        if (outlines_overlap(box, planner->taken[i])) {
            return false;
        }
    }
    return true;
}

static int distance_from_hands(const Hands *hands, Box outline) {
    int nearest = INT_MAX;
    for (int hand = 0; hand < hands->count; hand++) {
        nearest = min_int(nearest, outline_distance(outline, hands->items[hand].at));
    }
    return nearest;
}

/* Shares the gaps out for ever fewer rounds, and so among ever more robots, until it cannot. */
static void try_crews(const Planner *planner, Box outline, int too_few, int most, Plan *best) {
    int points = filled_counts_worth(&planner->filled, outline);
    for (int rounds = most; too_few < most;) {
        Routes routes;
        if (!routes_share(&planner->gaps, &planner->hands, rounds, &routes)) {
            too_few = rounds;
        } else {
            most = routes.rounds - 1;
            int chance = risk_chance(&planner->risk, routes.rounds);
            int yield = yield_of(points, chance, routes.count, routes.rounds);
            if (yield > best->yield) {
                *best = (Plan){outline, routes, yield};
            }
        }
        rounds = max_int(most - most / PARTS_TO_A_SHORTENING, (too_few + most + 1) / 2);
    }
}

/* Most outlines are ruled out by what they would yield if no robot wasted a step. */
void planner_consider(Planner *planner, Box outline, Plan *best) {
    int points = is_open(planner, outline) ? filled_counts_worth(&planner->filled, outline) : 0;
    if (!would_beat(best->yield, points, CERTAIN, 1)) {
        return;
    }
    int gaps = gaps_count(planner->game, planner->team->seat, outline);
    int approach = max_int(distance_from_hands(&planner->hands, outline), 1);
    int least_work = approach + gaps - 1;
    if (!would_beat(best->yield, points, CERTAIN, least_work)) {
        return;
    }
    int too_few = approach - 1 + (gaps - 1) / planner->hands.count;
    int most = min_int(rounds_left(planner->game), approach + box_perimeter(outline));
    risk_assess(&planner->risk, planner->rivals, outline, most);
    int rounds = too_few + 1;
    while (rounds <= most &&
           would_beat(best->yield, points, risk_chance(&planner->risk, rounds), least_work)) {
        rounds += 1 + rounds / 2;
    }
    if (rounds > too_few + 1) {
        gaps_find(&planner->gaps, planner->game, planner->team->seat, outline);
        try_crews(planner, outline, too_few, min_int(rounds - 1, most), best);
    }
}
