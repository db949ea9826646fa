#include "schema/store/lineage.h"

#include "common/hash.h"
#include "schema/store/checksum.h"
#include "schema/store/identity.h"
#include "schema/store/store_parts.h"

/* For an UPDATE of branches in match_records, with the would-be parent's id as ?2. */
#define AGREES_WITH_PARENT                                                                         \
    " (SELECT substr(own.bytes, 1, branch_round + 1) = substr(other.bytes, 1, branch_round + 1)"   \
    "  FROM checkpoints own, checkpoints other"                                                    \
    "  WHERE own.match_id = match_records.match_id AND other.match_id = ?2)"

bool match_is_start_of(const Match *start, const Match *whole) {
    return start->ending == ENDING_INTERRUPTED && start->branch_round == whole->branch_round &&
           match_begins_with(whole, start);
}

/* Starts and continuations are found in a temporary index, filled a seed at a time as needed. A
 * match's key is a hash of how it opens, and then its checkpoints, so the key of a start is a
 * prefix of the key of the whole. The index only proposes: a match may since have grown or gone. */
static const char create_index[] =
    "CREATE TEMP TABLE IF NOT EXISTS play_keys (is_interrupted, key, match_id,"
    " PRIMARY KEY (is_interrupted, key, match_id)) WITHOUT ROWID;"
    "CREATE TEMP TABLE IF NOT EXISTS indexed_seeds (seed INTEGER PRIMARY KEY, last_id)";

static bool make_key(const Match *match, Buffer *key, Error *err) {
    const Settings *settings = &match->settings;
    const int64_t numbers[] = {settings->size,       settings->rules, settings->stall,
                               settings->max_rounds, settings->seed,  match->branch_round};
    uint64_t opening = hash_bytes(0, numbers, sizeof numbers);
    for (int seat = 0; seat < settings->seats; seat++) {
        opening = hash_text(opening, match->seats[seat].player);
    }
    opening = hash_bytes(opening, match->starts,
                         (size_t)settings_all_robots(settings) * sizeof *match->starts);
    buffer_append(key, &opening, sizeof opening);
    buffer_append(key, match->checkpoints.items, match->checkpoints.count);
    return !key->failed || FAIL_MEMORY(err);
}

static bool index_match(Store *store, int64_t id, Error *err) {
    Match match;
    Buffer key = {0};
    bool is_sound = false;
    bool ok = store_load_if_sound(store, id, LOAD_PLAY, &match, &is_sound, err) &&
              (!is_sound || make_key(&match, &key, err));
    if (ok && is_sound) {
        Query query = query_start(store, "INSERT OR IGNORE INTO play_keys VALUES (?, ?, ?)");
        query_bind_int(&query, match.ending == ENDING_INTERRUPTED);
        query_bind_blob(&query, key.bytes, key.length);
        query_bind_int(&query, id);
        ok = query_execute(&query, err);
    }
    buffer_destroy(&key);
    match_destroy(&match);
    return ok;
}

static bool index_seed(Store *store, int64_t seed, Error *err) {
    if (!sql_run_script(store, create_index, err)) {
        return false;
    }
    Query query =
        query_start(store, "SELECT match_id FROM match_records"
                           " WHERE seed IS ?1 AND tournament_id IS NULL AND match_id >"
                           " ifnull((SELECT last_id FROM indexed_seeds WHERE seed = ?2), 0)"
                           " ORDER BY match_id");
    query_bind_int_or_null(&query, seed, NO_SEED);
    query_bind_int(&query, seed);
    bool ok = true;
    int64_t id = 0;
    while (ok && query_next(&query)) {
        id = query_int64(&query);
        ok = index_match(store, id, err);
    }
    return query_finish(&query, err) && ok &&
           (id == 0 ||
            sql_run_for_pair(store, "REPLACE INTO indexed_seeds VALUES (?, ?)", seed, id, err));
}

/* How many bytes the key in the query's next column shares with this one, and its own length. */
static size_t read_shared_length(Query *query, const Buffer *key, size_t *length) {
    const char *bytes = query_bytes(query, length);
    size_t shared = 0;
    while (shared < *length && shared < key->length && bytes[shared] == key->bytes[shared]) {
        shared++;
    }
    return shared;
}

typedef enum { STORED_IS_START, STORED_IS_WHOLE } Relation;

/* Sets *id to the match in the query's next column, if it is so related to this one. */
static bool try_candidate(Query *query, const Match *match, Relation relation, int64_t *id,
                          Error *err) {
    Match stored;
    bool is_sound = false;
    bool ok =
        store_load_if_sound(query->store, query_int64(query), LOAD_PLAY, &stored, &is_sound, err);
    if (is_sound && (relation == STORED_IS_START ? match_is_start_of(&stored, match)
                                                 : match_is_start_of(match, &stored))) {
        *id = stored.id;
    }
    match_destroy(&stored);
    return ok;
}

/* Goes down the keys from this one. At a key that is no prefix of it, all the prefixes still to
 * come lie at or below what the two share, so the search jumps there. */
