#include "tests/accuracy/measures.h"

#include <stdio.h>

static const double kind_targets[EPISODE_KIND_COUNT] = {
    [EPISODE_CHASE] = 0.96,    [EPISODE_STOP] = 1,     [EPISODE_COUNTER_STOP] = 0.96,
    [EPISODE_STANDOFF] = 0.96, [EPISODE_PROWL] = 0.92, [EPISODE_EVADE] = 0.75};
static const double role_targets[ROLE_COUNT] = {0.95, 0.95, 0.95, 0.85};
static const double max_false_chasers = 3; /* percent */
static const double max_alarms = 0.1;      /* percent */

static Measure measure_f1(const char *prefix, const char *name, Confusion confusion,
                          double target) {
    Measure measure = {.is_missed = confusion.hits + confusion.misses > 0 &&
                                    confusion_f1(confusion) < target};
    snprintf(measure.name, sizeof measure.name, "%s`%s` F1", prefix, name);
    if (confusion.hits + confusion.misses > 0) {
        snprintf(measure.figure, sizeof measure.figure, "%.3f", confusion_f1(confusion));
    }
    if (target > 0) {
        snprintf(measure.target, sizeof measure.target,
                 target < 1 ? "at least %.2f" : "exactly %.0f", target);
    }
    return measure;
}

static Measure measure_percent(const char *name, int64_t part, int64_t whole, double most) {
    double percent = 100 * (double)part / (double)whole;
    Measure measure = {.is_missed = most > 0 && !(percent <= most)};
    snprintf(measure.name, sizeof measure.name, "%s", name);
    snprintf(measure.figure, sizeof measure.figure, "%.2f%%", percent);
    if (most > 0) {
        snprintf(measure.target, sizeof measure.target, "at most %.1f%%", most);
    }
    return measure;
}

Measure measure_score(const Score *score, int row) {
    if (row < SCORED_KINDS) {
        return measure_f1("", episode_kind_name(row), score->kinds[row], kind_targets[row]);
    }
    int role = row - SCORED_KINDS;
    if (role < ROLE_COUNT) {
        return measure_f1("Role ", role_name(role), score->roles[role], role_targets[role]);
    }
    Measure size = {.name = "Robot-rounds played"};
    snprintf(size.figure, sizeof size.figure, "%.1f million", (double)score->rounds / 1e6);
    const Measure rest[MEASURE_COUNT - SCORED_KINDS - ROLE_COUNT] = {
        measure_percent("Seats wrongly called chasers", score->roles[ROLE_CHASER].false_alarms,
                        score->innocent_seats, max_false_chasers),
        measure_percent("False alarms", score->calm_alarms, score->calm_rounds, max_alarms),
        measure_percent("Right target, in chase rounds found", score->right_targets,
                        score->kinds[EPISODE_CHASE].hits, 0),
        measure_f1("With stops for passers-by: ", "counter-stop", score->every_counter_stop, 0),
        measure_f1("Proximity rule: ", "chase", score->proximity, 0),
        measure_percent("Proximity rule: false alarms", score->calm_proximity_alarms,
                        score->calm_rounds, 0),
        size,
        measure_percent("Left out", score->rounds - score->scored_rounds, score->rounds, 0),
    };
    return rest[role - ROLE_COUNT];
}
