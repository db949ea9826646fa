#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "replay/commands/match_arguments.h"
#include "replay/engine/game.h"

enum { FORMAT_TEXT, FORMAT_JSON };

static const Option options[] = {
    {"round", "R", "the round to show (default: the last)", 0},
    {"format", "text|json", "how to print it (default: text)", 0},
    {0},
};

static void print_json(const Match *match, const Game *game) {
    const Settings *settings = &match->settings;
    printf("{\"match\":%" PRId64 ",\"round\":%d,\"size\":%d,\"scores\":[", match->id, game->round,
           settings->size);
    for (int seat = 0; seat < settings->seats; seat++) {
        printf("%s%d", seat ? "," : "", game->scores[seat]);
    }
    fputs("],\"robots\":[", stdout);
    for (int seat = 0; seat < settings->seats; seat++) {
        const Point *team = game_team(game, seat);
        for (int robot = 0; robot < settings->robots; robot++) {
            printf("%s[%d,%d]", robot ? "," : seat ? "],[" : "[", team[robot].x, team[robot].y);
        }
    }
    fputs("]],\"board\":[", stdout);
    for (int y = 0; y < settings->size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        printf("%s\"%.*s\"", y ? "," : "", settings->size, letters);
    }
    puts("]}");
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
        (format == FORMAT_JSON ? print_json : print_text)(&match, &game);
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
