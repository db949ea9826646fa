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
static int find_treader(const Tail *tail, const Crowd *crowd) {
    int found = NOBODY;
    for (int lag = 1; lag < tail->trail_length; lag++) {
        for (int other = crowd_first_on(crowd, tail->trail[lag]); other != NOBODY;
             other = crowd_next(crowd, other)) {
            bool is_oncoming = point_equal(crowd->before[other], tail->trail[lag - 1]);
            if (crowd_has_moved(crowd, other) && !is_oncoming &&
                (found == NOBODY || other == tail->suspect)) {
                found = other;
            }
        }
    }
    return found;
}

static bool is_within(const Crowd *crowd, int other, Point at, int distance) {
    return other != NOBODY && point_distance(crowd->now[other], at) <= distance;
}

/* Who has come up to a resting robot. A neighbour that was resting there already is no threat. */
static int find_visitor(const Tail *tail, const Crowd *crowd) {
    if (is_within(crowd, tail->suspect, tail->trail[0], 1)) {
        return tail->suspect;
    }
    int other = crowd_touching(crowd, tail->trail[0]);
    return other != NOBODY && crowd_has_moved(crowd, other) ? other : NOBODY;
}

static void update_tail(Tail *tail, const Crowd *crowd, int index, int patience) {
    Point at = crowd->now[index];
    bool is_resting = crowd_has_halted(crowd, index);
    if (!is_resting) {
        extend_trail(tail, at);
    }
    int suspect = is_resting ? find_visitor(tail, crowd) : find_treader(tail, crowd);
    if (suspect != tail->suspect) {
        tail->suspect = suspect;
        tail->suspect_rounds = 0;
    }
    if (suspect != NOBODY && ++tail->suspect_rounds >= patience) {
        tail->follower = suspect;
    } else if (!is_within(crowd, tail->follower, at, CLEAR_DISTANCE)) {
        tail->follower = NOBODY;
    }
}

void followers_update(Followers *followers, const Crowd *crowd, const Team *team) {
    int robots = team->settings.robots;
    for (int robot = 0; robot < robots; robot++) {
        update_tail(&followers->tails[robot], crowd, team->seat * robots + robot,
                    followers->patience);
    }
}
