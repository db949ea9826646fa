#include "record/commands/tournament_run.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/console_observer.h"
#include "common/cli/signals.h"
#include "common/number.h"
#include "common/text.h"
#include "record/commands/tournament_messages.h"
#include "record/tournament/archive.h"
#include "replay/commands/match_arguments.h"

typedef struct {
    Request *request;
    Tournament *tournament;
    const Args *args;
    Archive archive;
    TournamentProgress so_far;
    bool has_tried_bots;
    NameIndex failed_trial; /* the bots that did not place then */
} TournamentRun;

static bool open_store(TournamentRun *run, Error *err) {
    if (!run->archive.store) {
        run->archive.store = database_open(run->args, STORE_CREATE, err);
    }
    return run->archive.store != NULL;
}

/* A file that a bot writes as it starts, such as its log, says nothing about its version. */
static void settle_files(const TournamentRun *run, Entrant *entrant) {
    const char *name = entrant->player->name;
    for (size_t i = 0; i < entrant->files.list.count; i++) {
        BotFile *file = &entrant->files.list.items[i];
        file->is_output = bot_file_was_written(file);
        if (file->is_output) {
            console_warn("%s changed as '%s' started, so it is taken for an output file and is "
                         "not watched",
                         file->path, name);
        }
    }
    if (entrant->files.lacks_code && name_index_find(&run->failed_trial, name) == NAME_NOT_FOUND) {
        console_warn("the command of '%s' names none of its files, so a changed version will not "
                     "be noticed; add them to it as extra words",
                     name);
    }
}

static bool try_bot(TournamentRun *run, const Player *player, const Settings *settings,
                    Error *err) {
    Error problem;
    int number = 0;
    if (referee_try_placement(player, settings, run->tournament->limits, &problem) ||
        interrupt_requested()) {
        return true;
    }
    console_warn("%s", problem.message);
    return name_index_add(&run->failed_trial, player->name, &number, err);
}

static bool try_bots(TournamentRun *run, Error *err) {
    const Schedule *schedule = &run->tournament->schedule;
    Definition *definition = &run->request->definition;
    Pairing first;
    bool is_done = false;
    if (run->has_tried_bots) {
        return true;
    }
    run->has_tried_bots = true;
    signals_catch();
    schedule->rewind(schedule->context);
    bool ok = schedule->next(schedule->context, &first, &is_done, err);
    for (size_t i = 0; ok && i < definition->entrants.count && !interrupt_requested(); i++) {
        ok = try_bot(run, definition->entrants.items[i].player, &first.settings, err);
    }
    int failures = (int)run->failed_trial.names.count;
    if (ok && failures > 0 && !run->tournament->forfeits) {
        return FAIL(err,
                    "the tournament cannot start: %d bot%s failed to place; with --forfeit, "
                    "such bots lose their matches and the rest play",
                    failures, plural(failures));
    }
    for (size_t i = 0; ok && i < definition->entrants.count; i++) {
        settle_files(run, &definition->entrants.items[i]);
    }
    return ok;
}

static bool check_config(const TournamentRun *run, Error *err) {
    Store *store = run->archive.store;
    TournamentConfig config = {0};
    const ConfigEntry *conflict = NULL;
    bool ok = definition_list_all(&run->request->definition, &config, err) &&
              tournament_config_check(store, run->tournament->name, &config, &conflict, err);
    if (conflict) {
        advise_on_conflict(run->request, conflict, store, run->args, err);
    }
    tournament_config_destroy(&config);
    return ok;
}

static bool list_finished(TournamentRun *run, Error *err) {
    Tournament *tournament = run->tournament;
    const char *tested = tournament->test ? tournament->players->items[0].name : NULL;
    tournament->finished.count = 0;
    return tournament_list_finished(run->archive.store, tournament->name, tested,
                                    &tournament->finished, err);
}

/* A bot that never started is left with no match, and so may have been mended. If anything else
 * has changed, nothing is deleted. */
static bool delete_matches(const TournamentRun *run, const MatchIds *ids, Error *err) {
    Store *store = run->archive.store;
    TournamentConfig stored = {0};
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool ok = tournament_config_load(store, run->tournament->name, &stored, err);
    for (size_t i = 0; ok && i < ids->count; i++) {
        ok = store_delete(store, ids->items[i], err);
    }
    /* A tournament goes with its last match, but what it was must still be kept to. */
    ok = ok && tournament_config_save(store, run->tournament->name, &stored, err) &&
         check_config(run, err);
    tournament_config_destroy(&stored);
    return store_end(store, ok, err);
}

