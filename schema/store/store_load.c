/* Reading a match back. Nothing in the file is trusted: every number is checked before use. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "schema/store/checksum.h"
#include "schema/store/store_parts.h"

/* No checksum covers where a match comes from, but its columns must agree with each other. */
static bool take_origin(Query *query, Match *match, Error *err) {
    const char *tournament = query_text(query);
    if (tournament && !(match->scheduled.tournament = strdup(tournament))) {
        return FAIL_MEMORY(err);
    }
    match->scheduled.slot = query_int64(query);
    match->scheduled.game = query_int(query);
    match->parent = query_int64(query);
    match->branch_round = query_int_or(query, NO_ROUND);
    match->recorded_at = query_int64(query);
    const char *version = query_text(query);
    snprintf(match->recorded_by, sizeof match->recorded_by, "%s", version ? version : "");
    if (!query_int(query)) {
        return FAIL(err, "its tournament, its place in one or its branch round has changed");
    }
    return (match->branch_round >= NO_ROUND && match->branch_round <= match->rounds) ||
           FAIL(err, "it branches at round %d, which it lacks", match->branch_round);
}

static bool take_record(Query *query, Match *match, StoredHashes *hashes, Error *err) {
    Settings settings;
    settings.size = query_int(query);
    settings.rules = query_int(query);
    settings.seats = query_int(query);
    settings.robots = query_int(query);
    settings.stall = query_int_or(query, NO_LIMIT);
    settings.max_rounds = query_int_or(query, NO_LIMIT);
    settings.seed = query_int64_or(query, NO_SEED);
    if (!match_init(match, &settings, err)) {
        return false;
    }
    int rounds = query_int(query);
    if (rounds < 0 || rounds > MAX_ROUNDS ||
        (int64_t)rounds * settings_all_robots(&settings) > MAX_MOVES) {
        return FAIL(err, "its %d rounds are outside the limits", rounds);
    }
    match->rounds = match->stored_rounds = rounds;
    const char *ending = query_text(query);
    if (!ending || !ending_parse(ending, &match->ending)) {
        return FAIL(err, "its ending is unknown");
    }
    match->fingerprint = (uint64_t)query_int64(query);
    hashes->identity = (uint64_t)query_int64(query);
    hashes->checksum = (uint64_t)query_int64(query);
    return take_origin(query, match, err);
}

/* Seats with no record are what damage leaves; deleting a match takes both. */
static bool fail_without_record(Store *store, int64_t id, bool *is_missing, Error *err) {
    Query query = query_start(store, "SELECT 1 FROM seat_records WHERE match_id = ?");
    query_bind_int(&query, id);
    *is_missing = !query_next(&query);
    return query_finish(&query, err) && FAIL(err, "its record is lost");
}

static bool load_record(Store *store, int64_t id, Match *match, StoredHashes *hashes,
                        bool *is_missing, Error *err) {
    Query query = query_start(
        store, "SELECT size, rules, seats, robots, stall, max_rounds, seed, rounds, ending,"
               " fingerprint, identity, checksum,"
               " (SELECT name FROM tournament_records WHERE tournament_id = m.tournament_id),"
               " slot, game, parent, branch_round, recorded_at, recorded_by,"
               " (tournament_id IS NULL) = (slot IS NULL) AND"
               " iif(branch_round IS NULL, parent IS NULL, tournament_id IS NULL)"
               " FROM match_records m WHERE match_id = ?");
    query_bind_int(&query, id);
    bool has_row = query_next(&query);
    bool ok = has_row && take_record(&query, match, hashes, err);
    match->id = id;
    if (!query_finish(&query, err)) {
        return false;
    }
    return has_row ? ok : fail_without_record(store, id, is_missing, err);
}

static bool take_seat(Query *query, Match *match, int number, Error *err) {
    if (number >= match->settings.seats || query_int(query) != number) {
        return FAIL(err, "its seats are not numbered 0 to %d", match->settings.seats - 1);
    }
    Seat *seat = &match->seats[number];
    const char *player = query_text(query);
    const char *definition = query_text(query);
    seat->joined_after = query_int_or(query, NO_ROUND);
    const char *fault = query_text(query);
    int fault_round = query_int(query);
    seat->score = query_int(query);
    seat->rank = query_real(query);
    if (seat->joined_after < NO_ROUND || seat->joined_after > match->rounds || fault_round < 0 ||
        fault_round > MAX_ROUNDS) {
        return FAIL(err, "seat %d joins or faults in a round that the match lacks", number);
    }
    return match_set_player(match, number, player ? player : "", definition, err) &&
           (!fault || match_set_fault(match, number, fault_round, fault, err));
}

static bool load_seats(Store *store, Match *match, Damage *damage, Error *err) {
    Query query = query_start(store, "SELECT seat, player, definition, joined_after, fault,"
                                     " fault_round, score, rank FROM seat_records"
                                     " WHERE match_id = ? ORDER BY seat");
    query_bind_int(&query, match->id);
    bool ok = true;
    int count = 0;
    while (ok && query_next(&query)) {
        ok = take_seat(&query, match, count++, err);
    }
    ok = query_finish(&query, err) && ok &&
         (count == match->settings.seats || FAIL(err, "seat %d is missing", count));
    for (int seat = 0; ok && seat < count; seat++) {
        if (match->seats[seat].rank != match_rank(match, seat)) {
            damage_note(damage, NO_ROUND, "the rank of seat %d does not follow from the scores",
                        seat);
        }
    }
    return ok;
}

