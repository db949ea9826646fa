/* Gives each robot a partner in every tick: the opponent that it is after, if it is after anyone.
 * Whether it is, is for the networks to say. */
#pragma once

#include "analyze/detect/tracks.h"

/* Sets each Track's partner and nearest, and STEP_VISITED. The match has two seats or more. */
bool pairing_run(Tracks *tracks, const Model *model, Error *err);

/* From 0 to 8: offsets of up to two cells have a band each, then up to five, then the rest. */
static inline Lanes pairing_band(Lanes offset) {
    Lanes three = (Lanes){0} + 3;
    return 4 - lanes_min(-lanes_min(offset, three), three) - (offset > 5) + (offset < -5);
}

/* The indexes into Model.step_costs of a robot's steps from tick `first`, as steps after `other`.
 * Each tells where that is as the robot faces, how it last moved, whether the step repeats an
 * earlier one of its, and whether the step turns. */
static inline Lanes pairing_cases(Bearings b, Track other, int first) {
    enum { BANDS = 9, MOVES = DIRECTIONS + 1 };
    Lanes latest = lanes_at(other.move + first - 1);
    Lanes stays = b.move == STEP_STAYED;
    Lanes own = (stays & 2) | (~stays & lanes_have(b.flags, STEP_TURNS) & 1);
    Lanes repeats =
        (lanes_at(other.move + first - 2) == b.move) | (lanes_at(other.move + first - 3) == b.move);
    Lanes theirs = (latest & STEP_STAYED) | ((latest != STEP_STAYED) & (latest - b.move) & 3);
    return (((own * 2 - repeats) * MOVES + theirs) * BANDS + pairing_band(b.ahead)) * BANDS +
           pairing_band(b.aside);
}
