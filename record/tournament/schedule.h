/* The matches that a tournament calls for, given one at a time and always in the same order. */
#pragma once

#include "schema/match/match.h"

/* One match to play. */
typedef struct {
    Settings settings;
    int entrants[MAX_SEATS]; /* by seat: an index into the tournament's players */
    int64_t slot;
    int game;
    uint64_t shard_key; /* consecutive for a group's games, so that shards share them evenly */
} Pairing;

typedef ARRAY(Settings) SettingsList;

typedef struct {
    void *context;
    /* Goes back to before the first pairing. Call it first. */
    void (*rewind)(void *context);
    /* Gives the next pairing, or sets *is_done. */
    bool (*next)(void *context, Pairing *pairing, bool *is_done, Error *err);
    /* Optional, to spare a walk through a long schedule: its length, and what is played in it. */
    int64_t length;
    const SettingsList *settings;
} Schedule;