static bool load_checkpoints(Store *store, Match *match, Error *err) {
    Query query = query_start(store, "SELECT bytes FROM checkpoints WHERE match_id = ?");
    query_bind_int(&query, match->id);
    size_t length = 0;
    const void *bytes = query_next(&query) ? query_bytes(&query, &length) : "";
    bool ok = (length == (size_t)match->rounds + 1 ||
               FAIL(err, "its checkpoints do not cover its %d rounds", match->rounds)) &&
              (ARRAY_RESERVE(&match->checkpoints, length) || FAIL_MEMORY(err));
    if (ok) {
        memcpy(match->checkpoints.items, bytes, length);
        match->checkpoints.count = length;
    }
    return query_finish(&query, err) && ok;
}

static bool load_play(Store *store, Match *match, const StoredHashes *hashes, Damage *damage,
                      Error *err) {
    if (!load_checkpoints(store, match, err) || !store_moves_load(store, match, damage, err)) {
        return false;
    }
    StoredHashes found = record_hashes(match);
    if (found.identity != hashes->identity) {
        damage_note(damage, NO_ROUND, "its settings, names, starts, moves or faults have changed");
    } else if (found.checksum != hashes->checksum) {
        damage_note(damage, NO_ROUND, "its results have changed");
    }
    return true;
}

static bool agrees_with_result_checksums(Store *store, const Match *match, LoadParts parts,
                                         const StoredHashes *hashes, bool *agrees, Error *err) {
    Query query =
        query_start(store, "SELECT summary, scores FROM result_checksums WHERE match_id = ?");
    query_bind_int(&query, match->id);
    *agrees = query_next(&query) &&
              (uint64_t)query_int64(&query) == summary_checksum(match, *hashes) &&
              (!(parts & LOAD_SCORES) || (uint64_t)query_int64(&query) == scores_checksum(match));
    return query_finish(&query, err);
}

/* The result checksums are only a short cut. Where they are missing or differ, the play decides. */
static bool check_results(Store *store, Match *match, LoadParts parts, const StoredHashes *hashes,
                          Damage *damage, Error *err) {
    bool agrees = false;
    if (!agrees_with_result_checksums(store, match, parts, hashes, &agrees, err)) {
        return false;
    }
    bool ok = agrees || (((parts & LOAD_SCORES) || store_scores_load(store, match, err)) &&
                         load_play(store, match, hashes, damage, err));
    ARRAY_DESTROY(&match->moves);
    ARRAY_DESTROY(&match->checkpoints);
    if (!(parts & LOAD_SCORES)) {
        ARRAY_DESTROY(&match->score_changes);
    }
    return ok;
}

bool store_load_damaged(Store *store, int64_t id, LoadParts parts, Match *match, Damage *damage,
                        Error *err) {
    *match = (Match){0};
    *damage = (Damage){.round = NO_ROUND};
    if (!store_begin_read(store, err)) {
        return false;
    }
    StoredHashes hashes = {0};
    bool is_missing = false;
    bool ok = load_record(store, id, match, &hashes, &is_missing, err) &&
              load_seats(store, match, damage, err) && store_seat_details_load(store, match, err) &&
              (!(parts & LOAD_SCORES) || store_scores_load(store, match, err)) &&
              ((parts & LOAD_PLAY) == LOAD_PLAY
                   ? load_play(store, match, &hashes, damage, err)
                   : check_results(store, match, parts, &hashes, damage, err)) &&
              (!(parts & LOAD_LOGS) || store_bot_logs_load(store, match, err));
    if (store_end(store, ok, err)) {
        return true;
    }
    if (err->is_system) {
        return false;
    }
    return is_missing ? FAIL(err, "there is no match %" PRId64 " in %s", id, store->path)
                      : FAIL_IN(err, "match %" PRId64 " cannot be read", id);
}

bool store_load(Store *store, int64_t id, LoadParts parts, Match *match, Error *err) {
    Damage damage;
    return store_load_damaged(store, id, parts, match, &damage, err) &&
           (!damage.is_damaged ||
            FAIL(err,
                 "match %" PRId64 " is damaged: %s; 'rect replay verify %" PRId64 "' says where",
                 id, damage.what, id));
}

bool store_load_if_sound(Store *store, int64_t id, LoadParts parts, Match *match, bool *is_sound,
                         Error *err) {
    *is_sound = store_load(store, id, parts, match, err);
    return *is_sound || !err->is_system;
}

bool store_check_sound(Store *store, int64_t id, bool *is_sound, Error *err) {
    Match match;
    bool ok = store_load_if_sound(store, id, LOAD_ALL, &match, is_sound, err);
    match_destroy(&match);
    return ok;
}
