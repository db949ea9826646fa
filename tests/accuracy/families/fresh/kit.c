#include "tests/accuracy/families/fresh/kit.h"

void fresh_init(Team *team) {
    FreshState *state = team->state;
    size_t all = (size_t)settings_all_robots(&team->settings);
    state->robots = team_allocate(team, (size_t)team->settings.robots, sizeof *state->robots);
    state->past = team_allocate(team, all * FRESH_MEMORY, sizeof *state->past);
    state->still = team_allocate(team, all, sizeof *state->still);
    for (int i = 0; state->robots && i < team->settings.robots; i++) {
        state->robots[i] =
            (FreshRobot){.other = FRESH_NOBODY, .suspect = FRESH_NOBODY, .heading = MOVE_STAY};
    }
}

static void remember(FreshState *state, const Game *game) {
    int all = settings_all_robots(&game->settings);
    size_t bytes = (size_t)all * sizeof *state->past;
    if (state->rounds == 0) {
        for (int slot = 0; slot < FRESH_MEMORY; slot++) {
            memcpy(state->past + slot * all, game->robots, bytes);
        }
    } else {
        const Point *before = state->past + state->rounds % FRESH_MEMORY * all;
        for (int i = 0; i < all; i++) {
            state->still[i] = point_equal(before[i], game->robots[i]) ? state->still[i] + 1 : 0;
        }
    }
    state->rounds++;
    memcpy(state->past + state->rounds % FRESH_MEMORY * all, game->robots, bytes);
}

void fresh_play(Team *team, const Game *game, char *moves, char (*decide)(FreshTurn *)) {
    FreshTurn turn = {.team = team, .game = game, .state = team->state};
    turn.size = team->settings.size;
    remember(turn.state, game);
    for (int i = 0; i < team->settings.robots; i++) {
        turn.me = &turn.state->robots[i];
        turn.number = i;
        turn.index = team->seat * team->settings.robots + i;
        turn.at = game->robots[turn.index];
        moves[i] = decide(&turn);
    }
}

void fresh_place_anywhere(Team *team, Point *starts) {
    for (int i = 0; i < team->settings.robots; i++) {
        int x = random_below(&team->random, team->settings.size);
        starts[i] = point_at(x, random_below(&team->random, team->settings.size));
    }
}

void fresh_place_evenly(Team *team, Point *starts) {
    int across = 1;
    while (across * across < team->settings.robots) {
        across++;
    }
    int size = team->settings.size;
    fresh_place_anywhere(team, starts);
    for (int i = 0; i < team->settings.robots; i++) {
        starts[i] = point_at((i % across * size + starts[i].x) / across,
                             (i / across * size + starts[i].y) / across);
    }
}

void fresh_place_in_row(Team *team, Point *starts) {
    int size = team->settings.size;
    int x = random_below(&team->random, size);
    int y = random_below(&team->random, size);
    int spacing = 2 + random_below(&team->random, 3);
    for (int i = 0; i < team->settings.robots; i++) {
        starts[i] = point_at((x + i * spacing) % size, y);
    }
}

char fresh_right_of(char move) {
    switch (move) {
    case MOVE_NORTH:
        return MOVE_EAST;
    case MOVE_EAST:
        return MOVE_SOUTH;
    case MOVE_SOUTH:
        return MOVE_WEST;
    default:
        return MOVE_NORTH;
    }
}

Point fresh_cell_near(FreshTurn *turn, Point centre, int reach) {
    int last = turn->size - 1;
    int x = fresh_roll(turn, max_int(0, centre.x - reach), min_int(last, centre.x + reach));
    int y = fresh_roll(turn, max_int(0, centre.y - reach), min_int(last, centre.y + reach));
    return point_at(x, y);
}

char fresh_keep_moving(FreshTurn *turn, char move) {
    while (!fresh_can_step(turn, move)) {
        move = MOVE_LETTERS[fresh_roll(turn, 0, 3)];
    }
    return move;
}

char fresh_wander(FreshTurn *turn, int run) {
    FreshRobot *me = turn->me;
    me->heading = fresh_keep_moving(turn, fresh_roll(turn, 1, run) == 1 ? MOVE_STAY : me->heading);
    return me->heading;
}

Box fresh_box(const FreshTurn *turn, int left, int top, int width, int height) {
    width = max_int(3, min_int(width, turn->size));
    height = max_int(3, min_int(height, turn->size));
    left = max_int(0, min_int(left, turn->size - width));
    top = max_int(0, min_int(top, turn->size - height));
    return (Box){left, top, left + width - 1, top + height - 1};
}

Box fresh_box_from(FreshTurn *turn, Point corner, int longest_side) {
    int width = fresh_roll(turn, 3, max_int(3, longest_side));
    int height = fresh_roll(turn, 3, max_int(3, longest_side));
    int left = corner.x - fresh_roll(turn, 0, 1) * (width - 1);
    int top = corner.y - fresh_roll(turn, 0, 1) * (height - 1);
    return fresh_box(turn, left, top, width, height);
}

