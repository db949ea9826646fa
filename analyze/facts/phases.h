/* What each seat was mainly doing, and when it switched. Read from moves and episodes alone. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/match.h"

typedef enum {
    PHASE_ROAMING, /* none of the others */
    PHASE_GRID,
    PHASE_ARMY_SWEEP,
    PHASE_LOCAL_BUILDING,
    PHASE_WIDE_BUILDING,
    PHASE_EDGE_PATROL,
    PHASE_CHASING,
    PHASE_PROWLING,
    PHASE_STOPPED,
    PHASE_PACING,
    PHASE_KIND_COUNT
} PhaseKind;

/* As JSON spells it, such as "army sweep". */
const char *phase_kind_name(PhaseKind kind);
/* For people: the same, but "stopped" for what JSON has always called "halted". */
const char *phase_kind_label(PhaseKind kind);

typedef struct {
    PhaseKind kind;
    int first_round, last_round;
    double share; /* of the seat's robot-rounds in it that were of this kind */
} Phase;

typedef ARRAY(Phase) Phases;

/* Fills an empty list with phases that cover the rounds of the seat's present player. The match
 * needs LOAD_PLAY. */
bool phases_find(const Match *match, const Episodes *episodes, int seat, Phases *phases,
                 Error *err);
