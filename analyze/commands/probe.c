#include <math.h>

#include "analyze/experiments/probe/saving.h"
#include "analyze/experiments/probe/wording.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/console_observer.h"
#include "common/cli/table.h"
#include "common/plural.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "replay/commands/match_arguments.h"

enum { DEFAULT_SEED = 1, MIN_PROBE_SIZE = 12 };

static const Option options[] = {
    {"size", "N", "the board's side, at least 12 (default: 50)", 0},
    {"robots", "N", "robots a seat (default: 10)", 0},
    {"seed", "S", "the seed of the trials (default: 1)", 0},
    {"save", "NAME", "store the matches as this tournament, which standings leave out", 0},
    {0},
};

#define EVIDENCE_COLUMNS(name)                                                                     \
    {name "_trials", COLUMN_NUMBER, 0, true}, {name "_match", COLUMN_NUMBER, 0, true}, {           \
        name "_round", COLUMN_NUMBER, 0, true                                                      \
    }

/* The findings are in the order of FindingName, both times. */
static const Column columns[] = {
    {"player", COLUMN_TEXT, 0, false},
    {"answer", COLUMN_TEXT, 0, false},
    {"reaction_rounds", COLUMN_NUMBER, 0, false},
    {"trigger_distance", COLUMN_NUMBER, 0, false},
    {"only_when_ahead", COLUMN_NUMBER, 0, false},
    {"whole_team", COLUMN_NUMBER, 0, false},
    {"stops_for_passers", COLUMN_NUMBER, 0, false},
    {"resumes", COLUMN_TEXT, 0, false},
    {"chases", COLUMN_NUMBER, 0, false},
    {"chase_from", COLUMN_NUMBER, 0, false},
    {"at_stopped_target", COLUMN_TEXT, 0, false},
    {"best_reply", COLUMN_TEXT, 0, false},
    {"best_reply_wins", COLUMN_NUMBER, 2, false},
    {"best_reply_matches", COLUMN_NUMBER, 0, true},
    {"faults", COLUMN_NUMBER, 0, false},
    {"fault", COLUMN_TEXT, 0, true},
    {"matches", COLUMN_NUMBER, 0, true},
    {"rounds", COLUMN_NUMBER, 0, true},
    EVIDENCE_COLUMNS("answer"),
    EVIDENCE_COLUMNS("reaction_rounds"),
    EVIDENCE_COLUMNS("trigger_distance"),
    EVIDENCE_COLUMNS("only_when_ahead"),
    EVIDENCE_COLUMNS("whole_team"),
    EVIDENCE_COLUMNS("stops_for_passers"),
    EVIDENCE_COLUMNS("resumes"),
    EVIDENCE_COLUMNS("chases"),
    EVIDENCE_COLUMNS("chase_from"),
    EVIDENCE_COLUMNS("at_stopped_target"),
};

typedef struct {
    Players players;
    ProbeSetup setup;
    int threads;
    const char *save_name; /* or NULL */
    Store *store;
    int saved, unplayed; /* probes */
    bool is_table;
    Table table;
} ProbeRequest;

static bool check_players(const Players *players, Error *err) {
    for (size_t i = 0; i < players->count; i++) {
        if (players_find(players, players->items[i].name) != &players->items[i]) {
            return FAIL_USAGE(err, "two players are named '%s'", players->items[i].name);
        }
    }
    return players->count > 0 ||
           FAIL_USAGE(err, "name the players; usage: rect analyze probe PLAYER...");
}

static bool read_request(ProbeRequest *request, const Args *args, Error *err) {
    Settings *settings = &request->setup.settings;
    *settings = (Settings){.size = DEFAULT_SIZE,
                           .rules = RULES_2003,
                           .seats = 2,
                           .robots = DEFAULT_ROBOTS,
                           .max_rounds = DEFAULT_MAX_ROUNDS,
                           .seed = DEFAULT_SEED};
    request->save_name = args_text(args, "save");
    request->is_table = args_has(args, "format") || args_has(args, "columns");
    bool ok = args_int(args, "size", MIN_PROBE_SIZE, MAX_SIZE, &settings->size, err) &&
              args_int(args, "robots", 1, MAX_ROBOTS, &settings->robots, err) &&
              args_int64(args, "seed", 0, MAX_SEED, &settings->seed, err) &&
              time_limits_from_args(args, &request->setup.limits, err) &&
              jobs_from_args(args, &request->threads, err) &&
              table_init(&request->table, columns, COUNT_OF(columns), args, err) &&
              players_from_args(&request->players, args, err) &&
              check_players(&request->players, err);
    if (ok) {
        table_set_paper_columns(&request->table, "player,answer,reaction_rounds,chases");
    }
    settings->stall = default_stall(settings->size);
    if (!ok || !request->save_name) {
        return ok;
    }
    if (!name_check(request->save_name, err)) {
        err->status = STATUS_USAGE;
        return FAIL_IN(err, "--save");
    }
    request->store = database_open(args, STORE_CREATE, err);
    return request->store && probe_check_name(request->store, request->save_name, err);
}

