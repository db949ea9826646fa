#include "record/referee/rewind.h"

#include "replay/engine/match_writer.h"

static bool is_saved(const RewindPoint *point) {
    return point->game.cells != NULL;
}

static bool save(const Rewinder *rewinder, RewindPoint *point, Error *err) {
    const Referee *referee = rewinder->referee;
    if (!is_saved(point) && !game_init(&point->game, &referee->game.settings, err)) {
        return false;
    }
    game_copy(&point->game, &referee->game);
    point->match = *referee->match;
    buffer_clear(&point->teams);
    for (int seat = 0; seat < referee->game.settings.seats; seat++) {
        if (seat != rewinder->new_seat) {
            team_save(&referee->teams[seat], &point->teams);
        }
    }
    return !point->teams.failed || FAIL_MEMORY(err);
}

/* A match's arrays never shrink, so they have room for the counts that they once had. */
static void restore_match(Match *match, const Match *saved) {
    match->rounds = saved->rounds;
    match->moves.count = saved->moves.count;
    match->score_changes.count = saved->score_changes.count;
    match->checkpoints.count = saved->checkpoints.count;
    match->ending = saved->ending;
    match->fingerprint = saved->fingerprint;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        match->seats[seat].score = saved->seats[seat].score;
    }
}

static void restore(const Rewinder *rewinder, const RewindPoint *point) {
    Referee *referee = rewinder->referee;
    restore_match(referee->match, &point->match);
    game_copy(&referee->game, &point->game);
    const char *saved = point->teams.bytes;
    for (int seat = 0; seat < referee->game.settings.seats; seat++) {
        if (seat != rewinder->new_seat) {
            saved = team_restore(&referee->teams[seat], saved);
        }
    }
}

static RewindPoint *part_at(Rewinder *rewinder, int round) {
    int64_t rounds = rewinder->referee->setup.parent->rounds;
    return &rewinder->parts[(int64_t)round * REWIND_PARTS / (rounds + 1)];
}

bool rewinder_init(Rewinder *rewinder, Referee *referee, int new_seat, Error *err) {
    *rewinder = (Rewinder){.referee = referee, .new_seat = new_seat};
    return save(rewinder, part_at(rewinder, referee->game.round), err) &&
           save(rewinder, &rewinder->latest, err);
}

static void point_destroy(RewindPoint *point) {
    game_destroy(&point->game);
    buffer_destroy(&point->teams);
}

void rewinder_destroy(Rewinder *rewinder) {
    for (int part = 0; part < REWIND_PARTS; part++) {
        point_destroy(&rewinder->parts[part]);
    }
    point_destroy(&rewinder->latest);
}

static const RewindPoint *nearest_before(Rewinder *rewinder, int round) {
    const RewindPoint *part = part_at(rewinder, round);
    while (!is_saved(part)) {
        part--;
    }
    int latest = rewinder->latest.game.round;
    return latest <= round && latest >= part->game.round ? &rewinder->latest : part;
}

/* The opponents are asked for their moves only so that they remember the round. */
static bool repeat_round(Rewinder *rewinder, Error *err) {
    Referee *referee = rewinder->referee;
    Game *game = &referee->game;
    for (int seat = 0; seat < game->settings.seats; seat++) {
        if (seat != rewinder->new_seat && referee->teams[seat].strategy) {
            team_move(&referee->teams[seat], game, referee->moves);
        }
    }
    const char *moves = match_moves(referee->setup.parent, game->round + 1);
    RewindPoint *part = part_at(rewinder, game->round + 1);
    return match_writer_play(referee->match, game, moves, err) &&
           (is_saved(part) || save(rewinder, part, err));
}

bool rewinder_go(Rewinder *rewinder, int round, const Player *player, int64_t seed, Error *err) {
    Referee *referee = rewinder->referee;
    restore(rewinder, nearest_before(rewinder, round));
    bool ok = true;
    while (ok && referee->game.round < round) {
        ok = repeat_round(rewinder, err);
    }
    if (!ok || (rewinder->latest.game.round != round && !save(rewinder, &rewinder->latest, err))) {
        return false;
    }
    int seat = rewinder->new_seat;
    referee->match->seats[seat].seed = seed;
    Settings settings = seat_settings(referee->match, seat);
    team_destroy(&referee->teams[seat]);
    return team_init(&referee->teams[seat], player->strategy, player->options, &settings, seat,
                     err);
}
