/* Where players' robots went and where they scored, summed over many matches. Boards of
 * different sizes are stretched to the largest. */
#pragma once

#include "schema/store/search.h"

enum { MAX_HEAT_PLAYERS = MAX_SEATS };

/* The arrays hold cell x,y at y * size + x. */
typedef struct {
    char *name;
    int64_t games;    /* seats taken */
    uint64_t *visits; /* how often a robot was placed on the cell or stepped onto it */
    uint32_t *fills;  /* in how many games it filled the cell */
} PlayerHeat;

/* Zeroed, it may be destroyed. */
typedef struct {
    int size, smallest_size;
    int64_t match_count;
    PlayerHeat players[MAX_HEAT_PLAYERS];
    int player_count;
} Heat;

/* `player` is the one name wanted, or NULL for all. Fails if no match is selected. *bad_count is
 * as for scan_run. Destroy the heat whatever this returns. */
bool heat_gather(Heat *heat, const Selection *selection, const char *player, int threads,
                 int64_t *bad_count, Error *err);
void heat_destroy(Heat *heat);
