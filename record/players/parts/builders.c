#include "record/players/parts/builders.h"

#include "common/number.h"
#include "record/players/parts/placement.h"

enum { SPOTS_SAMPLED = 8 };

void builders_init(Builders *builders, Team *team, int longest_side, bool relocates) {
    filled_counts_init(&builders->filled, team);
    builders->robots = team_allocate(team, (size_t)team->settings.robots, sizeof(Builder));
    builders->longest_side = max_int(longest_side, MIN_SIDE);
    builders->relocates = relocates;
}

static int unfilled_around(const FilledCounts *filled, Point spot, int radius, int size) {
    Box box = box_between(
        point_at(max_int(spot.x - radius, 0), max_int(spot.y - radius, 0)),
        point_at(min_int(spot.x + radius, size - 1), min_int(spot.y + radius, size - 1)));
    return (box.right - box.left + 1) * (box.bottom - box.top + 1) -
           filled_counts_filled(filled, box);
}

/* A spot is open if it is the middle of 3 x 3 unfilled cells. */
static bool find_open_spot(const Builders *builders, Team *team, Point *best) {
    int size = team->settings.size;
    int best_room = 0;
    for (int sample = 0; sample < SPOTS_SAMPLED; sample++) {
        Point spot = random_cell(team);
        if (unfilled_around(&builders->filled, spot, 1, size) < MIN_SIDE * MIN_SIDE) {
            continue;
        }
        int room = unfilled_around(&builders->filled, spot, builders->longest_side / 2, size);
        if (room > best_room) {
            best_room = room;
            *best = spot;
        }
    }
    return best_room > 0;
}

/* Under the 2002 rules a pair in step would blank both the corners where it meets. */
static bool must_let_partner_go(const Team *team, const Point *own, int robot) {
    return team->settings.rules == RULES_2002 && robot % 2 == 1 &&
           point_equal(own[robot], own[robot - 1]);
}

static char find_work(Builders *builders, Team *team, const Game *game, int robot) {
    Builder *builder = &builders->robots[robot];
    const Point *own = game_team(game, team->seat);
    Point at = own[robot];
    Point opposite;
    filled_counts_update(&builders->filled, game);
    if (filled_counts_best_from(&builders->filled, game, at, builders->longest_side, &opposite) >
        0) {
        builder->trace =
            trace_begin(at, opposite, robot % 2 == 0 ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH);
        return must_let_partner_go(team, own, robot) ? MOVE_STAY
                                                     : trace_step(&builder->trace, game, at);
    }
    builder->is_relocating = builders->relocates &&
                             find_open_spot(builders, team, &builder->destination) &&
                             !point_equal(at, builder->destination);
    return builder->is_relocating ? steer_axis_first(at, builder->destination, AXIS_EAST_WEST)
                                  : steer_patrol(at, team->settings.size);
}

char builders_step(Builders *builders, Team *team, const Game *game, int robot) {
    Builder *builder = &builders->robots[robot];
    Point at = game_team(game, team->seat)[robot];
    char move = builder->is_relocating ? steer_axis_first(at, builder->destination, AXIS_EAST_WEST)
                                       : trace_step(&builder->trace, game, at);
    if (move != MOVE_STAY) {
        return move;
    }
    builder->is_relocating = false;
    return find_work(builders, team, game, robot);
}
