#include "record/referee/referee.h"

#include <string.h>

#include "common/clock.h"
#include "common/interrupt.h"
#include "common/number.h"
#include "record/referee/bot_poll.h"
#include "replay/engine/match_writer.h"
#include "replay/protocol/protocol.h"

enum {
    PROGRESS_MICROSECONDS = 1000000,
    /* Without bots, the clock is read once in this much work, taken as robots x size a round. */
    WORK_BETWEEN_READINGS = 1 << 16
};

static bool is_strategy(const Player *player) {
    return player && player->strategy;
}

static bool is_bot(const Player *player) {
    return player && !player->strategy;
}

static bool seat_players(Referee *referee, Error *err) {
    Match *match = referee->match;
    const Settings *settings = &match->settings;
    bool ok = true;
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        const Player *player = referee->setup.players[seat];
        ok = !player || match_set_player(match, seat, player->name, player->definition, err);
        if (ok && is_strategy(player)) {
            ok = team_init(&referee->teams[seat], player->strategy, player->options, settings, seat,
                           err);
        } else if (ok && player && !referee->bots) {
            referee->bots = calloc((size_t)settings->seats, sizeof *referee->bots);
            ok = referee->bots || FAIL_MEMORY(err);
        }
    }
    return ok;
}

static bool start_bots(Referee *referee, Error *err) {
    const MatchSetup *setup = &referee->setup;
    for (int seat = 0; referee->bots && seat < referee->match->settings.seats; seat++) {
        const Player *player = setup->players[seat];
        if (is_bot(player) &&
            !bot_start(&referee->bots[seat], player, referee->match, seat, setup->limits, err)) {
            return FAIL_IN(err, "%s", player->name);
        }
    }
    return true;
}

/* A fault that a branch inherits may lie ahead, but a record cannot name a round so far off. */
static void settle_result(Referee *referee) {
    Match *match = referee->match;
    const Match *parent = referee->setup.parent;
    for (int seat = 0; parent && seat < match->settings.seats; seat++) {
        if (!referee->setup.players[seat]) {
            match->seats[seat].fault_round =
                min_int(parent->seats[seat].fault_round, match->rounds + 1);
        }
    }
    match_writer_rank(match);
}

/* Moves *now past the time that a report takes. */
static bool report_if_due(Referee *referee, int64_t *now, Error *err) {
    const MatchSetup *setup = &referee->setup;
    if (!setup->on_progress || referee->progress_due == 0 || *now < referee->progress_due) {
        return true;
    }
    for (int seat = 0; referee->bots && seat < referee->match->settings.seats; seat++) {
        if (referee->bots[seat].state != BOT_GONE) {
            bot_logger_trim(&referee->bots[seat].logger);
        }
    }
    settle_result(referee);
    bool ok = setup->on_progress(setup->context, referee->match, err);
    *now = clock_microseconds();
    referee->progress_due = *now + PROGRESS_MICROSECONDS;
    return ok;
}

/* Serves the bots, asked at `now`, until none is busy or there is an interrupt. */
static bool await_bots(Referee *referee, int64_t now, Error *err) {
    int seats = referee->match->settings.seats;
    bool ok = report_if_due(referee, &now, err);
    while (ok && !interrupt_requested() && bot_poll_is_open(referee->bots, seats)) {
        ok = bot_poll_step(referee->bots, seats, &now, err) && report_if_due(referee, &now, err);
    }
    referee->is_cut_short = interrupt_requested();
    return ok;
}

static bool declare_fault(Referee *referee, int seat, int round, Error *err) {
    Match *match = referee->match;
    const Bot *bot = &referee->bots[seat];
    int robots = match->settings.robots;
    if (round == 0 && referee->setup.unplaced == UNPLACED_IS_ERROR) {
        error_set(err, STATUS_FAILED, "%s did not place its robots: it %s",
                  match->seats[seat].player, bot->failure.message);
        bot_logger_quote_errors(&bot->logger, err);
        return false;
    }
    if (round == 0) {
        memset(match->starts + seat * robots, 0, (size_t)robots * sizeof *match->starts);
    }
    memset(referee->moves + seat * robots, MOVE_STAY, (size_t)robots);
    return match_set_fault(match, seat, round, bot->failure.message, err);
}

/* Puts `message` to every bot that still plays, and takes its places or moves for the round. */
static bool consult_bots(Referee *referee, int round, Error *err) {
    const Settings *settings = &referee->match->settings;
    if (referee->message.failed) {
        return FAIL_MEMORY(err);
    }
    int64_t asked_at = clock_microseconds();
    for (int seat = 0; seat < settings->seats; seat++) {
        int first = seat * settings->robots;
        if (referee->bots[seat].state == BOT_READY) {
            Point *places = round == 0 ? referee->match->starts + first : NULL;
            bot_ask(&referee->bots[seat],
                    (Question){&referee->message, places, referee->moves + first});
        }
    }
    bool ok = await_bots(referee, asked_at, err);
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        Bot *bot = &referee->bots[seat];
        if (bot->state != BOT_GONE) {
            ok = bot_close_round(bot, round, err) &&
                 (bot->state != BOT_GONE || referee->is_cut_short ||
                  declare_fault(referee, seat, round, err));
        }
    }
    return ok;
}

