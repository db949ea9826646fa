/* For schema/ alone: the hashes that are stored with a match, to notice damage and edits.
 * Stored values depend on them, so their results must never change. */
#pragma once

#include "schema/match/match.h"

typedef struct {
    uint64_t identity; /* see match_identity */
    uint64_t checksum; /* of the identity and of everything that a replay derives */
} StoredHashes;

/* The match needs LOAD_PLAY. */
StoredHashes record_hashes(const Match *match);
/* Of the results that LOAD_SUMMARY gives, and of the two hashes that are stored beside them. */
uint64_t summary_checksum(const Match *match, StoredHashes hashes);
/* Of what LOAD_SCORES adds. */
uint64_t scores_checksum(const Match *match);
