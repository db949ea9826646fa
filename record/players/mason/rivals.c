#include "record/players/mason/rivals.h"

#include <limits.h>

#include "common/number.h"
#include "record/players/parts/steering.h"

/* These were tuned by play. */
typedef struct {
    int signs_of_a_chase;
    int unknown, stopped, moving, chasing; /* menaces */
    int for_each_move_closer;
} Temper;

static const Temper duel_temper = {2, 800, 10, 180, 1500, 10};
static const Temper crowded_temper = {3, 120, 10, 120, 500, 6};

enum { MAX_MOVES_CLOSER = 8 };

static const Temper *temper_of(const Team *team) {
    return is_duel(team) ? &duel_temper : &crowded_temper;
}

void rivals_init(Rivals *rivals, Team *team) {
    size_t all = (size_t)settings_all_robots(&team->settings);
    opponents_init(&rivals->opponents, team);
    rivals->signs_of_a_chase = temper_of(team)->signs_of_a_chase;
    rivals->approaches = team_allocate(team, all, sizeof *rivals->approaches);
    rivals->threats = team_allocate(team, all, sizeof *rivals->threats);
}

static int distance_to_nearest(Point from, const Point *robots, int count) {
    int nearest = INT_MAX;
    for (int robot = 0; robot < count; robot++) {
        nearest = min_int(nearest, point_distance(from, robots[robot]));
    }
    return nearest;
}

/* The move is judged by where our robots stood when it was chosen. */
static void judge_move(Rivals *rivals, const Team *team, int other) {
    const Opponents *opponents = &rivals->opponents;
    int robots = team->settings.robots;
    const Point *own = opponents->before + team->seat * robots;
    Approach *approach = &rivals->approaches[other];
    int distance = distance_to_nearest(opponents->now[other], own, robots);
    if (distance >= distance_to_nearest(opponents->before[other], own, robots)) {
        *approach = (Approach){0};
        return;
    }
    char heading = steer_towards(opponents->before[other], opponents->now[other]);
    approach->signs += distance == 0 || (approach->moves > 0 && heading != approach->heading);
    approach->moves++;
    approach->heading = heading;
}

static Threat threat_from(const Rivals *rivals, const Temper *temper, int other) {
    const Opponents *opponents = &rivals->opponents;
    Point at = opponents->now[other];
    if (!opponents_has_moved(opponents, other)) {
        return (Threat){at, at, false,
                        opponents->sightings > 1 ? temper->stopped : temper->unknown};
    }
    if (rivals_is_chasing(rivals, other)) {
        return (Threat){at, opponents->before[other], true, temper->chasing};
    }
    int moves_closer = min_int(rivals->approaches[other].moves, MAX_MOVES_CLOSER);
    return (Threat){at, opponents->before[other], false,
                    temper->moving + moves_closer * temper->for_each_move_closer};
}

void rivals_update(Rivals *rivals, const Team *team, const Game *game) {
    Opponents *opponents = &rivals->opponents;
    int robots = team->settings.robots;
    opponents_update(opponents, team, game);
    rivals->threat_count = 0;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        for (int other = seat * robots; seat != team->seat && other < (seat + 1) * robots;
             other++) {
            if (opponents_has_moved(opponents, other)) {
                judge_move(rivals, team, other);
            }
            if (opponents_first_on(opponents, opponents->now[other]) == other) {
                rivals->threats[rivals->threat_count++] =
                    threat_from(rivals, temper_of(team), other);
            }
        }
    }
}

/* True if a robot that keeps straight on would be touching this cell after the next round. */
static bool is_in_the_way(const Rivals *rivals, Point cell) {
    for (int i = 0; i < rivals->threat_count; i++) {
        const Threat *threat = &rivals->threats[i];
        Point next =
            point_at(2 * threat->at.x - threat->before.x, 2 * threat->at.y - threat->before.y);
        if (point_distance(next, cell) <= 1 && !point_equal(next, threat->at) &&
            !threat->is_chasing) {
            return true;
        }
    }
    return false;
}

char rivals_give_way(const Rivals *rivals, Point at, char move) {
    const char choices[] = {move, MOVE_STAY, MOVE_NORTH, MOVE_EAST, MOVE_SOUTH, MOVE_WEST};
    for (size_t i = 0; i < sizeof choices; i++) {
        Point cell = point_step(at, choices[i]);
        if (point_on_board(cell, rivals->opponents.size) && !is_in_the_way(rivals, cell)) {
            return choices[i];
        }
    }
    return move;
}
