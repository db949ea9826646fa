/* Says why a bot did not get going, from its command and the files that the command names. */
#pragma once

#include "record/players/player.h"

/* Sets the error for a program that could not be executed, with `cause` as errno had it. */
void start_advice_explain(const Player *player, int cause, Error *err);
/* Adds the likely cause, if one shows, to the failure of a bot that gave no first answer. */
void start_advice_add(const Player *player, bool has_exited, Error *failure);
