#include "common/cli/command.h"
#include "replay/commands/match_arguments.h"
#include "replay/engine/game.h"
#include "schema/formats/match_json.h"
#include "schema/formats/position_log.h"
#include "schema/formats/transcript.h"

static const Option options[] = {
    {"format", "transcript|csv|json", "what to write (default: transcript)", 0},
    {0},
};

static bool write_json(const Match *match, FILE *stream, Error *err) {
    int size = match->settings.size;
    char *board = malloc((size_t)size * (size_t)size);
    Game game;
    bool ok = game_start(&game, match, err) && (board || FAIL_MEMORY(err));
    if (ok) {
        game_seek(&game, match, match->rounds);
        for (int y = 0; y < size; y++) {
            game_spell_row(&game, y, board + y * size);
        }
        ok = match_json_write(match, board, stream, err);
    }
    game_destroy(&game);
    free(board);
    return ok;
}

/* In the order of the --format choices. */
static const struct {
    bool (*write)(const Match *match, FILE *stream, Error *err);
    LoadParts parts;
} formats[] = {
    {transcript_write, LOAD_PLAY},
    {position_log_write, LOAD_PLAY},
    {write_json, LOAD_ALL},
};

static bool run(const Args *args, Error *err) {
    int format = 0;
    Match match = {0};
    bool ok = args_choice(args, "format", &format, err) &&
              selection_load_one(args, args->words[0], formats[format].parts, &match, err) &&
              formats[format].write(&match, stdout, err);
    match_destroy(&match);
    return ok;
}

const Command export_command = {
    .name = "export",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Print a whole match as a transcript, a CSV position log or JSON",
    .description = "A transcript is exact: importing it gives the same match. A position log has "
                   "a row for each robot and round, and imports to the same boards and scores. "
                   "JSON has every round's moves, positions and scores.\n" MATCH_HELP,
    .example = "rect replay export last > match.rect",
    .options = OPTION_TABLES(options),
    .run = run,
};
