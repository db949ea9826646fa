/* A match as a file states it, before a replay has confirmed anything (see record/import/play.h).
 * The moves are packed, so that a file past the limit on moves is refused in half the memory. */
#pragma once

#include "schema/formats/line_reader.h"
#include "schema/match/match.h"

/* What the file says that a replay can contradict. A line is 0 where it says nothing. */
typedef struct {
    LineNumber last_line; /* of a transcript; 0 for a log */
    LineNumber stall_line, max_rounds_line, ending_line, result_line;
    Ending ending;
    int scores[MAX_SEATS];
} Claims;

/* Zeroed is empty. */
typedef struct {
    Match match; /* settings, names, starts and faults, and no rounds */
    int rounds;
    ARRAY(uint8_t) packed_moves; /* two to a byte; each round starts a new byte */
    Claims claims;
} Draft;

void draft_destroy(Draft *draft);

/* Fails, naming the limit, if no match of this many robots in all may have this round. */
bool draft_check_limits(int64_t round, int all_robots, Error *err);
/* Appends a valid letter for every robot. The caller has checked the limits. */
bool draft_add_round(Draft *draft, const char *moves, Error *err);
/* Writes a letter for every robot. The round is from 1 to draft->rounds. */
void draft_spell_round(const Draft *draft, int round, char *moves);
