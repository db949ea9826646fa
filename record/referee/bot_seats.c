#include "record/referee/bot_seats.h"

#include <string.h>

#include "common/clock.h"
#include "common/escape.h"
#include "common/interrupt.h"
#include "common/number.h"
#include "record/referee/bot_poll.h"
#include "record/referee/fault.h"

/* See MatchSetup.exit_patience_ms. */
enum { SIGNAL_PATIENCE_MS = 3000 };

static int seat_count(const BotSeats *seats) {
    return seats->bots ? seats->match->settings.seats : 0;
}

bool bot_seats_init(BotSeats *seats, const MatchSetup *setup, Match *match, Error *err) {
    *seats = (BotSeats){
        .setup = setup, .match = match, .bots = calloc((size_t)match->settings.seats, sizeof(Bot))};
    return seats->bots || FAIL_MEMORY(err);
}

void bot_seats_destroy(BotSeats *seats) {
    for (int seat = 0; seat < seat_count(seats); seat++) {
        bot_stop(&seats->bots[seat]);
    }
    free(seats->bots);
    board_text_destroy(&seats->board);
    buffer_destroy(&seats->message);
}

void bot_seats_trim_logs(BotSeats *seats) {
    for (int seat = 0; seat < seat_count(seats); seat++) {
        if (seats->bots[seat].state != BOT_GONE) {
            bot_logger_trim(&seats->bots[seat].logger);
        }
    }
}

static bool is_shared(const BotSeats *seats, int round) {
    return round <= seats->match->branch_round;
}

static bool declare_fault(BotSeats *seats, int seat, int round, const char *cause, Error *err) {
    Match *match = seats->match;
    Buffer reason = {0};
    escape_terminal(&reason, cause); /* it may quote any word of the command */
    if (is_shared(seats, round)) {
        buffer_printf(&reason, " (in round %d, while catching up)", round);
        round = match->branch_round + 1;
    } else if (round == 0) {
        int robots = match->settings.robots;
        memset(match->starts + seat * robots, 0, (size_t)robots * sizeof *match->starts);
    }
    bool ok = reason.failed ? FAIL_MEMORY(err)
                            : match_set_fault(match, seat, round, buffer_text(&reason), err);
    buffer_destroy(&reason);
    return ok;
}

static bool start_bot(BotSeats *seats, int seat, int round, Error *err) {
    const MatchSetup *setup = seats->setup;
    const Player *player = setup->players[seat];
    Bot *bot = &seats->bots[seat];
    if (bot_start(bot, player, seats->match, seat, setup->limits, err)) {
        return true;
    }
    if (setup->unplaced == UNPLACED_IS_FORFEIT && bot->process.is_command_broken) {
        Error cause = *err;
        return declare_fault(seats, seat, round, cause.message, err);
    }
    return FAIL_IN(err, "%s", player->name);
}

bool bot_seats_start(BotSeats *seats, int round, Error *err) {
    bool ok = true;
    for (int seat = 0; ok && seat < seat_count(seats); seat++) {
        const Player *player = seats->setup->players[seat];
        if (player && !player->strategy &&
            seat_first_question(&seats->match->seats[seat]) == round) {
            ok = start_bot(seats, seat, round, err);
        }
    }
    return ok;
}

/* Serves the bots until no more than so many are busy, or there is an interrupt. */
static bool serve_until(BotSeats *seats, int most_busy, int64_t *now, Error *err) {
    int count = seat_count(seats);
    bool ok = true;
    while (ok && !interrupt_requested() && bot_poll_count_busy(seats->bots, count) > most_busy) {
        ok =
            bot_poll_step(seats->bots, count, now, err) && seats->on_wait(seats->context, now, err);
    }
    return ok;
}

