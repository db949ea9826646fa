/* Damage to a stored match that still leaves something to replay. */
#pragma once

#include "common/error.h"

typedef struct {
    bool is_damaged;
    int round;      /* the earliest in which it shows, or NO_ROUND if that is unknown */
    char what[160]; /* a phrase */
} Damage;

/* Keeps the damage of the earliest known round. */
void damage_note(Damage *damage, int round, const char *format, ...) PRINTF_LIKE(3);
