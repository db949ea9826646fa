#include <inttypes.h>
#include <unistd.h>

#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/progress.h"
#include "common/cli/signals.h"
#include "common/jobs.h"
#include "common/text.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/tournament_messages.h"
#include "record/commands/tournament_request.h"
#include "record/tournament/archive.h"

static bool open_archive(Archive *archive, const Args *args, Error *err) {
    if (archive->store) {
        return true;
    }
    archive->store = store_open(database_path_from_args(args), STORE_CREATE, err);
    return archive->store != NULL;
}

/* Makes no database, so that a tournament that cannot start leaves none. */
static bool recall_earlier_runs(Tournament *tournament, Archive *archive, const Args *args,
                                Error *err) {
    if (access(database_path_from_args(args), F_OK) != 0) {
        return true;
    }
    if (!open_archive(archive, args, err)) {
        return false;
    }
    const ConfigEntry *conflict = NULL;
    if (!tournament_config_check(archive->store, tournament->name, &archive->definition->terms,
                                 &conflict, err)) {
        if (conflict) {
            advise_on_conflict(tournament, conflict, archive->store, args, err);
        }
        return false;
    }
    const char *tested = tournament->test ? tournament->players->items[0].name : NULL;
    return tournament_list_finished(archive->store, tournament->name, tested, &tournament->finished,
                                    err);
}

static bool try_placements(const Tournament *tournament, Error *err) {
    const Schedule *schedule = &tournament->schedule;
    const Players *players = tournament->players;
    Pairing first;
    bool is_done = false;
    schedule->rewind(schedule->context);
    if (!schedule->next(schedule->context, &first, &is_done, err)) {
        return false;
    }
    int failures = 0;
    for (size_t i = 0; i < players->count && !interrupt_requested(); i++) {
        const Player *player = &players->items[i];
        bool is_first_entry = players_find(players, player->name) == player;
        Error problem;
        if (is_first_entry &&
            !referee_try_placement(player, &first.settings, tournament->limits, &problem) &&
            !interrupt_requested()) {
            console_warn("%s", problem.message);
            failures++;
        }
    }
    return failures == 0 || FAIL(err, "the tournament cannot start: %d bot%s failed to place",
                                 failures, plural(failures));
}

static void show_progress(void *context, int64_t played) {
    progress_update(context, played);
}

static bool play_with_progress(Tournament tournament, TournamentProgress *so_far, Error *err) {
    Progress progress;
    progress_init(&progress, "playing", so_far->missing);
    tournament.on_progress = show_progress;
    tournament.context = &progress;
    bool ok = tournament_play(&tournament, so_far, err);
    progress_clear(&progress);
    return ok;
}

static bool hold(Tournament *tournament, Archive *archive, const Args *args, Error *err) {
    TournamentProgress so_far;
    if (!recall_earlier_runs(tournament, archive, args, err) ||
        !tournament_count_matches(tournament, &so_far, err)) {
        return false;
    }
    signals_catch();
    if ((so_far.missing > 0 && !try_placements(tournament, err)) ||
        !open_archive(archive, args, err)) {
        return false;
    }
    announce_start(tournament, &so_far);
    tournament->sink = archive_sink(archive);
    if (so_far.missing > 0 && !play_with_progress(*tournament, &so_far, err)) {
        return false;
    }
    if (interrupt_requested()) {
        return FAIL(err,
                    "interrupted with %" PRId64 " of %" PRId64
                    " played; the same command plays the rest",
                    so_far.played, so_far.missing);
    }
    return announce_end(tournament, &so_far, archive->store, args, err);
}

static bool run(const Args *args, Error *err) {
    Request request;
    Archive archive = {.definition = &request.definition};
    bool ok = request_init(&request, args, err) && hold(&request.tournament, &archive, args, err);
    ARRAY_DESTROY(&request.tournament.finished);
    store_close(archive.store);
    request_destroy(&request);
    return ok;
}

const Command tournament_command = {
    .name = "tournament",
    .arguments = "--name NAME PLAYER...",
    .max_words = ANY_NUMBER,
    .summary = "Play every group of entrants in every setting, and store the matches",
    .description =
        "Run again, it plays only what is missing. More games, entrants or settings extend it; a "
        "changed entrant or setting is refused. A bot counts as changed when a file that its "
        "command names has.\n"
        "With --like and --replace, it plays one entrant's matches in an older tournament again, "
        "on the same seeds and seats, for 'rect analyze compare'. Any other bots must be given "
        "again.\n" PLAYER_HELP,
    .example =
        "rect record tournament --name first --size 20,30 --games 4 localized chaser random\n"
        "rect record tournament --name second --like first --replace random=stopper",
    .options = OPTION_TABLES(tournament_options, rules_options, time_options, roster_options,
                             jobs_options),
    .run = run,
};
