/* Sorting every pair would be slow. Two robots that are each other's nearest are paired whatever
 * happens to the rest, so it is enough to follow a chain of nearest neighbours until it turns
 * back: at most three searches a chaser, however the robots bunch. */
#include "record/players/parts/target_assignment.h"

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

void target_assignment_init(TargetAssignment *assignment, Team *team) {
    int all = settings_all_robots(&team->settings);
    robot_set_init(&assignment->chasers, team);
    robot_set_init(&assignment->candidates, team);
    assignment->chain = team_allocate(team, 2 * (size_t)team->settings.robots, sizeof(int));
    assignment->targets = team_allocate(team, (size_t)all, sizeof *assignment->targets);
    for (int robot = 0; assignment->targets && robot < all; robot++) {
        assignment->targets[robot] = NOBODY;
    }
}

/* Orders the pairs that one robot could join; the low bits give back the partner. */
static int pair_rank(int distance, bool is_kept, int partner) {
    return (2 * distance + !is_kept) << INDEX_BITS | partner;
}

static int best_on_cell(const TargetAssignment *assignment, const Opponents *opponents, int chaser,
                        Point cell, int distance) {
    int best = NO_PAIR;
    int other =
        point_on_board(cell, opponents->size) ? opponents_first_on(opponents, cell) : NOBODY;
    for (; other != NOBODY; other = opponents_next(opponents, other)) {
        if (robot_set_has(&assignment->candidates, other)) {
            best = min_int(best, pair_rank(distance, assignment->targets[chaser] == other, other));
        }
    }
    return best;
}

static int best_at_distance(const TargetAssignment *assignment, const Opponents *opponents,
                            int chaser, int distance) {
    Point at = opponents->now[chaser];
    int best = NO_PAIR;
    for (int x = at.x - distance; x <= at.x + distance; x++) {
        int rise = distance - abs(x - at.x);
        Point north = point_at(x, at.y - rise);
        best = min_int(best, best_on_cell(assignment, opponents, chaser, north, distance));
        if (rise > 0) {
            Point south = point_at(x, at.y + rise);
            best = min_int(best, best_on_cell(assignment, opponents, chaser, south, distance));
        }
    }
    return best;
}

static int nearest_candidate(const TargetAssignment *assignment, const Opponents *opponents,
                             int chaser) {
    const RobotSet *candidates = &assignment->candidates;
    int best = NO_PAIR;
    /* Looks outwards, for as long as that covers fewer cells than there are candidates. */
    for (int distance = 0; 2 * distance * (distance + 1) < candidates->count; distance++) {
        best = best_at_distance(assignment, opponents, chaser, distance);
        if (best != NO_PAIR) {
            return best & INDEX_MASK;
        }
    }
    for (int i = 0; i < candidates->count; i++) {
        int other = candidates->members[i];
        int distance = point_distance(opponents->now[chaser], opponents->now[other]);
        best = min_int(best, pair_rank(distance, assignment->targets[chaser] == other, other));
    }
    return best & INDEX_MASK;
}

static int nearest_chaser(const TargetAssignment *assignment, const Opponents *opponents,
                          int candidate) {
    int best = NO_PAIR;
    for (int i = 0; i < assignment->chasers.count; i++) {
        int chaser = assignment->chasers.members[i];
        int distance = point_distance(opponents->now[chaser], opponents->now[candidate]);
        best = min_int(best, pair_rank(distance, assignment->targets[chaser] == candidate, chaser));
    }
    return best & INDEX_MASK;
}

void target_assignment_assign(TargetAssignment *assignment, const Opponents *opponents) {
    assert(assignment->candidates.count >= assignment->chasers.count);
    int *chain =
        assignment->chain; /* a chaser, its nearest candidate, that one's nearest chaser... */
    int length = 0;
    while (assignment->chasers.count > 0) {
        if (length == 0) {
            chain[length++] = assignment->chasers.members[0];
        }
        int last = chain[length - 1];
        bool is_chaser = length % 2 == 1;
        int nearest = is_chaser ? nearest_candidate(assignment, opponents, last)
                                : nearest_chaser(assignment, opponents, last);
        if (length == 1 || nearest != chain[length - 2]) {
            chain[length++] = nearest;
            continue;
        }
        int chaser = is_chaser ? last : nearest;
        int target = is_chaser ? nearest : last;
        assignment->targets[chaser] = target;
        robot_set_remove(&assignment->chasers, chaser);
        robot_set_remove(&assignment->candidates, target);
        length -= 2;
    }
    assignment->candidates.count = 0;
}
