#include "tests/accuracy/families/held_out/kit.h"

void held_out_init(Team *team, HeldOutStyle style, int side) {
    HeldOutBase *base = team->state;
    size_t all = (size_t)settings_all_robots(&team->settings);
    held_out_work_init(&base->work, team, style, side);
    base->past = team_allocate(team, HELD_OUT_MEMORY * all, sizeof *base->past);
    base->rounds_still = team_allocate(team, all, sizeof *base->rounds_still);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        base->rivals[robot] = NOBODY;
    }
}

static void remember(HeldOutBase *base, const Game *game) {
    int all = settings_all_robots(&game->settings);
    if (base->rounds_seen > 0) {
        const Point *before = base->past + (base->rounds_seen - 1) % HELD_OUT_MEMORY * all;
        for (int robot = 0; robot < all; robot++) {
            bool is_still = point_equal(before[robot], game->robots[robot]);
            base->rounds_still[robot] = is_still ? base->rounds_still[robot] + 1 : 0;
        }
    }
    memcpy(base->past + base->rounds_seen % HELD_OUT_MEMORY * all, game->robots,
           (size_t)all * sizeof *base->past);
    base->rounds_seen++;
}

void held_out_move_each(Team *team, const Game *game, char *moves,
                        char (*choose)(const HeldOutRobot *me)) {
    HeldOutBase *base = team->state;
    remember(base, game);
    for (int number = 0; number < team->settings.robots; number++) {
        int index = team->seat * team->settings.robots + number;
        HeldOutRobot me = {
            team, game, base, number, index, game->robots[index], &base->rivals[number]};
        moves[number] = choose(&me);
    }
}

Point held_out_was(const HeldOutRobot *me, int robot, int ago) {
    int round = max_int(0, me->base->rounds_seen - 1 - min_int(ago, HELD_OUT_MEMORY - 1));
    return me->base
        ->past[round % HELD_OUT_MEMORY * settings_all_robots(&me->team->settings) + robot];
}

char held_out_last_move(const HeldOutRobot *me, int robot) {
    return steer_towards(held_out_was(me, robot, 1), me->game->robots[robot]);
}

int held_out_nearest(const HeldOutRobot *me, Point cell, int radius) {
    int nearest = NOBODY;
    int best = 2 * radius + 2;
    int all = settings_all_robots(&me->team->settings);
    for (int robot = 0; robot < all; robot++) {
        int cost = 2 * point_distance(cell, me->game->robots[robot]) + (robot != *me->rival);
        if (cost < best && held_out_is_opponent(me, robot)) {
            best = cost;
            nearest = robot;
        }
    }
    return nearest;
}

bool held_out_is_taken(const HeldOutRobot *me, int robot) {
    for (int number = 0; number < me->team->settings.robots; number++) {
        if (number != me->number && me->base->rivals[number] == robot) {
            return true;
        }
    }
    return false;
}

char held_out_roam(const HeldOutRobot *me, int turn_percent) {
    char last = held_out_last_move(me, me->index);
    if (last == MOVE_STAY || steps_to_wall(me->at, last, me->team->settings.size) == 0 ||
        held_out_chance(me->team, turn_percent)) {
        return held_out_any_step(me->team, me->at);
    }
    return last;
}

void held_out_place_spread(Team *team, Point *starts) {
    int size = team->settings.size;
    int columns = 1;
    while (columns * columns < team->settings.robots) {
        columns++;
    }
    int rows = (team->settings.robots + columns - 1) / columns;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        int x = (2 * (robot % columns) + 1) * size / (2 * columns) + held_out_draw(team, -3, 3);
        int y = (2 * (robot / columns) + 1) * size / (2 * rows) + held_out_draw(team, -3, 3);
        starts[robot] = held_out_clamp(x, y, size);
    }
}

void held_out_place_central(Team *team, Point *starts) {
    int size = team->settings.size;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        Point cell = random_cell(team);
        starts[robot] = point_at(size / 4 + cell.x / 2, size / 4 + cell.y / 2);
    }
}
