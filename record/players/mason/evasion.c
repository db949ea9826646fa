#include "record/players/mason/evasion.h"

#include "record/players/parts/pursuit.h"
#include "record/players/parts/steering.h"

enum { PATIENCE = 2, ON_THE_HEELS = 3 };

void evasion_init(Evasion *evasion, Team *team) {
    followers_init(&evasion->followers, team, PATIENCE);
    evasion->answers = team_allocate(team, (size_t)team->settings.robots, sizeof(Answer));
}

/* A chaser that has reached a stopped robot stays there. One that walks off again is prowling. */
static bool is_prowling(const Opponents *opponents, int follower, int index) {
    Point at = opponents->now[index];
    return opponents_has_stopped(opponents, index) &&
           point_distance(opponents->now[follower], at) >
               point_distance(opponents->before[follower], at);
}

static Answer choose_answer(const Evasion *evasion, const Opponents *opponents, int robot,
                            int index) {
    int follower = follower_of(&evasion->followers, robot);
    if (follower == NOBODY ||
        (point_distance(opponents->now[follower], opponents->now[index]) > ON_THE_HEELS &&
         opponents_touching(opponents, opponents->now[index]) == NOBODY)) {
        return ANSWER_PLAY_ON;
    }
    Answer last = evasion->answers[robot];
    bool must_pace =
        last == ANSWER_PACE || (last == ANSWER_STOP && is_prowling(opponents, follower, index));
    return must_pace ? ANSWER_PACE : ANSWER_STOP;
}

void evasion_update(Evasion *evasion, const Opponents *opponents, const Team *team,
                    const Game *game) {
    followers_update(&evasion->followers, opponents, team);
    bool is_ahead = team_lead(team, game) > 0;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        int index = team->seat * team->settings.robots + robot;
        evasion->answers[robot] =
            is_ahead ? choose_answer(evasion, opponents, robot, index) : ANSWER_PLAY_ON;
    }
}

char evasion_step(const Evasion *evasion, Team *team, int robot) {
    const Tail *tail = &evasion->followers.tails[robot];
    if (evasion->answers[robot] == ANSWER_STOP) {
        team->intents[robot] = (Intent){INTENT_COUNTER_STOP, tail->follower};
        return MOVE_STAY;
    }
    team->intents[robot] = (Intent){INTENT_EVADE, tail->follower};
    return tail->trail_length > 1 ? steer_towards(tail->trail[0], tail->trail[1])
                                  : steer_patrol(tail->trail[0], team->settings.size);
}
