/* Loops: one closed route, walked at least three times running, that closes no rectangle. */
#pragma once

#include "analyze/detect/episodes.h"

bool loops_find(const Match *match, const Trails *trails, Episodes *episodes, Error *err);