/* A bot that waited for a core would be charged for the others' thinking, so they take turns. */
static bool ask_all(BotSeats *seats, Question question, bool *is_asked, Error *err) {
    const TimeLimits *limits = &seats->setup->limits;
    int at_once = limits->move_ms != NO_LIMIT && limits->cores > 0 ? limits->cores : MAX_SEATS;
    int64_t now = clock_microseconds();
    bool ok =
        (!seats->message.failed || FAIL_MEMORY(err)) && seats->on_wait(seats->context, &now, err);
    for (int seat = 0; ok && seat < seat_count(seats); seat++) {
        int first = seat * seats->match->settings.robots;
        is_asked[seat] = seats->bots[seat].state == BOT_READY;
        if (is_asked[seat]) {
            ok = serve_until(seats, at_once - 1, &now, err);
            bot_ask(&seats->bots[seat], (Question){question.round, &seats->message,
                                                   question.places ? question.places + first : NULL,
                                                   question.moves ? question.moves + first : NULL});
        }
    }
    return ok && serve_until(seats, 0, &now, err);
}

static bool take_failure(BotSeats *seats, int seat, Question question, Error *err) {
    const Bot *bot = &seats->bots[seat];
    const Seat *record = &seats->match->seats[seat];
    int robots = seats->match->settings.robots;
    if (question.round == 0 && seats->setup->unplaced == UNPLACED_IS_ERROR) {
        error_set(err, STATUS_FAILED, "%s did not place its robots: it %s", record->player,
                  bot->failure.message);
        bot_log_quote_errors(&record->log, err);
        return false;
    }
    if (question.moves) {
        memset(question.moves + seat * robots, MOVE_STAY, (size_t)robots);
    }
    return declare_fault(seats, seat, question.round, bot->failure.message, err);
}

static int patience_ms(const BotSeats *seats, const Bot *bot) {
    if (bot->state != BOT_GONE || !fault_may_be_from_signal(bot->failure.message)) {
        return 0;
    }
    return bot->was_signalled ? SIGNAL_PATIENCE_MS : seats->setup->exit_patience_ms;
}

/* Puts the message to every bot that still plays. The question's places or moves are all seats'. */
static bool consult(BotSeats *seats, Question question, Error *err) {
    bool is_asked[MAX_SEATS] = {0};
    int patience = 0;
    bool ok = ask_all(seats, question, is_asked, err);
    for (int seat = 0; ok && seat < seat_count(seats); seat++) {
        if (is_asked[seat]) {
            ok = bot_close_round(&seats->bots[seat], err);
            patience = max_int(patience, patience_ms(seats, &seats->bots[seat]));
        }
    }
    seats->is_cut_short = interrupt_await(patience);
    for (int seat = 0; ok && !seats->is_cut_short && seat < seat_count(seats); seat++) {
        if (is_asked[seat] && seats->bots[seat].state == BOT_GONE) {
            ok = take_failure(seats, seat, question, err);
        }
    }
    return ok;
}

bool bot_seats_place(BotSeats *seats, Error *err) {
    Point ignored[MAX_SEATS * MAX_ROBOTS];
    Point *places = is_shared(seats, 0) ? ignored : seats->match->starts;
    protocol_write_place(&seats->message);
    return consult(seats, (Question){.round = 0, .places = places}, err);
}

static bool has_ready_bot(const BotSeats *seats) {
    for (int seat = 0; seat < seat_count(seats); seat++) {
        if (seats->bots[seat].state == BOT_READY) {
            return true;
        }
    }
    return false;
}

bool bot_seats_move(BotSeats *seats, const Game *game, char *moves, Error *err) {
    int round = game->round + 1;
    buffer_clear(&seats->message);
    if (has_ready_bot(seats)) {
        protocol_write_round(&seats->message, &seats->board, game);
    }
    return consult(
        seats, (Question){.round = round, .moves = is_shared(seats, round) ? NULL : moves}, err);
}

bool bot_seats_dismiss(BotSeats *seats, const Game *game, Error *err) {
    buffer_clear(&seats->message);
    protocol_write_end(&seats->message, game);
    for (int seat = 0; seat < seat_count(seats); seat++) {
        if (seats->bots[seat].state == BOT_READY) {
            bot_dismiss(&seats->bots[seat], &seats->message);
        }
    }
    int64_t now = clock_microseconds();
    return serve_until(seats, 0, &now, err);
}
