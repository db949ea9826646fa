#include "record/commands/tournament_request.h"

#include <stdio.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/hash.h"
#include "common/jobs.h"
#include "common/number.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"

/* A sequential test needs a bound too: endless ties decide nothing between opposite leads. */
enum { DEFAULT_GAMES = 20, DEFAULT_TEST_GAMES = 100000 };
enum { DUEL_SEATS = 2, MAX_SHARDS = 1000000, MAX_ELO = 2000 };

const Option tournament_options[] = {
    {"name", "NAME", "the tournament's name (required)", 0},
    {"size", "LIST", "board sides, as in 30,50 (default: 50)", 0},
    {"robots", "LIST", "robots a seat (default: 10)", 0},
    {"seats", "LIST", "seats a match (default: 2)", 0},
    {"settings", "LIST", "robots/seats/size, as in 10/2/40,2/6/50, in place of those three", 0},
    {"games", "N",
     "matches for each group of entrants in each setting (default: 20; with --sprt, at most "
     "100000)",
     0},
    {"seed", "S", "the seed (default: a hash of the name)", 0},
    {"gauntlet", NULL, "only the groups with the first entrant", 0},
    {"sprt", "ELO0,ELO1", "stop once the first of two entrants leads by ELO0 or by ELO1", 0},
    {"shard", "I/K", "play only the Ith of K parts, counting from 1", 0},
    {"like", "OLD", "play an entrant's matches in this tournament again", 0},
    {"replace", "NAME=PLAYER", "with --like: that entrant, and who plays in its place", 0},
    {0},
};

/* Copies what comes before the separator, and returns what follows it; NULL if there is none. */
static const char *split_at(const char *text, char separator, char *first, size_t size) {
    const char *end = strchrnul(text, separator);
    snprintf(first, size, "%.*s", (int)(end - text), text);
    return *end ? end + 1 : NULL;
}

static bool read_shard(const Args *args, Shard *shard, Error *err) {
    const char *text = args_text(args, "shard");
    if (!text) {
        return true;
    }
    char first[32];
    const char *second = split_at(text, '/', first, sizeof first);
    int64_t number = 0;
    int64_t count = 0;
    if (!second || !number_parse_integer(first, &number) || !number_parse_integer(second, &count) ||
        number < 1 || number > count || count > MAX_SHARDS) {
        return FAIL_USAGE(err, "--shard needs I/K with 1 <= I <= K <= %d, such as 2/8, not '%s'",
                          MAX_SHARDS, text);
    }
    *shard = (Shard){(int)number - 1, (int)count};
    return true;
}

static bool read_test(Request *request, const char *text, Error *err) {
    Sprt *test = &request->test;
    char first[32];
    const char *second = split_at(text, ',', first, sizeof first);
    if (!second || !number_parse_real(first, &test->elo0) ||
        !number_parse_real(second, &test->elo1) || test->elo0 >= test->elo1 ||
        test->elo0 < -MAX_ELO || test->elo1 > MAX_ELO) {
        return FAIL_USAGE(err,
                          "--sprt needs ELO0,ELO1 with -%d <= ELO0 < ELO1 <= %d, such as 0,30, "
                          "not '%s'",
                          MAX_ELO, MAX_ELO, text);
    }
    bool is_duel =
        request->names.count == 2 && strcmp(request->names.items[0], request->names.items[1]) != 0;
    for (size_t i = 0; i < request->settings.count; i++) {
        is_duel = is_duel && request->settings.items[i].seats == DUEL_SEATS;
    }
    request->tournament.test = test;
    /* It is looked at only when both entrants have had both seats of every setting. */
    request->tournament.test_period = DUEL_SEATS * (int)request->settings.count;
    return is_duel ||
           FAIL_USAGE(err, "--sprt needs two entrants with different names, and two seats");
}

typedef ARRAY(int) Numbers;

