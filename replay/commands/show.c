#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/json_text.h"
#include "replay/commands/match_arguments.h"
#include "replay/engine/game.h"

enum { FORMAT_TEXT, FORMAT_JSON };

static const Option options[] = {
    {"round", "R", "the round to show (default: the last)", 0},
    {"format", "text|json", "how to print it (default: text)", 0},
    {0},
};

static bool print_json(const Match *match, const Game *game, Error *err) {
    const Settings *settings = &match->settings;
    Buffer out = {0};
    json_t *scores = json_array();
    json_t *teams = json_array();
    json_t *board = json_array();
    for (int seat = 0; seat < settings->seats; seat++) {
        json_t *team = json_array();
        for (int robot = 0; robot < settings->robots; robot++) {
            Point at = game_team(game, seat)[robot];
            out.failed |= json_array_append_new(team, json_pack("[ii]", at.x, at.y)) != 0;
        }
        out.failed |= json_array_append_new(teams, team) != 0;
        out.failed |= json_array_append_new(scores, json_integer(game->scores[seat])) != 0;
    }
    for (int y = 0; y < settings->size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        out.failed |=
            json_array_append_new(board, json_stringn(letters, (size_t)settings->size)) != 0;
    }
    json_t *document =
        json_pack("{sI si si so so so}", "match", (json_int_t)match->id, "round", game->round,
                  "size", settings->size, "scores", scores, "robots", teams, "board", board);
    json_append_new(&out, document, 0);
    bool ok = !out.failed || FAIL_MEMORY(err);
    if (ok) {
        puts(buffer_text(&out));
    }
    buffer_destroy(&out);
    return ok;
}

static void print_text(const Match *match, const Game *game) {
    const Settings *settings = &match->settings;
    printf("match %" PRId64 ", round %d of %d (%s)\n", match->id, game->round, match->rounds,
           ending_name(match->ending));
    for (int y = 0; y < settings->size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        printf("%.*s\n", settings->size, letters);
    }
    for (int seat = 0; seat < settings->seats; seat++) {
        console_line(stdout, "%c: %s, score %d", seat_letter(seat), match->seats[seat].player,
                     game->scores[seat]);
        fputs("   robots at", stdout);
        for (int robot = 0; robot < settings->robots; robot++) {
            printf(" %d,%d", game_team(game, seat)[robot].x, game_team(game, seat)[robot].y);
        }
        putchar('\n');
    }
}

static bool run(const Args *args, Error *err) {
    int round = NO_ROUND;
    int format = FORMAT_TEXT;
    Match match = {0};
    Game game = {0};
    bool ok = args_int(args, "round", 0, INT_MAX, &round, err) &&
              args_choice(args, "format", &format, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err) &&
              (round == NO_ROUND || match_check_round(&match, round, err)) &&
              game_start(&game, &match, err);
    if (ok) {
        game_seek(&game, &match, round == NO_ROUND ? match.rounds : round);
        if (format == FORMAT_JSON) {
            ok = print_json(&match, &game, err);
        } else {
            print_text(&match, &game);
        }
    }
    game_destroy(&game);
    match_destroy(&match);
    return ok;
}

const Command show_command = {
    .name = "show",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Print the board at one round",
    .description = "North is up. '.' is blank, 'a' is painted by seat 0 and 'A' is filled by "
                   "seat 0.\n" MATCH_HELP,
    .example = "rect replay show last --round 5",
    .options = OPTION_TABLES(options),
    .run = run,
};
