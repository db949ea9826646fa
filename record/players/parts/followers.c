#include "record/players/parts/followers.h"

#include <string.h>

#include "common/number.h"

void followers_init(Followers *followers, Team *team, int patience) {
    followers->patience = patience;
    followers->tails = team_allocate(team, (size_t)team->settings.robots, sizeof(Tail));
    for (int robot = 0; followers->tails && robot < team->settings.robots; robot++) {
        followers->tails[robot] = (Tail){.suspect = NOBODY, .follower = NOBODY};
    }
}

static void extend_trail(Tail *tail, Point at) {
    memmove(tail->trail + 1, tail->trail, (TRAIL_CELLS - 1) * sizeof *tail->trail);
    tail->trail[0] = at;
    tail->trail_length = min_int(tail->trail_length + 1, TRAIL_CELLS);
}

/* Who has just stepped along the trail in the robot's own direction; the suspect for choice. */
static int find_trail_walker(const Tail *tail, const Opponents *opponents) {
    int found = NOBODY;
    for (int lag = 1; lag < tail->trail_length; lag++) {
        for (int other = opponents_first_on(opponents, tail->trail[lag]); other != NOBODY;
             other = opponents_next(opponents, other)) {
            bool is_oncoming = point_equal(opponents->before[other], tail->trail[lag - 1]);
            if (opponents_has_moved(opponents, other) && !is_oncoming &&
                (found == NOBODY || other == tail->suspect)) {
                found = other;
            }
        }
    }
    return found;
}

static bool is_within(const Opponents *opponents, int other, Point at, int distance) {
    return other != NOBODY && point_distance(opponents->now[other], at) <= distance;
}

/* Who has come up to a resting robot. A neighbour that was resting there already is no threat. */
static int find_visitor(const Tail *tail, const Opponents *opponents) {
    if (is_within(opponents, tail->suspect, tail->trail[0], 1)) {
        return tail->suspect;
    }
    int other = opponents_touching(opponents, tail->trail[0]);
    return other != NOBODY && opponents_has_moved(opponents, other) ? other : NOBODY;
}

static void update_tail(Tail *tail, const Opponents *opponents, int index, int patience) {
    Point at = opponents->now[index];
    bool is_resting = opponents_has_stopped(opponents, index);
    if (!is_resting) {
        extend_trail(tail, at);
    }
    int suspect = is_resting ? find_visitor(tail, opponents) : find_trail_walker(tail, opponents);
    if (suspect != tail->suspect) {
        tail->suspect = suspect;
        tail->suspect_rounds = 0;
    }
    if (suspect != NOBODY && ++tail->suspect_rounds >= patience) {
        tail->follower = suspect;
    } else if (!is_within(opponents, tail->follower, at, CLEAR_DISTANCE)) {
        tail->follower = NOBODY;
    }
}

void followers_update(Followers *followers, const Opponents *opponents, const Team *team) {
    int robots = team->settings.robots;
    for (int robot = 0; robot < robots; robot++) {
        update_tail(&followers->tails[robot], opponents, team->seat * robots + robot,
                    followers->patience);
    }
}