static void add_integer_if(Table *table, bool is_known, int64_t value) {
    if (is_known) {
        table_integer(table, value);
    } else {
        table_empty(table);
    }
}

static void add_row(Table *table, const Probe *probe) {
    const ProbeFinding *findings = probe->findings.of;
    table_text(table, probe->setup.player->name);
    for (int name = 0; name < FOUND_COUNT; name++) {
        const char *word = findings[name].is_known ? finding_word(name, &findings[name]) : NULL;
        if (word) {
            table_text(table, word);
        } else {
            add_integer_if(table, findings[name].is_known, findings[name].value);
        }
    }
    const ReplyCandidate *best = replies_best(&probe->replies);
    int faults = probe->played > 0 ? probe->faults.seen : 1;
    table_text(table, best ? best->definition : NULL);
    table_real(table, best ? (double)best->wins / best->matches : NAN);
    table_integer(table, best ? best->matches : 0);
    table_integer(table, faults);
    table_text(table, faults > 0 ? probe->fault.message : NULL);
    table_integer(table, probe->played);
    table_integer(table, probe->rounds);
    for (int name = 0; name < FOUND_COUNT; name++) {
        const Evidence *evidence = &findings[name].evidence;
        int64_t id = findings[name].is_known ? probe_match_id(probe, evidence->trial) : 0;
        table_integer(table, findings[name].is_known ? evidence_trials(evidence) : 0);
        add_integer_if(table, id != 0, id);
        add_integer_if(table, id != 0, evidence->round);
    }
}

static bool print_sentences(const Probe *probe, bool is_first, Error *err) {
    Buffer text = {0};
    probe_describe(probe, &text);
    char *lines = buffer_take(&text);
    if (!lines) {
        return FAIL_MEMORY(err);
    }
    if (!is_first) {
        console_line(stdout, "%s", "");
    }
    console_line(stdout, "%s", probe->setup.player->name);
    char *rest = NULL;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        console_line(stdout, "  %s", line);
    }
    free(lines);
    return console_flush(err);
}

static bool probe_player(ProbeRequest *request, size_t index, Error *err) {
    Probe probe;
    request->setup.player = &request->players.items[index];
    ProbeSeries series = {&console_observer, (int64_t)index, (int64_t)request->players.count};
    bool ok = probe_run(&probe, &request->setup, request->threads, series, err);
    request->unplayed += probe.played == 0;
    if (ok && request->store && probe.played > 0) {
        ok = probe_save(&probe, request->store, request->save_name, request->saved++, err);
    }
    if (ok && request->is_table) {
        add_row(&request->table, &probe);
    } else if (ok) {
        ok = print_sentences(&probe, index == 0, err);
    }
    probe_destroy(&probe);
    return ok;
}

static bool run(const Args *args, Error *err) {
    ProbeRequest request = {0};
    bool ok = read_request(&request, args, err);
    for (size_t i = 0; ok && i < request.players.count; i++) {
        ok = probe_player(&request, i, err);
    }
    ok = ok && (!request.is_table || table_finish(&request.table, err)) &&
         (request.unplayed == 0 ||
          FAIL(err, "%d %s before any trial could be played", request.unplayed,
               plural_of(request.unplayed, "player faulted", "players faulted")));
    store_close(request.store);
    table_destroy(&request.table);
    players_destroy(&request.players);
    return ok;
}

const Command probe_command = {
    .name = "probe",
    .arguments = "PLAYER...",
    .max_words = ANY_NUMBER,
    .summary = "Find out by experiment how a player answers a chaser",
    .description =
        "Scripted opponents follow, pass and bait each player, at the cost of about 40 matches. "
        "PLAYER is as for 'rect record match'.\n"
        "It prints sentences, or with --format or --columns a row a player. There, answer is none, "
        "stop, evade or chase, and a finding that no trial reached is empty. CSV and JSON add each "
        "finding's _trials, and with --save its _match and _round.",
    .example = "rect analyze probe stopper uber\n"
               "rect analyze probe --save trials --format csv localized:anti-chase=1",
    .options = OPTION_TABLES(options, roster_options, time_options, jobs_options, table_options),
    .run = run,
};
