#include "render/figures/strip.h"

#include <inttypes.h>
#include <string.h>

#include "analyze/review/moments.h"
#include "common/cli/command.h"
#include "render/commands/board_arguments.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"

enum { USUAL_BOARDS = 4 };

static const Option options[] = {
    {"rounds", "LIST", "as in 5,27,last or 0-60:20 (default: the match's turning points)", 0},
    {"columns", "N", "boards in a row (default: as many as fit, up to 5)", 0},
    {0},
};

/* The boards that the command line names, and their matches, each loaded once. */
typedef struct {
    Store *store;
    RoundRanges usual_ranges; /* from --rounds */
    bool has_one_item;
    LoadedScene *matches; /* room for MAX_STRIP_BOARDS */
    int match_count;
    StripBoard boards[MAX_STRIP_BOARDS];
    int board_count;
} Request;

static bool fail_too_many(Error *err) {
    return FAIL_USAGE(err, "that is more boards than a strip's limit of %d", MAX_STRIP_BOARDS);
}

static LoadedScene *find_match(Request *request, const char *word, Error *err) {
    int64_t id = 0;
    if (!selection_parse_one(request->store, word, &id, err)) {
        return NULL;
    }
    for (int i = 0; i < request->match_count; i++) {
        if (request->matches[i].match.id == id) {
            return &request->matches[i];
        }
    }
    LoadedScene *loaded = &request->matches[request->match_count++];
    return store_load(request->store, id, LOAD_PLAY, &loaded->match, err) ? loaded : NULL;
}

/* `text` is what follows the match and its colon, or NULL. */
static bool choose_rounds(const Request *request, const Match *match, const char *text,
                          Rounds *rounds, Error *err) {
    RoundRange range = {LAST_ROUND, LAST_ROUND, 1};
    if (text && !round_range_parse(text, &range)) {
        return FAIL_USAGE(
            err, "a round or a rising range follows the colon, as in 3:20 or 3:0-60:20, not '%s'",
            text);
    }
    if (!text && request->usual_ranges.count > 0) {
        return round_ranges_expand(&request->usual_ranges, match, rounds, err);
    }
    if (text || !request->has_one_item) {
        return round_ranges_expand(&(RoundRanges){&range, 1, 1}, match, rounds, err);
    }
    if (!ARRAY_RESERVE(rounds, USUAL_BOARDS)) {
        return FAIL_MEMORY(err);
    }
    rounds->count = (size_t)moments_turning_points(match, USUAL_BOARDS, rounds->items);
    return true;
}

/* Cuts the item, which is MATCH or MATCH:ROUNDS, in two. */
static bool add_item(Request *request, char *item, Error *err) {
    if (request->board_count == MAX_STRIP_BOARDS) {
        return fail_too_many(err);
    }
    LoadedScene *loaded = find_match(request, strsep(&item, ":"), err);
    Rounds rounds = {0};
    bool ok = loaded && choose_rounds(request, &loaded->match, item, &rounds, err) &&
              (request->board_count + rounds.count <= MAX_STRIP_BOARDS || fail_too_many(err));
    for (size_t i = 0; ok && i < rounds.count; i++) {
        request->boards[request->board_count++] = (StripBoard){&loaded->scene, rounds.items[i]};
    }
    ARRAY_DESTROY(&rounds);
    return ok;
}

static bool read_boards(Request *request, const Args *args, Error *err) {
    request->has_one_item = args->word_count == 1 && !strchr(args->words[0], ',');
    request->matches = calloc(MAX_STRIP_BOARDS, sizeof *request->matches);
    request->store = database_open(args, STORE_READ, err);
    bool ok = request->store && (request->matches || FAIL_MEMORY(err));
    for (int i = 0; ok && i < args->word_count; i++) {
        char *word = strdup(args->words[i]);
        ok = word || FAIL_MEMORY(err);
        for (char *rest = word; ok && rest;) {
            ok = add_item(request, strsep(&rest, ","), err);
        }
        free(word);
    }
    store_close(request->store);
    request->store = NULL;
    return ok;
}

static bool start_scenes(Request *request, const Page *page, BoardOptions shown, const Args *args,
                         Error *err) {
    for (int i = 0; i < request->match_count; i++) {
        LoadedScene *loaded = &request->matches[i];
        shown.do_routes_grow = true;
        shown.last_round_shown = 0;
        for (int j = 0; j < request->board_count; j++) {
            const StripBoard *board = &request->boards[j];
            if (board->scene == &loaded->scene && board->round > shown.last_round_shown) {
                shown.last_round_shown = board->round;
            }
        }
        if (!loaded_scene_start(loaded, page, &shown, args, err)) {
            return request->match_count > 1 && FAIL_IN(err, "match %" PRId64, loaded->match.id);
        }
    }
    return true;
}

static bool run(const Args *args, Error *err) {
    int columns = ANY_COLUMNS;
    Request request = {0};
    BoardOptions shown;
    Page page = {0};
    StripLayout layout;
    bool ok = args_int(args, "columns", 1, MAX_STRIP_BOARDS, &columns, err) &&
              round_ranges_parse(args_text(args, "rounds"), &request.usual_ranges, err) &&
              board_options_from_args(&shown, args, err) &&
              figure_page_from_args(&page, args, STRIP_USUAL_WIDTH, err) &&
              read_boards(&request, args, err) && start_scenes(&request, &page, shown, args, err) &&
              strip_layout_init(&layout, request.boards, request.board_count, columns, err) &&
              figure_save(&layout.figure, args_text(args, "output"), err);
    for (int i = 0; i < request.match_count; i++) {
        loaded_scene_destroy(&request.matches[i]);
    }
    free(request.matches);
    ARRAY_DESTROY(&request.usual_ranges);
    page_destroy(&page);
    return ok;
}

const Command strip_command = {
    .name = "strip",
    .arguments = "MATCH[:ROUND],...",
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .summary = "Draw several boards side by side",
    .description = "3:20,7:20 is round 20 of matches 3 and 7. Of several matches, one without a "
                   "round shows --rounds, or else its last.\n" MATCH_HELP,
    .example = "rect render strip last --episodes -o turning-points.png\n"
               "rect render strip last:0,last:5,1:last --width 17cm -o strip.pdf",
    .options = OPTION_TABLES(options, board_options, figure_options, page_options),
    .run = run,
};
