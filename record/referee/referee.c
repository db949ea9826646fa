#include "record/referee/referee.h"

#include <string.h>

#include "common/clock.h"
#include "common/interrupt.h"
#include "common/number.h"
#include "replay/engine/match_writer.h"

enum {
    PROGRESS_MICROSECONDS = 1000000,
    /* Without bots, the clock is read once in this much work, taken as robots x size a round. */
    WORK_BETWEEN_READINGS = 1 << 16
};

/* Notes in the match how the player comes to its seat, which is all that play then goes by. */
static bool record_player(const MatchSetup *setup, Match *match, int seat, Error *err) {
    const Player *player = setup->players[seat];
    Seat *record = &match->seats[seat];
    if (setup->parent && record->joined_after == match->branch_round && !setup->plays_on[seat]) {
        record->has_caught_up = setup->catches_up;
        record->seed = setup->has_seed ? setup->seed : NO_SEED;
    }
    return match_set_directory(match, seat, player->directory, err) &&
           match_set_player(match, seat, player->name, player->definition, err);
}

static bool seat_players(Referee *referee, Error *err) {
    Match *match = referee->match;
    bool ok = true;
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        const Player *player = referee->setup.players[seat];
        ok = !player || record_player(&referee->setup, match, seat, err);
        if (ok && player && player->strategy) {
            Settings settings = seat_settings(match, seat);
            ok = team_init(&referee->teams[seat], player->strategy, player->options, &settings,
                           seat, err);
        }
        referee->has_bots |= player && !player->strategy;
    }
    return ok;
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
static bool report_if_due(void *context, int64_t *now, Error *err) {
    Referee *referee = context;
    const MatchSetup *setup = &referee->setup;
    if (!setup->on_progress || referee->progress_due == 0 || *now < referee->progress_due) {
        return true;
    }
    bot_seats_trim_logs(&referee->bot_seats);
    settle_result(referee);
    bool ok = setup->on_progress(setup->context, referee->match, err);
    *now = clock_microseconds();
    referee->progress_due = *now + PROGRESS_MICROSECONDS;
    return ok;
}

static bool place_robots(Referee *referee, Error *err) {
    Match *match = referee->match;
    const Settings *settings = &match->settings;
    const Match *parent = referee->setup.parent;
    BotSeats *bots = &referee->bot_seats;
    for (int seat = 0; seat < settings->seats; seat++) {
        if (referee->teams[seat].strategy && seat_first_question(&match->seats[seat]) == 0) {
            team_place(&referee->teams[seat], match->starts + seat * settings->robots);
        }
    }
    if (parent) {
        memcpy(match->starts, parent->starts,
               (size_t)settings_all_robots(settings) * sizeof *match->starts);
    }
    if (referee->has_bots && !(bot_seats_start(bots, 0, err) && bot_seats_place(bots, err))) {
        return false;
    }
    return (!bots->is_cut_short || FAIL(err, "interrupted")) &&
           match_writer_place(match, &referee->game, err);
}

/* Takes the next round's moves from the strategies, and from the parent for seats with none. */
static void gather_moves(Referee *referee) {
    const Match *parent = referee->setup.parent;
    int robots = referee->match->settings.robots;
    int round = referee->game.round + 1;
    for (int seat = 0; seat < referee->match->settings.seats; seat++) {
        char *moves = referee->moves + seat * robots;
        if (referee->teams[seat].strategy &&
            round >= seat_first_question(&referee->match->seats[seat])) {
            team_move(&referee->teams[seat], &referee->game, moves);
        } else if (!referee->setup.players[seat] && round <= parent->rounds) {
            memcpy(moves, match_moves(parent, round) + seat * robots, (size_t)robots);
        } else {
            memset(moves, MOVE_STAY, (size_t)robots);
        }
    }
}

/* Players that play on or catch up are shown these rounds too, so that they remember them. */
static bool repeat_shared_rounds(Referee *referee, Error *err) {
    Match *match = referee->match;
    BotSeats *bots = &referee->bot_seats;
    bool ok = true;
    while (ok && match->rounds < match->branch_round) {
        int round = match->rounds + 1;
        gather_moves(referee);
        ok = (!referee->has_bots || (bot_seats_start(bots, round, err) &&
                                     bot_seats_move(bots, &referee->game, referee->moves, err))) &&
             (!interrupt_requested() || FAIL(err, "interrupted")) &&
             match_writer_play(match, &referee->game, match_moves(referee->setup.parent, round),
                               err);
    }
    return ok && (referee_is_over(referee) || bot_seats_start(bots, match->rounds + 1, err));
}

static bool referee_init(Referee *referee, const MatchSetup *setup, Match *match, Error *err) {
    *referee = (Referee){.setup = *setup, .match = match};
    BotSeats *bots = &referee->bot_seats;
    bool ok = game_init(&referee->game, &match->settings, err) && seat_players(referee, err) &&
              (!referee->has_bots || bot_seats_init(bots, &referee->setup, match, err));
    bots->on_wait = report_if_due;
    bots->context = referee;
    return ok;
}

void referee_destroy(Referee *referee) {
    for (int seat = 0; referee->match && seat < referee->match->settings.seats; seat++) {
        team_destroy(&referee->teams[seat]);
    }
    bot_seats_destroy(&referee->bot_seats);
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
    if (referee->has_bots) {
        ok = bot_seats_move(&referee->bot_seats, &referee->game, referee->moves, err);
        referee->is_cut_short = referee->bot_seats.is_cut_short;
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
    if (ok && referee->has_bots && !referee->is_cut_short) {
        referee->progress_due = 0;
        ok = bot_seats_dismiss(&referee->bot_seats, &referee->game, err);
    }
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
