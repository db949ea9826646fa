/* Decides what a merge does with one match, and does it. */
#pragma once

#include "schema/store.h"

typedef enum {
    ADMITTED_NEW,
    ADMITTED_OVER_INTERRUPTED,
    ALREADY_PRESENT, /* or it is interrupted, and the store has more of it */
    RIVAL_PRESENT    /* its slot holds another finished match, as bots that vary can cause */
} Admission;

/* Call it in a write transaction, with a match that has no id. *id becomes that of the stored
 * match which now stands for it. */
bool admit_match(Store *store, Match *match, Admission *admission, int64_t *id, Error *err);
