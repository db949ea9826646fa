/* Adding, extending and deleting a match. */
#include <inttypes.h>

#include "schema/store/checksum.h"
#include "schema/store/store_parts.h"
#include "schema/store/tournaments.h"

/* Binds rounds, ending, fingerprint, identity and checksum: all that changes as a match grows. */
static void bind_progress(Query *query, const Match *match, StoredHashes hashes) {
    query_bind_int(query, match->rounds);
    query_bind_text(query, ending_name(match->ending));
    query_bind_int(query, (int64_t)match->fingerprint);
    query_bind_int(query, (int64_t)hashes.identity);
    query_bind_int(query, (int64_t)hashes.checksum);
}

/* With no id, the match gets the next. */
static bool insert_record(Store *store, Match *match, StoredHashes hashes, Error *err) {
    const TournamentSlot *scheduled = &match->scheduled;
    if (scheduled->tournament && !tournament_register(store, scheduled->tournament, err)) {
        return false;
    }
    Query query = query_start(
        store,
        "INSERT INTO match_records (rounds, ending, fingerprint, identity, checksum,"
        " size, rules, seats, robots, stall, max_rounds, seed, tournament_id, slot, game,"
        " parent, branch_round, recorded_at, recorded_by, match_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
        " (SELECT tournament_id FROM tournament_records WHERE name = ?), ?, ?, ?, ?, ?, ?, ?)");
    bind_progress(&query, match, hashes);
    query_bind_int(&query, match->settings.size);
    query_bind_int(&query, match->settings.rules);
    query_bind_int(&query, match->settings.seats);
    query_bind_int(&query, match->settings.robots);
    query_bind_int_or_null(&query, match->settings.stall, NO_LIMIT);
    query_bind_int_or_null(&query, match->settings.max_rounds, NO_LIMIT);
    query_bind_int_or_null(&query, match->settings.seed, NO_SEED);
    query_bind_text(&query, scheduled->tournament);
    if (scheduled->tournament) {
        query_bind_int(&query, scheduled->slot);
    } else {
        query_bind_text(&query, NULL);
    }
    query_bind_int_or_null(&query, scheduled->game, 0);
    query_bind_int_or_null(&query, match->parent, 0);
    query_bind_int_or_null(&query, match->branch_round, NO_ROUND);
    query_bind_int(&query, match->recorded_at);
    query_bind_text(&query, match->recorded_by);
    query_bind_int_or_null(&query, match->id, 0);
    if (!query_execute(&query, err)) {
        return false;
    }
    match->id = sqlite3_last_insert_rowid(store->db);
    match->stored_rounds = NO_ROUND;
    return true;
}

/* Removes the parts of a match that change as it grows past `round`; with NO_ROUND, all of them. */
static bool forget_after(Store *store, int64_t id, int round, Error *err) {
    static const char *const rewritten[] = {
        "DELETE FROM bot_logs WHERE match_id = ?",
        "DELETE FROM checkpoints WHERE match_id = ?",
        "DELETE FROM score_runs WHERE match_id = ?",
        "DELETE FROM result_checksums WHERE match_id = ?",
        "DELETE FROM seat_details WHERE match_id = ?",
        "DELETE FROM seat_records WHERE match_id = ?",
    };
    static const char later_notes[] =
        "DELETE FROM note_records WHERE match_id = ?1 AND (?2 < 0 OR round > ?2)";
    bool ok = analysis_forget(store, id, err) && experiments_forget(store, id, err);
    for (int i = 0; ok && i < COUNT_OF(rewritten); i++) {
        ok = sql_run_for_id(store, rewritten[i], id, err);
    }
    return ok && sql_run_for_pair(store, later_notes, id, round, err) &&
           store_moves_forget_after(store, id, round, err);
}

