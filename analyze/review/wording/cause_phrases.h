/* A loss's cause in a few words, for reviews and profiles alike. */
#pragma once

#include "analyze/review/loss.h"

/* Appends a clause such as "its robots were stuck in loops". The loser is "it" if its name is NULL,
 * and the winner "the winner". */
void cause_phrase_add(Buffer *out, LossCause cause, const char *loser, const char *winner);
/* A noun for one of Loss.parts, such as "loops". */
const char *cause_part_label(LossCause cause);
