/* Counter-stops. One halt with a chaser near may be a rest, so the seat is judged as a whole: it
 * must stop soon when it is followed, and far more readily than when it is left alone. */
#pragma once

#include "analyze/detect/episodes.h"
#include "schema/match/role.h"

/* Appends the seat's counter-stops to `answers`, and fills in all of `roles` that concerns being
 * chased. `pursuits` are all the match's, by robot and round. */
bool answers_find(const Trails *trails, const PursuitEvidence *pursuit, const Episodes *pursuits,
                  int seat, Episodes *answers, SeatRoles *roles, Error *err);
