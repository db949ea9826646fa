/* Robots' episodes, summed up for whole seats. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/lead.h"

/* Inclusive rounds from 1. Zeroed is empty. */
typedef struct {
    int first, last;
} RoundStretch;

static inline int stretch_length(RoundStretch stretch) {
    return stretch.first == 0 ? 0 : stretch.last - stretch.first + 1;
}

static inline bool stretch_contains(RoundStretch stretch, int round) {
    return stretch.first > 0 && round >= stretch.first && round <= stretch.last;
}

/* All of one seat's episodes of one kind. */
typedef struct {
    RoundStretch rounds; /* from the start of the first to the end of the last */
    int robots;          /* that had any */
    int robot_rounds;
    int rounds_by_target[MAX_SEATS];
    int main_target; /* the seat with most of those; NO_SEAT if there is none */
} Activity;

/* Counts the episodes that reach into `within`. */
Activity conduct_activity(const Episodes *episodes, int seat, EpisodeKind kind,
                          RoundStretch within);

/* The chases, standoffs and prowls that had one seat's robots for their targets. */
typedef struct {
    RoundStretch rounds; /* from the start of the first to the end of the last */
    int robots;          /* that were the target of any */
} Harassment;

/* Counts the episodes that reach into `within`. */
Harassment conduct_harassment(const Episodes *episodes, int seat, RoundStretch within);

/* The longest stretch in which every robot of the seat stood still, or for NO_SEAT every robot. */
bool conduct_longest_halt(const Match *match, const Episodes *episodes, int seat,
                          RoundStretch *halt, Error *err);
