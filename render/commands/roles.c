#include "render/figures/roles.h"
#include "analyze/cache.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "render/commands/results_figure.h"

typedef struct {
    RoleTally tally;
    Versions versions;
    int64_t match_count;
} Roles;

static bool add_match(void *context, const Finding *finding, Error *err) {
    Roles *roles = context;
    roles->match_count++;
    return versions_add(&roles->versions, finding->match, err) &&
           role_tally_add(&roles->tally, finding->match, finding->analysis, err);
}

static bool gather(Roles *roles, const Args *args, int64_t *bad_count, Error *err) {
    AnalysisScan scan = {.context = roles, .analysis_parts = ROLES_ONLY, .finish = add_match};
    Selection selection = {0};
    MixedNames mixed = {0};
    int threads = 0;
    bool ok = jobs_from_args(args, &threads, err) &&
              selection_open(&selection, args, STORE_UPDATE, WITHOUT_BRANCHES, err) &&
              analysis_scan(&selection, &scan, threads, bad_count, err) &&
              versions_find_mixed(&roles->versions, selection.store, &mixed, err);
    mixed_versions_warn(&mixed);
    selection_close(&selection);
    return ok;
}

static bool run(const Args *args, Error *err) {
    ResultsFigure figure = {0};
    Roles roles = {0};
    RowChart chart = {0};
    bool ok =
        results_figure_from_args(&figure, args, PLAYERS_AS_ROWS, err) &&
        gather(&roles, args, &figure.bad_count, err) &&
        results_figure_check_players(&figure, args, &roles.tally.names, err) &&
        roles_chart(&chart, &figure.page, &roles.tally, roles.match_count, &figure.filter, err) &&
        results_figure_save(&figure, &chart.figure, args, err);
    row_chart_destroy(&chart);
    role_tally_destroy(&roles.tally);
    versions_destroy(&roles.versions);
    results_figure_destroy(&figure);
    return ok;
}

const Command render_roles_command = {
    .name = "roles",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw how much each player chases, stops, evades and prowls, and how fast it reacts",
    .description = MATCHES_HELP,
    .example = "rect render roles -o roles.png",
    .options = OPTION_TABLES(top_rows_options, only_options, selection_options, jobs_options,
                             figure_options, page_options),
    .run = run,
};
