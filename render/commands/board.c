#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "common/cli/command.h"
#include "common/cli/console_observer.h"
#include "common/number.h"
#include "render/board/round_list.h"
#include "render/commands/board_arguments.h"
#include "render/commands/page_arguments.h"
#include "render/figures/board.h"
#include "replay/commands/match_arguments.h"

static const Option options[] = {
    {"round", "R", "the round to draw (default: the last, or where --path ends)", 0},
    {"rounds", "A-B[:STEP]", "write a file a round; put %d or %04d in the name for its number", 0},
    {0},
};

/* A file name with a place for the round in it. */
typedef struct {
    const char *text;
    int prefix_length;
    int digits;
    const char *suffix; /* NULL if there is no such place */
} NamePattern;

static NamePattern find_pattern(const char *name) {
    for (const char *percent = strchr(name, '%'); percent; percent = strchr(percent + 1, '%')) {
        bool is_padded = percent[1] == '0' && isdigit((unsigned char)percent[2]);
        const char *letter = percent + (is_padded ? 3 : 1);
        if (*letter == 'd') {
            return (NamePattern){name, (int)(percent - name), is_padded ? percent[2] - '0' : 1,
                                 letter + 1};
        }
    }
    return (NamePattern){.text = name};
}

static void spell_name(const NamePattern *pattern, int round, Buffer *name) {
    buffer_clear(name);
    if (pattern->suffix) {
        buffer_printf(name, "%.*s%0*d%s", pattern->prefix_length, pattern->text, pattern->digits,
                      round, pattern->suffix);
    } else {
        buffer_add(name, pattern->text);
    }
}

static bool read_rounds(const Args *args, RoundRanges *ranges, Error *err) {
    if (args_has(args, "rounds")) {
        if (args_has(args, "round")) {
            return FAIL_USAGE(err, "give --round or --rounds, not both");
        }
        const char *name = args_text(args, "output");
        if (name && !find_pattern(name).suffix) {
            return FAIL_USAGE(err, "--rounds needs %%d in the file name, as in round-%%04d.png");
        }
        return round_ranges_parse(args_text(args, "rounds"), ranges, err);
    }
    int round = NO_ROUND;
    return args_int(args, "round", 0, INT_MAX, &round, err) &&
           (round == NO_ROUND || ARRAY_PUSH(ranges, (RoundRange){round, round, 1}) ||
            FAIL_MEMORY(err));
}

static int default_round(const Scene *scene) {
    int round = scene->options.route_count > 0 ? 0 : scene->match->rounds;
    for (int i = 0; i < scene->options.route_count; i++) {
        round = max_int(round, scene->options.routes[i].last_round);
    }
    return round;
}

static bool save_rounds(Scene *scene, const Rounds *rounds, const char *path, Error *err) {
    RoundRange bounds = rounds_bounds(rounds);
    BoardLayout layout;
    Figure figure = board_figure(&layout, scene, bounds.first, bounds.last);
    NamePattern pattern = find_pattern(path);
    Buffer name = {0};
    int64_t total = (int64_t)rounds->count;
    bool ok = true;
    for (size_t i = 0; ok && i < rounds->count; i++) {
        observer_progress(&console_observer, "drawing", (int64_t)i, total);
        scene_seek(scene, rounds->items[i]);
        spell_name(&pattern, rounds->items[i], &name);
        ok = name.failed ? FAIL_MEMORY(err) : figure_save_quietly(&figure, buffer_text(&name), err);
    }
    observer_progress(&console_observer, "drawing", total, total);
    if (ok) {
        output_warn_of_text(scene->page);
    }
    buffer_destroy(&name);
    return ok;
}

static bool run(const Args *args, Error *err) {
    RoundRanges ranges = {0};
    Rounds rounds = {0};
    BoardOptions shown;
    Page page = {0};
    LoadedScene loaded = {0};
    bool ok = read_rounds(args, &ranges, err) && board_options_from_args(&shown, args, err) &&
              figure_page_from_args(&page, args, BOARD_USUAL_WIDTH, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &loaded.match, err) &&
              round_ranges_expand(&ranges, &loaded.match, &rounds, err);
    if (ok && rounds.count > 0) {
        /* Round 0 alone has no route yet, so it shows the whole of the one to come. */
        shown.last_round_shown = rounds_bounds(&rounds).last;
        shown.do_routes_grow = shown.last_round_shown > 0;
    }
    ok =
        ok && loaded_scene_start(&loaded, &page, &shown, args, err) &&
        (rounds.count > 0 || ARRAY_PUSH(&rounds, default_round(&loaded.scene)) || FAIL_MEMORY(err));
    if (ok && !args_has(args, "width")) {
        board_widen_page(&page, &loaded.scene);
    }
    ok = ok && save_rounds(&loaded.scene, &rounds, args_text(args, "output"), err);
    loaded_scene_destroy(&loaded);
    page_destroy(&page);
    ARRAY_DESTROY(&rounds);
    ARRAY_DESTROY(&ranges);
    return ok;
}

const Command board_command = {
    .name = "board",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Draw the board at one round, or at each of many",
    .description = "Pale cells are painted and solid ones filled. North is up.\n" MATCH_HELP,
    .example = "rect render board last --round 5 --episodes --trails 4 -o board.png\n"
               "rect render board last --path a0:0-5 --width 8cm -o route.pdf\n"
               "rect render board last --rounds 0-last:50 -o round-%04d.png",
    .options = OPTION_TABLES(options, board_options, figure_options, page_options),
    .run = run,
};
