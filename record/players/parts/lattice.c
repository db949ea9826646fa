#include "record/players/parts/lattice.h"

#include "common/number.h"
#include "record/players/parts/filled_counts.h"
#include "record/players/parts/steering.h"

enum {
    MIN_FOR_FOUR_EDGES = 8,
    SHIFTS_BETWEEN_LINES = 3,
    MIN_SHIFT = 2 /* leaves a cell between the old line and the new */
};

static bool draws_columns(int robot) {
    return robot % 2 == 0;
}

/* How many robots draw lines parallel to this one's, itself included. */
static int line_count(const Team *team, int robot) {
    return (team->settings.robots + draws_columns(robot)) / 2;
}

void lattice_init(Lattice *lattice, Team *team) {
    int robots = team->settings.robots;
    lattice->robots = team_allocate(team, (size_t)robots, sizeof(Crosser));
    for (int robot = 0; lattice->robots && robot < robots; robot++) {
        char heading = draws_columns(robot) ? MOVE_SOUTH : MOVE_EAST;
        bool is_on_far_edge = robots >= MIN_FOR_FOUR_EDGES && robot / 2 % 2 == 1;
        lattice->robots[robot] = (Crosser){
            .heading = is_on_far_edge ? move_opposite(heading) : heading,
            .drift = draws_columns(robot) ? MOVE_EAST : MOVE_SOUTH,
        };
    }
}

void lattice_place(const Lattice *lattice, Team *team, Point *starts) {
    int size = team->settings.size;
    /* Without a random offset, two grids would stand on the same cells and blank each other. */
    int column_offset = random_below(&team->random, size);
    int row_offset = random_below(&team->random, size);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        int offset = draws_columns(robot) ? column_offset : row_offset;
        int line = (robot / 2 * size + offset) / line_count(team, robot);
        char heading = lattice->robots[robot].heading;
        int edge = heading == MOVE_SOUTH || heading == MOVE_EAST ? 0 : size - 1;
        starts[robot] = draws_columns(robot) ? point_at(line, edge) : point_at(edge, line);
    }
}

static void begin_shift(Crosser *crosser, Point at, int size, int lines) {
    if (steps_to_wall(at, crosser->drift, size) == 0) {
        crosser->drift = move_opposite(crosser->drift);
    }
    int shift = max_int(MIN_SHIFT, size / lines / SHIFTS_BETWEEN_LINES);
    crosser->shift_left = min_int(shift, steps_to_wall(at, crosser->drift, size));
    crosser->heading = move_opposite(crosser->heading);
}

char lattice_step(Lattice *lattice, const Team *team, const Game *game, int robot) {
    Crosser *crosser = &lattice->robots[robot];
    Point at = game_team(game, team->seat)[robot];
    int size = team->settings.size;
    if (steps_to_wall(at, crosser->heading, size) == 0) {
        begin_shift(crosser, at, size, line_count(team, robot));
    }
    if (crosser->shift_left > 0) {
        crosser->shift_left--;
        crosser->clear_at = 0;
        return crosser->drift;
    }
    return crosser->heading;
}

void lattice_move_rest(Lattice *lattice, const Pursuit *pursuit, const Team *team, const Game *game,
                       char *moves) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!pursuit->is_chasing[robot]) {
            moves[robot] = lattice_step(lattice, team, game, robot);
        }
    }
}

bool lattice_is_blocked(Lattice *lattice, const Team *team, const Game *game, int robot) {
    Crosser *crosser = &lattice->robots[robot];
    if (crosser->shift_left > 0 || crosser->clear_at == game->filled_count) {
        return false;
    }
    Point at = game_team(game, team->seat)[robot];
    if (path_is_blocked(game, at, crosser->heading, team->settings.size)) {
        return true;
    }
    crosser->clear_at = game->filled_count;
    return false;
}
