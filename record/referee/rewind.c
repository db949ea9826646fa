#include "record/referee/rewind.h"

bool rewind_point_init(RewindPoint *point, const Referee *referee, int new_seat, Error *err) {
    *point = (RewindPoint){.match = *referee->match, .new_seat = new_seat};
    if (!game_init(&point->game, &referee->game.settings, err)) {
        return false;
    }
    game_copy(&point->game, &referee->game);
    for (int seat = 0; seat < referee->game.settings.seats; seat++) {
        if (seat != new_seat) {
            team_save(&referee->teams[seat], &point->teams);
        }
    }
    return !point->teams.failed || FAIL_MEMORY(err);
}

void rewind_point_destroy(RewindPoint *point) {
    game_destroy(&point->game);
    buffer_destroy(&point->teams);
}

/* Play only ever appends to a match's arrays. */
static void rewind_match(Match *match, const Match *earlier) {
    match->rounds = earlier->rounds;
    match->moves.count = earlier->moves.count;
    match->score_changes.count = earlier->score_changes.count;
    match->checkpoints.count = earlier->checkpoints.count;
    match->ending = earlier->ending;
    match->fingerprint = earlier->fingerprint;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        match->seats[seat].score = earlier->seats[seat].score;
    }
}

bool referee_rewind(Referee *referee, const RewindPoint *point, int64_t seed, Error *err) {
    Match *match = referee->match;
    rewind_match(match, &point->match);
    game_copy(&referee->game, &point->game);
    const char *saved = point->teams.bytes;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (seat != point->new_seat) {
            saved = team_restore(&referee->teams[seat], saved);
        }
    }
    const Player *player = referee->setup.players[point->new_seat];
    Team *team = &referee->teams[point->new_seat];
    match->seats[point->new_seat].seed = seed;
    Settings settings = seat_settings(match, point->new_seat);
    team_destroy(team);
    return team_init(team, player->strategy, player->options, &settings, point->new_seat, err);
}