/* Lets the bots read the result and exit by themselves, as one that saves what it learnt must. */
static bool dismiss_bots(Referee *referee, Error *err) {
    buffer_clear(&referee->message);
    protocol_write_end(&referee->message, &referee->game);
    for (int seat = 0; seat < referee->match->settings.seats; seat++) {
        if (referee->bots[seat].state == BOT_READY) {
            bot_dismiss(&referee->bots[seat], &referee->message);
        }
    }
    referee->progress_due = 0;
    return await_bots(referee, clock_microseconds(), err);
}

static bool place_robots(Referee *referee, Error *err) {
    Match *match = referee->match;
    const Settings *settings = &match->settings;
    const Match *parent = referee->setup.parent;
    for (int seat = 0; seat < settings->seats; seat++) {
        if (referee->teams[seat].strategy && seat_first_answer(&match->seats[seat]) == 0) {
            team_place(&referee->teams[seat], match->starts + seat * settings->robots);
        }
    }
    if (parent) {
        memcpy(match->starts, parent->starts,
               (size_t)settings_all_robots(settings) * sizeof *match->starts);
    } else if (referee->bots) {
        protocol_write_place(&referee->message);
        if (!start_bots(referee, err) || !consult_bots(referee, 0, err)) {
            return false;
        }
    }
    return (!referee->is_cut_short || FAIL(err, "interrupted")) &&
           match_writer_place(match, &referee->game, err);
}

/* Takes the next round's moves from the strategies, and from the parent for seats with none. */
static void gather_moves(Referee *referee) {
    const Match *parent = referee->setup.parent;
    int robots = referee->match->settings.robots;
    int round = referee->game.round + 1;
    for (int seat = 0; seat < referee->match->settings.seats; seat++) {
        char *moves = referee->moves + seat * robots;
        if (referee->teams[seat].strategy && round > referee->match->seats[seat].joined_after) {
            team_move(&referee->teams[seat], &referee->game, moves);
        } else if (!referee->setup.players[seat] && round <= parent->rounds) {
            memcpy(moves, match_moves(parent, round) + seat * robots, (size_t)robots);
        } else {
            memset(moves, MOVE_STAY, (size_t)robots);
        }
    }
}

/* A strategy that plays on is shown these rounds too, so that it remembers what it did then. */
static bool repeat_shared_rounds(Referee *referee, Error *err) {
    Match *match = referee->match;
    bool ok = true;
    while (ok && match->rounds < match->branch_round) {
        gather_moves(referee);
        const char *moves = match_moves(referee->setup.parent, match->rounds + 1);
        ok = (!interrupt_requested() || FAIL(err, "interrupted")) &&
             match_writer_play(match, &referee->game, moves, err);
    }
    return ok && (match->ending != ENDING_INTERRUPTED || start_bots(referee, err));
}

static bool referee_init(Referee *referee, const MatchSetup *setup, Match *match, Error *err) {
    *referee = (Referee){.setup = *setup, .match = match};
    return game_init(&referee->game, &match->settings, err) && seat_players(referee, err);
}

void referee_destroy(Referee *referee) {
    for (int seat = 0; referee->match && seat < referee->match->settings.seats; seat++) {
        team_destroy(&referee->teams[seat]);
        if (referee->bots) {
            bot_stop(&referee->bots[seat]);
        }
    }
    free(referee->bots);
    board_text_destroy(&referee->board);
    buffer_destroy(&referee->message);
    game_destroy(&referee->game);
}

bool referee_start(Referee *referee, const MatchSetup *setup, Match *match, Error *err) {
    bool ok = referee_init(referee, setup, match, err) && place_robots(referee, err) &&
              (!setup->parent || repeat_shared_rounds(referee, err));
    settle_result(referee);
    referee->progress_due = clock_microseconds() + PROGRESS_MICROSECONDS;
    return ok;
}

bool referee_step(Referee *referee, Error *err) {
    Match *match = referee->match;
    bool ok = true;
    /* The strategies go first, so that their time is on no bot's clock. */
    gather_moves(referee);
    if (referee->bots) {
        buffer_clear(&referee->message);
        protocol_write_round(&referee->message, &referee->board, &referee->game);
        ok = consult_bots(referee, match->rounds + 1, err);
    } else if ((referee->work += settings_all_robots(&match->settings) * match->settings.size) >=
               WORK_BETWEEN_READINGS) {
        referee->work = 0;
        int64_t now = clock_microseconds();
        ok = report_if_due(referee, &now, err);
        referee->is_cut_short = interrupt_requested();
    }
    return ok &&
           (referee->is_cut_short || match_writer_play(match, &referee->game, referee->moves, err));
}

bool referee_finish(Referee *referee, Error *err) {
    bool ok = true;
    while (ok && !referee_is_over(referee)) {
        ok = referee_step(referee, err);
    }
    ok = ok && (!referee->bots || referee->is_cut_short || dismiss_bots(referee, err));
    settle_result(referee);
    return ok;
}

bool referee_play(const MatchSetup *setup, Match *match, Error *err) {
    Referee referee;
    bool ok = referee_start(&referee, setup, match, err) && referee_finish(&referee, err);
    referee_destroy(&referee);
    return ok;
}

bool referee_try_placement(const Player *player, const Settings *settings, TimeLimits limits,
                           Error *err) {
    if (player->strategy) {
        return true;
    }
    MatchSetup setup = {.players = {player}, .limits = limits, .unplaced = UNPLACED_IS_ERROR};
    Match match;
    bool ok = match_init(&match, settings, err);
    if (ok) {
        Referee referee;
        ok = referee_init(&referee, &setup, &match, err) && place_robots(&referee, err);
        referee_destroy(&referee);
    }
    match_destroy(&match);
    return ok;
}
