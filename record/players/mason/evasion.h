/* Answering a chaser. Ahead, a followed robot stops, which leaves its chaser nothing to take.
 * If the chaser then prowls, the robot paces between two cells to keep it on its heels.
 * Level or behind, it plays on. It declares the intents counter-stop and evade. */
#pragma once

#include "record/players/parts/followers.h"

typedef enum { ANSWER_PLAY_ON, ANSWER_STOP, ANSWER_PACE } Answer;

typedef struct {
    Followers followers;
    Answer *answers; /* by own robot */
} Evasion;

void evasion_init(Evasion *evasion, Team *team);
/* Call once a round, after opponents_update. */
void evasion_update(Evasion *evasion, const Opponents *opponents, const Team *team,
                    const Game *game);

static inline bool evasion_holds(const Evasion *evasion, int robot) {
    return evasion->answers[robot] != ANSWER_PLAY_ON;
}

static inline bool evasion_is_followed(const Evasion *evasion, int robot) {
    return follower_of(&evasion->followers, robot) != NOBODY;
}

/* The move of a followed robot that has nothing else to do: it stops if told to, or else paces. */
char evasion_step(const Evasion *evasion, Team *team, int robot);
