#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/number.h"
#include "replay/commands/match_arguments.h"
#include "replay/protocol/protocol.h"
#include "schema/formats/text_writer.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"seat", "S", "the seat, as " SEAT_HELP " (required)", 0},
    {"until", "R", "stop after the message that asks for this round", 0},
    {0},
};

/* A match is interrupted while its bots are considering the round after its last. */
static int last_round_asked(const Match *match, const Seat *seat) {
    int last = match->rounds + (match->ending == ENDING_INTERRUPTED);
    return seat->fault ? min_int(seat->fault_round, last) : last;
}

static bool check_until(const Match *match, int seat, int until, Error *err) {
    int first = seat_first_question(&match->seats[seat]);
    if (until < first) {
        return FAIL(err, "seat %d's player joined match %" PRId64 " in round %d", seat, match->id,
                    first);
    }
    return until <= last_round_asked(match, &match->seats[seat]) ||
           match_check_round(match, until, err);
}

/* Writes what the bot had left before this round, and charges the round as the referee did. */
static void write_bank(Buffer *out, const Seat *seat, int round, TimeBank *bank) {
    const BotLog *log = &seat->log;
    int answer = round - seat_first_answer(seat);
    protocol_write_bank(out, *bank);
    if (answer >= 0 && (size_t)answer < log->thinking.count) {
        int limit = round == seat_first_question(seat) ? log->start_ms : log->move_ms;
        time_bank_charge(bank, limit, log->thinking.items[answer]);
    }
}

static bool print_feed(const Match *match, int seat, int until, Error *err) {
    const Seat *player = &match->seats[seat];
    int last = min_int(until, last_round_asked(match, player));
    Settings settings = seat_settings(match, seat);
    TimeBank bank = time_bank_open(player->log.bank_ms);
    Game game = {0};
    BoardText board = {0};
    TextWriter writer = {.stream = stdout};
    protocol_write_greeting(&writer.text, &settings, seat);
    bool ok = game_start(&game, match, err);
    for (int round = seat_first_question(player); ok && round <= last && text_writer_drain(&writer);
         round++) {
        if (player->log.bank_ms > 0) {
            write_bank(&writer.text, player, round, &bank);
        }
        if (round == 0) {
            protocol_write_place(&writer.text);
        } else {
            game_seek(&game, match, round - 1);
            protocol_write_round(&writer.text, &board, &game);
        }
    }
    if (ok && until > last && !player->fault && match->ending != ENDING_INTERRUPTED) {
        game_seek(&game, match, match->rounds);
        protocol_write_end(&writer.text, &game);
    }
    Error later;
    ok = text_writer_finish(&writer, ok ? err : &later) && ok;
    board_text_destroy(&board);
    game_destroy(&game);
    return ok;
}

static bool run(const Args *args, Error *err) {
    int until = INT_MAX;
    int seat = 0;
    Match match = {0};
    bool ok = (args_has(args, "seat") || FAIL_USAGE(err, "--seat must say whose feed to print")) &&
              args_int(args, "until", 0, INT_MAX, &until, err) &&
              selection_load_one(args, args->words[0], LOAD_ALL, &match, err) &&
              seat_parse(args_text(args, "seat"), &match, &seat, err) &&
              (!args_has(args, "until") || check_until(&match, seat, until, err)) &&
              print_feed(&match, seat, until, err);
    match_destroy(&match);
    return ok;
}

const Command feed_command = {
    .name = "feed",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Print exactly the lines that a seat's bot was sent",
    .description = "Run the bot on them to repeat its decisions under a debugger. The feed of a "
                   "bot that faulted ends with the message that it failed on. For a seat that no "
                   "bot played, this is what one would have been sent.\n" MATCH_HELP,
    .example = "rect replay feed last --seat 0 --until 5",
    .options = OPTION_TABLES(options),
    .run = run,
};
