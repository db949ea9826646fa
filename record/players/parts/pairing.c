/* Sorting every pair would be slow. Two robots that are each other's nearest are paired whatever
 * happens to the rest, so it is enough to follow a chain of nearest neighbours until it turns
 * back: at most three searches a chaser, however the robots bunch. */
#include "record/players/parts/pairing.h"

#include <assert.h>
#include <limits.h>

#include "common/number.h"

enum { INDEX_BITS = 12, INDEX_MASK = (1 << INDEX_BITS) - 1 };
static_assert(MAX_SEATS * MAX_ROBOTS <= 1 << INDEX_BITS, "a robot index fits its bits");

void pairing_init(Pairing *pairing, Team *team) {
    size_t own = (size_t)team->settings.robots;
    size_t all = (size_t)settings_all_robots(&team->settings);
    *pairing = (Pairing){0};
    pairing->chasers = team_allocate(team, own, sizeof *pairing->chasers);
    pairing->candidates = team_allocate(team, all, sizeof *pairing->candidates);
    pairing->chain = team_allocate(team, 2 * own, sizeof *pairing->chain);
}

/* Orders the pairs that one robot could join; the low bits give back the partner. */
static int pair_rank(int distance, bool is_kept, int partner) {
    return (2 * distance + !is_kept) << INDEX_BITS | partner;
}

static int nearest_candidate(const Pairing *pairing, const Point *robots, const int *targets,
                             int chaser) {
    int best = INT_MAX;
    for (int i = 0; i < pairing->candidate_count; i++) {
        int candidate = pairing->candidates[i];
        int distance = point_distance(robots[chaser], robots[candidate]);
        best = min_int(best, pair_rank(distance, targets[chaser] == candidate, candidate));
    }
    return best & INDEX_MASK;
}

static int nearest_chaser(const Pairing *pairing, const Point *robots, const int *targets,
                          int candidate) {
    int best = INT_MAX;
    for (int i = 0; i < pairing->chaser_count; i++) {
        int chaser = pairing->chasers[i];
        int distance = point_distance(robots[chaser], robots[candidate]);
        best = min_int(best, pair_rank(distance, targets[chaser] == candidate, chaser));
    }
    return best & INDEX_MASK;
}

static void strike_off(int *list, int *count, int robot) {
    int place = 0;
    while (list[place] != robot) {
        place++;
    }
    list[place] = list[--*count];
}

void pairing_assign(Pairing *pairing, const Point *robots, int *targets) {
    assert(pairing->candidate_count >= pairing->chaser_count);
    int *chain = pairing->chain; /* a chaser, its nearest candidate, that one's nearest chaser... */
    int length = 0;
    while (pairing->chaser_count > 0) {
        if (length == 0) {
            chain[length++] = pairing->chasers[0];
        }
        int last = chain[length - 1];
        bool is_chaser = length % 2 == 1;
        int nearest = is_chaser ? nearest_candidate(pairing, robots, targets, last)
                                : nearest_chaser(pairing, robots, targets, last);
        if (length == 1 || nearest != chain[length - 2]) {
            chain[length++] = nearest;
            continue;
        }
        int chaser = is_chaser ? last : nearest;
        targets[chaser] = is_chaser ? nearest : last;
        strike_off(pairing->chasers, &pairing->chaser_count, chaser);
        strike_off(pairing->candidates, &pairing->candidate_count, targets[chaser]);
        length -= 2;
    }
}
