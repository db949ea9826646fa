#include "analyze/results/placings.h"

#include <string.h>

#include "common/number.h"

/* Until all are added, `mean_place` holds the sum. */
static bool add_setting(Placings *placings, const Standings *standings, Error *err) {
    placings->match_count += standings->match_count;
    for (int i = 0; i < standings->count; i++) {
        int number = 0;
        if (!name_index_add(&placings->players, standings->rows[i].player, &number, err)) {
            return false;
        }
        PlacingsRow fresh = {.player = placings->players.names.items[number]};
        if ((size_t)number == placings->rows.count && !ARRAY_PUSH(&placings->rows, fresh)) {
            return FAIL_MEMORY(err);
        }
        placings->rows.items[number].settings++;
        placings->rows.items[number].mean_place += standings->rows[i].place;
    }
    return true;
}

static int compare_rows(const void *left, const void *right) {
    const PlacingsRow *a = left;
    const PlacingsRow *b = right;
    int order = COMPARE(a->mean_place, b->mean_place);
    return order ? order : strcmp(a->player, b->player);
}

bool placings_compute(Placings *placings, const Selection *selection, int64_t *bad_count,
                      Error *err) {
    *placings = (Placings){0};
    bool ok = standings_by_setting(&placings->settings, selection, bad_count, err);
    for (size_t i = 0; ok && i < placings->settings.count; i++) {
        ok = add_setting(placings, &placings->settings.items[i], err);
    }
    for (size_t i = 0; ok && i < placings->rows.count; i++) {
        placings->rows.items[i].mean_place /= placings->rows.items[i].settings;
    }
    ARRAY_SORT(&placings->rows, compare_rows);
    return ok;
}

void placings_destroy(Placings *placings) {
    standings_list_destroy(&placings->settings);
    name_index_destroy(&placings->players);
    ARRAY_DESTROY(&placings->rows);
}

const Standing *placings_cell(const Placings *placings, const char *player, size_t setting) {
    const Standings *standings = &placings->settings.items[setting];
    int found = name_index_find(&standings->players, player);
    return found == NAME_NOT_FOUND ? NULL : &standings->rows[found];
}
