#include "record/players/catalog.h"

#include <math.h>
#include <string.h>

#include "common/cli/args.h"
#include "common/number.h"
#include "common/text.h"

extern const Strategy army_strategy;
extern const Strategy chaser_strategy;
extern const Strategy diagonal_strategy;
extern const Strategy diagonal_chaser_strategy;
extern const Strategy forward_army_strategy;
extern const Strategy grid_strategy;
extern const Strategy grid_chaser_strategy;
extern const Strategy idle_strategy;
extern const Strategy localized_strategy;
extern const Strategy mason_strategy;
extern const Strategy mission_strategy;
extern const Strategy moon_strategy;
extern const Strategy random_strategy;
extern const Strategy stopper_strategy;
extern const Strategy uber_strategy;

const Strategy *const strategy_catalog[] = {
    &localized_strategy,
    &mission_strategy,
    &moon_strategy,
    &diagonal_strategy,
    &diagonal_chaser_strategy,
    &chaser_strategy,
    &grid_strategy,
    &grid_chaser_strategy,
    &army_strategy,
    &forward_army_strategy,
    &uber_strategy,
    &stopper_strategy,
    &mason_strategy,
    &random_strategy,
    &idle_strategy,
    NULL,
};

static const Strategy *find_strategy(const char *name, Error *err) {
    Suggestion suggestion = {.typed = name};
    for (const Strategy *const *strategy = strategy_catalog; *strategy; strategy++) {
        if (strcmp((*strategy)->name, name) == 0) {
            return *strategy;
        }
        suggestion_offer(&suggestion, (*strategy)->name);
    }
    error_set(err, STATUS_USAGE, "there is no strategy '%s'%s", name,
              suggestion.hint[0] ? suggestion.hint
                                 : "; 'rect record players' lists them, and a bot is cmd:COMMAND");
    return NULL;
}

static bool parse_value(const StrategyOption *option, const char *text, double *value, Error *err) {
    if (option->choices) {
        int index = 0;
        bool ok = choice_parse(option->name, option->choices, text, &index, err);
        *value = index;
        return ok;
    }
    return (number_parse_real(text, value) && *value >= option->low && *value <= option->high &&
            (!option->is_whole || *value == floor(*value))) ||
           FAIL_USAGE(err, "%s must be a %s from %.15g to %.15g, not '%s'", option->name,
                      option->is_whole ? "whole number" : "number", option->low, option->high,
                      text);
}

static bool parse_option(const Strategy *strategy, char *pair, double *options, Error *err) {
    const char *key = strsep(&pair, "=");
    Suggestion suggestion = {.typed = key};
    for (int i = 0; i < MAX_STRATEGY_OPTIONS && strategy->options[i].name; i++) {
        if (strcmp(strategy->options[i].name, key) == 0) {
            return pair ? parse_value(&strategy->options[i], pair, &options[i], err)
                        : FAIL_USAGE(err, "%s needs a value, as %s=VALUE", key, key);
        }
        suggestion_offer(&suggestion, strategy->options[i].name);
    }
    return FAIL_USAGE(err, "there is no option '%s'%s", key,
                      suggestion.hint[0] ? suggestion.hint : "; 'rect record players' lists them");
}

bool strategy_parse(const char *text, const Strategy **strategy,
                    double options[MAX_STRATEGY_OPTIONS], Error *err) {
    char *copy = strdup(text);
    if (!copy) {
        return FAIL_MEMORY(err);
    }
    char *rest = copy;
    *strategy = find_strategy(strsep(&rest, ":"), err);
    bool ok = *strategy != NULL;
    for (int i = 0; ok && i < MAX_STRATEGY_OPTIONS; i++) {
        options[i] = (*strategy)->options[i].fallback;
    }
    while (ok && rest) {
        ok = parse_option(*strategy, strsep(&rest, ","), options, err) ||
             FAIL_IN(err, "%s", (*strategy)->name);
    }
    free(copy);
    return ok;
}

void strategy_spell_value(Buffer *out, const StrategyOption *option, double value) {
    if (!option->choices) {
        buffer_printf(out, "%.15g", value);
        return;
    }
    const char *choice = option->choices;
    for (int skip = (int)value; skip > 0; skip--) {
        choice += strcspn(choice, "|") + 1;
    }
    buffer_append(out, choice, strcspn(choice, "|"));
}

void strategy_spell(Buffer *out, const Strategy *strategy, const double *options) {
    buffer_add(out, strategy->name);
    char separator = ':';
    for (int i = 0; i < MAX_STRATEGY_OPTIONS && strategy->options[i].name; i++) {
        if (options[i] != strategy->options[i].fallback) {
            buffer_printf(out, "%c%s=", separator, strategy->options[i].name);
            strategy_spell_value(out, &strategy->options[i], options[i]);
            separator = ',';
        }
    }
}
