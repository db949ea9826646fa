#include "analyze/facts/cut_loops.h"

/* A robot's latest loop. */
typedef struct Looper {
    const Episode *episode; /* NULL before its first */
    size_t result;          /* one more than its place among the results, or 0 */
} Looper;

bool cut_loop_finder_init(CutLoopFinder *finder, const CutFinder *cuts, CutLoops *results,
                          Error *err) {
    size_t robots = (size_t)settings_all_robots(&cuts->steps->match->settings);
    *finder = (CutLoopFinder){cuts, results, calloc(robots, sizeof(Looper))};
    return finder->loopers || FAIL_MEMORY(err);
}

void cut_loop_finder_destroy(CutLoopFinder *finder) {
    free(finder->loopers);
    *finder = (CutLoopFinder){0};
}

static bool is_loop(StepUse use) {
    return use >= STEP_LOOP && use <= STEP_LOOP_CHASED;
}

/* The unfilled cells that a seat's robots have looped over since some round. Places on it are given
 * along and across one axis, so that one search serves for both. */
typedef struct {
    const CutFinder *cuts;
    const Game *game;
    int seat, since;
    bool is_turned; /* along is y, and across is x */
} Circuit;

static Point circuit_point(const Circuit *circuit, int along, int across) {
    return circuit->is_turned ? point_at(across, along) : point_at(along, across);
}

/* The place may be one step off the board. */
static bool circuit_has(const Circuit *circuit, int along, int across) {
    Point at = circuit_point(circuit, along, across);
    if (game_cell_at(circuit->game, at) & (CELL_FILLED_BIT | CELL_OUTSIDE)) {
        return false;
    }
    Stroke visit = cut_finder_last_visit(circuit->cuts, circuit->game, circuit->seat, at);
    return visit.round >= circuit->since && is_loop(steps_use(circuit->cuts->steps, visit));
}

/* Looks for an outline that would score, with one side from `low` to `high` at this level, and the
 * rest on the side that `way`, 1 or -1, leads to. */
static bool find_on_side(const Circuit *circuit, int low, int high, int level, int way,
                         Box *outline) {
    for (int far = level + way; circuit_has(circuit, low, far) && circuit_has(circuit, high, far);
         far += way) {
        int along = low + 1;
        while (along < high && circuit_has(circuit, along, far)) {
            along++;
        }
        Point corner = circuit_point(circuit, low, level);
        *outline = box_spanning(corner, circuit_point(circuit, high, far));
        if (along == high && game_has_unfilled_inside(circuit->game, *outline)) {
            return true;
        }
    }
    return false;
}

static bool find_through(const Circuit *circuit, int along, int level, Box *outline) {
    for (int low = along; circuit_has(circuit, low, level); low--) {
        for (int way = -1; way <= 1; way += 2) {
            bool has_corner = circuit_has(circuit, low, level + way);
            for (int high = along; has_corner && circuit_has(circuit, high, level); high++) {
                if (high > low + 1 && find_on_side(circuit, low, high, level, way, outline)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* An opponent's visit to the cell since the seat's last. Its robot is NO_ROBOT if there was none.
 */
static Stroke find_cutter(const CutFinder *cuts, const Game *game, int seat, Point at) {
    int own_round = cut_finder_last_visit(cuts, game, seat, at).round;
    for (int other = 0; own_round != NO_ROUND && other < game->settings.seats; other++) {
        Stroke visit = cut_finder_last_visit(cuts, game, other, at);
        if (other != seat && visit.round >= own_round) {
            return visit;
        }
    }
    return (Stroke){NO_ROBOT, NO_ROUND};
}

/* Most of the robot's next lap is on the outline. One that sweeps the inside only passes by. */
static bool circles_outline(const Match *match, const Game *game, int robot, Box outline) {
    int last = min_int(game->round + box_perimeter(outline), match->rounds);
    Point at = game->robots[robot];
    int steps_on = 0;
    for (int round = game->round + 1; round <= last; round++) {
        at = point_move(at, match_moves(match, round)[robot], match->settings.size);
        steps_on += box_has_on_outline(outline, at);
    }
    return 4 * steps_on > 3 * box_perimeter(outline);
}

static bool watch_looper(CutLoopFinder *finder, const Game *game, int robot, Error *err) {
    Looper *looper = &finder->loopers[robot];
    int robots = game->settings.robots;
    int seat = robot / robots;
    int first_round = looper->episode->first_round;
    CutLoop found = {.episode = looper->episode, .at = game->robots[robot]};
    Stroke cutter = find_cutter(finder->cuts, game, seat, found.at);
    Circuit rows = {finder->cuts, game, seat, first_round, false};
    Circuit columns = {finder->cuts, game, seat, first_round, true};
    if (cutter.robot == NO_ROBOT ||
        !(find_through(&rows, found.at.x, found.at.y, &found.outline) ||
          find_through(&columns, found.at.y, found.at.x, &found.outline))) {
        return true;
    }
    if (looper->result == 0) {
        if (!circles_outline(finder->cuts->steps->match, game, robot, found.outline)) {
            return true;
        }
        found.rounds = (RoundStretch){first_round, first_round - 1};
        found.round = cutter.round;
        found.cutter_seat = cutter.robot / robots;
        found.cutter_robot = cutter.robot % robots;
        if (!ARRAY_PUSH(finder->results, found)) {
            return FAIL_MEMORY(err);
        }
        looper->result = finder->results->count;
    }
    RoundStretch *rounds = &finder->results->items[looper->result - 1].rounds;
    while (rounds->last < game->round) {
        steps_mark(finder->cuts->steps, (Stroke){robot, ++rounds->last}, STEP_LOOP_CUT);
    }
    return true;
}

void cut_loop_finder_begin(CutLoopFinder *finder, const Episode *loop) {
    int robots = finder->cuts->steps->match->settings.robots;
    finder->loopers[loop->seat * robots + loop->robot] = (Looper){.episode = loop};
}

bool cut_loop_finder_watch(CutLoopFinder *finder, const Game *game, Error *err) {
    bool ok = true;
    for (int robot = 0; ok && robot < settings_all_robots(&game->settings); robot++) {
        const Episode *loop = finder->loopers[robot].episode;
        if (loop && game->round <= loop->last_round &&
            steps_use(finder->cuts->steps, (Stroke){robot, game->round}) == STEP_LOOP) {
            ok = watch_looper(finder, game, robot, err);
        }
    }
    return ok;
}
