#include "schema/store/store_players.h"

#include "schema/store/sql.h"

bool store_list_players(Store *store, NameIndex *players, Error *err) {
    Query query = query_start(store, "SELECT player FROM seat_records ORDER BY match_id, seat");
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *name = query_text(&query);
        ok = !name || name_index_add(players, name, &(int){0}, err);
    }
    return query_finish(&query, err) && ok;
}
