/* Which round is on show, and how that changes with time. It reads no clock of its own. */
#pragma once

#include "replay/engine/snapshots.h"

enum { SLOWEST_SPEED = 1, DEFAULT_SPEED = 10, FASTEST_SPEED = 10000 }; /* rounds a second */

typedef enum { BACKWARDS = -1, FORWARDS = 1 } Direction;

typedef struct {
    Snapshots snapshots;
    int speed;
    Direction direction;
    bool is_playing;
    double owed; /* the part of a round that time has passed for */
} Playback;

/* Pauses, and goes to the round or to the nearest that the match has. */
void playback_jump(Playback *playback, int round);
/* Jumps to the nearest round that way in which a seat scored. False if there is none. */
bool playback_jump_to_fill(Playback *playback, Direction direction);
/* Pauses if it is playing that way, else plays: from the other end, if it is at the end. */
void playback_toggle(Playback *playback, Direction direction);
/* To the next speed up or down in the series 1, 2, 5, 10, 20... */
void playback_speed_up(Playback *playback);
void playback_slow_down(Playback *playback);

/* Plays for this long, and pauses at the end. */
void playback_pass_time(Playback *playback, double seconds);
/* How long until the next round is due, if it is playing. */
double playback_seconds_to_wait(const Playback *playback);
