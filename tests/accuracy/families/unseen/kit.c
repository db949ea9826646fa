#include "tests/accuracy/families/unseen/kit.h"

void unseen_init(Team *team) {
    UnseenState *state = team->state;
    size_t all = (size_t)settings_all_robots(&team->settings);
    state->robots = team_allocate(team, (size_t)team->settings.robots, sizeof *state->robots);
    state->past = team_allocate(team, all * UNSEEN_MEMORY, sizeof *state->past);
    state->still = team_allocate(team, all, sizeof *state->still);
    for (int i = 0; state->robots && i < team->settings.robots; i++) {
        state->robots[i] =
            (UnseenRobot){.other = UNSEEN_NOBODY, .suspect = UNSEEN_NOBODY, .heading = MOVE_STAY};
    }
}

static void remember(UnseenState *state, const Game *game) {
    int all = settings_all_robots(&game->settings);
    size_t bytes = (size_t)all * sizeof *state->past;
    if (state->rounds == 0) {
        for (int slot = 0; slot < UNSEEN_MEMORY; slot++) {
            memcpy(state->past + slot * all, game->robots, bytes);
        }
    } else {
        const Point *before = state->past + state->rounds % UNSEEN_MEMORY * all;
        for (int i = 0; i < all; i++) {
            state->still[i] = point_equal(before[i], game->robots[i]) ? state->still[i] + 1 : 0;
        }
    }
    state->rounds++;
    memcpy(state->past + state->rounds % UNSEEN_MEMORY * all, game->robots, bytes);
}

