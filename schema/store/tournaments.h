/* A tournament's matches in the store. Each has a slot (see TournamentSlot) that holds no other. */
#pragma once

#include "common/name_index.h"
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
    bool is_damaged; /* set by occupant_check alone */
    int rounds;
} Occupant;

bool tournament_find_occupant(Store *store, const char *tournament, int64_t slot,
                              Occupant *occupant, Error *err);

/* Loads the whole match, to set is_damaged. Fails only if the system does. */
bool occupant_check(Store *store, Occupant *occupant, Error *err);

/* Whether the match should take the slot: a sound, finished match is never displaced, and any other
 * gives way to one that is finished or has gone further. Check the occupant first. */
static inline bool occupant_yields_to(const Occupant *occupant, const Match *match) {
    return (!occupant->is_finished || occupant->is_damaged) &&
           (match->ending != ENDING_INTERRUPTED || match->rounds > occupant->rounds ||
            (occupant->is_damaged && match->rounds == occupant->rounds));
}

typedef struct {
    int64_t slot;
    int64_t id;
    double rank; /* of the player asked about, or NAN */
} SlotResult;

typedef ARRAY(SlotResult) SlotResults;

/* Lists the finished matches, by slot. It loads each, and leaves out a damaged one with a warning
 * to the store's observer. `player` may be NULL. */
bool tournament_list_finished(Store *store, const char *tournament, const char *player,
                              SlotResults *results, Error *err);
/* NULL if the slot is not among them. */
const SlotResult *slot_results_find(const SlotResults *results, int64_t slot);

/* Counts the finished matches that repeat another of the tournament's move for move. */
bool tournament_count_repeats(Store *store, const char *tournament, int64_t *repeats,
                              int64_t *finished, Error *err);

/* Adds every tournament's name. After a failure, those that could be read are there. */
bool tournament_list_names(Store *store, NameIndex *names, Error *err);
