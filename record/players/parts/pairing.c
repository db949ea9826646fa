/* Sorting every pair would be slow. Two robots that are each other's nearest are paired whatever
 * happens to the rest, so it is enough to follow a chain of nearest neighbours until it turns
 * back: at most three searches a chaser, however the robots bunch. */
#include "record/players/parts/pairing.h"

#include <assert.h>
#include <limits.h>

#include "common/number.h"

enum { INDEX_BITS = 12, INDEX_MASK = (1 << INDEX_BITS) - 1, NO_PAIR = INT_MAX };
static_assert(MAX_SEATS * MAX_ROBOTS <= 1 << INDEX_BITS, "a robot index fits its bits");

static void robot_set_init(RobotSet *set, Team *team) {
    size_t all = (size_t)settings_all_robots(&team->settings);
    set->count = 0;
    set->members = team_allocate(team, all, sizeof *set->members);
    set->places = team_allocate(team, all, sizeof *set->places);
}

static bool robot_set_has(const RobotSet *set, int robot) {
    return set->places[robot] < set->count && set->members[set->places[robot]] == robot;
}

static void robot_set_remove(RobotSet *set, int robot) {
    int last = set->members[--set->count];
    set->members[set->places[robot]] = last;
    set->places[last] = set->places[robot];
}

void pairing_init(Pairing *pairing, Team *team) {
    int all = settings_all_robots(&team->settings);
    robot_set_init(&pairing->chasers, team);
    robot_set_init(&pairing->candidates, team);
    pairing->chain = team_allocate(team, 2 * (size_t)team->settings.robots, sizeof(int));
    pairing->targets = team_allocate(team, (size_t)all, sizeof *pairing->targets);
    for (int robot = 0; pairing->targets && robot < all; robot++) {
        pairing->targets[robot] = NOBODY;
    }
}

/* Orders the pairs that one robot could join; the low bits give back the partner. */
static int pair_rank(int distance, bool is_kept, int partner) {
    return (2 * distance + !is_kept) << INDEX_BITS | partner;
}

static int best_on_cell(const Pairing *pairing, const Crowd *crowd, int chaser, Point cell,
                        int distance) {
    int best = NO_PAIR;
    int other = point_on_board(cell, crowd->size) ? crowd_first_on(crowd, cell) : NOBODY;
    for (; other != NOBODY; other = crowd_next(crowd, other)) {
        if (robot_set_has(&pairing->candidates, other)) {
            best = min_int(best, pair_rank(distance, pairing->targets[chaser] == other, other));
        }
    }
    return best;
}

static int best_at_distance(const Pairing *pairing, const Crowd *crowd, int chaser, int distance) {
    Point at = crowd->now[chaser];
    int best = NO_PAIR;
    for (int x = at.x - distance; x <= at.x + distance; x++) {
        int rise = distance - abs(x - at.x);
        Point north = point_at(x, at.y - rise);
        best = min_int(best, best_on_cell(pairing, crowd, chaser, north, distance));
        if (rise > 0) {
            Point south = point_at(x, at.y + rise);
            best = min_int(best, best_on_cell(pairing, crowd, chaser, south, distance));
        }
    }
    return best;
}

static int nearest_candidate(const Pairing *pairing, const Crowd *crowd, int chaser) {
    const RobotSet *candidates = &pairing->candidates;
    int best = NO_PAIR;
    /* Looks outwards, for as long as that covers fewer cells than there are candidates. */
    for (int distance = 0; 2 * distance * (distance + 1) < candidates->count; distance++) {
        best = best_at_distance(pairing, crowd, chaser, distance);
        if (best != NO_PAIR) {
            return best & INDEX_MASK;
        }
    }
    for (int i = 0; i < candidates->count; i++) {
        int other = candidates->members[i];
        int distance = point_distance(crowd->now[chaser], crowd->now[other]);
        best = min_int(best, pair_rank(distance, pairing->targets[chaser] == other, other));
    }
    return best & INDEX_MASK;
}

static int nearest_chaser(const Pairing *pairing, const Crowd *crowd, int candidate) {
    int best = NO_PAIR;
    for (int i = 0; i < pairing->chasers.count; i++) {
        int chaser = pairing->chasers.members[i];
        int distance = point_distance(crowd->now[chaser], crowd->now[candidate]);
        best = min_int(best, pair_rank(distance, pairing->targets[chaser] == candidate, chaser));
    }
    return best & INDEX_MASK;
}

void pairing_assign(Pairing *pairing, const Crowd *crowd) {
    assert(pairing->candidates.count >= pairing->chasers.count);
    int *chain = pairing->chain; /* a chaser, its nearest candidate, that one's nearest chaser... */
    int length = 0;
    while (pairing->chasers.count > 0) {
        if (length == 0) {
            chain[length++] = pairing->chasers.members[0];
        }
        int last = chain[length - 1];
        bool is_chaser = length % 2 == 1;
        int nearest = is_chaser ? nearest_candidate(pairing, crowd, last)
                                : nearest_chaser(pairing, crowd, last);
        if (length == 1 || nearest != chain[length - 2]) {
            chain[length++] = nearest;
            continue;
        }
        int chaser = is_chaser ? last : nearest;
        int target = is_chaser ? nearest : last;
        pairing->targets[chaser] = target;
        robot_set_remove(&pairing->chasers, chaser);
        robot_set_remove(&pairing->candidates, target);
        length -= 2;
    }
    pairing->candidates.count = 0;
}
