#include "record/players/parts/filled_counts.h"

void filled_counts_init(FilledCounts *filled, Team *team) {
    size_t stride = (size_t)team->settings.size + 1;
    *filled = (FilledCounts){.stride = (int)stride};
    filled->sums = team_allocate(team, stride * stride, sizeof *filled->sums);
}

void filled_counts_update(FilledCounts *filled, const Game *game) {
    if (filled->filled_count == game->filled_count) {
        return;
    }
    filled->filled_count = game->filled_count;
    int size = game->settings.size;
    for (int y = 0; y < size; y++) {
        const Cell *cells = game->cells + y * game->stride;
        const int *above = filled->sums + y * filled->stride + 1;
        int *sums = filled->sums + (y + 1) * filled->stride + 1;
        int in_row = 0;
        for (int x = 0; x < size; x++) {
            in_row += cell_is_filled(cells[x]);
            sums[x] = above[x] + in_row;
        }
    }
}

/* How many steps, up to `most`, can be taken this way without meeting a filled cell or a wall. */
static int open_steps(const Game *game, Point from, char heading, int most) {
    Point step = point_step(point_at(0, 0), heading);
    int offset = step.y * game->stride + step.x;
    const Cell *cell = game->cells + from.y * game->stride + from.x;
    int steps = 0;
    while (steps < most && !(cell[(steps + 1) * offset] & (CELL_FILLED_BIT | CELL_OUTSIDE))) {
        steps++;
    }
    return steps;
}

bool path_is_blocked(const Game *game, Point from, char heading, int steps) {
    int open = open_steps(game, from, heading, steps);
    Point step = point_step(point_at(0, 0), heading);
    int beyond = open + 1;
    return open < steps &&
           cell_is_filled(game_cell(game, from.x + beyond * step.x, from.y + beyond * step.y));
}

typedef struct {
    int worth;
    Point opposite;
} Find;

/* `reach` is the farthest opposite corner, as an offset. Worth only falls as a rectangle shrinks,
 * so each loop ends as soon as it cannot beat the best. */
static void search_quadrant(const FilledCounts *filled, Point corner, Point reach, Find *best) {
    int x_step = reach.x < 0 ? -1 : 1;
    int y_step = reach.y < 0 ? -1 : 1;
    for (int across = abs(reach.x); across >= MIN_SIDE - 1; across--) {
        for (int down = abs(reach.y); down >= MIN_SIDE - 1; down--) {
            Point opposite = point_at(corner.x + across * x_step, corner.y + down * y_step);
            Box outline = box_between(corner, opposite);
            int worth = filled_counts_worth(filled, outline);
            if (worth <= best->worth && down == abs(reach.y)) {
                return;
            }
            if (worth <= best->worth) {
                break;
            }
            if (filled_counts_can_close(filled, outline)) {
                *best = (Find){worth, opposite};
                break;
            }
        }
    }
}

int filled_counts_best_from(const FilledCounts *filled, const Game *game, Point corner,
                            int longest_side, Point *opposite) {
    if (cell_is_filled(game_cell_at(game, corner))) {
        return 0;
    }
    int north = open_steps(game, corner, MOVE_NORTH, longest_side - 1);
    int east = open_steps(game, corner, MOVE_EAST, longest_side - 1);
    int south = open_steps(game, corner, MOVE_SOUTH, longest_side - 1);
    int west = open_steps(game, corner, MOVE_WEST, longest_side - 1);
    Find best = {0};
    search_quadrant(filled, corner, point_at(east, south), &best);
    search_quadrant(filled, corner, point_at(-west, south), &best);
    search_quadrant(filled, corner, point_at(-west, -north), &best);
    search_quadrant(filled, corner, point_at(east, -north), &best);
    *opposite = best.opposite;
    return best.worth;
}
