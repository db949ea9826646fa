#include "record/players/parts/sweep.h"

#include <string.h>

#include "common/number.h"
#include "record/players/parts/steering.h"

static int line_height(const Settings *settings, int first) {
    return min_int(settings->size, settings->robots - first);
}

void sweep_init(Sweep *sweep, Team *team) {
    int size = team->settings.size;
    *sweep = (Sweep){.line_count = (team->settings.robots + size - 1) / size};
    sweep->lines = team_allocate(team, (size_t)sweep->line_count, sizeof(Line));
}

void sweep_place(Team *team, Point *starts) {
    int size = team->settings.size;
    for (int first = 0; first < team->settings.robots; first += size) {
        int height = line_height(&team->settings, first);
        int top = random_below(&team->random, size - height + 1);
        for (int rank = 0; rank < height; rank++) {
            starts[first + rank] = point_at(first / size % size, top + rank);
        }
    }
}

/* Each line forms on its first robot. */
static void begin_lines(Sweep *sweep, const Settings *settings, const Point *own) {
    for (int i = 0; i < sweep->line_count; i++) {
        int first = i * settings->size;
        int height = line_height(settings, first);
        sweep->lines[i] = (Line){
            .first = first,
            .height = height,
            .head = point_at(own[first].x, min_int(own[first].y, settings->size - height)),
            .heading = MOVE_EAST,
            .drift = MOVE_SOUTH,
        };
    }
    sweep->has_begun = true;
}

/* Sends stragglers to their places. True if there are none. */
static bool form_up(const Line *line, const Point *own, char *moves) {
    bool is_formed = true;
    for (int rank = 0; rank < line->height; rank++) {
        int robot = line->first + rank;
        Point place = point_at(line->head.x, line->head.y + rank);
        if (!point_equal(own[robot], place)) {
            moves[robot] = steer_axis_first(own[robot], place, AXIS_NORTH_SOUTH);
            is_formed = false;
        }
    }
    return is_formed;
}

/* Bands share a row, which can serve both. One or two robots enclose nothing in a single pass, so
 * their bands adjoin. */
static int band_pitch(const Line *line) {
    return line->height <= 2 ? line->height : line->height - 1;
}

static int room_to_shift(const Line *line, int size) {
    return line->drift == MOVE_SOUTH ? size - line->height - line->head.y : line->head.y;
}

static void change_band(Line *line, int size) {
    if (room_to_shift(line, size) == 0) {
        line->drift = move_opposite(line->drift);
    }
    line->shift_left = min_int(band_pitch(line), room_to_shift(line, size));
}

/* Of the band's next `depth` columns. */
static bool is_mostly_filled(const Line *line, const Game *game, int depth) {
    int left = line->heading == MOVE_EAST ? line->head.x + 1 : line->head.x - depth;
    int filled = 0;
    for (int y = line->head.y; y < line->head.y + line->height; y++) {
        for (int x = left; x < left + depth; x++) {
            filled += cell_is_filled(game_cell(game, x, y));
        }
    }
    return 2 * filled > line->height * depth;
}

static void look_ahead(Line *line, const Game *game) {
    int size = game->settings.size;
    if (!is_mostly_filled(line, game, 1)) {
        line->bands_refused = 0;
        return;
    }
    /* Once it has been down the board and back up, no band is better, and it presses on. */
    bool has_bands_to_try = line->bands_refused < 2 * (size / band_pitch(line));
    if (has_bands_to_try &&
        is_mostly_filled(line, game, steps_to_wall(line->head, line->heading, size))) {
        line->bands_refused++;
        change_band(line, size);
    }
}

static char line_step(Line *line, const Game *game, bool looks_ahead) {
    int size = game->settings.size;
    if (steps_to_wall(line->head, line->heading, size) == 0) {
        line->heading = move_opposite(line->heading);
        change_band(line, size);
    } else if (line->shift_left == 0 && looks_ahead) {
        look_ahead(line, game);
    }
    if (line->shift_left > 0) {
        line->shift_left--;
        return line->drift;
    }
    return line->heading;
}

void sweep_move(Sweep *sweep, const Team *team, const Game *game, SweepStyle style, char *moves) {
    const Point *own = game_team(game, team->seat);
    int size = team->settings.size;
    if (!sweep->has_begun) {
        begin_lines(sweep, &team->settings, own);
    }
    bool looks_ahead = style == SWEEP_LOOKING && 2 * game->filled_count < size * size;
    for (Line *line = sweep->lines; line < sweep->lines + sweep->line_count; line++) {
        if (form_up(line, own, moves)) {
            char move = line_step(line, game, looks_ahead);
            line->head = point_step(line->head, move);
            memset(moves + line->first, move, (size_t)line->height);
        }
    }
}
