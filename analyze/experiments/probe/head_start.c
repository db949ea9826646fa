#include "analyze/experiments/probe/head_start.h"

#include <limits.h>

#include "record/players/parts/pursuit.h"
#include "record/players/parts/steering.h"

enum { OUTLINES_TRIED = 48, SPARE_ROUNDS = 8 };

void head_start_init(HeadStart *start, Team *team, OpeningKind kind) {
    start->kind = kind;
    start->is_over = kind == OPENING_NONE;
    if (!start->is_over) {
        filled_counts_init(&start->filled, team);
    }
}

/* In steps. A small outline gives each robot 6 cells to paint, and a large one 9. A few
 * robots paint more, or the lead would not last; few opponents seldom cut them off. */
static int longest_side(const HeadStart *start, const Settings *settings) {
    bool is_large = start->kind == OPENING_LARGE;
    int side = max_int(settings->robots, 8) * (is_large ? 9 : 6) / 4;
    return max_int(min_int(side, settings->size * (is_large ? 5 : 4) / 10), MIN_SIDE - 1);
}

static Point share_start(Box outline, int robot, int robots) {
    return box_outline_cell(outline, robot * box_perimeter(outline) / robots);
}

void head_start_place(HeadStart *start, Team *team, Point *starts) {
    int robots = team->settings.robots;
    int side = longest_side(start, &team->settings);
    int room = team->settings.size - 1 - side;
    /* In a corner, two sides are out of most robots' way. */
    int left = random_below(&team->random, 2) * room;
    int top = random_below(&team->random, 2) * room;
    start->outline = (Box){left, top, left + side, top + side};
    start->patience = 2 * box_perimeter(start->outline) / robots + SPARE_ROUNDS;
    start->deadline = max_int(start->patience, team->settings.size / 2);
    for (int robot = 0; robot < robots; robot++) {
        starts[robot] = share_start(start->outline, robot, robots);
    }
}

static bool is_missing(const Team *team, const Game *game, Point cell) {
    return game_cell_at(game, cell) != cell_painted_by(team->seat);
}

/* Roughly how long the outline would take. */
static int rounds_to_close(const Team *team, const Game *game, Box outline) {
    int robots = team->settings.robots;
    int walk = 0;
    for (int robot = 0; robot < robots; robot++) {
        walk = max_int(walk, point_distance(game_team(game, team->seat)[robot],
                                            share_start(outline, robot, robots)));
    }
    return walk + box_perimeter(outline) / robots + 1;
}

static void choose_outline(HeadStart *start, Team *team, const Game *game) {
    int size = team->settings.size;
    int spread = longest_side(start, &team->settings) - 1;
    int64_t best = -1;
    for (int i = 0; i < OUTLINES_TRIED; i++) {
        int width = 2 + random_below(&team->random, spread);
        int height = 2 + random_below(&team->random, spread);
        int left = random_below(&team->random, size - width);
        int top = random_below(&team->random, size - height);
        Box outline = {left, top, left + width, top + height};
        int rounds = rounds_to_close(team, game, outline);
        int64_t rate = (int64_t)filled_counts_worth(&start->filled, outline) * size / rounds;
        if (rate > best && filled_counts_can_close(&start->filled, outline)) {
            best = rate;
            start->outline = outline;
            start->patience = rounds + SPARE_ROUNDS;
        }
    }
}

/* The first missing cell of the robot's own share, or else the nearest one of any. */
static Point next_cell(const HeadStart *start, const Team *team, const Game *game, int robot) {
    int perimeter = box_perimeter(start->outline);
    int robots = team->settings.robots;
    Point at = game_team(game, team->seat)[robot];
    Point nearest = at;
    int best = INT_MAX;
    for (int place = 0; place < perimeter; place++) {
        Point cell = box_outline_cell(start->outline, place);
        bool is_own =
            place >= robot * perimeter / robots && place < (robot + 1) * perimeter / robots;
        int cost = point_distance(at, cell) + (is_own ? 0 : 2 * MAX_SIZE);
        if (cost < best && is_missing(team, game, cell)) {
            best = cost;
            nearest = cell;
        }
    }
    return nearest;
}

bool head_start_move(HeadStart *start, Team *team, const Game *game, char *moves) {
    start->is_over = start->is_over || team_lead(team, game) > 0 || game->round >= start->deadline;
    if (start->is_over) {
        return false;
    }
    filled_counts_update(&start->filled, game);
    if (--start->patience < 0 || !filled_counts_can_close(&start->filled, start->outline) ||
        filled_counts_worth(&start->filled, start->outline) == 0) {
        choose_outline(start, team, game);
    }
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] =
            steer_towards(game_team(game, team->seat)[robot], next_cell(start, team, game, robot));
    }
    return true;
}
