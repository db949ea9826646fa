#include <inttypes.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"
#include "replay/engine/game.h"

enum { MAX_ROBOTS_SHOWN = 10 };

/* The two matches, replayed side by side. */
typedef struct {
    Match matches[2];
    Game games[2];
} Pair;

static void announce(const Pair *pair, const char *how) {
    printf("Matches %" PRId64 " and %" PRId64 " part at round %d: %s\n", pair->matches[0].id,
           pair->matches[1].id, pair->games[0].round, how);
}

static char last_move(const Pair *pair, int side, int robot) {
    int round = pair->games[side].round;
    return round > 0 ? match_moves(&pair->matches[side], round)[robot] : (char)MOVE_STAY;
}

static void print_robot(const Pair *pair, int robot) {
    int robots = pair->games[0].settings.robots;
    printf("  %c%d", seat_letter(robot / robots), robot % robots);
    for (int side = 0; side < 2; side++) {
        Point at = pair->games[side].robots[robot];
        char move = last_move(pair, side, robot);
        fputs(side ? ", but " : " ", stdout);
        if (move == MOVE_STAY) {
            fputs(pair->games[side].round == 0 ? "starts at" : "stays at", stdout);
        } else {
            printf("moves %c to", move);
        }
        printf(" %d,%d in match %" PRId64, at.x, at.y, pair->matches[side].id);
    }
    putchar('\n');
}

/* Each of the two reports returns whether it found a difference in the current round. */
static bool report_robots(const Pair *pair) {
    const Game *games = pair->games;
    int count = 0;
    for (int robot = 0; robot < settings_all_robots(&games[0].settings); robot++) {
        if (last_move(pair, 0, robot) == last_move(pair, 1, robot) &&
            point_equal(games[0].robots[robot], games[1].robots[robot])) {
            continue;
        }
        if (count++ == 0) {
            announce(pair, games[0].round == 0 ? "the placements differ." : "the moves differ.");
        }
        if (count <= MAX_ROBOTS_SHOWN) {
            print_robot(pair, robot);
        }
    }
    if (count > MAX_ROBOTS_SHOWN) {
        int rest = count - MAX_ROBOTS_SHOWN;
        printf("  and %d more robot%s\n", rest, plural(rest));
    }
    return count > 0;
}

static bool report_boards(const Pair *pair) {
    bool is_different = pair->games[0].board_hash != pair->games[1].board_hash;
    if (is_different) {
        announce(pair, "the moves agree, but their rules paint the board differently.");
    }
    return is_different;
}

static void report_first_difference(Pair *pair) {
    const Match *matches = pair->matches;
    while (!report_robots(pair) && !report_boards(pair)) {
        bool first_goes_on = game_advance(&pair->games[0], &matches[0]);
        bool second_goes_on = game_advance(&pair->games[1], &matches[1]);
        if (first_goes_on != second_goes_on) {
            const Match *shorter = &matches[first_goes_on];
            printf("Matches %" PRId64 " and %" PRId64 " part at round %d: match %" PRId64
                   " has ended.\n",
                   matches[0].id, matches[1].id, shorter->rounds + 1, shorter->id);
            return;
        }
        if (!first_goes_on) {
            printf("Matches %" PRId64 " and %" PRId64 " are the same, move for move.\n",
                   matches[0].id, matches[1].id);
            return;
        }
    }
}

static void print_summary(const Match *match) {
    const Settings *settings = &match->settings;
    printf("Match %" PRId64 " (%d/%d/%d, rules %d) ends %s after %d round%s:\n", match->id,
           settings->robots, settings->seats, settings->size, settings->rules,
           ending_name(match->ending), match->rounds, plural(match->rounds));
    for (int i = 0; i < settings->seats; i++) {
        const Seat *seat = &match->seats[i];
        console_line(stdout, "  %c: %s, score %d%s%s", seat_letter(i), seat->player, seat->score,
                     seat->fault ? ", faulted: " : "", seat->fault ? seat->fault : "");
    }
}

static bool run(const Args *args, Error *err) {
    Pair pair = {0};
    bool ok = true;
    for (int side = 0; ok && side < 2; side++) {
        ok = selection_load_one(args, args->words[side], LOAD_PLAY, &pair.matches[side], err) &&
             game_start(&pair.games[side], &pair.matches[side], err);
    }
    if (ok) {
        if (shape_equal(settings_shape(&pair.games[0].settings),
                        settings_shape(&pair.games[1].settings))) {
            report_first_difference(&pair);
        } else {
            announce(&pair, "their robots, seats or size differ.");
        }
        print_summary(&pair.matches[0]);
        print_summary(&pair.matches[1]);
    }
    for (int side = 0; side < 2; side++) {
        game_destroy(&pair.games[side]);
        match_destroy(&pair.matches[side]);
    }
    return ok;
}

const Command diff_command = {
    .name = "diff",
    .arguments = "MATCH MATCH",
    .min_words = 2,
    .max_words = 2,
    .summary = "Find the first round at which two matches part, and how",
    .description = "The exit status is 0 whether or not they differ.\n" MATCH_HELP,
    .example = "rect replay diff 1 last",
    .run = run,
};
