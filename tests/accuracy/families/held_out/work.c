#include "tests/accuracy/families/held_out/work.h"

#include "record/players/parts/steering.h"

enum { BOXES_TRIED = 10 };

char held_out_turn(char heading, int quarters) {
    const char *letters = MOVE_LETTERS;
    return letters[(strchr(letters, heading) - letters + quarters) % 4];
}

char held_out_any_step(Team *team, Point from) {
    char step = MOVE_LETTERS[held_out_draw(team, 0, 3)];
    return steps_to_wall(from, step, team->settings.size) > 0 ? step : move_opposite(step);
}

Point held_out_clamp(int x, int y, int size) {
    return point_at(max_int(0, min_int(x, size - 1)), max_int(0, min_int(y, size - 1)));
}

Box held_out_fit_box(int left, int top, int across, int down, int size) {
    across = min_int(across, size - 1);
    down = min_int(down, size - 1);
    left = max_int(0, min_int(left, size - 1 - across));
    top = max_int(0, min_int(top, size - 1 - down));
    return box_between(point_at(left, top), point_at(left + across, top + down));
}

Box held_out_draw_box(Team *team, Point near, int reach, int side) {
    int across = held_out_draw(team, 2, side);
    int down = held_out_draw(team, 2, side);
    int left = near.x - across / 2 + held_out_draw(team, -reach, reach);
    int top = near.y - down / 2 + held_out_draw(team, -reach, reach);
    return held_out_fit_box(left, top, across, down, team->settings.size);
}

int held_out_worth(HeldOutWork *work, const Game *game, Box box) {
    filled_counts_update(&work->filled, game);
    return filled_counts_can_close(&work->filled, box) ? filled_counts_worth(&work->filled, box)
                                                       : 0;
}

static int nearest_place(Box box, Point from) {
    int across = box.right - box.left;
    int down = box.bottom - box.top;
    int x = max_int(0, min_int(from.x - box.left, across));
    int y = max_int(0, min_int(from.y - box.top, down));
    int nearest = min_int(min_int(x, across - x), min_int(y, down - y));
    if (nearest == y) {
        return x;
    }
    if (nearest == across - x) {
        return across + y;
    }
    return nearest == down - y ? 2 * across + down - x : box_perimeter(box) - y;
}

int held_out_distance_to_outline(Box box, Point from) {
    return point_distance(from, box_outline_cell(box, nearest_place(box, from)));
}

HeldOutLap held_out_lap_begin(Box box, Point from, int direction) {
    return (HeldOutLap){box, nearest_place(box, from), direction, box_perimeter(box)};
}

char held_out_lap_step(HeldOutLap *lap, const Game *game, Point at) {
    if (lap->places_left > 0 && point_equal(at, box_outline_cell(lap->box, lap->place))) {
        int perimeter = box_perimeter(lap->box);
        lap->place = (lap->place + lap->direction + perimeter) % perimeter;
        lap->places_left--;
    }
    if (lap->places_left == 0) {
        return MOVE_STAY;
    }
    Point next = box_outline_cell(lap->box, lap->place);
    if (cell_is_filled(game_cell_at(game, next))) {
        lap->places_left = 0;
        return MOVE_STAY;
    }
    return steer_towards(at, next);
}

void held_out_work_init(HeldOutWork *work, Team *team, HeldOutStyle style, int side) {
    work->style = style;
    work->side = min_int(side, team->settings.size - 1);
    filled_counts_init(&work->filled, team);
    work->workers = team_allocate(team, (size_t)team->settings.robots, sizeof *work->workers);
}

void held_out_work_drop(HeldOutWork *work, int robot) {
    work->workers[robot] = (HeldOutWorker){0};
}

static Box draw_tile(Team *team, Point near, int reach, int side) {
    int column = near.x / side + held_out_draw(team, -reach, reach);
    int row = near.y / side + held_out_draw(team, -reach, reach);
    return held_out_fit_box(column * side, row * side, side, side, team->settings.size);
}

static Box draw_rung(Team *team, Box last, int side) {
    int across = last.right - last.left;
    int down = last.bottom - last.top;
    int depth = held_out_draw(team, max_int(2, side / 2), side);
    bool is_forward = held_out_chance(team, 50);
    if (held_out_chance(team, 50)) {
        int left = is_forward ? last.right : last.left - depth;
        return held_out_fit_box(left, last.top, depth, down, team->settings.size);
    }
    int top = is_forward ? last.bottom : last.top - depth;
    return held_out_fit_box(last.left, top, across, depth, team->settings.size);
}

/* Later attempts look farther off, and the last few settle for any shape. */
static Box propose(const HeldOutWork *work, Team *team, Box last, Point at, int attempt) {
    bool is_early = attempt < BOXES_TRIED - 3;
    if (is_early && work->style == HELD_OUT_TILES) {
        return draw_tile(team, at, 1 + attempt / 3, work->side);
    }
    if (is_early && work->style == HELD_OUT_LADDER && last.right > last.left) {
        return draw_rung(team, last, work->side);
    }
    return held_out_draw_box(team, at, 2 + 2 * attempt, work->side);
}

static void plan_lap(HeldOutWork *work, Team *team, const Game *game, int robot) {
    HeldOutLap *lap = &work->workers[robot].lap;
    Point at = game_team(game, team->seat)[robot];
    int direction = work->style == HELD_OUT_TILES || robot % 2 == 0 ? 1 : -1;
    if (work->style == HELD_OUT_CORNER) {
        Point opposite;
        filled_counts_update(&work->filled, game);
        if (filled_counts_best_from(&work->filled, game, at, work->side + 1, &opposite) > 0) {
            *lap = held_out_lap_begin(box_between(at, opposite), at, direction);
            return;
        }
    }
    Box last = lap->box;
    int best = 0;
    for (int attempt = 0; attempt < BOXES_TRIED; attempt++) {
        Box box = propose(work, team, last, at, attempt);
        int rounds = box_perimeter(box) + 2 * held_out_distance_to_outline(box, at);
        int rate = 1000 * held_out_worth(work, game, box) / rounds;
        if (rate > best) {
            best = rate;
            *lap = held_out_lap_begin(box, at, direction);
        }
    }
}

static void plan_line(const HeldOutWork *work, HeldOutWorker *worker, Team *team, Point at) {
    int size = team->settings.size;
    char heading =
        worker->heading ? held_out_turn(worker->heading, 1) : held_out_any_step(team, at);
    if (steps_to_wall(at, heading, size) < 2) {
        heading = move_opposite(heading);
    }
    worker->heading = heading;
    worker->steps_left = held_out_draw(team, work->side / 2 + 1, 2 * work->side);
}

char held_out_work_step(HeldOutWork *work, Team *team, const Game *game, int robot) {
    HeldOutWorker *worker = &work->workers[robot];
    Point at = game_team(game, team->seat)[robot];
    if (worker->steps_left == 0 || steps_to_wall(at, worker->heading, team->settings.size) == 0) {
        worker->steps_left = 0;
        char move = held_out_lap_step(&worker->lap, game, at);
        if (move == MOVE_STAY && work->style != HELD_OUT_WEAVE) {
            plan_lap(work, team, game, robot);
            move = held_out_lap_step(&worker->lap, game, at);
        }
        if (move != MOVE_STAY) {
            return move;
        }
        plan_line(work, worker, team, at);
    }
    worker->steps_left--;
    return worker->heading;
}
