#include "replay/watch/playback.h"

static const int SPEEDS[] = {SLOWEST_SPEED, 2,   5,    10,   20,   50,           100,
                             200,           500, 1000, 2000, 5000, FASTEST_SPEED};

static bool is_at_end(const Playback *playback) {
    const Snapshots *snapshots = &playback->snapshots;
    return snapshots->game.round ==
           (playback->direction == FORWARDS ? snapshots->match->rounds : 0);
}

void playback_jump(Playback *playback, int round) {
    playback->is_playing = false;
    snapshots_seek(&playback->snapshots, round);
}

bool playback_jump_to_fill(Playback *playback, Direction direction) {
    const ScoreChanges *changes = &playback->snapshots.match->score_changes;
    for (size_t i = 0; i < changes->count; i++) {
        int round = changes->items[direction == FORWARDS ? i : changes->count - 1 - i].round;
        if ((round - playback->snapshots.game.round) * direction > 0) {
            playback_jump(playback, round);
            return true;
        }
    }
    return false;
}

void playback_toggle(Playback *playback, Direction direction) {
    playback->is_playing = !playback->is_playing || playback->direction != direction;
    playback->direction = direction;
    playback->owed = 0;
    if (playback->is_playing && is_at_end(playback)) {
        snapshots_seek(&playback->snapshots,
                       direction == FORWARDS ? 0 : playback->snapshots.match->rounds);
    }
}

void playback_speed_up(Playback *playback) {
    int i = 0;
    while (i < COUNT_OF(SPEEDS) - 1 && SPEEDS[i] <= playback->speed) {
        i++;
    }
    playback->speed = SPEEDS[i];
}

void playback_slow_down(Playback *playback) {
    int i = COUNT_OF(SPEEDS) - 1;
    while (i > 0 && SPEEDS[i] >= playback->speed) {
        i--;
    }
    playback->speed = SPEEDS[i];
}

void playback_pass_time(Playback *playback, double seconds) {
    if (!playback->is_playing) {
        return;
    }
    playback->owed += seconds * playback->speed;
    int rounds = (int)playback->owed;
    playback->owed -= rounds;
    snapshots_seek(&playback->snapshots,
                   playback->snapshots.game.round + rounds * playback->direction);
    playback->is_playing = !is_at_end(playback);
}

double playback_seconds_to_wait(const Playback *playback) {
    return (1 - playback->owed) / playback->speed;
}
