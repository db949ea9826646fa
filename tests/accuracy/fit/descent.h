/* Moves a network's weights down their slopes. The layers' matrices take the steps of Muon (Jordan
 * and others, 2024), and the biases and outputs those of Adam (Kingma and Ba, 2015). */
#pragma once

#include "analyze/detect/network.h"

/* Zeroed to begin with. */
typedef struct {
    Network momentum, variance;
    float variance_mass; /* how much of `variance` is no longer its starting zero */
    float steepness;     /* of the usual batch */
} Descent;

/* `pace` is from 1, for a full step, down to 0. */
void descent_step(Descent *descent, const Network *slopes, float pace, Network *network);
