#include "schema/store/identity.h"

#include <string.h>

#include "schema/store/sql.h"

static bool text_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool settings_equal(const Settings *a, const Settings *b) {
    return shape_equal(settings_shape(a), settings_shape(b)) && a->rules == b->rules &&
           a->stall == b->stall && a->max_rounds == b->max_rounds && a->seed == b->seed;
}

static bool fault_equal(const Seat *a, const Seat *b) {
    return text_equal(a->fault, b->fault) && (!a->fault || a->fault_round == b->fault_round);
}

static bool slot_equal(const TournamentSlot *a, const TournamentSlot *b) {
    return text_equal(a->tournament, b->tournament) && (!a->tournament || a->slot == b->slot);
}

bool match_begins_with(const Match *whole, const Match *start) {
    if (!settings_equal(&whole->settings, &start->settings) || whole->rounds < start->rounds) {
        return false;
    }
    for (int seat = 0; seat < start->settings.seats; seat++) {
        if (!text_equal(whole->seats[seat].player, start->seats[seat].player)) {
            return false;
        }
    }
    size_t robots = (size_t)settings_all_robots(&start->settings);
    return memcmp(whole->starts, start->starts, robots * sizeof *start->starts) == 0 &&
           (start->rounds == 0 ||
            memcmp(whole->moves.items, start->moves.items, start->moves.count) == 0);
}

bool match_is_same(const Match *a, const Match *b, Sameness sameness) {
    bool is_same = a->rounds == b->rounds &&
                   (sameness == SAME_PLAY || slot_equal(&a->scheduled, &b->scheduled)) &&
                   match_begins_with(a, b);
    for (int seat = 0; is_same && seat < a->settings.seats; seat++) {
        is_same = fault_equal(&a->seats[seat], &b->seats[seat]);
    }
    return is_same;
}

bool store_find_same(Store *store, const Match *match, Sameness sameness, int64_t *id, Error *err) {
    *id = 0;
    if (!store_begin_read(store, err)) {
        return false;
    }
    Query query =
        query_start(store, "SELECT match_id FROM match_records WHERE identity = ? ORDER BY 1");
    query_bind_int(&query, (int64_t)match_identity(match));
    bool ok = true;
    while (ok && *id == 0 && query_next(&query)) {
        /* A damaged copy does not count, so that importing the match again recovers it. */
        Match stored;
        bool is_sound = false;
        ok = store_load_if_sound(store, query_int64(&query), LOAD_PLAY, &stored, &is_sound, err);
        *id = is_sound && match_is_same(&stored, match, sameness) ? stored.id : 0;
        match_destroy(&stored);
    }
    return store_end(store, query_finish(&query, err) && ok, err);
}