static bool clear_unplaced(TournamentRun *run, Error *err) {
    MatchIds ids = {0};
    bool ok = list_finished(run, err) &&
              tournament_list_unplaced(run->tournament, run->archive.store, &ids, err) &&
              (ids.count == 0 ||
               (try_bots(run, err) && (!interrupt_requested() || FAIL(err, "interrupted")) &&
                delete_matches(run, &ids, err)));
    ARRAY_DESTROY(&ids);
    return ok;
}

/* Makes no database, so that a tournament that cannot start leaves none. */
static bool recall_earlier_runs(TournamentRun *run, Error *err) {
    return access(database_path_from_args(run->args), F_OK) != 0 ||
           (open_store(run, err) &&
            (!args_has(run->args, "retry-unplaced") || clear_unplaced(run, err)) &&
            check_config(run, err) && list_finished(run, err));
}

/* How many matches with this many bots the limit on open files has room for; at least one. */
static int count_matches_that_fit(int bots) {
    enum { OTHER_DESCRIPTORS = 16 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur > INT32_MAX) {
        return INT32_MAX;
    }
    int room = (int)limit.rlim_cur - OTHER_DESCRIPTORS;
    return max_int(1, room / (bots * DESCRIPTORS_A_BOT + DESCRIPTORS_TO_START));
}

/* Bots that wait for a core lose on time, so by default each has one to itself. */
static void choose_threads(TournamentRun *run) {
    Tournament *tournament = run->tournament;
    TimeLimits *limits = &tournament->limits;
    int bots = min_int(run->request->bot_count, run->so_far.most_seats);
    bool is_given = args_has(run->args, "jobs");
    if (bots == 0) {
        return;
    }
    if (!is_given && limits->move_ms != NO_LIMIT) {
        tournament->threads = max_int(1, limits->cores / bots);
    }
    int missing = (int)run->so_far.missing;
    int room = count_matches_that_fit(bots);
    if (is_given && min_int(tournament->threads, missing) > room) {
        console_warn("--jobs %d would need too many open files, so it is lowered to %d; ask for "
                     "fewer --jobs, or raise ulimit -n",
                     tournament->threads, room);
    }
    tournament->threads = min_int(tournament->threads, room);
    limits->crowd = min_int(tournament->threads, missing) * min_int(bots, limits->cores);
}

static void warn_of_unplaced(void *context, const Seat *seat) {
    TournamentRun *run = context;
    if (name_index_find(&run->failed_trial, seat->player) == NAME_NOT_FOUND) {
        Error reason = fault_describe(seat);
        observer_warn(&console_observer,
                      "%s no longer starts, and loses each match that it does not place its robots "
                      "in (--retry-unplaced plays those again): %s",
                      seat->player, reason.message);
    }
}

static bool play(TournamentRun *run, Error *err) {
    Tournament *tournament = run->tournament;
    choose_threads(run);
    tournament->sink = archive_sink(&run->archive);
    tournament->observer = &console_observer;
    tournament->on_unplaced = warn_of_unplaced;
    tournament->context = run;
    bool ok = tournament_play(tournament, &run->so_far, err);
    rescue_finish(&run->archive.rescue, err);
    return ok;
}

static bool hold(TournamentRun *run, Error *err) {
    const TournamentProgress *so_far = &run->so_far;
    if (!recall_earlier_runs(run, err) || !announce_size(run->request, err) ||
        !tournament_count_matches(run->tournament, &run->so_far, err) ||
        (so_far->missing > 0 && !try_bots(run, err)) || !open_store(run, err)) {
        return false;
    }
    announce_start(run->request, so_far);
    if (so_far->missing > 0 && !play(run, err)) {
        return false;
    }
    if (interrupt_requested()) {
        return FAIL(err,
                    "interrupted with %" PRId64 " of %" PRId64
                    " played; the same command plays the rest",
                    so_far->played - run->archive.skipped_count, so_far->missing);
    }
    return announce_end(run->request, so_far, run->archive.store, run->args, err);
}

bool request_run(Request *request, const Args *args, Error *err) {
    TournamentRun run = {.request = request,
                         .tournament = &request->tournament,
                         .args = args,
                         .archive = {.definition = &request->definition}};
    bool ok = hold(&run, err);
    fault_tally_destroy(&run.so_far.faults);
    name_index_destroy(&run.failed_trial);
    store_close(run.archive.store);
    return ok;
}