static bool read_numbers(const Args *args, const char *option, int low, int high, int fallback,
                         Numbers *numbers, Error *err) {
    const char *list = args_text(args, option);
    if (!list) {
        return ARRAY_PUSH(numbers, fallback) || FAIL_MEMORY(err);
    }
    while (list) {
        char item[32];
        list = split_at(list, ',', item, sizeof item);
        int64_t value = 0;
        if (!number_parse_integer(item + strspn(item, " "), &value) || value < low ||
            value > high) {
            return FAIL_USAGE(err, "--%s must list whole numbers from %d to %d, not '%s'", option,
                              low, high, item);
        }
        if (!ARRAY_PUSH(numbers, (int)value)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

static bool cross_lists(const Args *args, Shapes *shapes, Error *err) {
    Numbers robots = {0};
    Numbers seats = {0};
    Numbers sizes = {0};
    bool ok = read_numbers(args, "robots", 1, MAX_ROBOTS, DEFAULT_ROBOTS, &robots, err) &&
              read_numbers(args, "seats", 1, MAX_SEATS, DUEL_SEATS, &seats, err) &&
              read_numbers(args, "size", MIN_SIZE, MAX_SIZE, DEFAULT_SIZE, &sizes, err);
    for (size_t i = 0; ok && i < robots.count; i++) {
        for (size_t j = 0; ok && j < seats.count; j++) {
            for (size_t k = 0; ok && k < sizes.count; k++) {
                Shape shape = {robots.items[i], seats.items[j], sizes.items[k]};
                ok = ARRAY_PUSH(shapes, shape) || FAIL_MEMORY(err);
            }
        }
    }
    ARRAY_DESTROY(&robots);
    ARRAY_DESTROY(&seats);
    ARRAY_DESTROY(&sizes);
    return ok;
}

static bool add_setting(Request *request, const Args *args, Shape shape, Error *err) {
    for (size_t i = 0; i < request->settings.count; i++) {
        if (shape_equal(settings_shape(&request->settings.items[i]), shape)) {
            return true;
        }
    }
    Settings settings;
    return settings_from_args(args, shape, NO_SEED, &settings, err) &&
           (ARRAY_PUSH(&request->settings, settings) || FAIL_MEMORY(err)) &&
           definition_add_settings(&request->definition, &settings, err);
}

static void warn_of_overridden_lists(const Args *args) {
    static const char *const lists[] = {"settings", "robots", "seats", "size"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (args_is_overridden(args, lists[i])) {
            console_warn("only the last --%s counts; to play several, list them with commas",
                         lists[i]);
        }
    }
}

static bool read_settings(Request *request, const Args *args, Error *err) {
    const char *list = args_text(args, "settings");
    Shapes shapes = {0};
    bool ok = list ? shapes_parse(list, &shapes, err) : cross_lists(args, &shapes, err);
    for (size_t i = 0; ok && i < shapes.count; i++) {
        ok = add_setting(request, args, shapes.items[i], err);
    }
    if (ok) {
        warn_of_overridden_lists(args);
    }
    ARRAY_DESTROY(&shapes);
    return ok;
}

static bool read_entrants(Request *request, const Args *args, Error *err) {
    bool ok = players_from_args(&request->players, args, err) &&
              (request->players.count > 0 ||
               FAIL_USAGE(err, "name the entrants, as arguments or in a --roster"));
    for (size_t i = 0; ok && i < request->players.count; i++) {
        ok = ARRAY_PUSH(&request->names, request->players.items[i].name) || FAIL_MEMORY(err);
    }
    return ok;
}

static bool plan_round_robin(Request *request, const Args *args, Error *err) {
    Tournament *tournament = &request->tournament;
    TournamentConfig *terms = &request->definition.terms;
    RoundRobinPlan format = {.settings = &request->settings,
                             .games = args_has(args, "sprt") ? DEFAULT_TEST_GAMES : DEFAULT_GAMES,
                             .seed = (int64_t)(hash_text(0, tournament->name) & MAX_SEED),
                             .is_gauntlet = args_has(args, "gauntlet")};
    if (!args_int(args, "games", 1, MAX_TOURNAMENT_MATCHES, &format.games, err) ||
        !args_int64(args, "seed", 0, MAX_SEED, &format.seed, err) ||
        !tournament_config_add(terms, WHOLE_TOURNAMENT, CONFIG_LIKE, "not given", err) ||
        !tournament_config_add_integer(terms, WHOLE_TOURNAMENT, CONFIG_SEED, format.seed, err) ||
        !read_settings(request, args, err) || !read_entrants(request, args, err)) {
        return false;
    }
    format.names = request->names.items;
    format.entrant_count = (int)request->names.count;
    tournament->schedule = round_robin_schedule(&request->round_robin);
    return (!args_has(args, "sprt") || read_test(request, args_text(args, "sprt"), err)) &&
           round_robin_init(&request->round_robin, &format, err) &&
           definition_add_players(&request->definition, &request->players, tournament->limits, err);
}

static bool open_rematch(Request *request, const Args *args, Error *err) {
    Players given = {0};
    RematchPlan plan = {.database_path = database_path_from_args(args),
                        .old_name = args_text(args, "like"),
                        .replacement = args_text(args, "replace"),
                        .given = &given,
                        .argument_count = args->word_count};
    bool ok = players_from_args(&given, args, err) &&
              rematch_init(&request->rematch, &plan, &request->players, err);
    players_destroy(&given);
    return ok;
}

static void inherit_limits(const Rematch *rematch, const Args *args, TimeLimits *limits) {
    TimeLimits old = *limits;
    rematch_inherit_limits(rematch, &old);
    limits->move_ms = args_has(args, "move-time") ? limits->move_ms : old.move_ms;
    limits->start_ms = args_has(args, "start-time") ? limits->start_ms : old.start_ms;
}

static void warn_of_changed_opponents(const Request *request) {
    const Rematch *rematch = &request->rematch;
    for (size_t i = 0; i < rematch->old_config.count; i++) {
        const ConfigEntry *old = &rematch->old_config.items[i];
        const char *value = rematch_changed_value(rematch, &request->definition, old);
        if (value) {
            console_warn("'%s' has changed too, which a comparison cannot tell apart: %s was %s "
                         "and is now %s",
                         old->subject, old->name, old->value, value);
        }
    }
}

static bool plan_rematch(Request *request, const Args *args, Error *err) {
    Tournament *tournament = &request->tournament;
    if (!args_has(args, "like") || !args_has(args, "replace") || args_nth(args, "replace", 1) ||
        !strchr(args_text(args, "replace"), '=')) {
        return FAIL_USAGE(err, "--like OLD goes with one --replace NAME=PLAYER");
    }
    if (strcmp(args_text(args, "like"), tournament->name) == 0) {
        return FAIL_USAGE(err, "with --like, --name must be a new one");
    }
    if (!open_rematch(request, args, err)) {
        return false;
    }
    tournament->schedule = rematch_schedule(&request->rematch);
    inherit_limits(&request->rematch, args, &tournament->limits);
    if (!definition_add_players(&request->definition, &request->players, tournament->limits, err) ||
        !rematch_define(&request->rematch, &request->definition, err)) {
        return false;
    }
    warn_of_changed_opponents(request);
    return true;
}

static bool check_combinations(const Args *args, Error *err) {
    if (args_has(args, "like") && (args_has(args, "games") || args_has(args, "sprt"))) {
        const char *option = args_has(args, "games") ? "games" : "sprt";
        return FAIL_USAGE(err,
                          "--%s cannot be used with --like; for more games, extend '%s' by running "
                          "its own command with a larger --games, then run this again without --%s",
                          option, args_text(args, "like"), option);
    }
    static const char *const clashes[][2] = {
        {"settings", "size"},  {"settings", "robots"}, {"settings", "seats"}, {"sprt", "shard"},
        {"like", "size"},      {"like", "robots"},     {"like", "seats"},     {"like", "settings"},
        {"like", "seed"},      {"like", "gauntlet"},   {"like", "rules"},     {"like", "stall"},
        {"like", "max-rounds"}};
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        if (args_has(args, clashes[i][0]) && args_has(args, clashes[i][1])) {
            return FAIL_USAGE(err, "--%s cannot be used with --%s", clashes[i][1], clashes[i][0]);
        }
    }
    return true;
}

bool request_init(Request *request, const Args *args, Error *err) {
    *request = (Request){0};
    Tournament *tournament = &request->tournament;
    tournament->name = args_text(args, "name");
    tournament->players = &request->players;
    if (!tournament->name) {
        return FAIL_USAGE(err, "a tournament needs a --name");
    }
    if (!name_check(tournament->name, err)) {
        err->status = STATUS_USAGE;
        return FAIL_IN(err, "--name");
    }
    bool is_rematch = args_has(args, "like") || args_has(args, "replace");
    return check_combinations(args, err) && jobs_from_args(args, &tournament->threads, err) &&
           time_limits_from_args(args, &tournament->limits, err) &&
           read_shard(args, &tournament->shard, err) &&
           (is_rematch ? plan_rematch(request, args, err) : plan_round_robin(request, args, err));
}

void request_destroy(Request *request) {
    round_robin_destroy(&request->round_robin);
    rematch_destroy(&request->rematch);
    definition_destroy(&request->definition);
    players_destroy(&request->players);
    ARRAY_DESTROY(&request->settings);
    ARRAY_DESTROY(&request->names);
}
