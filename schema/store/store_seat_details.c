/* How each player was run: a bot's folder and clock, and how a branch started it. */
#include "schema/store/store_parts.h"

static bool has_details(const Seat *seat) {
    const BotLog *log = &seat->log;
    return seat->directory || seat->seed != NO_SEED || seat->has_caught_up || log->start_ms ||
           log->move_ms || log->bank_ms || log->killed_after_ms;
}

bool store_seat_details_save(Store *store, const Match *match, Error *err) {
    Query query = query_start(store, "INSERT INTO seat_details VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        if (has_details(seat)) {
            query_bind_int(&query, match->id);
            query_bind_int(&query, i);
            query_bind_text(&query, seat->directory);
            query_bind_int_or_null(&query, seat->seed, NO_SEED);
            query_bind_int(&query, seat->has_caught_up);
            query_bind_int(&query, seat->log.start_ms);
            query_bind_int(&query, seat->log.move_ms);
            query_bind_int(&query, seat->log.bank_ms);
            query_bind_int(&query, seat->log.killed_after_ms);
            query_run(&query);
        }
    }
    return query_finish(&query, err);
}

static bool take_details(Query *query, Match *match, Error *err) {
    int number = query_int(query);
    if (number < 0 || number >= match->settings.seats) {
        return FAIL(err, "it has details of seat %d, which it lacks", number);
    }
    Seat *seat = &match->seats[number];
    BotLog *log = &seat->log;
    const char *directory = query_text(query);
    seat->seed = query_int64_or(query, NO_SEED);
    seat->has_caught_up = query_int(query);
    log->start_ms = query_int(query);
    log->move_ms = query_int(query);
    log->bank_ms = query_int(query);
    log->killed_after_ms = query_int(query);
    if (seat->seed < NO_SEED || log->start_ms < 0 || log->move_ms < 0 || log->bank_ms < 0 ||
        log->killed_after_ms < 0) {
        return FAIL(err, "seat %d has a negative seed or time", number);
    }
    return match_set_directory(match, number, directory, err);
}

bool store_seat_details_load(Store *store, Match *match, Error *err) {
    Query query = query_start(store, "SELECT seat, directory, seed, has_caught_up, start_ms,"
                                     " move_ms, bank_ms, killed_after_ms"
                                     " FROM seat_details WHERE match_id = ?");
    query_bind_int(&query, match->id);
    bool ok = true;
    while (ok && query_next(&query)) {
        ok = take_details(&query, match, err);
    }
    return query_finish(&query, err) && ok;
}
