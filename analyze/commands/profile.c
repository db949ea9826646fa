#include "analyze/profile/print.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/jobs.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"tournament", "NAME", "only the matches of this tournament", 0},
    {"against", "NAME", "only matches with this opponent", 0},
    {"settings", "LIST", "only these robots/seats/size, as in 10/2/40,2/6/50", 0},
    {0},
};

static bool check_names(Store *store, const Filter *filter, Error *err) {
    return store_check_player(store, filter->player, err) &&
           (!filter->against || store_check_player(store, filter->against, err)) &&
           (!filter->tournament || store_check_tournament(store, filter->tournament, err));
}

static bool select_matches(Selection *selection, const Args *args, Error *err) {
    const char *settings = args_text(args, "settings");
    Shapes shapes = {0};
    Filter filter = {.tournament = args_text(args, "tournament"),
                     .player = args->words[0],
                     .against = args_text(args, "against"),
                     .shapes = settings ? &shapes : NULL,
                     .without_branches = true};
    bool ok = !settings || shapes_parse(settings, &shapes, err);
    if (ok) {
        selection->store = store_open(database_path_from_args(args), STORE_UPDATE, err);
        ok = selection->store &&
             store_search(selection->store, &filter, 0, INT64_MAX, &selection->ids, err) &&
             (selection->ids.count > 0 || check_names(selection->store, &filter, err));
    }
    ARRAY_DESTROY(&shapes);
    return ok;
}

static bool print_profile(const Profile *profile, ProseFormat format, const Args *args,
                          Error *err) {
    if (profile->matches == 0) {
        return FAIL(err, "no finished match of '%s' fits; branches are left out", profile->player);
    }
    const char *db_option = args_text(args, "db");
    bool ok = format == PROSE_JSON ? profile_print_json(profile, db_option, err)
                                   : profile_print_prose(profile, format, db_option, err);
    if (ok) {
        mixed_names_warn("", &profile->mixed);
    }
    return ok;
}

static bool run(const Args *args, Error *err) {
    int format = PROSE_TEXT;
    int threads = 0;
    int64_t bad_count = 0;
    Selection selection = {0};
    Profile profile = {0};
    bool ok = args_choice(args, "format", &format, err) && jobs_from_args(args, &threads, err) &&
              select_matches(&selection, args, err) &&
              profile_gather(&profile, args->words[0], &selection, threads, &bad_count, err) &&
              print_profile(&profile, format, args, err) && scan_check(bad_count, err);
    profile_destroy(&profile);
    selection_close(&selection);
    return ok;
}

const Command profile_command = {
    .name = "profile",
    .arguments = "PLAYER",
    .min_words = 1,
    .max_words = 1,
    .summary = "Describe one player over many matches",
    .description = "Says whether and when it chases, how it takes being chased, who finishes ahead "
                   "of it in which settings, and how it loses, with a typical match for each way. "
                   "Branches and interrupted matches are left out.\n"
                   "PLAYER is a name as 'rect replay list' shows it.",
    .example = "rect analyze profile uber",
    .options = OPTION_TABLES(options, prose_options, jobs_options),
    .run = run,
};
