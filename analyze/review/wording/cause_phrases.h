/* A loss's cause in a few words, for reviews and profiles alike. */
#pragma once

#include "analyze/review/loss.h"

/* These append a clause such as "it wasted time going round in loops". The loser is "it" if its
 * name is NULL, and the winner "the winner". The first holds of any loss with that cause, and the
 * second says what the robots did in this one. */
void cause_phrase_add(Buffer *out, LossCause cause, const char *loser, const char *winner);
void reason_phrase_add(Buffer *out, const Loss *loss, const Reason *reason, const char *loser,
                       const char *winner);
/* The same for a waste of later rounds, in which the winner may have done nothing. */
void later_phrase_add(Buffer *out, const Reason *reason);
/* Whether that would only repeat the cause. */
bool later_phrase_repeats(const Loss *loss);

/* To follow "spent 40% of their time", such as "crossing filled cells". */
const char *step_use_phrase(StepUse use);
