/* What decoding makes of a robot's match: the stretches in which it has a target. */
#pragma once

#include "common/array.h"

typedef enum {
    MODE_FREE,
    MODE_PURSUE, /* steering after the target */
    MODE_ATTEND, /* it has reached the target, which stays halted: a standoff or a prowl */
    MODE_COUNT
} Mode;

typedef struct {
    Mode mode;
    int robot, target; /* robot indexes */
    int first, last;   /* rounds, inclusive */
    double odds;       /* how much likelier its moves are with this target than with none */
} Stretch;

/* By robot, then round. Free rounds have none. */
typedef ARRAY(Stretch) Stretches;

/* Whether the second takes up where the first ends, with no free round between. */
static inline bool stretch_adjoins(const Stretch *first, const Stretch *second) {
    return first->robot == second->robot && first->last + 1 == second->first;
}
