#include "record/commands/tournament_request.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console_observer.h"
#include "common/hash.h"
#include "common/number.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/setting_lists.h"
#include "replay/commands/match_arguments.h"

/* A sequential test needs a bound too: endless ties decide nothing between opposite leads. */
enum { DEFAULT_GAMES = 20, DEFAULT_TEST_GAMES = 100000 };
enum { MAX_SHARDS = 1000000, MAX_ELO = 2000 };

const Option schedule_options[] = {
    {"name", "NAME", "the tournament's name (required)", 0},
    {"games", "N", "matches for each group of entrants in each setting (default: 20)", 0},
    {"matches", "N", "in place of --games: N matches a setting, in evenly drawn groups", 0},
    {"seed", "S", "the seed (default: a hash of the name)", 0},
    {"gauntlet", NULL, "only the groups with the first entrant", 0},
    {"shard", "I/K", "play only the Ith of K parts, counting from 1", 0},
    {"forfeit", NULL, "let a bot that cannot start lose its matches, and play on", 0},
    {"retry-unplaced", NULL, "play again the matches in which a bot did not start", 0},
    {0},
};

const Option tournament_options[] = {
    {"sprt", "ELO0,ELO1",
     "stop once the first of two entrants leads by ELO0 or by ELO1; --games defaults to 100000", 0},
    {"like", "OLD", "play an entrant's matches in this tournament again", 0},
    {"replace", "NAME=PLAYER", "with --like: that entrant, and who plays in its place", 0},
    {0},
};

