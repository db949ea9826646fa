/* The roles that a seat earns by its own pursuits. answers.h has the counter-chaser's. */
#pragma once

#include "analyze/detect/episodes.h"
#include "schema/match/role.h"

/* A seat about which nothing is known yet. */
SeatRoles roles_blank(void);

/* Fills in all that concerns chasing and prowling, and the points taken and lost.
 * `pursuits` are all the match's, by robot and round. `roles` is by seat. */
void roles_judge_pursuits(const Trails *trails, const PursuitEvidence *pursuit,
                          const Episodes *pursuits, SeatRoles *roles);
