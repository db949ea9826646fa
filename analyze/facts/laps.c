#include "analyze/facts/laps.h"

static void note_turn(LapFinder *finder, char heading, int round) {
    for (int i = 0; i < 3; i++) {
        finder->corners[i] = finder->corners[i + 1];
        finder->rounds[i] = finder->rounds[i + 1];
    }
    finder->corners[3] = finder->at;
    finder->rounds[3] = round;
    finder->heading = heading;
    finder->turns++;
}

/* The robot is back on the first of its last four legs, at the corner that the other three lack. */
static bool is_round(const LapFinder *finder) {
    const Point *corners = finder->corners;
    Point fourth = point_at(corners[1].x + corners[3].x - corners[2].x,
                            corners[1].y + corners[3].y - corners[2].y);
    return finder->turns >= 4 && point_equal(finder->at, fourth) &&
           box_contains(box_spanning(corners[0], corners[1]), fourth);
}

/* STEP_TRAVEL if only blank cells keep it open, as when teammates clash. */
static StepUse find_obstacle(const Game *game, int seat, Box outline) {
    StepUse use = STEP_TRAVEL;
    for (int i = 0; i < box_perimeter(outline); i++) {
        Cell cell = game_cell_at(game, box_outline_cell(outline, i));
        if (cell_is_filled(cell)) {
            return STEP_BLOCKED;
        }
        use = cell != CELL_BLANK && cell != cell_painted_by(seat) ? STEP_CUT : use;
    }
    return use;
}

/* A lap across most of the board is a sweep or a patrol, and a chased robot's steps stay chased. */
static void mark_lap(const LapFinder *finder, Steps *steps, const Game *game, int robot) {
    Box outline = box_spanning(finder->corners[1], finder->corners[3]);
    int width = outline.right - outline.left + 1;
    int height = outline.bottom - outline.top + 1;
    if (min_int(width, height) < 3 || 4 * max_int(width, height) >= 3 * game->settings.size ||
        !game_has_unfilled_inside(game, outline)) {
        return;
    }
    StepUse use = find_obstacle(game, robot / game->settings.robots, outline);
    int first = finder->rounds[1] - point_distance(finder->at, finder->corners[1]);
    for (Stroke step = {robot, first}; step.round <= game->round; step.round++) {
        if (steps_use(steps, step) <= STEP_ON_FILLED && steps_use(steps, step) != STEP_FOLLOWED) {
            steps_mark(steps, step, use);
        }
    }
}

/* An army's turns may trace an outline by chance. */
static bool is_in_line(const Game *game, const char *moves, int robot) {
    int first = robot - robot % game->settings.robots;
    for (int other = first; other < first + game->settings.robots; other++) {
        if (moves[other] == moves[robot] &&
            point_distance(game->robots[other], game->robots[robot]) == 1) {
            return true;
        }
    }
    return false;
}

void lap_finder_watch(LapFinder *finder, Steps *steps, const Game *game, int robot) {
    Point at = game->robots[robot];
    if (game->round == 0 || point_equal(at, finder->at)) {
        finder->at = at;
        return;
    }
    char move = match_moves(steps->match, game->round)[robot];
    if (move != finder->heading) {
        note_turn(finder, move, game->round);
    }
    finder->at = at;
    if (is_round(finder) && !is_in_line(game, match_moves(steps->match, game->round), robot)) {
        mark_lap(finder, steps, game, robot);
    }
}