const Option sweep_options[] = {
    {"vary", "KEY=V1,V2,...", "the values to put for {KEY} in the first player (required)", 0},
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

typedef const char *const Clash[2];

static bool check_clashes(const Args *args, Clash *clashes, int count, Error *err) {
    for (int i = 0; i < count; i++) {
        if (args_has(args, clashes[i][0]) && args_has(args, clashes[i][1])) {
            return FAIL_USAGE(err, "--%s cannot be used with --%s", clashes[i][1], clashes[i][0]);
        }
    }
    return true;
}

static bool read_basics(Request *request, const Args *args, Error *err) {
    static Clash clashes[] = {
        {"settings", "size"}, {"settings", "robots"}, {"settings", "seats"}, {"games", "matches"}};
    *request = (Request){0};
    Tournament *tournament = &request->tournament;
    tournament->name = args_text(args, "name");
    tournament->players = &request->players;
    tournament->forfeits = args_has(args, "forfeit");
    if (!tournament->name) {
        return FAIL_USAGE(err, "a tournament needs a --name");
    }
    if (!name_check(tournament->name, err)) {
        err->status = STATUS_USAGE;
        return FAIL_IN(err, "--name");
    }
    return check_clashes(args, clashes, COUNT_OF(clashes), err) &&
           jobs_from_args(args, &tournament->threads, err) &&
           time_limits_from_args(args, &tournament->limits, err) &&
           read_shard(args, &tournament->shard, err);
}

/* Enters the players from `first` on. */
static bool enter_players(Request *request, size_t first, Error *err) {
    for (size_t i = first; i < request->players.count; i++) {
        const Player *player = &request->players.items[i];
        request->bot_count += !player->strategy;
        if (!ARRAY_PUSH(&request->names, player->name)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

static bool check_length(const Request *request, double matches, const char *advice, Error *err) {
    matches *= request->sweep.key ? (double)request->sweep.values.names.count : 1;
    return matches <= MAX_TOURNAMENT_MATCHES ||
           FAIL_USAGE(err, "that would be %.15g matches, and a tournament has at most %d matches%s",
                      matches, MAX_TOURNAMENT_MATCHES, advice);
}

static bool plan_round_robin(Request *request, const Args *args, int games, Error *err) {
    if (!args_int(args, "games", 1, MAX_TOURNAMENT_MATCHES, &games, err) ||
        !check_length(request, round_robin_count(&request->field, games),
                      "; --matches N plays N in each setting, in evenly drawn groups", err)) {
        return false;
    }
    request->tournament.schedule =
        round_robin_schedule(&request->round_robin, &request->field, games);
    return true;
}

static bool plan_draw(Request *request, const Args *args, Error *err) {
    const TournamentField *field = &request->field;
    int matches = 0;
    if (!args_int(args, "matches", 1, MAX_TOURNAMENT_MATCHES, &matches, err) ||
        !check_length(request, (double)matches * (double)request->settings.count, "", err) ||
        !draw_init(&request->draw, field, matches, err)) {
        return false;
    }
    request->tournament.schedule = draw_schedule(&request->draw);
    /* Another field would have another draw from the first match on. */
    char summary[64];
    snprintf(summary, sizeof summary, "%s%d entrants (%016" PRIx64 ")",
             field->is_gauntlet ? "a gauntlet of " : "", field->entrant_count, field_hash(field));
    return tournament_config_add(&request->definition.shared, WHOLE_TOURNAMENT, CONFIG_FIELD,
                                 summary, err);
}

/* Makes the schedule and the definition, once the entrants are named. */
static bool plan_groups(Request *request, const Args *args, int default_games, Error *err) {
    Definition *definition = &request->definition;
    TournamentField *field = &request->field;
    bool is_sweep = request->sweep.key != NULL;
    bool is_drawn = args_has(args, "matches");
    static const char *const methods[2][2] = {{"", "--matches"},
                                              {"--vary", "--vary and --matches"}};
    *field = (TournamentField){.settings = &request->settings,
                               .names = request->names.items,
                               .entrant_count = (int)request->names.count,
                               .seed = (int64_t)(hash_text(0, request->tournament.name) & MAX_SEED),
                               .is_gauntlet = is_sweep || args_has(args, "gauntlet")};
    bool ok = args_int64(args, "seed", 0, MAX_SEED, &field->seed, err) &&
              tournament_config_add(&definition->shared, WHOLE_TOURNAMENT, CONFIG_LIKE, "not given",
                                    err) &&
              definition_add_seed(definition, field->seed, methods[is_sweep][is_drawn], err) &&
              field_prepare(field, err) &&
              (is_drawn ? plan_draw(request, args, err)
                        : plan_round_robin(request, args, default_games, err));
    for (size_t i = 0; ok && i < request->settings.count; i++) {
        ok = definition_add_settings(definition, &request->settings.items[i], err);
    }
    return ok &&
           definition_add_players(definition, &request->players, request->tournament.limits, err);
}

static bool plan_tournament(Request *request, const Args *args, Error *err) {
    const char *test = args_text(args, "sprt");
    return settings_list_from_args(&request->settings, args, err) &&
           players_from_args(&request->players, args, err) &&
           (request->players.count > 0 ||
            FAIL_USAGE(err, "name the entrants, as arguments or in a --roster")) &&
           enter_players(request, 0, err) && (!test || read_test(request, test, err)) &&
           plan_groups(request, args, test ? DEFAULT_TEST_GAMES : DEFAULT_GAMES, err);
}

static bool open_rematch(Request *request, const Args *args, Error *err) {
    Players given = {0};
    RematchPlan plan = {.old_name = request->old_name,
                        .replacement = args_text(args, "replace"),
                        .given = &given,
                        .argument_count = args->word_count};
    Store *store =
        players_from_args(&given, args, err) ? database_open(args, STORE_READ, err) : NULL;
    bool ok = store && rematch_init(&request->rematch, store, &plan, &request->players, err);
    players_destroy(&given);
    return ok;
}

static void inherit_limits(const Rematch *rematch, const Args *args, TimeLimits *limits) {
    TimeLimits old = *limits;
    rematch_inherit_limits(rematch, &old);
    limits->move_ms = args_has(args, "move-time") ? limits->move_ms : old.move_ms;
    limits->start_ms = args_has(args, "start-time") ? limits->start_ms : old.start_ms;
    limits->bank_ms = args_has(args, "time-bank") ? limits->bank_ms : old.bank_ms;
}

static bool plan_rematch(Request *request, const Args *args, Error *err) {
    Tournament *tournament = &request->tournament;
    if (!request->old_name || !args_has(args, "replace") || args_nth(args, "replace", 1) ||
        !strchr(args_text(args, "replace"), '=')) {
        return FAIL_USAGE(err, "--like OLD goes with one --replace NAME=PLAYER");
    }
    if (strcmp(request->old_name, tournament->name) == 0) {
        return FAIL_USAGE(err, "with --like, --name must be a new one");
    }
    if (!open_rematch(request, args, err)) {
        return false;
    }
    tournament->schedule = rematch_schedule(&request->rematch);
    inherit_limits(&request->rematch, args, &tournament->limits);
    return enter_players(request, 0, err) &&
           definition_add_players(&request->definition, &request->players, tournament->limits,
                                  err) &&
           rematch_define(&request->rematch, &request->definition, &console_observer, err);
}

static bool check_combinations(const Args *args, Error *err) {
    if (args_has(args, "like") && (args_has(args, "games") || args_has(args, "sprt"))) {
        const char *option = args_has(args, "games") ? "games" : "sprt";
        return FAIL_USAGE(err,
                          "--%s cannot be used with --like; for more games, extend '%s' by running "
                          "its own command with a larger --games, then run this again without --%s",
                          option, args_text(args, "like"), option);
    }
    static Clash clashes[] = {{"sprt", "shard"},  {"sprt", "matches"},    {"like", "size"},
                              {"like", "robots"}, {"like", "seats"},      {"like", "settings"},
                              {"like", "seed"},   {"like", "gauntlet"},   {"like", "rules"},
                              {"like", "stall"},  {"like", "max-rounds"}, {"like", "matches"}};
    return check_clashes(args, clashes, COUNT_OF(clashes), err);
}

bool request_init(Request *request, const Args *args, Error *err) {
    if (!read_basics(request, args, err) || !check_combinations(args, err)) {
        return false;
    }
    request->old_name = args_text(args, "like");
    return request->old_name || args_has(args, "replace") ? plan_rematch(request, args, err)
                                                          : plan_tournament(request, args, err);
}

bool request_init_sweep(Request *request, const Args *args, Error *err) {
    ValueSweep *sweep = &request->sweep;
    Players *players = &request->players;
    if (!read_basics(request, args, err)) {
        return false;
    }
    if (!args_has(args, "vary") || args_nth(args, "vary", 1)) {
        return FAIL_USAGE(err, "a sweep needs one --vary KEY=V1,V2,...");
    }
    if (!settings_list_from_args(&request->settings, args, err) ||
        !value_sweep_init(sweep, args_text(args, "vary"), args->words[0], players, err)) {
        return false;
    }
    size_t value_count = players->count;
    request->bot_count = !players->items[0].strategy;
    if (!players_from_words(players, args->words + 1, args->word_count - 1, err) ||
        !rosters_from_args(players, args, err) ||
        !(ARRAY_PUSH(&request->names, SWEPT_NAME) || FAIL_MEMORY(err)) ||
        !enter_players(request, value_count, err) ||
        !plan_groups(request, args, DEFAULT_GAMES, err)) {
        return false;
    }
    request->tournament.schedule = value_sweep_schedule(sweep, request->tournament.schedule);
    return value_sweep_define(sweep, &request->definition, err);
}

void request_destroy(Request *request) {
    value_sweep_destroy(&request->sweep);
    draw_destroy(&request->draw);
    rematch_destroy(&request->rematch);
    field_destroy(&request->field);
    definition_destroy(&request->definition);
    players_destroy(&request->players);
    ARRAY_DESTROY(&request->tournament.finished);
    ARRAY_DESTROY(&request->settings);
    ARRAY_DESTROY(&request->names);
}
