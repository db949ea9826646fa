#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "common/cli/command.h"
#include "common/cli/table.h"
#include "common/number.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/result.h"
#include "schema/store/scan.h"

typedef enum { SORT_MARGIN, SORT_COMEBACK, SORT_ROUNDS, SORT_NONE } SortKey;

static const Option options[] = {
    {"won", NULL, "only matches that --player won outright", 0},
    {"lost", NULL, "only matches that --player lost", 0},
    {"faulted", NULL, "only matches with a fault; with --player, a fault of its own", 0},
    {"sort", "margin|comeback|rounds", "largest first (default: the order of the ids)", 0},
    {"limit", "N", "at most this many", 0},
    {"ids", NULL, "print the ids alone, for a pipe", 0},
    {0},
};

/* In the order of print_row. */
static const Column columns[] = {
    {"match", COLUMN_NUMBER, 0, false},       {"size", COLUMN_NUMBER, 0, false},
    {"rules", COLUMN_NUMBER, 0, false},       {"seats", COLUMN_NUMBER, 0, false},
    {"robots", COLUMN_NUMBER, 0, false},      {"rounds", COLUMN_NUMBER, 0, false},
    {"ending", COLUMN_TEXT, 0, false},        {"players", COLUMN_TEXT, 0, false},
    {"scores", COLUMN_TEXT, 0, false},        {"fingerprint", COLUMN_TEXT, 0, false},
    {"margin", COLUMN_NUMBER, 0, true},       {"comeback", COLUMN_NUMBER, 0, true},
    {"faults", COLUMN_NUMBER, 0, true},       {"seed", COLUMN_NUMBER, 0, true},
    {"tournament", COLUMN_TEXT, 0, true},     {"parent", COLUMN_NUMBER, 0, true},
    {"branch_round", COLUMN_NUMBER, 0, true}, {"recorded_at", COLUMN_TEXT, 0, true},
    {"winner", COLUMN_TEXT, 0, false},        {"faulted", COLUMN_TEXT, 0, false},
};

typedef struct {
    int64_t id;
    int key;
    size_t position;
} Entry;

typedef struct {
    const char *player;
    bool wants_won, wants_lost, wants_faulted, wants_ids;
    int sort, limit;
    ARRAY(Entry) entries;
    Table table;
} Listing;

static bool listing_init(Listing *listing, const Args *args, Error *err) {
    *listing = (Listing){.player = args_text(args, "player"),
                         .wants_won = args_has(args, "won"),
                         .wants_lost = args_has(args, "lost"),
                         .wants_faulted = args_has(args, "faulted"),
                         .wants_ids = args_has(args, "ids"),
                         .sort = SORT_NONE,
                         .limit = INT_MAX};
    if (listing->wants_won && listing->wants_lost) {
        return FAIL_USAGE(err, "give --won or --lost, not both");
    }
    if ((listing->wants_won || listing->wants_lost) && !listing->player) {
        return FAIL_USAGE(err, "--%s needs --player NAME", listing->wants_won ? "won" : "lost");
    }
    bool ok = args_choice(args, "sort", &listing->sort, err) &&
              args_int(args, "limit", 0, INT_MAX, &listing->limit, err) &&
              table_init(&listing->table, columns, COUNT_OF(columns), args, err);
    table_set_paper_columns(&listing->table, "match,players,scores,winner");
    return ok;
}

static int margin(const Listing *listing, const Match *match) {
    return result_margin(match, result_best_seat(match, listing->player));
}

/* Lists the players that faulted, or only the seats of one that did, and returns how many. */
static int list_faulted(const Match *match, const char *player, const char **names) {
    int count = 0;
    for (const Seat *seat = match->seats; seat < match->seats + match->settings.seats; seat++) {
        if (seat->fault && (!player || strcmp(seat->player, player) == 0)) {
            names[count++] = seat->player;
        }
    }
    return count;
}

/* NULL after a tie, and while the match is not over. */
static const char *find_winner(const Match *match) {
    for (int seat = 0; match->ending != ENDING_INTERRUPTED && seat < match->settings.seats;
         seat++) {
        if (match_outcome(match, seat) == OUTCOME_WIN) {
            return match->seats[seat].player;
        }
    }
    return NULL;
}

static bool consider(void *context, Visit *visit, Error *err) {
    Listing *listing = context;
    const Match *match = &visit->match;
    const char *faulted[MAX_SEATS];
    if (listing->wants_faulted && list_faulted(match, listing->player, faulted) == 0) {
        return true;
    }
    if (listing->wants_won || listing->wants_lost) {
        Outcome outcome = match_outcome(match, result_best_seat(match, listing->player));
        if (match->ending == ENDING_INTERRUPTED ||
            outcome != (listing->wants_won ? OUTCOME_WIN : OUTCOME_LOSS)) {
            return true;
        }
    }
    const int keys[] = {[SORT_MARGIN] = abs(margin(listing, match)),
                        [SORT_COMEBACK] = result_comeback(match),
                        [SORT_ROUNDS] = match->rounds,
                        [SORT_NONE] = 0};
    Entry entry = {match->id, keys[listing->sort], listing->entries.count};
    return ARRAY_PUSH(&listing->entries, entry) || FAIL_MEMORY(err);
}

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->key != b->key ? COMPARE(b->key, a->key) : COMPARE(a->position, b->position);
}

