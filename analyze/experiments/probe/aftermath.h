/* What comes of an answer: whether the teammates join in, and when the robot resumes its play.
 * Only trials with a lone pack can tell, since in the others some follower is always near. */
#pragma once

#include "analyze/experiments/probe/cases.h"

/* Rounds without resuming, after which a robot is taken not to. */
enum { LONG_WAIT = 50 };

/* The cases are those of the query, whose manner is the player's answer. */
void find_aftermath(const CaseQuery *query, const FollowCases *cases, ProbeFindings *findings);
