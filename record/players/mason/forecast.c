#include "record/players/mason/forecast.h"

#include "record/players/mason/outline.h"
#include "record/players/parts/steering.h"

enum { ROUNDS_AHEAD = 20, MAX_LINES = 48, SHORT_LINES_ACROSS_BOARD = 8 };

/* Cells in a row or column that are all forecast to be painted. */
typedef struct {
    int level, from, to;
} Line;

typedef struct {
    Line items[MAX_LINES];
    int count;
} Lines;

void forecast_init(Forecast *forecast, Team *team) {
    size_t size = (size_t)team->settings.size;
    forecast->size = team->settings.size;
    forecast->rounds = team_allocate(team, size * size, sizeof *forecast->rounds);
}

static void walk_on(Forecast *forecast, const Game *game, Point at, char heading) {
    for (int round = 1; round <= ROUNDS_AHEAD; round++) {
        at = point_step(at, heading);
        if (game_cell_at(game, at) & (CELL_FILLED_BIT | CELL_OUTSIDE)) {
            return;
        }
        *forecast_at(forecast, at) = (uint8_t)min_int(*forecast_at(forecast, at), round);
    }
}

void forecast_make(Forecast *forecast, const Rivals *rivals, const Game *game, int seat) {
    const Opponents *opponents = &rivals->opponents;
    int size = forecast->size;
    for (int y = 0; y < size; y++) {
        const Cell *restrict cells = game->cells + y * game->stride;
        uint8_t *restrict rounds = forecast_at(forecast, point_at(0, y));
        for (int x = 0; x < size; x++) {
            rounds[x] = cells[x] == cell_painted_by(seat) ? 0 : NEVER;
        }
    }
    int robots = game->settings.robots;
    for (int other = seat * robots; other < (seat + 1) * robots; other++) {
        if (rivals_is_building(rivals, other)) {
            Point at = opponents->now[other];
            walk_on(forecast, game, at, steer_towards(opponents->before[other], at));
        }
    }
}

/* A line that is long enough covers some multiple of that length, so only those cells are tried. */
static void find_lines(const Forecast *forecast, Axis axis, Lines *lines) {
    int size = forecast->size;
    int shortest = max_int(size / SHORT_LINES_ACROSS_BOARD, MIN_SIDE);
    int along = axis == AXIS_EAST_WEST ? 1 : size;
    int across = axis == AXIS_EAST_WEST ? size : 1;
    lines->count = 0;
    for (int level = 0; level < size; level++) {
        const uint8_t *cells = forecast->rounds + level * across;
        for (int probe = shortest - 1; probe < size; probe += shortest) {
            if (cells[probe * along] == NEVER) {
                continue;
            }
            Line line = {level, probe, probe};
            while (line.from > 0 && cells[(line.from - 1) * along] != NEVER) {
                line.from--;
            }
            while (line.to < size - 1 && cells[(line.to + 1) * along] != NEVER) {
                line.to++;
            }
            if (line.to - line.from + 1 >= shortest && lines->count < MAX_LINES) {
                lines->items[lines->count++] = line;
            }
            probe = line.to;
        }
    }
}

/* The widest outline with these north and south sides, from columns that meet the north one. It
 * has no width if there is none. */
static Box widest_between(Line north, Line south, const Lines *columns) {
    Box box = {MAX_SIZE, north.level, 0, south.level};
    for (int i = 0; i < columns->count; i++) {
        Line column = columns->items[i];
        if (column.level >= south.from && column.level <= south.to && column.to >= south.level) {
            box.left = min_int(box.left, column.level);
            box.right = max_int(box.right, column.level);
        }
    }
    return box;
}

/* The columns that meet the row and go on south of it. */
static void find_columns_below(Line row, const Lines *columns, Lines *below) {
    below->count = 0;
    for (int i = 0; i < columns->count; i++) {
        Line column = columns->items[i];
        if (column.level >= row.from && column.level <= row.to && column.from <= row.level &&
            column.to > row.level) {
            below->items[below->count++] = column;
        }
    }
}

bool forecast_best(const Forecast *forecast, const FilledCounts *filled, Box *outline) {
    Lines rows;
    Lines columns;
    find_lines(forecast, AXIS_EAST_WEST, &rows);
    find_lines(forecast, AXIS_NORTH_SOUTH, &columns);
    int best = 0;
    for (int north = 0; north < rows.count; north++) {
        Lines below;
        find_columns_below(rows.items[north], &columns, &below);
        for (int south = north + 1; below.count > 1 && south < rows.count; south++) {
            Box box = widest_between(rows.items[north], rows.items[south], &below);
            if (outline_has_inside(box) && filled_counts_worth(filled, box) > best) {
                best = filled_counts_worth(filled, box);
                *outline = box;
            }
        }
    }
    return best > 0;
}

int forecast_closing(const Forecast *forecast, Box outline) {
    int rounds = 0;
    for (int place = 0; place < box_perimeter(outline); place++) {
        rounds = max_int(rounds, *forecast_at(forecast, box_outline_cell(outline, place)));
    }
    return rounds;
}
