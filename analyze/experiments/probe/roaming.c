#include "analyze/experiments/probe/roaming.h"

#include <limits.h>

#include "analyze/experiments/probe/battery.h"
#include "record/players/parts/filled_counts.h"
#include "record/players/parts/steering.h"

enum {
    MIN_LEG = 3,
    LEG_LENGTHS = 4,
    TOO_NEAR = 7,    /* a robot this near makes it think again */
    FAR_ENOUGH = 14, /* more room than this is no better */
    MIN_LAP_SIDE = 4,
    LAP_SIDES = 5,
    LAPS_TRIED = 6
};

static int nearest_of(const Point *robots, int count, Point at) {
    int nearest = INT_MAX;
    for (int robot = 0; robot < count; robot++) {
        nearest = min_int(nearest, point_distance(at, robots[robot]));
    }
    return nearest;
}

int clearance(const Game *game, Point at) {
    return nearest_of(game_team(game, PROBED_SEAT), game->settings.robots, at);
}

/* In quarters of a step of clearance. Cuts the leg short at a wall. */
static int rate_leg(const Game *game, Point at, char heading, bool is_chased, int *length) {
    enum { PER_STEP = 4, FOR_PAINT = 6, FOR_SHORT_STEP = 5 };
    int room = steps_to_wall(at, heading, game->settings.size);
    int rating = -FOR_SHORT_STEP * max_int(*length + 1 - room, 0);
    *length = min_int(*length, room > 1 ? room - 1 : room); /* the edge is the patrols' road */
    int nearest = FAR_ENOUGH;
    bool meets_paint = false;
    for (int step = 0; step < *length; step++) {
        at = point_step(at, heading);
        meets_paint = meets_paint || cell_is_painted(game_cell_at(game, at));
        nearest = step == 1 ? min_int(nearest, clearance(game, at)) : nearest;
    }
    int room_kept =
        is_chased ? 0 : (nearest + min_int(clearance(game, at), FAR_ENOUGH)) * PER_STEP / 2;
    return rating + room_kept - (meets_paint ? FOR_PAINT : 0);
}

static void choose_leg(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased) {
    enum { WHIM = 6, FOR_NO_TURN = 4, FOR_TURNING_BACK = 12 };
    char last = roaming->heading;
    int best = INT_MIN;
    for (int way = 0; way < 4; way++) {
        char heading = MOVE_LETTERS[way];
        int length = MIN_LEG + random_below(&team->random, LEG_LENGTHS);
        int rating = rate_leg(game, at, heading, is_chased, &length) +
                     random_below(&team->random, WHIM) - (heading == last ? FOR_NO_TURN : 0) -
                     (heading == move_opposite(last) ? FOR_TURNING_BACK : 0);
        if (length > 0 && rating > best) {
            best = rating;
            *roaming = (Roaming){.heading = heading, .steps_left = length};
        }
    }
}

char roaming_walk(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased) {
    if (roaming->steps_left == 0 ||
        (!is_chased && roaming->steps_taken >= 2 && clearance(game, at) <= TOO_NEAR)) {
        choose_leg(roaming, team, game, at, is_chased);
    }
    roaming->steps_taken++;
    roaming->steps_left--;
    return roaming->heading;
}

static int random_side(Team *team) {
    int side = MIN_LAP_SIDE + random_below(&team->random, LAP_SIDES);
    return random_below(&team->random, 2) ? side : -side;
}

/* Takes the rectangle from `at` if it is on open ground. */
static bool try_lap(Roaming *roaming, const Game *game, Point at, Point opposite) {
    if (!point_on_board(opposite, game->settings.size)) {
        return false;
    }
    Box lap = box_between(at, opposite);
    for (int place = 0; place < box_perimeter(lap); place++) {
        Point cell = box_outline_cell(lap, place);
        if (cell_is_filled(game_cell_at(game, cell))) {
            return false;
        }
        roaming->place = point_equal(cell, at) ? place : roaming->place;
    }
    roaming->lap = lap;
    roaming->lap_steps_left = box_perimeter(lap);
    return !cell_is_filled(game_cell(game, lap.left + 1, lap.top + 1));
}

static void choose_lap(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased) {
    for (int i = 0; i < LAPS_TRIED; i++) {
        int across = random_side(team);
        Point opposite = point_at(at.x + across, at.y + random_side(team));
        if ((is_chased || clearance(game, opposite) > TOO_NEAR) &&
            try_lap(roaming, game, at, opposite)) {
            return;
        }
    }
    roaming->lap_steps_left = 0;
}

char roaming_build(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased) {
    if (!is_chased && clearance(game, at) < TOO_NEAR) {
        roaming->lap_steps_left = 0;
    } else if (roaming->lap_steps_left == 0 && roaming->steps_left == 0) {
        choose_lap(roaming, team, game, at, is_chased);
    }
    if (roaming->lap_steps_left == 0) {
        return roaming_walk(roaming, team, game, at, is_chased);
    }
    roaming->lap_steps_left--;
    roaming->place = (roaming->place + 1) % box_perimeter(roaming->lap);
    roaming->heading = steer_towards(at, box_outline_cell(roaming->lap, roaming->place));
    return roaming->heading;
}

Point roaming_start_small_lap(Roaming *roaming, Team *team, const Point *theirs) {
    int room = team->settings.size - MIN_SIDE;
    Point corner = {0, 0};
    int best = -1;
    for (int i = 0; i < 2 * LAPS_TRIED; i++) {
        int x = random_below(&team->random, room);
        Point at = point_at(x, random_below(&team->random, room));
        int distance = nearest_of(theirs, team->settings.robots, at);
        if (distance > best) {
            best = distance;
            corner = at;
        }
    }
    Box lap = {corner.x, corner.y, corner.x + MIN_SIDE - 1, corner.y + MIN_SIDE - 1};
    *roaming = (Roaming){.lap = lap, .lap_steps_left = box_perimeter(lap)};
    return corner;
}
