#include "render/figures/strip.h"
#include "analyze/review/moments.h"
#include "common/cli/command.h"
#include "render/commands/board_arguments.h"
#include "render/commands/page_arguments.h"
#include "render/rounds.h"
#include "replay/commands/match_arguments.h"

enum { USUAL_PANELS = 4 };

static const Option options[] = {
    {"rounds", "LIST", "as in 5,27,last or 0-60:20 (default: the match's turning points)", 0},
    {"columns", "N", "boards in a row (default: as many as fit, up to 5)", 0},
    {0},
};

static bool choose_rounds(const Match *match, Rounds *rounds, Error *err) {
    if (rounds->count == 0) {
        if (!ARRAY_RESERVE(rounds, USUAL_PANELS)) {
            return FAIL_MEMORY(err);
        }
        rounds->count = (size_t)moments_turning_points(match, USUAL_PANELS, rounds->items);
    }
    return rounds->count <= MAX_STRIP_ROUNDS ||
           FAIL_USAGE(err, "--rounds names %zu rounds, over a strip's limit of %d", rounds->count,
                      MAX_STRIP_ROUNDS);
}

static bool run(const Args *args, Error *err) {
    int columns = ANY_COLUMNS;
    RoundRanges ranges = {0};
    Page page = {0};
    Subject subject = {0};
    Rounds *rounds = &subject.rounds;
    StripLayout layout;
    bool ok = args_int(args, "columns", 1, MAX_STRIP_ROUNDS, &columns, err) &&
              round_ranges_parse(args_text(args, "rounds"), &ranges, err) &&
              figure_page_from_args(&page, args, STRIP_USUAL_WIDTH, err) &&
              subject_load_rounds(&subject, &page, args, &ranges, err) &&
              choose_rounds(&subject.match, rounds, err) &&
              strip_layout_init(&layout, &subject.scene, rounds->items, (int)rounds->count, columns,
                                err) &&
              figure_save(&layout.figure, args_text(args, "output"), err);
    subject_destroy(&subject);
    page_destroy(&page);
    ARRAY_DESTROY(&ranges);
    return ok;
}

const Command strip_command = {
    .name = "strip",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Draw several rounds side by side",
    .description = MATCH_HELP,
    .example = "rect render strip last --episodes -o turning-points.png\n"
               "rect render strip last --rounds 0,5,last --width 17cm -o strip.pdf",
    .options = OPTION_TABLES(options, board_options, figure_options, page_options),
    .run = run,
};
