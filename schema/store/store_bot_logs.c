/* Bots' notes, thinking times and standard error as they are stored. */
#include <string.h>

#include "schema/store/store_parts.h"

enum { LEB128_BITS = 7, LEB128_MORE = 0x80 };

static bool save_notes(Store *store, const Match *match, int seat, Error *err) {
    const BotLog *log = &match->seats[seat].log;
    Query query = query_start(store, "INSERT INTO note_records VALUES (?, ?, ?, ?)");
    for (size_t i = 0; i < log->notes.count; i++) {
        if (log->notes.items[i].round > match->stored_rounds) {
            query_bind_int(&query, match->id);
            query_bind_int(&query, seat);
            query_bind_int(&query, log->notes.items[i].round);
            query_bind_text(&query, log->notes.items[i].text);
            query_run(&query);
        }
    }
    return query_finish(&query, err);
}

static bool save_log(Store *store, const Match *match, int seat, Error *err) {
    const BotLog *log = &match->seats[seat].log;
    Buffer packed = {0};
    int64_t total = 0;
    uint32_t longest = 0;
    for (size_t i = 0; i < log->thinking.count; i++) {
        uint32_t rest = log->thinking.items[i];
        total += rest;
        longest = rest > longest ? rest : longest;
        for (; rest >= LEB128_MORE; rest >>= LEB128_BITS) {
            buffer_add_char(&packed, (char)(rest | LEB128_MORE));
        }
        buffer_add_char(&packed, (char)rest);
    }
    bool ok = !packed.failed || FAIL_MEMORY(err);
    if (ok) {
        Query query = query_start(store, "INSERT INTO bot_logs VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        query_bind_int(&query, match->id);
        query_bind_int(&query, seat);
        query_bind_int(&query, total);
        query_bind_int(&query, longest);
        query_bind_int(&query, log->dropped_note_bytes);
        query_bind_int(&query, log->dropped_error_bytes);
        query_bind_blob(&query, packed.bytes, packed.length);
        query_bind_blob(&query, log->standard_error.bytes, log->standard_error.length);
        ok = query_execute(&query, err);
    }
    buffer_destroy(&packed);
    return ok;
}

bool store_bot_logs_save(Store *store, const Match *match, Error *err) {
    bool ok = true;
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        if (log->thinking.count > 0 || log->standard_error.length > 0 || log->notes.count > 0) {
            ok = save_log(store, match, seat, err) && save_notes(store, match, seat, err);
        }
    }
    return ok;
}

static bool unpack_thinking(BotLog *log, const uint8_t *bytes, size_t length, Error *err) {
    uint32_t value = 0;
    int shift = 0;
    for (size_t i = 0; i < length && shift < 32; i++) {
        value |= (uint32_t)(bytes[i] & (LEB128_MORE - 1)) << shift;
        shift += LEB128_BITS;
        if (bytes[i] < LEB128_MORE) {
            if (!ARRAY_PUSH(&log->thinking, value)) {
                return FAIL_MEMORY(err);
            }
            value = 0;
            shift = 0;
        }
    }
    return shift == 0 || FAIL(err, "its thinking times cannot be read");
}

static bool take_log(Query *query, BotLog *log, Error *err) {
    log->dropped_note_bytes = query_int64(query);
    log->dropped_error_bytes = query_int64(query);
    size_t length = 0;
    const void *bytes = query_bytes(query, &length);
    buffer_append(&log->standard_error, bytes, length);
    bytes = query_bytes(query, &length);
    return (!log->standard_error.failed || FAIL_MEMORY(err)) &&
           unpack_thinking(log, bytes, length, err);
}

static bool take_note(Query *query, BotLog *log, Error *err) {
    int round = query_int(query);
    if (log->notes.count > 0 && round <= log->notes.items[log->notes.count - 1].round) {
        return FAIL(err, "its notes are out of order");
    }
    const char *text = query_text(query);
    char *copy = strdup(text ? text : "");
    if (!copy || !ARRAY_PUSH(&log->notes, (Note){round, copy})) {
        free(copy);
        return FAIL_MEMORY(err);
    }
    return true;
}

/* Gives each row to `take`, with the log of the seat in its first column. */
static bool load_by_seat(Store *store, const char *sql, Match *match,
                         bool (*take)(Query *, BotLog *, Error *), Error *err) {
    Query query = query_start(store, sql);
    query_bind_int(&query, match->id);
    bool ok = true;
    while (ok && query_next(&query)) {
        int seat = query_int(&query);
        ok = seat >= 0 && seat < match->settings.seats
                 ? take(&query, &match->seats[seat].log, err)
                 : FAIL(err, "it has a bot's log for seat %d, which it lacks", seat);
    }
    return query_finish(&query, err) && ok;
}

bool store_bot_logs_load(Store *store, Match *match, Error *err) {
    return load_by_seat(store,
                        "SELECT seat, dropped_note_bytes, dropped_error_bytes, standard_error,"
                        " thinking FROM bot_logs WHERE match_id = ? ORDER BY seat",
                        match, take_log, err) &&
           load_by_seat(store,
                        "SELECT seat, round, note FROM note_records WHERE match_id = ?"
                        " ORDER BY seat, round",
                        match, take_note, err);
}
