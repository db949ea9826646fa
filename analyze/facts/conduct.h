/* Robots' episodes, summed up for whole seats. */
#pragma once

#include "analyze/facts/round_stretch.h"
#include "schema/match/episode.h"
#include "schema/match/lead.h"

static inline RoundStretch episode_stretch(const Episode *episode) {
    return (RoundStretch){episode->first_round, episode->last_round};
}

/* Which episodes to count: those that reach into `within`. Either seat may be NO_SEAT for any. */
typedef struct {
    EpisodeKind kind;
    int seat, target_seat;
    RoundStretch within;
} EpisodeQuery;

typedef struct {
    int episodes;
    RoundStretch rounds;    /* from the start of the first to the end of the last */
    int robots;             /* that had any */
    int robot_rounds;       /* within the stretch asked for */
    int main_target;        /* the seat that most of those were aimed at; NO_SEAT if none */
    const Episode *longest; /* within the stretch asked for; NULL if there is none */
} EpisodeTotals;

EpisodeTotals conduct_count(const Episodes *episodes, EpisodeQuery query);

/* Whether the chase's target chased its robot for most of it. */
bool conduct_is_mutual(const Episodes *episodes, const Episode *chase);

/* The chase, standoff or prowl that was aimed at the stop's robot longest during it, or NULL. */
const Episode *conduct_longest_pursuit(const Episodes *episodes, const Episode *stop);

/* The longest stretch in which every robot of the seat stood still, or for NO_SEAT every robot. */
bool conduct_longest_stop(const Match *match, const Episodes *episodes, int seat,
                          RoundStretch *stop, Error *err);
