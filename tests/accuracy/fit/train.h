/* Fits one pass's network to the labels, by backpropagation and Adam on one thread. */
#pragma once

#include "tests/accuracy/fit/corpus.h"

/* Uses the seats that need the pass. The second network starts as a copy of the first. The weights
 * come out as whole numbers. `loss` is the mean cross-entropy of the last epoch, in bits. */
bool train_network(const Corpus *corpus, int pass, int epochs, Network *network, double *loss,
                   Error *err);
