#include "schema/store/lineage.h"

#include "schema/store/identity.h"
#include "schema/store/sql.h"

/* For an UPDATE of branches in match_records, with the would-be parent's id as ?2. */
#define AGREES_WITH_PARENT                                                                         \
    " (SELECT substr(own.bytes, 1, branch_round + 1) = substr(other.bytes, 1, branch_round + 1)"   \
    "  FROM checkpoints own, checkpoints other"                                                    \
    "  WHERE own.match_id = match_records.match_id AND other.match_id = ?2)"

bool match_is_start_of(const Match *start, const Match *whole) {
    return start->ending == ENDING_INTERRUPTED && start->branch_round == whole->branch_round &&
           match_begins_with(whole, start);
}

bool lineage_find_candidates(Store *store, const Match *match, MatchIds *ids, Error *err) {
#define SAME_SEED "SELECT match_id FROM match_records WHERE seed IS ? AND tournament_id IS NULL"
    Query query = query_start(store, match->ending == ENDING_INTERRUPTED ? SAME_SEED
                                                                         : SAME_SEED
                                         " AND ending = 'interrupted'");
    query_bind_int_or_null(&query, match->settings.seed, NO_SEED);
    bool ok = true;
    while (ok && query_next(&query)) {
        ok = ARRAY_PUSH(ids, query_int64(&query)) || FAIL_MEMORY(err);
    }
    return query_finish(&query, err) && ok;
}

bool lineage_replace(Store *store, int64_t old_id, Match *match, Error *err) {
    static const char vacate[] = "UPDATE match_records SET slot = NULL WHERE match_id = ?";
    static const char inherit[] =
        "UPDATE match_records SET parent = ?2 WHERE parent = ?1 AND" AGREES_WITH_PARENT;
    if (!store_begin_write(store, err)) {
        return false;
    }
    /* The old match goes last, since a tournament's last match takes the definition with it. */
    bool ok = sql_run_for_id(store, vacate, old_id, err) && store_save(store, match, err) &&
              sql_run_for_pair(store, inherit, old_id, match->id, err) &&
              store_delete(store, old_id, err);
    return store_end(store, ok, err);
}

bool lineage_link(Store *store, int64_t branch, int64_t parent, Error *err) {
    static const char link[] = "UPDATE match_records SET parent = ?2 WHERE match_id = ?1"
                               " AND ?1 != ?2 AND parent IS NULL AND" AGREES_WITH_PARENT;
    if (!store_begin_write(store, err)) {
        return false;
    }
    return store_end(store, sql_run_for_pair(store, link, branch, parent, err), err);
}
