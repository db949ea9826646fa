/* What sets a player's answer off. It is fitted as the rule "a robot answers once an opponent has
 * been within D steps for R rounds running", with the steps counted in one of the ways
 * of GapKind. */
#pragma once

#include "analyze/experiments/probe/cases.h"

typedef struct {
    GapKind kind;
    int distance, rounds;
    Evidence timing;   /* answers that came within a round of when the rule says */
    Evidence farthest; /* followers at about `distance`, and whether they were answered */
} Trigger;

static inline bool trigger_is_along_trail(const Trigger *trigger) {
    return trigger->kind == GAP_ON_TRAIL || trigger->kind == GAP_TREADING;
}

/* With `is_whole_team`, a follower of any robot counts. At least one case must have begun. */
Trigger trigger_fit(const Trial *trials, const FollowCases *cases, Manner manner,
                    bool is_whole_team);
