/* The rules treat all seats alike, so the same play may be recorded with its seats in any order. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/match.h"
#include "schema/match/role.h"

/* Lists the seats by their starts, moves and faults. However the seats were dealt, the same play
 * then comes in the same order. */
void seat_order_by_play(const Match *match, int order[MAX_SEATS]);

/* Copies the settings, starts, moves and faults, with seat order[i] in seat i. Destroy the copy
 * whatever this returns. */
bool seat_order_copy(const Match *match, const int order[MAX_SEATS], Match *copy, Error *err);

/* Gives what was found in such a copy back to the seats of the match, and sorts the episodes. */
void seat_order_restore(const int order[MAX_SEATS], int seats, Episodes *episodes,
                        SeatRoles roles[MAX_SEATS]);
