/* Intents that outlast the decision behind them. A counter-stop lasts until the robot moves again.
 * A robot that has reached a stopped target is prowling, whatever work it turns to, until that
 * target moves or the robot chases or counter-stops. No move depends on any of this. */
#pragma once

#include "record/players/parts/opponents.h"

typedef struct {
    Intent last;
    int pursued; /* the target of its chase or, while that stays stopped, the one that it reached */
} Conduct;

typedef struct {
    Conduct *conducts; /* by own robot */
} Intents;

void intents_init(Intents *intents, Team *team);
/* Call once a round, when the moves are final. It only replaces INTENT_PLAY. */
void intents_carry_on(Intents *intents, const Opponents *opponents, Team *team, const Game *game,
                      const char *moves);
