#include "render/animation/animation.h"

#include <string.h>
#include <unistd.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/console_observer.h"
#include "render/commands/board_arguments.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"

static const double MIN_SPEED = 0.1;

static const Option options[] = {
    {"output", "FILE.gif", "the file to write, or - for standard output", 'o'},
    {"rounds", "A-B[:STEP]", "the rounds to show (default: from 0 to just after the last fill)", 0},
    {"speed", "N", "of those rounds, how many a second (default: 10, or to fit 30 seconds)", 0},
    {0},
};

static bool read_path(const Args *args, const char **path, Error *err) {
    return output_path_of_type(args, "gif", path, err) &&
           (strcmp(*path, STANDARD_OUTPUT) != 0 || !isatty(STDOUT_FILENO) ||
            FAIL_USAGE(err, "a GIF cannot be shown on a terminal; name a file with -o"));
}

static bool choose_rounds(RoundRanges *ranges, const Match *match, Rounds *rounds, Error *err) {
    RoundRange usual = {0, animation_usual_last_round(match), 1};
    return (ranges->count > 0 || ARRAY_PUSH(ranges, usual) || FAIL_MEMORY(err)) &&
           round_ranges_expand(ranges, match, rounds, err);
}

static void mention_idle_tail(const Args *args, const Match *match) {
    int last = animation_usual_last_round(match);
    if (!args_has(args, "rounds") && last < match->rounds) {
        console_line(stderr,
                     "The animation ends at round %d of %d, as nobody scored later; "
                     "--rounds 0-last shows all.",
                     last, match->rounds);
    }
}

static bool run(const Args *args, Error *err) {
    const char *path = NULL;
    double speed = AUTOMATIC_SPEED;
    RoundRanges ranges = {0};
    Rounds rounds = {0};
    Page page = {0};
    BoardOptions shown;
    LoadedScene loaded = {0};
    Buffer gif = {0};
    bool ok = read_path(args, &path, err) &&
              args_real(args, "speed", MIN_SPEED, MAX_ROUNDS, &speed, err) &&
              round_ranges_parse(args_text(args, "rounds"), &ranges, err) &&
              board_options_from_args(&shown, args, err) &&
              page_from_args(&page, args, IMAGE_PNG, ANIMATION_USUAL_WIDTH, err) &&
              page_load_players(&page, args, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &loaded.match, err) &&
              choose_rounds(&ranges, &loaded.match, &rounds, err);
    if (ok) {
        shown.do_routes_grow = true;
        shown.last_round_shown = rounds_bounds(&rounds).last;
        ok = loaded_scene_start(&loaded, &page, &shown, args, err) &&
             animation_encode((Animation){&loaded.scene, &rounds, speed, &console_observer}, &gif,
                              err) &&
             output_save(path, &gif, err);
    }
    if (ok) {
        output_warn_of_text(&page);
        mention_idle_tail(args, &loaded.match);
    }
    buffer_destroy(&gif);
    loaded_scene_destroy(&loaded);
    page_destroy(&page);
    ARRAY_DESTROY(&rounds);
    ARRAY_DESTROY(&ranges);
    return ok;
}

const Command animation_command = {
    .name = "animation",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Draw a match as a looping GIF",
    .description = "Each frame is the board figure. Above 20 rounds a second, rounds are left out "
                   "evenly. The last frame is held for two seconds.\n" MATCH_HELP,
    .example = "rect render animation last -o match.gif\n"
               "rect render animation last --rounds 0-5 --speed 2 --episodes -o opening.gif",
    .options = OPTION_TABLES(options, board_options, page_options),
    .run = run,
};
