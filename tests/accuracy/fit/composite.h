/* A bot put together by lot from its seat's seed: one way to work, and perhaps one way to chase and
 * one to answer a chaser. The model is fitted on thousands of these, so that it learns what the
 * behaviours have in common and not the habits of a few bots. None is ever scored. */
#pragma once

#include "tests/accuracy/families/families.h"

/* A hard one chases only in spells or, if it does not chase, fights over cells. */
enum { COMPOSITE_IS_ANY, COMPOSITE_IS_HARD, COMPOSITE_BUILDS_WELL, COMPOSITE_GETS_STUCK };

/* Its options are a FamilyKind, and one of those. */
extern const Strategy composite_strategy;
