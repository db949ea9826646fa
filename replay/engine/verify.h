/* Holds a stored match to a fresh replay of its moves. */
#pragma once

#include "schema/store/store.h"

/* `damage` is what loading noticed. The failure names the first round that disagrees, and how. */
bool verify_match(const Match *match, const Damage *damage, Error *err);
