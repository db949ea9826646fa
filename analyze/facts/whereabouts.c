#include "analyze/facts/whereabouts.h"

enum {
    MAX_ROUTE_CELLS = 12, /* a longer loop is a patrol, and no fight for a cell */
    CONTEST_PARTS = 2     /* an opponent comes there on this part of the loop's laps */
};

static Point step_robot(const Match *match, int index, Point from, int round) {
    return point_move(from, match_moves(match, round)[index], match->settings.size);
}

Point robot_position(const Match *match, int seat, int robot, int round) {
    int index = seat * match->settings.robots + robot;
    Point at = match->starts[index];
    for (int next = 1; next <= round; next++) {
        at = step_robot(match, index, at, next);
    }
    return at;
}

typedef struct {
    Point cells[MAX_ROUTE_CELLS];
    int visits[MAX_ROUTE_CELLS];
    int count;
    bool is_whole;
} Route;

static int route_find(const Route *route, Point at) {
    int place = 0;
    while (place < route->count && !point_equal(route->cells[place], at)) {
        place++;
    }
    return place;
}

/* Counts one robot's visits to the route's cells, first adding its own if `is_owner`. */
static void walk_route(const Match *match, int index, RoundStretch rounds, bool is_owner,
                       Route *route) {
    int robots = match->settings.robots;
    Point at = robot_position(match, index / robots, index % robots, rounds.first - 1);
    for (int round = rounds.first; round <= rounds.last; round++) {
        at = step_robot(match, index, at, round);
        int place = route_find(route, at);
        if (is_owner && place == route->count && place < MAX_ROUTE_CELLS) {
            route->cells[route->count++] = at;
        }
        if (place < route->count) {
            route->visits[place]++;
        } else if (is_owner) {
            route->is_whole = false;
        }
    }
}

static void describe_loop(const Match *match, Waste *waste) {
    int robots = match->settings.robots;
    Route own = {.is_whole = true};
    walk_route(match, waste->seat * robots + waste->robot, waste->rounds, true, &own);
    if (!own.is_whole) {
        return;
    }
    waste->route_cells = own.count;
    int most = 0;
    for (int index = 0; index < settings_all_robots(&match->settings); index++) {
        if (index / robots == waste->seat) {
            continue;
        }
        Route other = {.count = own.count};
        for (int place = 0; place < own.count; place++) {
            other.cells[place] = own.cells[place];
        }
        walk_route(match, index, waste->rounds, false, &other);
        for (int place = 0; place < own.count; place++) {
            if (other.visits[place] > most &&
                other.visits[place] * CONTEST_PARTS >= own.visits[place]) {
                most = other.visits[place];
                waste->at = own.cells[place];
                waste->other_seat = index / robots;
                waste->other_robot = index % robots;
            }
        }
    }
}

Waste waste_of_episode(const Facts *facts, const Episode *episode) {
    Waste waste = {
        .use = episode->kind == EPISODE_LOOP ? TIME_LOOP : TIME_STOPPED,
        .seat = episode->seat,
        .robot = episode->robot,
        .rounds = episode_stretch(episode),
        .at = robot_position(facts->match, episode->seat, episode->robot, episode->first_round),
        .other_seat = NO_SEAT};
    if (episode->kind == EPISODE_LOOP) {
        describe_loop(facts->match, &waste);
    }
    return waste;
}

Waste waste_longest_walk(const Facts *facts, int seat, StepUse use, RoundStretch within) {
    int robots = facts->match->settings.robots;
    Waste waste = {.use = TIME_TRAVEL, .seat = seat, .other_seat = NO_SEAT};
    for (int robot = 0; robot < robots; robot++) {
        int length = 0;
        for (int round = within.first; round <= within.last; round++) {
            Stroke step = {seat * robots + robot, round};
            length = steps_use(&facts->steps, step) == use ? length + 1 : 0;
            if (length > stretch_length(waste.rounds)) {
                waste.robot = robot;
                waste.rounds = (RoundStretch){round - length + 1, round};
            }
        }
    }
    waste.at = robot_position(facts->match, seat, waste.robot, waste.rounds.first);
    return waste;
}

Waste waste_find_worst(const Facts *facts, int seat, RoundStretch within) {
    const Episodes *episodes = &facts->analysis->episodes;
    Waste walk = waste_longest_walk(facts, seat, STEP_ON_FILLED, within);
    const Episode *worst = NULL;
    int most = stretch_length(walk.rounds);
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int length = stretch_length(stretch_overlap(episode_stretch(episode), within));
        if (episode->seat == seat && episode_kind_is_exact(episode->kind) && length > most) {
            worst = episode;
            most = length;
        }
    }
    if (!worst) {
        return walk;
    }
    Episode part = *worst;
    part.first_round = max_int(part.first_round, within.first);
    part.last_round = min_int(part.last_round, within.last);
    return waste_of_episode(facts, &part);
}

static int distance_to_outline(Box box, Point at) {
    if (box_contains(box, at)) {
        return min_int(min_int(at.x - box.left, box.right - at.x),
                       min_int(at.y - box.top, box.bottom - at.y));
    }
    return point_distance(
        at, point_at(clamp_int(at.x, box.left, box.right), clamp_int(at.y, box.top, box.bottom)));
}

NearMiss near_miss_find(const Match *match, int seat, const Rectangle *rectangle) {
    NearMiss miss = {NO_ROBOT, NO_ROUND, 0};
    int first = max_int(rectangle->began_round - 1, 0);
    for (int robot = 0; robot < match->settings.robots; robot++) {
        Point at = robot_position(match, seat, robot, first);
        for (int round = first; round < rectangle->round; round++) {
            int distance = distance_to_outline(rectangle->outline, at);
            if (distance <= rectangle->round - round && round > miss.round) {
                miss = (NearMiss){robot, round, distance};
            }
            at = step_robot(match, seat * match->settings.robots + robot, at, round + 1);
        }
    }
    return miss;
}
