#include "render/site/site.h"

#include <inttypes.h>
#include <string.h>

#include "analyze/commands/load_experiments.h"
#include "common/cli/command.h"
#include "common/cli/console.h"
#include "render/commands/page_arguments.h"
#include "render/site/paths.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"output", "DIR", "the folder to write; it is made if need be", 'o'},
    {"notes", NULL, "publish bots' notes, standard error and commands too", 0},
    {"experiments", NULL, "play out each match's chances, which takes far longer", 0},
    {"title", "TEXT", "the site's heading (default: the tournament's name, or Results)", 0},
    {"theme", THEME_CHOICES, "the look (default: light or dark, as the reader's system is)", 0},
    {"color", "NAME=COLOR", "a player's colour, as #rrggbb or a CSS name; may be repeated", 0},
    {0},
};

static bool read_folder(const Args *args, SiteFolder *folder, Error *err) {
    folder->path = args_text(args, "output");
    return (folder->path && *folder->path && strcmp(folder->path, STANDARD_OUTPUT) != 0) ||
           FAIL_USAGE(err, "name the folder to write, as in -o site");
}

static bool read_experiments(const Args *args, ExperimentSetup *setup, Players *bots, Error *err) {
    if (!args_has(args, "experiments") && (args_has(args, "bot") || args_has(args, "roster"))) {
        return FAIL_USAGE(err, "--bot and --roster are for --experiments; add that, or drop them");
    }
    setup->bots = bots;
    return jobs_from_args(args, &setup->threads, err) &&
           time_limits_from_args(args, &setup->limits, err) && bots_from_args(bots, args, err);
}

static bool publish(const Args *args, SiteFolder *folder, const Page *page,
                    const ExperimentSetup *setup, const Selection *selection, Error *err) {
    const char *title = page->title ? page->title : args_text(args, "tournament");
    SiteOptions site = {.title = title ? title : "Results",
                        .page = page,
                        .follows_dark_mode = !args_has(args, "theme"),
                        .shows_private = args_has(args, "notes"),
                        .db_option = args_text(args, "db"),
                        .experiments = args_has(args, "experiments") ? setup : NULL,
                        .threads = setup->threads};
    int64_t bad_count = 0;
    if (!site_write(folder, selection, &site, &bad_count, err)) {
        return false;
    }
    console_line(stderr,
                 "%s%s" SITE_INDEX " is ready; files: %" PRId64 " written, %" PRId64
                 " unchanged, %" PRId64 " removed",
                 folder->path, folder->path[strlen(folder->path) - 1] == '/' ? "" : "/",
                 folder->written, folder->unchanged, folder->removed);
    return scan_check(bad_count, err);
}

static bool run(const Args *args, Error *err) {
    SiteFolder folder = {0};
    Page page = {0};
    Players bots = {0};
    ExperimentSetup setup = {0};
    Selection selection = {0};
    bool ok = read_folder(args, &folder, err) && read_experiments(args, &setup, &bots, err) &&
              page_colors_from_args(&page, args, err) &&
              selection_open(&selection, args, STORE_UPDATE, WITHOUT_BRANCHES, err) &&
              publish(args, &folder, &page, &setup, &selection, err);
    selection_close(&selection);
    players_destroy(&bots);
    page_destroy(&page);
    site_folder_destroy(&folder);
    return ok;
}

const Command site_command = {
    .name = "site",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Publish matches as a static web site",
    .description = "It has standings, a page for each player and a replay of each match. A second "
                   "run writes only what changed, and never touches other files.\n" MATCHES_HELP,
    .example = "rect render site --tournament class -o site",
    .options = OPTION_TABLES(options, selection_options, EXPERIMENT_OPTIONS),
    .run = run,
};
