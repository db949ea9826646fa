/* Decides what a merge does with one match, and does it. */
#pragma once

#include "schema/store/store.h"

typedef enum {
    ADMITTED_NEW,
    ADMITTED_OVER_INTERRUPTED,
    ADMITTED_OVER_DAMAGED,
    ALREADY_PRESENT, /* or it is interrupted, and the store has more of it */
    SLOT_TAKEN,      /* by another finished match, as bots that vary can cause */
    ADMISSION_COUNT
} Admission;

/* Call it in a write transaction, with a match that has no id. It gets one if it is admitted.
 * *found becomes the id of the stored match that kept it out, or that it replaced, or else 0. */
bool admit_match(Store *store, Match *match, Admission *admission, int64_t *found, Error *err);
