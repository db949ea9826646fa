#include "tests/accuracy/families/unseen/unseen_work.h"

#include "record/players/parts/steering.h"

enum { BOXES_TRIED = 10 };

char unseen_turn(char heading, int quarters) {
    const char *letters = MOVE_LETTERS;
    return letters[(strchr(letters, heading) - letters + quarters) % 4];
}

char unseen_any_step(Team *team, Point from) {
    char step = MOVE_LETTERS[unseen_draw(team, 0, 3)];
    return steps_to_wall(from, step, team->settings.size) > 0 ? step : move_opposite(step);
}

Point unseen_clamp(int x, int y, int size) {
    return point_at(max_int(0, min_int(x, size - 1)), max_int(0, min_int(y, size - 1)));
}

Box unseen_fit_box(int left, int top, int across, int down, int size) {
    across = min_int(across, size - 1);
    down = min_int(down, size - 1);
    left = max_int(0, min_int(left, size - 1 - across));
    top = max_int(0, min_int(top, size - 1 - down));
    return box_between(point_at(left, top), point_at(left + across, top + down));
}

Box unseen_draw_box(Team *team, Point near, int reach, int side) {
    int across = unseen_draw(team, 2, side);
    int down = unseen_draw(team, 2, side);
    int left = near.x - across / 2 + unseen_draw(team, -reach, reach);
    int top = near.y - down / 2 + unseen_draw(team, -reach, reach);
    return unseen_fit_box(left, top, across, down, team->settings.size);
}

int unseen_worth(UnseenWork *work, const Game *game, Box box) {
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

int unseen_distance_to_outline(Box box, Point from) {
    return point_distance(from, box_outline_cell(box, nearest_place(box, from)));
}

UnseenLap unseen_lap_begin(Box box, Point from, int direction) {
    return (UnseenLap){box, nearest_place(box, from), direction, box_perimeter(box)};
}

char unseen_lap_step(UnseenLap *lap, const Game *game, Point at) {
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

void unseen_work_init(UnseenWork *work, Team *team, UnseenStyle style, int side) {
    work->style = style;
    work->side = min_int(side, team->settings.size - 1);
    filled_counts_init(&work->filled, team);
    work->workers = team_allocate(team, (size_t)team->settings.robots, sizeof *work->workers);
}

void unseen_work_drop(UnseenWork *work, int robot) {
    work->workers[robot] = (UnseenWorker){0};
}

static Box draw_tile(Team *team, Point near, int reach, int side) {
    int column = near.x / side + unseen_draw(team, -reach, reach);
    int row = near.y / side + unseen_draw(team, -reach, reach);
    return unseen_fit_box(column * side, row * side, side, side, team->settings.size);
}

static Box draw_rung(Team *team, Box last, int side) {
    int across = last.right - last.left;
    int down = last.bottom - last.top;
    int depth = unseen_draw(team, max_int(2, side / 2), side);
    bool is_forward = unseen_chance(team, 50);
    if (unseen_chance(team, 50)) {
        int left = is_forward ? last.right : last.left - depth;
        return unseen_fit_box(left, last.top, depth, down, team->settings.size);
    }
    int top = is_forward ? last.bottom : last.top - depth;
    return unseen_fit_box(last.left, top, across, depth, team->settings.size);
}

/* Later attempts look farther off, and the last few settle for any shape. */
static Box propose(const UnseenWork *work, Team *team, Box last, Point at, int attempt) {
    bool is_early = attempt < BOXES_TRIED - 3;
    if (is_early && work->style == UNSEEN_TILES) {
        return draw_tile(team, at, 1 + attempt / 3, work->side);
    }
    if (is_early && work->style == UNSEEN_LADDER && last.right > last.left) {
        return draw_rung(team, last, work->side);
    }
    return unseen_draw_box(team, at, 2 + 2 * attempt, work->side);
}

static void plan_lap(UnseenWork *work, Team *team, const Game *game, int robot) {
    UnseenLap *lap = &work->workers[robot].lap;
    Point at = game_team(game, team->seat)[robot];
    int direction = work->style == UNSEEN_TILES || robot % 2 == 0 ? 1 : -1;
    if (work->style == UNSEEN_CORNER) {
        Point opposite;
        filled_counts_update(&work->filled, game);
        if (filled_counts_best_from(&work->filled, game, at, work->side + 1, &opposite) > 0) {
            *lap = unseen_lap_begin(box_between(at, opposite), at, direction);
            return;
        }
    }
    Box last = lap->box;
    int best = 0;
    for (int attempt = 0; attempt < BOXES_TRIED; attempt++) {
        Box box = propose(work, team, last, at, attempt);
        int rounds = box_perimeter(box) + 2 * unseen_distance_to_outline(box, at);
        int rate = 1000 * unseen_worth(work, game, box) / rounds;
        if (rate > best) {
            best = rate;
            *lap = unseen_lap_begin(box, at, direction);
        }
    }
}

static void plan_line(const UnseenWork *work, UnseenWorker *worker, Team *team, Point at) {
    int size = team->settings.size;
    char heading = worker->heading ? unseen_turn(worker->heading, 1) : unseen_any_step(team, at);
    if (steps_to_wall(at, heading, size) < 2) {
        heading = move_opposite(heading);
    }
    worker->heading = heading;
    worker->steps_left = unseen_draw(team, work->side / 2 + 1, 2 * work->side);
}

char unseen_work_step(UnseenWork *work, Team *team, const Game *game, int robot) {
    UnseenWorker *worker = &work->workers[robot];
    Point at = game_team(game, team->seat)[robot];
    if (worker->steps_left == 0 || steps_to_wall(at, worker->heading, team->settings.size) == 0) {
        worker->steps_left = 0;
        char move = unseen_lap_step(&worker->lap, game, at);
        if (move == MOVE_STAY && work->style != UNSEEN_WEAVE) {
            plan_lap(work, team, game, robot);
            move = unseen_lap_step(&worker->lap, game, at);
        }
        if (move != MOVE_STAY) {
            return move;
        }
        plan_line(work, worker, team, at);
    }
    worker->steps_left--;
    return worker->heading;
}
