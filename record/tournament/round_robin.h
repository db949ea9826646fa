/* The schedule in which every group of entrants meets in every setting. It gives game 1 of every
 * group before any game 2, so a tournament that is cut short is still balanced.
 *
 * Stored tournaments are extended and merged by the slots and seeds made here, so those must never
 * change. They depend on the entrants' names, and not on the order in which they were given. */
#pragma once

#include "record/tournament/schedule.h"

enum { MAX_TOURNAMENT_MATCHES = 100000000 };

typedef ARRAY(Settings) SettingsList;

/* Borrows what it points to. */
typedef struct {
    const SettingsList *settings; /* their seeds are ignored */
    const char *const *names;     /* a name given n times takes up to n seats of a match */
    int entrant_count;
    int games; /* for each group and setting */
    int64_t seed;
    bool is_gauntlet; /* only the groups with the first entrant */
} RoundRobinPlan;

typedef struct {
    RoundRobinPlan format;
    int *choices; /* the entrants that groups are drawn from, by name */
    int choice_count;
    int game;
    size_t setting;
    int chosen[MAX_SEATS]; /* rising indexes into `choices` */
} RoundRobin;

/* Refuses a setting with more seats than entrants, and too many matches, as usage errors.
 * Destroy it whatever this returns. */
bool round_robin_init(RoundRobin *round_robin, const RoundRobinPlan *format, Error *err);
void round_robin_destroy(RoundRobin *round_robin);
Schedule round_robin_schedule(RoundRobin *round_robin);