void unseen_play(Team *team, const Game *game, char *moves, char (*decide)(UnseenTurn *)) {
    UnseenTurn turn = {.team = team, .game = game, .state = team->state};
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

void unseen_place_anywhere(Team *team, Point *starts) {
    for (int i = 0; i < team->settings.robots; i++) {
        int x = random_below(&team->random, team->settings.size);
        starts[i] = point_at(x, random_below(&team->random, team->settings.size));
    }
}

void unseen_place_evenly(Team *team, Point *starts) {
    int across = 1;
    while (across * across < team->settings.robots) {
        across++;
    }
    int size = team->settings.size;
    unseen_place_anywhere(team, starts);
    for (int i = 0; i < team->settings.robots; i++) {
        starts[i] = point_at((i % across * size + starts[i].x) / across,
                             (i / across * size + starts[i].y) / across);
    }
}

void unseen_place_in_row(Team *team, Point *starts) {
    int size = team->settings.size;
    int x = random_below(&team->random, size);
    int y = random_below(&team->random, size);
    int spacing = 2 + random_below(&team->random, 3);
    for (int i = 0; i < team->settings.robots; i++) {
        starts[i] = point_at((x + i * spacing) % size, y);
    }
}

char unseen_right_of(char move) {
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

Point unseen_cell_near(UnseenTurn *turn, Point centre, int reach) {
    int last = turn->size - 1;
    int x = unseen_roll(turn, max_int(0, centre.x - reach), min_int(last, centre.x + reach));
    int y = unseen_roll(turn, max_int(0, centre.y - reach), min_int(last, centre.y + reach));
    return point_at(x, y);
}

char unseen_keep_moving(UnseenTurn *turn, char move) {
    while (!unseen_can_step(turn, move)) {
        move = MOVE_LETTERS[unseen_roll(turn, 0, 3)];
    }
    return move;
}

char unseen_wander(UnseenTurn *turn, int run) {
    UnseenRobot *me = turn->me;
    me->heading =
        unseen_keep_moving(turn, unseen_roll(turn, 1, run) == 1 ? MOVE_STAY : me->heading);
    return me->heading;
}

Box unseen_box(const UnseenTurn *turn, int left, int top, int width, int height) {
    width = max_int(3, min_int(width, turn->size));
    height = max_int(3, min_int(height, turn->size));
    left = max_int(0, min_int(left, turn->size - width));
    top = max_int(0, min_int(top, turn->size - height));
    return (Box){left, top, left + width - 1, top + height - 1};
}

Box unseen_box_from(UnseenTurn *turn, Point corner, int longest_side) {
    int width = unseen_roll(turn, 3, max_int(3, longest_side));
    int height = unseen_roll(turn, 3, max_int(3, longest_side));
    int left = corner.x - unseen_roll(turn, 0, 1) * (width - 1);
    int top = corner.y - unseen_roll(turn, 0, 1) * (height - 1);
    return unseen_box(turn, left, top, width, height);
}

int unseen_worth(const UnseenTurn *turn, Box box) {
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

void unseen_begin_lap(UnseenTurn *turn, Box box) {
    UnseenRobot *me = turn->me;
    int across = box.right - box.left;
    int half = box_perimeter(box) / 2;
    bool is_east = 2 * turn->at.x > box.left + box.right;
    bool is_south = 2 * turn->at.y > box.top + box.bottom;
    me->box = box;
    me->place = (is_south ? half : 0) + (is_east != is_south ? across : 0);
    me->turn = unseen_habit(turn, 100, 0, 2) > unseen_roll(turn, 0, 1) ? 1 : -1;
    me->lap_left = box_perimeter(box) + 1;
    me->laps++;
}

char unseen_lap_step(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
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
    return steer_axis_first(turn->at, due, (Axis)unseen_habit(turn, 101, 0, 1));
}

static void begin_trip(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    for (int reach = 4; reach <= 128; reach *= 2) {
        me->goal = unseen_cell_near(turn, turn->at, reach);
        if (!cell_is_filled(game_cell_at(turn->game, me->goal))) {
            break;
        }
    }
    me->trip_left = point_distance(turn->at, me->goal);
}

char unseen_build(UnseenTurn *turn, Box (*propose)(UnseenTurn *)) {
    UnseenRobot *me = turn->me;
    char move = unseen_lap_step(turn);
    for (int tries = 0; move == MOVE_STAY && me->trip_left == 0 && tries < 5; tries++) {
        Box box = propose(turn);
        if (unseen_worth(turn, box) > 0) {
            unseen_begin_lap(turn, box);
            move = unseen_lap_step(turn);
        }
    }
    if (move != MOVE_STAY) {
        return move;
    }
    if (me->trip_left == 0) {
        begin_trip(turn);
    }
    me->trip_left = max_int(0, me->trip_left - 1);
    return unseen_keep_moving(turn, steer_axis_first(turn->at, me->goal, (Axis)(me->laps % 2)));
}

Box unseen_propose_here(UnseenTurn *turn) {
    return unseen_box_from(turn, turn->at, unseen_habit(turn, 102, 6, 15));
}

Box unseen_propose_tile(UnseenTurn *turn) {
    int pitch = unseen_habit(turn, 103, 3, 9);
    Point cell = unseen_cell_near(turn, turn->at, pitch);
    return unseen_box(turn, cell.x / pitch * pitch, cell.y / pitch * pitch, pitch + 1, pitch + 1);
}

Box unseen_propose_next_door(UnseenTurn *turn) {
    Box last = turn->me->box;
    if (turn->me->laps == 0 || !box_contains(last, turn->at) || unseen_roll(turn, 0, 4) == 0) {
        return unseen_propose_here(turn);
    }
    Point way = point_step(point_at(0, 0), MOVE_LETTERS[unseen_roll(turn, 0, 3)]);
    int across = last.right - last.left;
    int down = last.bottom - last.top;
    return unseen_box(turn, last.left + way.x * across, last.top + way.y * down, across + 1,
                      down + 1);
}

Box unseen_propose_strip(UnseenTurn *turn) {
    int length = unseen_roll(turn, 4, unseen_habit(turn, 104, 10, 24));
    int breadth = unseen_habit(turn, 105, 3, 6);
    int back = unseen_roll(turn, 0, 1) * (length - 1);
    int aside = unseen_roll(turn, 0, 1) * (breadth - 1);
    if (turn->number % 2 == unseen_habit(turn, 106, 0, 1)) {
        return unseen_box(turn, turn->at.x - back, turn->at.y - aside, length, breadth);
    }
    return unseen_box(turn, turn->at.x - aside, turn->at.y - back, breadth, length);
}