/* Leaves in the selection only the ids to print, in the order to print them. */
static bool narrow(Listing *listing, Selection *selection, int64_t *bad_count, Error *err) {
    MatchIds *ids = &selection->ids;
    if (listing->wants_won || listing->wants_lost || listing->wants_faulted ||
        listing->sort != SORT_NONE) {
        Scan scan = {.context = listing,
                     .parts = listing->sort == SORT_COMEBACK ? LOAD_SCORES : LOAD_SUMMARY,
                     .finish = consider};
        if (!scan_run(selection, &scan, 1, bad_count, err)) {
            return false;
        }
        ARRAY_SORT(&listing->entries, compare_entries);
        for (ids->count = 0; ids->count < listing->entries.count; ids->count++) {
            ids->items[ids->count] = listing->entries.items[ids->count].id;
        }
    }
    if (ids->count > (size_t)listing->limit) {
        ids->count = (size_t)listing->limit;
    }
    return true;
}

static void put_unless(Table *table, int64_t value, int64_t none) {
    if (value == none) {
        table_empty(table);
    } else {
        table_integer(table, value);
    }
}

static void put_time(Table *table, time_t moment) {
    struct tm parts;
    char text[32];
    bool is_valid =
        gmtime_r(&moment, &parts) && strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts) > 0;
    table_text(table, is_valid ? text : NULL);
}

static bool print_row(void *context, Visit *visit, Error *err) {
    (void)err;
    Listing *listing = context;
    Table *table = &listing->table;
    const Match *match = &visit->match;
    const Settings *settings = &match->settings;
    const char *players[MAX_SEATS];
    int scores[MAX_SEATS];
    const char *faulted[MAX_SEATS];
    int faults = list_faulted(match, NULL, faulted);
    for (int seat = 0; seat < settings->seats; seat++) {
        players[seat] = match->seats[seat].player;
        scores[seat] = match->seats[seat].score;
    }
    char fingerprint[17];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, match->fingerprint);

    table_integer(table, match->id);
    table_integer(table, settings->size);
    table_integer(table, settings->rules);
    table_integer(table, settings->seats);
    table_integer(table, settings->robots);
    table_integer(table, match->rounds);
    table_text(table, ending_name(match->ending));
    table_names(table, players, settings->seats);
    table_integers(table, scores, settings->seats);
    table_text(table, fingerprint);
    table_integer(table, margin(listing, match));
    table_integer(table, result_comeback(match));
    table_integer(table, faults);
    put_unless(table, settings->seed, NO_SEED);
    table_text(table, match->scheduled.tournament);
    put_unless(table, match->parent, 0);
    put_unless(table, match->branch_round, NO_ROUND);
    put_time(table, (time_t)match->recorded_at);
    table_text(table, find_winner(match));
    table_names(table, faulted, faults);
    return true;
}

static bool print(Listing *listing, const Selection *selection, int64_t *bad_count, Error *err) {
    if (listing->wants_ids) {
        for (size_t i = 0; i < selection->ids.count; i++) {
            printf("%" PRId64 "\n", selection->ids.items[i]);
        }
        return true;
    }
    Scan scan = {.context = listing, .parts = LOAD_SCORES, .finish = print_row};
    return scan_run(selection, &scan, 1, bad_count, err) && table_finish(&listing->table, err);
}

static bool run(const Args *args, Error *err) {
    Listing listing;
    Selection selection = {0};
    int64_t bad_in_search = 0;
    int64_t bad_in_print = 0;
    bool ok = listing_init(&listing, args, err) &&
              selection_open(&selection, args, STORE_READ, WITH_BRANCHES, err) &&
              narrow(&listing, &selection, &bad_in_search, err) &&
              print(&listing, &selection, &bad_in_print, err) &&
              scan_check(bad_in_search + bad_in_print, err);
    selection_close(&selection);
    table_destroy(&listing.table);
    ARRAY_DESTROY(&listing.entries);
    return ok;
}

const Command list_command = {
    .name = "list",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "List matches, and find the ones worth a look",
    .description =
        "A seat that faulted loses whatever its score, and a tie has no winner. The margin is how "
        "far the winner, or --player, finished ahead of the best other seat; "
        "--sort goes by its size, ahead or behind. The comeback is the largest deficit that the "
        "winner overcame. CSV, JSON and --columns also offer margin, comeback, faults, seed, "
        "tournament, parent, branch_round and recorded_at.\n" MATCHES_HELP,
    .example = "rect replay list --player chaser --lost --sort margin --limit 5",
    .options = OPTION_TABLES(options, selection_options, table_options),
    .run = run,
};