static bool update_record(Store *store, const Match *match, StoredHashes hashes, Error *err) {
    Query query = query_start(store, "UPDATE match_records SET rounds = ?, ending = ?,"
                                     " fingerprint = ?, identity = ?, checksum = ?"
                                     " WHERE match_id = ?");
    bind_progress(&query, match, hashes);
    query_bind_int(&query, match->id);
    return query_execute(&query, err) &&
           (sqlite3_changes(store->db) == 1 ||
            FAIL(err, "match %" PRId64 " was deleted while it was being recorded", match->id)) &&
           forget_after(store, match->id, match->stored_rounds, err);
}

static bool save_seats(Store *store, const Match *match, Error *err) {
    Query query = query_start(store, "INSERT INTO seat_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        query_bind_int(&query, match->id);
        query_bind_int(&query, i);
        query_bind_text(&query, seat->player);
        query_bind_text(&query, seat->definition);
        query_bind_int_or_null(&query, seat->joined_after, NO_ROUND);
        query_bind_text(&query, seat->fault);
        query_bind_int_or_null(&query, seat->fault ? seat->fault_round : NO_ROUND, NO_ROUND);
        query_bind_int(&query, seat->score);
        query_bind_real(&query, match_rank(match, i));
        query_run(&query);
    }
    return query_finish(&query, err);
}

static bool save_checkpoints(Store *store, const Match *match, Error *err) {
    Query query = query_start(store, "INSERT INTO checkpoints VALUES (?, ?)");
    query_bind_int(&query, match->id);
    query_bind_blob(&query, match->checkpoints.items, match->checkpoints.count);
    return query_execute(&query, err);
}

static bool save_result_checksums(Store *store, const Match *match, StoredHashes hashes,
                                  Error *err) {
    Query query = query_start(store, "INSERT INTO result_checksums VALUES (?, ?, ?)");
    query_bind_int(&query, match->id);
    query_bind_int(&query, (int64_t)summary_checksum(match, hashes));
    query_bind_int(&query, (int64_t)scores_checksum(match));
    return query_execute(&query, err);
}

static bool save_parts(Store *store, Match *match, bool is_new, Error *err) {
    StoredHashes hashes = record_hashes(match);
    return (is_new ? insert_record(store, match, hashes, err)
                   : update_record(store, match, hashes, err)) &&
           save_seats(store, match, err) && store_seat_details_save(store, match, err) &&
           store_moves_save(store, match, err) && store_scores_save(store, match, err) &&
           save_checkpoints(store, match, err) &&
           save_result_checksums(store, match, hashes, err) &&
           store_bot_logs_save(store, match, err);
}

bool store_save(Store *store, Match *match, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    int64_t old_id = match->id;
    if (!store_end(store, save_parts(store, match, old_id == 0, err), err)) {
        match->id = old_id;
        return false;
    }
    match->stored_rounds = match->rounds;
    return true;
}

bool store_overwrite(Store *store, int64_t id, Match *match, Error *err) {
    match->id = id;
    bool ok = forget_after(store, id, NO_ROUND, err) &&
              sql_run_for_id(store, "DELETE FROM match_records WHERE match_id = ?", id, err) &&
              save_parts(store, match, true, err);
    match->stored_rounds = match->rounds;
    return ok;
}

bool store_delete(Store *store, int64_t id, Error *err) {
#define LAST_OF_ITS_TOURNAMENT                                                                     \
    "(SELECT tournament_id FROM match_records m WHERE match_id = ?1 AND NOT EXISTS"                \
    " (SELECT 1 FROM match_records WHERE tournament_id = m.tournament_id AND match_id != ?1))"
    static const char *const steps[] = {
        ("DELETE FROM tournament_terms WHERE tournament_id = " LAST_OF_ITS_TOURNAMENT),
        ("DELETE FROM tournament_records WHERE tournament_id = " LAST_OF_ITS_TOURNAMENT),
        "UPDATE match_records SET parent = NULL WHERE parent = ?",
        "DELETE FROM match_records WHERE match_id = ?",
    };
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool ok = forget_after(store, id, NO_ROUND, err);
    for (int i = 0; ok && i < COUNT_OF(steps); i++) {
        ok = sql_run_for_id(store, steps[i], id, err);
    }
    return store_end(store, ok, err);
}
