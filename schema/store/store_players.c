#include "schema/store/store_players.h"

#include <string.h>

#include "schema/store/sql.h"

bool store_list_players(Store *store, PlayerNames *names, Error *err) {
    Query query = query_start(store, "SELECT player FROM seat_records GROUP BY player "
                                     "ORDER BY min(match_id * ? + seat)");
    query_bind_int(&query, MAX_SEATS);
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *name = query_text(&query);
        char *copy = strdup(name ? name : "");
        if (!copy || !ARRAY_PUSH(names, copy)) {
            free(copy);
            ok = FAIL_MEMORY(err);
        }
    }
    return query_finish(&query, err) && ok;
}

void player_names_destroy(PlayerNames *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    ARRAY_DESTROY(names);
}
