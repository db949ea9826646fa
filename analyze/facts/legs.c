#include "analyze/facts/legs.h"

#include <string.h>

#include "common/number.h"

/* The shortest leg of each sort, as a percentage of the board's side. */
enum {
    CROSSING_PERCENT = 75,
    BROKEN_CROSSING_PERCENT = 15, /* one that a chase, a stop or the end cut short */
    WIDE_PERCENT = 55,
    EDGE_PERCENT = 35
};

enum { MIN_SIDE = 2, MIN_SWEEP = 3 }; /* in moves */

/* Rounds in which one robot made the same move. */
typedef struct {
    int first_round, length;
    char move; /* MOVE_STAY if it kept its position */
    Point from;
} Leg;

typedef struct {
    const Match *match;
    int index;       /* of the robot */
    uint8_t *labels; /* its own, from round 1 */
} Route;

static bool is_horizontal(char move) {
    return move == MOVE_EAST || move == MOVE_WEST;
}

/* What a cell remembers of the last robot to step on it. */
static int footprint(int round, char move) {
    return round << 8 | move;
}

static bool has_neighbour_in_step(const int *footprints, int size, Point at, int print,
                                  const char *directions) {
    for (; *directions; directions++) {
        Point beside = point_step(at, *directions);
        if (point_on_board(beside, size) && footprints[beside.y * size + beside.x] == print) {
            return true;
        }
    }
    return false;
}

/* Marks the robots that moved abreast of a teammate, or in file when the whole team moved as one,
 * as an army does to change its band. */
static bool mark_formations(const Match *match, int seat, uint8_t *labels, Error *err) {
    int size = match->settings.size;
    int robots = match->settings.robots;
    int *footprints = calloc((size_t)size * (size_t)size, sizeof *footprints);
    if (!footprints) {
        return FAIL_MEMORY(err);
    }
    Point team[MAX_ROBOTS];
    memcpy(team, match->starts + seat * robots, (size_t)robots * sizeof *team);
    for (int round = 1; round <= match->rounds; round++) {
        const char *moves = match_moves(match, round) + seat * robots;
        bool is_as_one = true;
        for (int robot = 0; robot < robots; robot++) {
            team[robot] = point_move(team[robot], moves[robot], size);
            footprints[team[robot].y * size + team[robot].x] = footprint(round, moves[robot]);
            is_as_one = is_as_one && moves[robot] == moves[0];
        }
        for (int robot = 0; robot < robots; robot++) {
            const char *sides = is_as_one ? "NESW" : is_horizontal(moves[robot]) ? "NS" : "EW";
            bool is_in_line = has_neighbour_in_step(footprints, size, team[robot],
                                                    footprint(round, moves[robot]), sides);
            labels[(size_t)robot * match->rounds + round - 1] =
                is_in_line ? PHASE_ARMY_SWEEP : PHASE_ROAMING;
        }
    }
    free(footprints);
    return true;
}

static void mark_episodes(const Match *match, const Episodes *episodes, int seat, uint8_t *labels) {
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->seat != seat ||
            (episode->kind != EPISODE_CHASE && episode->kind != EPISODE_PROWL)) {
            continue;
        }
        memset(labels + (size_t)episode->robot * match->rounds + episode->first_round - 1,
               episode->kind == EPISODE_CHASE ? PHASE_CHASING : PHASE_PROWLING,
               (size_t)episode_rounds(episode));
    }
}

/* Reads the leg that starts in this round, and moves *at to its end. Past the end it is empty. */
static Leg read_leg(const Route *route, int round, Point *at) {
    Leg leg = {.first_round = round, .move = MOVE_STAY, .from = *at};
    for (; round <= route->match->rounds; round++) {
        char move = match_moves(route->match, round)[route->index];
        Point to = point_move(*at, move, route->match->settings.size);
        if (point_equal(to, *at)) {
            move = MOVE_STAY;
        }
        if (leg.length > 0 && move != leg.move) {
            break;
        }
        leg.move = move;
        leg.length++;
        *at = to;
    }
    return leg;
}

static bool is_pursuit(uint8_t label) {
    return label == PHASE_CHASING || label == PHASE_PROWLING;
}

static bool spans(Leg leg, int size, int percent) {
    return leg.length >= MIN_SIDE && leg.length * 100 >= (size - 1) * percent;
}

