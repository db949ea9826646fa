#include "analyze/results/trend.h"

#include <stdio.h>
#include <string.h>

#include "analyze/results/census.h"
#include "common/hash.h"
#include "common/number.h"
#include "common/plural.h"
#include "record/tournament/definition.h"
#include "schema/store/scan.h"
#include "schema/store/tournament_config.h"

/* The part of the setting that a key names, or NULL. */
static int *setting_part(Shape *shape, const char *key) {
    if (strcmp(key, "robots") == 0) {
        return &shape->robots;
    }
    if (strcmp(key, "seats") == 0) {
        return &shape->seats;
    }
    return strcmp(key, "size") == 0 ? &shape->size : NULL;
}

typedef struct {
    Trend *trend;
    Store *store;
    Census census;
    NameIndex tournaments;
    ARRAY(TournamentConfig) sweeps; /* by tournament; empty unless it sweeps the key */
    int sweep_count;
    char other_key[MAX_NAME_BYTES + 1]; /* of a sweep that was passed over */
} Gathering;

/* Adds the player and the value if they are new. NULL on failure. */
static TrendPoint *find_point(Trend *trend, const char *player, const char *value, Error *err) {
    int number = 0;
    int order = 0;
    if (!name_index_add(&trend->players, player, &number, err) ||
        !name_index_add(&trend->values, value, &order, err)) {
        return NULL;
    }
    TrendLine fresh = {.player = trend->players.names.items[number]};
    if ((size_t)number == trend->lines.count && !ARRAY_PUSH(&trend->lines, fresh)) {
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    TrendLine *line = &trend->lines.items[number];
    for (size_t i = 0; i < line->points.count; i++) {
        if (line->points.items[i].order == order) {
            return &line->points.items[i];
        }
    }
    TrendPoint point = {.value = trend->values.names.items[order], .order = order};
    if (!ARRAY_PUSH(&line->points, point)) {
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    return &line->points.items[line->points.count - 1];
}

static bool add_setting_match(Trend *trend, const Match *match, Error *err) {
    Shape shape = settings_shape(&match->settings);
    char value[SETTING_TEXT_SIZE];
    snprintf(value, sizeof value, "%d", *setting_part(&shape, trend->key));
    PlayerResult results[MAX_SEATS];
    int count = player_results(match, results);
    for (int i = 0; i < count; i++) {
        TrendPoint *point = find_point(trend, results[i].player, value, err);
        if (!point) {
            return false;
        }
        grouped_add(&point->sample, results[i].totals[trend->measure], results[i].seats);
    }
    return true;
}

/* The same for the matches of a sweep that differ only in the value. */
static uint64_t hash_conditions(const Match *match, uint32_t swept_seats) {
    const Settings *settings = &match->settings;
    uint64_t hash = hash_integer(hash_integer(0, settings->seed), settings->size);
    hash = hash_integer(hash, settings->robots);
    for (int seat = 0; seat < settings->seats; seat++) {
        hash = hash_text(hash, swept_seats >> seat & 1 ? NULL : match->seats[seat].player);
    }
    return hash;
}

static bool add_sweep_match(Trend *trend, const Match *match, const TournamentConfig *sweep,
                            Error *err) {
    const char *player = tournament_config_find(sweep, WHOLE_TOURNAMENT, CONFIG_SWEPT_PLAYER);
    PlayerResult results[MAX_SEATS];
    int count = player_results(match, results);
    for (const PlayerResult *result = results; result < results + count; result++) {
        const char *value = tournament_config_find(sweep, result->player, CONFIG_SWEPT_VALUE);
        if (!player || !value) {
            continue;
        }
        TrendPoint *point = find_point(trend, player, value, err);
        if (!point) {
            return false;
        }
        double total = result->totals[trend->measure];
        grouped_add(&point->sample, total, result->seats);
        SweepGame game = {hash_conditions(match, result->seat_bits), total / result->seats};
        if (!ARRAY_PUSH(&point->games, game)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

/* Points *sweep at the tournament's config if it sweeps the key, and else at nothing. */
static bool find_sweep(Gathering *gathering, const char *tournament, const TournamentConfig **sweep,
                       Error *err) {
    int number = 0;
    if (!name_index_add(&gathering->tournaments, tournament, &number, err)) {
        return false;
    }
    bool is_new = (size_t)number == gathering->sweeps.count;
    if (is_new && !ARRAY_PUSH(&gathering->sweeps, (TournamentConfig){0})) {
        return FAIL_MEMORY(err);
    }
    TournamentConfig *config = &gathering->sweeps.items[number];
    if (is_new) {
        if (!tournament_config_load(gathering->store, tournament, config, err)) {
            return false;
        }
        const char *key = tournament_config_find(config, WHOLE_TOURNAMENT, CONFIG_VARY);
        if (key && strcmp(key, gathering->trend->key) == 0) {
            gathering->sweep_count++;
        } else {
            if (key) {
                snprintf(gathering->other_key, sizeof gathering->other_key, "%s", key);
            }
            tournament_config_destroy(config);
        }
    }
    *sweep = config->count > 0 ? config : NULL;
    return true;
}

static bool gather_visit(void *context, Visit *visit, Error *err) {
    Gathering *gathering = context;
    Trend *trend = gathering->trend;
    const Match *match = &visit->match;
    const TournamentConfig *sweep = NULL;
    if (trend->is_sweep && match->scheduled.tournament &&
        !find_sweep(gathering, match->scheduled.tournament, &sweep, err)) {
        return false;
    }
    if (trend->is_sweep && !sweep) {
        return true;
    }
    if (!census_add(&gathering->census, match, err)) {
        return false;
    }
    return !match_is_counted(match) || (sweep ? add_sweep_match(trend, match, sweep, err)
                                              : add_setting_match(trend, match, err));
}

static int compare_points(const void *left, const void *right) {
    const TrendPoint *a = left;
    const TrendPoint *b = right;
    return a->number != b->number ? COMPARE(a->number, b->number) : COMPARE(a->order, b->order);
}

static int compare_lines(const void *left, const void *right) {
    const TrendLine *a = left;
    const TrendLine *b = right;
    return a->merit != b->merit ? COMPARE(b->merit, a->merit) : strcmp(a->player, b->player);
}

static void judge_values(TrendLine *line, Measure measure) {
    TrendPoint *points = line->points.items;
    int count = (int)line->points.count;
    TrendPoint *best = points;
    for (TrendPoint *point = points; point < points + count; point++) {
        sweep_games_sort(&point->games);
        if (measure_sign(measure) * (point->estimate.mean - best->estimate.mean) > 0) {
            best = point;
        }
    }
    for (TrendPoint *point = points; point < points + count; point++) {
        bool is_worse = sweep_is_clearly_worse(&point->games, &best->games, measure, count);
        point->verdict = point->estimate.mean == best->estimate.mean ? SWEEP_BEST
                         : is_worse                                  ? SWEEP_WORSE
                                                                     : SWEEP_NOT_CLEARLY_WORSE;
    }
}

static void finish_line(const Trend *trend, TrendLine *line, int max_seats) {
    for (size_t i = 0; i < line->points.count; i++) {
        TrendPoint *point = &line->points.items[i];
        bool is_number = trend->has_numbers && number_parse_real(point->value, &point->number);
        point->number = is_number ? point->number : point->order;
        int seats = strcmp(trend->key, "seats") == 0 ? (int)point->number : max_seats;
        point->estimate = measure_estimate(trend->measure, &point->sample, seats);
        line->merit +=
            measure_sign(trend->measure) * point->estimate.mean / (double)line->points.count;
    }
    ARRAY_SORT(&line->points, compare_points);
    if (trend->is_sweep) {
        judge_values(line, trend->measure);
    }
}

/* The trend is of the key alone only if each value was played with the same rest of the setting. */
static void check_rest_of_setting(const Census *census, Trend *trend) {
    size_t rests = 0;
    for (size_t i = 0; i < census->settings.count; i++) {
        bool is_new = true;
        Shape shape = census->settings.items[i].shape;
        for (size_t j = 0; is_new && j < i; j++) {
            Shape earlier = census->settings.items[j].shape;
            *setting_part(&earlier, trend->key) = *setting_part(&shape, trend->key);
            is_new = !shape_equal(earlier, shape);
        }
        rests += is_new;
    }
    trend->is_confounded = rests * trend->values.names.count != census->settings.count;
    if (trend->is_confounded) {
        caveats_add(&trend->caveats, "--settings picks some that differ in nothing else",
                    "the settings differ in more than %s, which may be the cause of the trend",
                    trend->key);
    }
}

static bool finish_trend(Gathering *gathering, Error *err) {
    Trend *trend = gathering->trend;
    if (trend->is_sweep && gathering->sweep_count == 0) {
        return *gathering->other_key
                   ? FAIL(err, "no selected match is from a sweep of '%s'; did you mean '%s'?",
                          trend->key, gathering->other_key)
                   : FAIL(err, "'%s' is not robots, seats or size, nor the key of a selected sweep",
                          trend->key);
    }
    trend->match_count = gathering->census.match_count;
    trend->has_numbers = true;
    for (size_t i = 0; i < trend->values.names.count; i++) {
        double number = 0;
        trend->has_numbers &= number_parse_real(trend->values.names.items[i], &number);
    }
    for (size_t i = 0; i < trend->lines.count; i++) {
        finish_line(trend, &trend->lines.items[i], gathering->census.max_seats);
    }
    ARRAY_SORT(&trend->lines, compare_lines);
    if (!trend->is_sweep) {
        check_rest_of_setting(&gathering->census, trend);
    } else if ((size_t)gathering->sweep_count > trend->lines.count && trend->lines.count > 0) {
        caveats_add(&trend->caveats, "--tournament NAME picks one",
                    "this pools %d sweeps, whose values may have met different opponents",
                    gathering->sweep_count);
    }
    return census_add_caveats(&gathering->census, gathering->store, &trend->caveats, err);
}

bool trend_compute(Trend *trend, const Selection *selection, const char *key, Measure measure,
                   int64_t *bad_count, Error *err) {
    *trend = (Trend){.key = key, .measure = measure, .is_sweep = !setting_part(&(Shape){0}, key)};
    Gathering gathering = {.trend = trend, .store = selection->store};
    Scan scan = {
        .context = &gathering, .label = "counting", .parts = LOAD_SUMMARY, .finish = gather_visit};
    bool ok = scan_run(selection, &scan, 1, bad_count, err) && finish_trend(&gathering, err);
    for (size_t i = 0; i < gathering.sweeps.count; i++) {
        tournament_config_destroy(&gathering.sweeps.items[i]);
    }
    ARRAY_DESTROY(&gathering.sweeps);
    name_index_destroy(&gathering.tournaments);
    census_destroy(&gathering.census);
    return ok;
}

void trend_destroy(Trend *trend) {
    for (size_t i = 0; i < trend->lines.count; i++) {
        TrendLine *line = &trend->lines.items[i];
        for (size_t j = 0; j < line->points.count; j++) {
            ARRAY_DESTROY(&line->points.items[j].games);
        }
        ARRAY_DESTROY(&line->points);
    }
    ARRAY_DESTROY(&trend->lines);
    name_index_destroy(&trend->players);
    name_index_destroy(&trend->values);
}

const char *trend_key_title(const Trend *trend) {
    static const char *const titles[][2] = {
        {"robots", "Robots"}, {"seats", "Seats"}, {"size", "Board size"}};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        if (strcmp(trend->key, titles[i][0]) == 0) {
            return titles[i][1];
        }
    }
    return trend->key;
}

/* Adds `lead` and the values with this verdict, if there are any, and returns how many. */
static int list_values(const TrendLine *line, SweepVerdict verdict, const char *lead, Buffer *out) {
    int count = 0;
    for (size_t i = 0; i < line->points.count; i++) {
        count += line->points.items[i].verdict == verdict;
    }
    int listed = 0;
    for (size_t i = 0; i < line->points.count; i++) {
        if (line->points.items[i].verdict == verdict) {
            listed++;
            const char *separator = listed == count ? " and " : ", ";
            buffer_printf(out, "%s%s", listed == 1 ? lead : separator, line->points.items[i].value);
        }
    }
    return count;
}

void trend_describe_best(const Trend *trend, const TrendLine *line, Buffer *out) {
    buffer_add(out, measure_title(trend->measure));
    if (trend->lines.count > 1) {
        buffer_printf(out, " for %s", line->player);
    }
    buffer_printf(out, " is best at %s", trend->key);
    int best = list_values(line, SWEEP_BEST, "=", out);
    int rivals = list_values(line, SWEEP_NOT_CLEARLY_WORSE, "; ", out);
    if (rivals > 0) {
        buffer_printf(out, " %s not clearly worse", plural_of(rivals, "is", "are"));
    } else if ((size_t)best < line->points.count) {
        buffer_add(out, "; every other value is clearly worse");
    }
    buffer_add_char(out, '.');
}
