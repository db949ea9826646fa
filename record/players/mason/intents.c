#include "record/players/mason/intents.h"

void intents_init(Intents *intents, Team *team) {
    intents->conducts = team_allocate(team, (size_t)team->settings.robots, sizeof(Conduct));
    for (int robot = 0; intents->conducts && robot < team->settings.robots; robot++) {
        intents->conducts[robot].pursued = NOBODY;
    }
}

static Intent carry_on(Conduct *conduct, const Opponents *opponents, Point at, char move) {
    int target = conduct->pursued;
    bool is_beside = target != NOBODY && point_distance(at, opponents->now[target]) <= 1;
    bool has_reached = is_beside || conduct->last.kind != INTENT_CHASE;
    if (target == NOBODY || !has_reached || !opponents_has_stopped(opponents, target)) {
        conduct->pursued = NOBODY;
    }
    if (conduct->last.kind == INTENT_COUNTER_STOP && move == MOVE_STAY) {
        return conduct->last;
    }
    if (conduct->pursued == NOBODY) {
        return (Intent){INTENT_PLAY, NOBODY};
    }
    return (Intent){is_beside && move == MOVE_STAY ? INTENT_STANDOFF : INTENT_PROWL, target};
}

void intents_carry_on(Intents *intents, const Opponents *opponents, Team *team, const Game *game,
                      const char *moves) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        Conduct *conduct = &intents->conducts[robot];
        Intent *intent = &team->intents[robot];
        if (intent->kind == INTENT_PLAY) {
            *intent =
                carry_on(conduct, opponents, game_team(game, team->seat)[robot], moves[robot]);
        } else {
            bool is_answer = intent->kind == INTENT_COUNTER_STOP || intent->kind == INTENT_EVADE;
            conduct->pursued = is_answer ? NOBODY : intent->target;
        }
        conduct->last = *intent;
    }
}
