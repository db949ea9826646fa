/* Trains a model's two networks together, on one thread so that the result is always the same. */
#pragma once

#include "tests/accuracy/fit/corpus.h"

typedef struct Trainer Trainer;

/* Gives the model's networks their starting weights. NULL on failure. */
Trainer *trainer_create(Model *model, Error *err);

/* Goes once through the corpus, whose lessons are cut, as one of `epochs` times from 0. Sets
 * `loss`, unless it is NULL, to the second network's mean loss in bits. */
bool trainer_learn(Trainer *trainer, const Corpus *corpus, int epoch, int epochs, double *loss,
                   Error *err);

/* Rounds the weights, and destroys the trainer. It may be NULL. */
void trainer_finish(Trainer *trainer);
