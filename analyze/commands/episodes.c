#include "analyze/cache.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/table.h"
#include "common/jobs.h"
#include "replay/commands/match_arguments.h"

enum { EVERY_KIND = -1 };

static const Option options[] = {
    {"kind", EPISODE_KIND_CHOICES, "only episodes of this kind", 0},
    {0},
};

static const Column columns[] = {
    {"match", COLUMN_NUMBER, 0, false},        {"kind", COLUMN_TEXT, 0, false},
    {"seat", COLUMN_NUMBER, 0, false},         {"robot", COLUMN_NUMBER, 0, false},
    {"first_round", COLUMN_NUMBER, 0, false},  {"last_round", COLUMN_NUMBER, 0, false},
    {"target_seat", COLUMN_NUMBER, 0, false},  {"target_robot", COLUMN_NUMBER, 0, false},
    {"rounds", COLUMN_NUMBER, 0, true},        {"confidence", COLUMN_NUMBER, 2, false},
    {"distance", COLUMN_NUMBER, 2, false},     {"painted_over", COLUMN_NUMBER, 0, false},
    {"points_taken", COLUMN_NUMBER, 0, false}, {"player", COLUMN_TEXT, 0, true},
    {"target_player", COLUMN_TEXT, 0, true},
};

typedef struct {
    Table table;
    int kind;
} Listing;

static void add_row(Table *table, const Match *match, const Episode *episode) {
    bool has_target = episode->target_seat != NO_TARGET;
    table_integer(table, match->id);
    table_text(table, episode_kind_name(episode->kind));
    table_integer(table, episode->seat);
    table_integer(table, episode->robot);
    table_integer(table, episode->first_round);
    table_integer(table, episode->last_round);
    if (has_target) {
        table_integer(table, episode->target_seat);
        table_integer(table, episode->target_robot);
    } else {
        table_empty(table);
        table_empty(table);
    }
    table_integer(table, episode_rounds(episode));
    table_real(table, episode->confidence);
    table_real(table, episode->distance);
    table_integer(table, episode->painted_over);
    table_integer(table, episode->points_taken);
    table_text(table, match->seats[episode->seat].player);
    table_text(table, has_target ? match->seats[episode->target_seat].player : NULL);
}

static bool add_rows(void *context, const Finding *finding, Error *err) {
    (void)err;
    Listing *listing = context;
    const Episodes *episodes = &finding->analysis->episodes;
    for (size_t i = 0; i < episodes->count; i++) {
        if (listing->kind == EVERY_KIND || listing->kind == (int)episodes->items[i].kind) {
            add_row(&listing->table, finding->match, &episodes->items[i]);
        }
    }
    return true;
}

static bool run(const Args *args, Error *err) {
    Listing listing = {.kind = EVERY_KIND};
    AnalysisScan scan = {
        .context = &listing, .analysis_parts = ROLES_AND_EPISODES, .finish = add_rows};
    Selection selection = {0};
    int threads = 0;
    int64_t bad_count = 0;
    bool ok = args_choice(args, "kind", &listing.kind, err) &&
              table_init(&listing.table, columns, COUNT_OF(columns), args, err);
    if (ok) {
        table_set_paper_columns(&listing.table, "kind,player,first_round,last_round,points_taken");
    }
    ok = ok && jobs_from_args(args, &threads, err) &&
         selection_open(&selection, args, STORE_UPDATE, WITH_BRANCHES, err) &&
         analysis_scan(&selection, &scan, threads, &bad_count, err) &&
         table_finish(&listing.table, err) && scan_check(bad_count, err);
    selection_close(&selection);
    table_destroy(&listing.table);
    return ok;
}

const Command episodes_command = {
    .name = "episodes",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "List chases, stops, counter-stops, standoffs, prowls, evasions and loops",
    .description = "An episode is 3 or more rounds of one robot's play, found from the moves "
                   "alone. Its rounds are inclusive, and its confidence is the probability that it "
                   "is right. The distance is the mean kept from the "
                   "target, painted_over counts the target's cells that the robot took, and "
                   "points_taken what it scored with them.\n" MATCHES_HELP,
    .example = "rect analyze episodes last --kind chase",
    .options = OPTION_TABLES(options, selection_options, table_options, jobs_options),
    .run = run,
};
