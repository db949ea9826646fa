/* One experiment on a match: a built-in player takes a seat over and plays against the real
 * opponents. `rect record branch --round ROUND --seed SEED --live` plays the same game. */
#pragma once

#include "common/array.h"

/* mason shows what was possible. The others are simple habits that any bot could take up. */
typedef enum {
    STAND_IN_MASON,
    STAND_IN_BUILD, /* keep building, whoever follows */
    STAND_IN_STOP,  /* build in the same way, but stop when chased */
    STAND_IN_CHASE,
    STAND_IN_COUNT
} StandIn;

/* As a PLAYER on the command line. */
static inline const char *stand_in_definition(StandIn stand_in) {
    static const char *const definitions[STAND_IN_COUNT] = {
        "mason", "localized:relocate=1", "localized:relocate=1,anti-chase=1", "chaser"};
    return definitions[stand_in];
}

typedef struct {
    int round; /* the last that is kept from the match */
    StandIn stand_in;
    int seed;
    int score, rival_score;
    int seats_ahead;      /* that scored more than the stand-in */
    bool is_complete;     /* false if it was cut short, and then the scores are not final */
    bool is_same_for_all; /* the stand-in drew no random number, so no seed would differ */
} Playout;

typedef ARRAY(Playout) Playouts;

static inline int playout_margin(const Playout *playout) {
    return playout->score - playout->rival_score;
}