int fresh_worth(const FreshTurn *turn, Box box) {
    for (int place = 0; place < box_perimeter(box); place++) {
        if (cell_is_filled(game_cell_at(turn->game, box_outline_cell(box, place)))) {
            return 0;
        }
    }
    int across = 1 + (box.right - box.left) / 8;
    int down = 1 + (box.bottom - box.top) / 8;
    int open = 0;
    for (int y = box.top + 1; y < box.bottom; y += down) {
        for (int x = box.left + 1; x < box.right; x += across) {
            open += !cell_is_filled(game_cell(turn->game, x, y));
        }
    }
    return min_int(open * across * down, box_inner_area(box));
}

void fresh_begin_lap(FreshTurn *turn, Box box) {
    FreshRobot *me = turn->me;
    int across = box.right - box.left;
    int half = box_perimeter(box) / 2;
    bool is_east = 2 * turn->at.x > box.left + box.right;
    bool is_south = 2 * turn->at.y > box.top + box.bottom;
    me->box = box;
    me->place = (is_south ? half : 0) + (is_east != is_south ? across : 0);
    me->turn = fresh_habit(turn, 100, 0, 2) > fresh_roll(turn, 0, 1) ? 1 : -1;
    me->lap_left = box_perimeter(box) + 1;
    me->laps++;
}

char fresh_lap_step(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    if (me->lap_left > 0 && point_equal(turn->at, box_outline_cell(me->box, me->place))) {
        int perimeter = box_perimeter(me->box);
        int next = me->place + me->turn;
        me->place = next < 0 ? perimeter - 1 : next == perimeter ? 0 : next;
        me->lap_left--;
    }
    Point due = box_outline_cell(me->box, me->place);
    if (me->lap_left == 0 || cell_is_filled(game_cell_at(turn->game, due))) {
        me->lap_left = 0;
        return MOVE_STAY;
    }
    return steer_axis_first(turn->at, due, (Axis)fresh_habit(turn, 101, 0, 1));
}

static void begin_trip(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    for (int reach = 4; reach <= 128; reach *= 2) {
        me->goal = fresh_cell_near(turn, turn->at, reach);
        if (!cell_is_filled(game_cell_at(turn->game, me->goal))) {
            break;
        }
    }
    me->trip_left = point_distance(turn->at, me->goal);
}

char fresh_build(FreshTurn *turn, Box (*propose)(FreshTurn *)) {
    FreshRobot *me = turn->me;
    char move = fresh_lap_step(turn);
    for (int tries = 0; move == MOVE_STAY && me->trip_left == 0 && tries < 5; tries++) {
        Box box = propose(turn);
        if (fresh_worth(turn, box) > 0) {
            fresh_begin_lap(turn, box);
            move = fresh_lap_step(turn);
        }
    }
    if (move != MOVE_STAY) {
        return move;
    }
    if (me->trip_left == 0) {
        begin_trip(turn);
    }
    me->trip_left = max_int(0, me->trip_left - 1);
    return fresh_keep_moving(turn, steer_axis_first(turn->at, me->goal, (Axis)(me->laps % 2)));
}

Box fresh_propose_here(FreshTurn *turn) {
    return fresh_box_from(turn, turn->at, fresh_habit(turn, 102, 6, 15));
}

Box fresh_propose_tile(FreshTurn *turn) {
    int pitch = fresh_habit(turn, 103, 3, 9);
    Point cell = fresh_cell_near(turn, turn->at, pitch);
    return fresh_box(turn, cell.x / pitch * pitch, cell.y / pitch * pitch, pitch + 1, pitch + 1);
}

Box fresh_propose_next_door(FreshTurn *turn) {
    Box last = turn->me->box;
    if (turn->me->laps == 0 || !box_contains(last, turn->at) || fresh_roll(turn, 0, 4) == 0) {
        return fresh_propose_here(turn);
    }
    Point way = point_step(point_at(0, 0), MOVE_LETTERS[fresh_roll(turn, 0, 3)]);
    int across = last.right - last.left;
    int down = last.bottom - last.top;
    return fresh_box(turn, last.left + way.x * across, last.top + way.y * down, across + 1,
                     down + 1);
}

Box fresh_propose_strip(FreshTurn *turn) {
    int length = fresh_roll(turn, 4, fresh_habit(turn, 104, 10, 24));
    int breadth = fresh_habit(turn, 105, 3, 6);
    int back = fresh_roll(turn, 0, 1) * (length - 1);
    int aside = fresh_roll(turn, 0, 1) * (breadth - 1);
    if (turn->number % 2 == fresh_habit(turn, 106, 0, 1)) {
        return fresh_box(turn, turn->at.x - back, turn->at.y - aside, length, breadth);
    }
    return fresh_box(turn, turn->at.x - aside, turn->at.y - back, breadth, length);
}
