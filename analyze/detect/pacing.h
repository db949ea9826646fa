/* A robot that paces with a follower on its heels swaps cells with it, and so seems to follow it in
 * turn. So does a chaser that turns on its own follower, but a chaser has other chases to show. */
#pragma once

#include "analyze/detect/style.h"

/* Cuts such pacing from one seat's stretches, those from `begin` on, if much of their pursuit is
 * that. */
void pacing_discount(const Squad *squad, Stretches *stretches, size_t begin);
