#include "schema/bulk.h"

#include "schema/sql.h"

/* Each match is saved under a savepoint, whose undo log would otherwise go to a temporary file. */
bool store_expect_bulk_writes(Store *store, Error *err) {
    return sql_run_script(store, "PRAGMA temp_store = MEMORY", err);
}

bool store_expect_one_pass(Store *store, Error *err) {
    return sql_run_script(store, "PRAGMA cache_size = 32; PRAGMA shrink_memory", err);
}
