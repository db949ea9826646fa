/* For schema/ alone: the hashes that are stored with a match, to notice damage and edits. */
#pragma once

#include "schema/match/match.h"

/* The stored checksum: a hash of the identity and of everything that a replay derives. */
uint64_t record_checksum(const Match *match, uint64_t identity);
