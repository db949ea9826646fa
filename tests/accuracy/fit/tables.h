/* The parts of the model that are counted or found by logistic regression, and its source file. */
#pragma once

#include <stdio.h>

#include "tests/accuracy/fit/corpus.h"

/* These need the lessons played, cut and guessed respectively. */
void fit_step_costs(const Corpus *corpus, Model *model);
void fit_transitions(const Corpus *corpus, Model *model);
bool fit_odds(const Corpus *corpus, Model *model, Error *err);

/* Writes analyze/detect/model_table.c. */
void write_model(const Model *model, FILE *out);
