/* The built-in strategies, by name. */
#pragma once

#include "record/players/strategy.h"

/* Ends with NULL. */
extern const Strategy *const strategy_catalog[];

/* Reads "STRATEGY[:key=value,...]" into a strategy and a value for each of its options. */
bool strategy_parse(const char *text, const Strategy **strategy,
                    double options[MAX_STRATEGY_OPTIONS], Error *err);
/* The one spelling of that choice: the name, then the options that are not at their default. */
void strategy_spell(Buffer *out, const Strategy *strategy, const double *options);
/* One value, as strategy_parse reads it. */
void strategy_spell_value(Buffer *out, const StrategyOption *option, double value);
