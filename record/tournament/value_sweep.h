/* A sweep: one player with each of several values for a {KEY} in its text. Every value plays the
 * same matches, with the same seeds and seats. */
#pragma once

#include "record/tournament/definition.h"
#include "record/tournament/schedule.h"

/* What the player is called in the base schedule. No real name is empty. */
#define SWEPT_NAME ""

/* Zeroed, it may be destroyed. */
typedef struct {
    char *key;
    char *label; /* the player's name, or its text if it has none */
    NameIndex values;
    const Players *players;

    Schedule base;
    Pairing current;
    size_t next_value;
} ValueSweep;

/* Reads "KEY=V1,V2,...", and puts a player for each value into the empty `players`. The caller
 * appends the opponents. Destroy the sweep whatever this returns. */
bool value_sweep_init(ValueSweep *sweep, const char *vary, const char *player, Players *players,
                      Error *err);
void value_sweep_destroy(ValueSweep *sweep);

/* Gives each match of `base` once for each value. There, entrant 0 stands for the swept player and
 * the opponents follow. */
Schedule value_sweep_schedule(ValueSweep *sweep, Schedule base);
/* Adds the key and the values to a definition that has its players. */
bool value_sweep_define(const ValueSweep *sweep, Definition *definition, Error *err);
