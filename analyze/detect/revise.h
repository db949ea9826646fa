/* Corrects what the decoder cannot see. It takes any roaming after an arrival for a prowl, without
 * asking where the roaming leads or whether the arrival was meant. */
#pragma once

#include "analyze/detect/style.h"

/* Appends one seat's `decoded` stretches to `revised`. False if memory runs out. */
bool revise_stretches(const Squad *squad, const Style *style, const Stretches *decoded,
                      Stretches *revised);
