/* A tournament's matches in the store. Each has a slot (see TournamentSlot) that holds no other. */
#pragma once

#include "schema/store/search.h"

/* For SQL in schema/: the id of the tournament whose name is bound to this parameter. */
#define TOURNAMENT_NAMED(parameter)                                                                \
    "(SELECT tournament_id FROM tournament_records WHERE name = " parameter ")"

/* For schema/, inside a write transaction: gives the name an id, unless it has one. */
bool tournament_register(Store *store, const char *tournament, Error *err);

/* The match in a slot. */
typedef struct {
    int64_t id; /* 0 if the slot is free */
    bool is_finished;
    int rounds;
} Occupant;

bool tournament_find_occupant(Store *store, const char *tournament, int64_t slot,
                              Occupant *occupant, Error *err);

/* Whether the match should take the slot: a finished match is never displaced, and an
 * interrupted one gives way to one that is finished or has gone further. */
static inline bool occupant_yields_to(const Occupant *occupant, const Match *match) {
    return !occupant->is_finished &&
           (match->ending != ENDING_INTERRUPTED || match->rounds > occupant->rounds);
}

typedef struct {
    int64_t slot;
    double rank; /* of the player asked about, or NAN */
} SlotResult;

typedef ARRAY(SlotResult) SlotResults;

/* Lists the finished matches, by slot. `player` may be NULL. */
bool tournament_list_finished(Store *store, const char *tournament, const char *player,
                              SlotResults *results, Error *err);
/* NULL if the slot is not among them. */
const SlotResult *slot_results_find(const SlotResults *results, int64_t slot);

bool tournament_has_player(Store *store, const char *tournament, const char *player,
                           bool *has_player, Error *err);

/* Counts the finished matches that repeat another of the tournament's move for move. */
bool tournament_count_repeats(Store *store, const char *tournament, int64_t *repeats,
                              int64_t *finished, Error *err);

/* The name that comes next after `previous`, which is "" at first; NULL after the last.
 * The caller frees it. */
bool tournament_next_name(Store *store, const char *previous, char **name, Error *err);
