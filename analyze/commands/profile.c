#include "analyze/cache.h"
#include "analyze/commands/print_prose.h"
#include "analyze/commands/results_arguments.h"
#include "analyze/profile/document.h"
#include "analyze/results/versions.h"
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
        selection->store = database_open(args, STORE_UPDATE, err);
        ok = selection->store &&
             store_search(selection->store, &filter, 0, INT64_MAX, &selection->ids, err) &&
             (selection->ids.count > 0 || check_names(selection->store, &filter, err));
    }
    ARRAY_DESTROY(&shapes);
    return ok;
}

typedef struct {
    Profile profile;
    Versions versions; /* of the player and its opponents */
} Gathering;

static bool read_match(const void *context, const Finding *finding, Error *err) {
    (void)context;
    Facts facts;
    bool ok = facts_gather(&facts, finding->match, finding->analysis, err);
    if (ok) {
        profile_read(finding->result, &facts);
    }
    facts_destroy(&facts);
    return ok;
}

static bool add_match(void *context, const Finding *finding, Error *err) {
    Gathering *gathering = context;
    int64_t before = gathering->profile.matches;
    return profile_add(&gathering->profile, finding->match, finding->analysis, finding->result,
                       err) &&
           (gathering->profile.matches == before ||
            versions_add(&gathering->versions, finding->match, err));
}

static bool print_profile(Profile *profile, ProseFormat format, const char *db_option, Error *err) {
    if (profile->matches == 0) {
        return FAIL(err, "no finished match of '%s' fits; branches are left out", profile->player);
    }
    profile_finish(profile);
    if (format == PROSE_JSON) {
        return json_print(profile_to_json(profile, db_option), err);
    }
    Prose prose = {0};
    bool ok = profile_describe(profile, db_option, &prose, err) && prose_print(&prose, format, err);
    prose_destroy(&prose);
    return ok;
}

static bool run(const Args *args, Error *err) {
    int format = PROSE_TEXT;
    int threads = 0;
    int64_t bad_count = 0;
    Selection selection = {0};
    Gathering gathering = {0};
    MixedNames mixed = {0};
    profile_init(&gathering.profile, args->words[0]);
    AnalysisScan scan = {.context = &gathering,
                         .parts = LOAD_PLAY,
                         .analysis_parts = ROLES_AND_EPISODES,
                         .result_size = sizeof(ProfileReading),
                         .work = read_match,
                         .finish = add_match};
    bool ok = args_choice(args, "format", &format, err) && jobs_from_args(args, &threads, err) &&
              select_matches(&selection, args, err) &&
              analysis_scan(&selection, &scan, threads, &bad_count, err) &&
              versions_find_mixed(&gathering.versions, selection.store, &mixed, err) &&
              print_profile(&gathering.profile, format, args_text(args, "db"), err);
    if (ok) {
        mixed_versions_warn(&mixed);
    }
    versions_destroy(&gathering.versions);
    profile_destroy(&gathering.profile);
    selection_close(&selection);
    return ok && scan_check(bad_count, err);
}

const Command profile_command = {
    .name = "profile",
    .arguments = "PLAYER",
    .min_words = 1,
    .max_words = 1,
    .summary = "Describe one player over many matches",
    .description = "Says whether and when it chases, how it takes being chased, who finishes ahead "
                   "of it in which settings, how its wins differ from its losses, and how it "
                   "loses, with a typical match for each way. "
                   "Branches and interrupted matches are left out.\n"
                   "PLAYER is a name as 'rect replay list' shows it.",
    .example = "rect analyze profile uber",
    .options = OPTION_TABLES(options, prose_options, jobs_options),
    .run = run,
};
