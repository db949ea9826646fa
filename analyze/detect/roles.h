/* Gives each seat its roles, keeps the guesses that agree with them, and counts the evidence. */
#pragma once

#include "analyze/detect/guesses.h"
#include "schema/store/store_analyses.h"

/* Sets every seat's roles, and appends all the episodes, stops and loops among them, in no order.
 * The guesses are used up. */
bool roles_conclude(const Model *model, const Tracks *tracks, Guesses *guesses, Analysis *analysis,
                    Error *err);
