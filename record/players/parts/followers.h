/* Noticing that a robot is being followed. Its trail is the cells that it last walked, back to
 * the first that an opponent has stepped on. A follower keeps that trail from growing. */
#pragma once

#include "record/players/parts/opponents.h"

enum {
    TRAIL_CELLS = 5,   /* remembered, the robot's own cell included */
    CLEAR_DISTANCE = 5 /* a follower that is farther off than this has gone */
};

typedef struct {
    Point trail[TRAIL_CELLS]; /* newest first */
    int trail_length;
    int suspect, suspect_rounds;
    int follower; /* a robot index, or NOBODY */
} Tail;

typedef struct {
    Tail *tails; /* by own robot */
    int patience;
} Followers;

/* A follower is an opponent's robot that has trodden on the trail for `patience` moves running,
 * or that has come to a resting robot and kept touching it for as long. */
void followers_init(Followers *followers, Team *team, int patience);
/* Call once a round, after opponents_update. */
void followers_update(Followers *followers, const Opponents *opponents, const Team *team);

/* The robot's follower, from when it is noticed until it has gone; otherwise NOBODY. */
static inline int follower_of(const Followers *followers, int robot) {
    return followers->tails[robot].follower;
}