static bool search_prefixes(Store *store, const Match *match, const Buffer *key, int64_t *id,
                            Error *err) {
    bool ok = true;
    for (size_t bound = key->length; ok && *id == 0 && bound > sizeof(uint64_t);) {
        Query query =
            query_start(store, "SELECT key, match_id FROM play_keys"
                               " WHERE is_interrupted = 1 AND key <= ? ORDER BY key DESC");
        query_bind_blob(&query, key->bytes, bound);
        bound = 0;
        while (ok && *id == 0 && query_next(&query)) {
            size_t length = 0;
            size_t shared = read_shared_length(&query, key, &length);
            if (shared < length) {
                bound = shared;
                break;
            }
            ok = try_candidate(&query, match, STORED_IS_START, id, err);
        }
        ok = query_finish(&query, err) && ok;
    }
    return ok;
}

static bool search_extensions(Store *store, const Match *match, const Buffer *key, int64_t *id,
                              Error *err) {
    bool ok = true;
    for (int is_interrupted = 0; ok && *id == 0 && is_interrupted <= 1; is_interrupted++) {
        Query query = query_start(store, "SELECT key, match_id FROM play_keys"
                                         " WHERE is_interrupted = ? AND key >= ? ORDER BY key");
        query_bind_int(&query, is_interrupted);
        query_bind_blob(&query, key->bytes, key->length);
        size_t length = 0;
        while (ok && *id == 0 && query_next(&query) &&
               read_shared_length(&query, key, &length) == key->length) {
            ok = try_candidate(&query, match, STORED_IS_WHOLE, id, err);
        }
        ok = query_finish(&query, err) && ok;
    }
    return ok;
}

static bool find_related(Store *store, const Match *match, Relation relation, int64_t *id,
                         Error *err) {
    Buffer key = {0};
    bool ok = make_key(match, &key, err) && index_seed(store, match->settings.seed, err) &&
              (relation == STORED_IS_START ? search_prefixes(store, match, &key, id, err)
                                           : search_extensions(store, match, &key, id, err));
    buffer_destroy(&key);
    return ok;
}

bool lineage_find_start(Store *store, const Match *match, int64_t *id, Error *err) {
    *id = 0;
    Query query = query_start(store, "SELECT 1 FROM match_records INDEXED BY interrupted_by_seed"
                                     " WHERE seed IS ? AND ending = 'interrupted'");
    query_bind_int_or_null(&query, match->settings.seed, NO_SEED);
    bool has_any = query_next(&query);
    return query_finish(&query, err) &&
           (!has_any || find_related(store, match, STORED_IS_START, id, err));
}

bool lineage_find_continuation(Store *store, const Match *match, int64_t *id, Error *err) {
    *id = 0;
    return match->ending != ENDING_INTERRUPTED ||
           find_related(store, match, STORED_IS_WHOLE, id, err);
}

/* Either hash names the match, and the damage may be to the other. */
bool lineage_find_damaged(Store *store, const Match *match, int64_t *id, Error *err) {
    *id = 0;
    StoredHashes hashes = record_hashes(match);
    Query query = query_start(store, "SELECT match_id FROM match_records"
                                     " WHERE identity = ? AND +tournament_id IS NULL"
                                     " UNION ALL SELECT match_id FROM match_records"
                                     " WHERE checksum = ? AND tournament_id IS NULL");
    query_bind_int(&query, (int64_t)hashes.identity);
    query_bind_int(&query, (int64_t)hashes.checksum);
    bool ok = true;
    while (ok && *id == 0 && query_next(&query)) {
        int64_t candidate = query_int64(&query);
        bool is_sound = false;
        ok = store_check_sound(store, candidate, &is_sound, err);
        *id = is_sound ? 0 : candidate;
    }
    return query_finish(&query, err) && ok;
}

static bool check_was_same(Store *store, int64_t id, const Match *match, bool *was_same,
                           Error *err) {
    StoredHashes hashes = record_hashes(match);
    Query query = query_start(store, "SELECT (identity = ? AND ending = ?) OR checksum = ?"
                                     " FROM match_records WHERE match_id = ?");
    query_bind_int(&query, (int64_t)hashes.identity);
    query_bind_text(&query, ending_name(match->ending));
    query_bind_int(&query, (int64_t)hashes.checksum);
    query_bind_int(&query, id);
    *was_same = query_next(&query) && query_int(&query);
    return query_finish(&query, err);
}

bool lineage_replace(Store *store, int64_t old_id, Match *match, Error *err) {
    static const char vacate[] = "UPDATE match_records SET slot = NULL WHERE match_id = ?";
    static const char inherit[] =
        "UPDATE match_records SET parent = ?2 WHERE parent = ?1 AND" AGREES_WITH_PARENT;
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool was_same = false;
    if (!check_was_same(store, old_id, match, &was_same, err)) {
        return store_end(store, false, err);
    }
    if (was_same) {
        return store_end(store, store_overwrite(store, old_id, match, err), err);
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