static bool runs_along_edge(Leg leg, int size) {
    int line = is_horizontal(leg.move) ? leg.from.y : leg.from.x;
    return leg.move != MOVE_STAY && (line == 0 || line == size - 1);
}

static bool keeps_to_edge(Leg leg, int size) {
    return leg.move == MOVE_STAY || runs_along_edge(leg, size);
}

static bool starts_at_wall(Leg leg, int size) {
    int start = is_horizontal(leg.move) ? leg.from.x : leg.from.y;
    return start == 0 || start == size - 1;
}

static bool make_corner(Leg a, Leg b) {
    return a.move != MOVE_STAY && b.move != MOVE_STAY && b.length >= MIN_SIDE &&
           is_horizontal(a.move) != is_horizontal(b.move);
}

static bool is_crossing(Leg leg, int size) {
    return leg.move != MOVE_STAY && !runs_along_edge(leg, size) && starts_at_wall(leg, size) &&
           spans(leg, size, CROSSING_PERCENT);
}

static bool is_reversal(Leg a, Leg b) {
    return a.move != MOVE_STAY && b.move != MOVE_STAY &&
           is_horizontal(a.move) == is_horizontal(b.move);
}

static PhaseKind classify_leg(const Route *route, Leg before, Leg leg, Leg after) {
    int size = route->match->settings.size;
    if (leg.move == MOVE_STAY) {
        return PHASE_STOPPED;
    }
    if (leg.length == 1 && is_reversal(before, leg) && is_reversal(leg, after)) {
        return PHASE_PACING;
    }
    int rounds_in_line = 0;
    for (int i = 0; i < leg.length; i++) {
        rounds_in_line += route->labels[leg.first_round + i - 1] == PHASE_ARMY_SWEEP;
    }
    /* An army crosses the board, and keeps to the edge only to change its band. */
    bool fits_army =
        !runs_along_edge(leg, size) || is_crossing(before, size) || is_crossing(after, size);
    if (fits_army && rounds_in_line >= MIN_SWEEP && rounds_in_line * 2 > leg.length) {
        return PHASE_ARMY_SWEEP;
    }
    if (runs_along_edge(leg, size)) {
        if (is_crossing(before, size) || is_crossing(after, size)) {
            return PHASE_GRID;
        }
        if (spans(leg, size, EDGE_PERCENT) ||
            (keeps_to_edge(before, size) && keeps_to_edge(after, size))) {
            return PHASE_EDGE_PATROL;
        }
    }
    bool is_broken_off =
        after.move == MOVE_STAY || is_pursuit(route->labels[after.first_round - 1]);
    if (is_crossing(leg, size) ||
        (is_broken_off && starts_at_wall(leg, size) && !make_corner(leg, before) &&
         spans(leg, size, BROKEN_CROSSING_PERCENT))) {
        return PHASE_GRID;
    }
    if (leg.length >= MIN_SIDE && (make_corner(leg, before) || make_corner(leg, after))) {
        return spans(leg, size, WIDE_PERCENT) ? PHASE_WIDE_BUILDING : PHASE_LOCAL_BUILDING;
    }
    return PHASE_ROAMING;
}

static void label_route(const Route *route) {
    Point at = route->match->starts[route->index];
    Leg before = {.move = MOVE_STAY};
    Leg leg = read_leg(route, 1, &at);
    while (leg.length > 0) {
        Leg after = read_leg(route, leg.first_round + leg.length, &at);
        PhaseKind kind = classify_leg(route, before, leg, after);
        uint8_t *labels = route->labels + leg.first_round - 1;
        for (int i = 0; i < leg.length; i++) {
            labels[i] = is_pursuit(labels[i]) ? labels[i] : kind;
        }
        before = leg;
        leg = after;
    }
}

bool legs_label(const Match *match, const Episodes *episodes, int seat, uint8_t *labels,
                Error *err) {
    if (!mark_formations(match, seat, labels, err)) {
        return false;
    }
    mark_episodes(match, episodes, seat, labels);
    int robots = match->settings.robots;
    for (int robot = 0; robot < robots; robot++) {
        label_route(&(Route){match, seat * robots + robot, labels + (size_t)robot * match->rounds});
    }
    return true;
}
