/* The behaviours in their barest form, as the definitions put them. Real bots seldom play so
 * simply, but the model must not be in doubt when one does. */
#pragma once

#include "tests/accuracy/families/families.h"

/* Its option is a FamilyKind. */
extern const Strategy textbook_family;
