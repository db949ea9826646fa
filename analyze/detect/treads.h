/* Robots that walk in an opponent's very steps, one round behind. */
#pragma once

#include "analyze/detect/style.h"

/* Appends the seat's treads, as pursuits. False if memory runs out. */
bool treads_find(const Squad *squad, Stretches *treads);

/* The occasions on which the seat turned into an opponent's steps, in its treads from `begin` on.
 * Treads that begin together, as an army's do, are one occasion. They are left in their order. */
int treads_count_joins(const Squad *squad, Stretches *treads, size_t begin);
