/* The seat of a match that a command line names. */
#pragma once

#include "schema/match/match.h"

#define SEAT_HELP "a number from 0, a letter from a, or a player's name"

/* Whether the text is a number from 0 or one letter from a. */
bool seat_is_index(const char *text);

/* Reads a seat's number or letter, or the name of a player that has just one seat. An index comes
 * before a name. One past the last seat that is no name either is a failure, and any other mistake
 * a usage error. */
bool seat_parse(const char *text, const Match *match, int *seat, Error *err);
