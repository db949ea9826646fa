/* As with a match, nothing read back is trusted: callers index by these seats and rounds. */
#include "schema/store/store_analyses.h"

#include <math.h>

#include "common/hash.h"
#include "schema/store/store_parts.h"

enum { HUNDREDTHS = 100, NO_DISTANCE = -1 };

/* In the order in which take_roles reads them and save_roles binds them. */
#define ROLE_COLUMNS                                                                               \
    "chaser, chaser_round, counter_chaser, counter_chaser_round, counter_counter_chaser,"          \
    " counter_counter_chaser_round, evader, evader_round, chases, chase_began, chase_share,"       \
    " chases_suffered, chases_answered, reaction_rounds, resumed, halts_faced, halts_prowled,"     \
    " points_taken, points_lost, chases_evaded, stop_share, counter_stop_share, prowl_share,"      \
    " evade_share, loop_share"

void analysis_destroy(Analysis *analysis) {
    ARRAY_DESTROY(&analysis->episodes);
}

static int64_t to_hundredths(double value) {
    return isnan(value) ? NO_DISTANCE : llround(value * HUNDREDTHS);
}

int64_t analysis_roles_checksum(const Analysis *analysis, int seats) {
    uint64_t hash = 0;
    for (const SeatRoles *roles = analysis->roles; roles < analysis->roles + seats; roles++) {
        const int counts[] = {roles->chases,          roles->chase_began,   roles->chases_suffered,
                              roles->chases_answered, roles->resumed,       roles->chases_evaded,
                              roles->halts_faced,     roles->halts_prowled, roles->points_taken,
                              roles->points_lost};
        const double reals[] = {
            roles->chase_share, roles->stop_share, roles->counter_stop_share, roles->prowl_share,
            roles->evade_share, roles->loop_share, roles->reaction_rounds};
        for (int role = 0; role < ROLE_COUNT; role++) {
            hash = hash_integer(hash_integer(hash, roles->verdicts[role]),
                                roles->example_rounds[role]);
        }
        for (int i = 0; i < COUNT_OF(counts); i++) {
            hash = hash_integer(hash, counts[i]);
        }
        for (int i = 0; i < COUNT_OF(reals); i++) {
            hash = hash_integer(hash, to_hundredths(reals[i] * HUNDREDTHS));
        }
    }
    return (int64_t)hash;
}

int64_t analysis_episodes_checksum(const Analysis *analysis) {
    uint64_t hash = 0;
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        const int64_t fields[] = {episode->kind,
                                  episode->seat,
                                  episode->robot,
                                  episode->first_round,
                                  episode->last_round,
                                  episode->target_seat,
                                  episode->target_robot,
                                  to_hundredths(episode->confidence),
                                  to_hundredths(episode->distance),
                                  episode->painted_over,
                                  episode->points_taken};
        for (int field = 0; field < COUNT_OF(fields); field++) {
            hash = hash_integer(hash, fields[field]);
        }
    }
    return (int64_t)hash;
}

/* A stored analysis on its way in. */
typedef struct {
    AnalysisKey key;
    int robots;
    int64_t roles_checksum, episodes_checksum;
    bool is_sound;
} Reading;

static bool is_within(int value, int low, int high) {
    return value >= low && value <= high;
}

static bool is_share(double value) {
    return value >= 0 && value <= 1;
}

/* Two look-ups by key, since stale statistics can make SQLite scan a table in a join. */
static bool load_heading(Store *store, Reading *reading, Error *err) {
    Query query = query_start(store, "SELECT roles_checksum, episodes_checksum FROM analyses"
                                     " WHERE match_id = ? AND detector = ?");
    query_bind_int(&query, reading->key.id);
    query_bind_text(&query, reading->key.detector);
    bool is_kept = query_next(&query);
    if (is_kept) {
        reading->roles_checksum = query_int64(&query);
        reading->episodes_checksum = query_int64(&query);
    }
    if (!query_finish(&query, err)) {
        return false;
    }
    query = query_start(
        store, "SELECT seats, robots, rounds, fingerprint FROM match_records WHERE match_id = ?");
    query_bind_int(&query, reading->key.id);
    if (is_kept && query_next(&query)) {
        reading->key.seats = query_int(&query);
        reading->robots = query_int(&query);
        reading->key.rounds = query_int(&query);
        reading->key.fingerprint = (uint64_t)query_int64(&query);
        reading->is_sound = is_within(reading->key.seats, 1, MAX_SEATS);
    }
    return query_finish(&query, err);
}

/* False if the row cannot be true of a match of this many rounds. */
static bool take_roles(Query *query, int rounds, SeatRoles *roles) {
    bool is_sound = true;
    for (int role = 0; role < ROLE_COUNT; role++) {
        int verdict = query_int_or(query, VERDICT_UNTESTED);
        roles->verdicts[role] = verdict;
        roles->example_rounds[role] = query_int_or(query, NO_ROUND);
        is_sound = is_sound && is_within(verdict, VERDICT_UNTESTED, VERDICT_YES) &&
                   is_within(roles->example_rounds[role], NO_ROUND, rounds);
    }
    roles->chases = query_int(query);
    roles->chase_began = query_int_or(query, NO_ROUND);
    roles->chase_share = query_real(query);
    roles->chases_suffered = query_int(query);
    roles->chases_answered = query_int(query);
    roles->reaction_rounds = query_real(query);
    roles->resumed = query_int(query);
    roles->halts_faced = query_int(query);
    roles->halts_prowled = query_int(query);
    roles->points_taken = query_int(query);
    roles->points_lost = query_int(query);
    roles->chases_evaded = query_int(query);
    roles->stop_share = query_real(query);
    roles->counter_stop_share = query_real(query);
    roles->prowl_share = query_real(query);
    roles->evade_share = query_real(query);
    roles->loop_share = query_real(query);
    return is_sound && is_within(roles->chase_began, NO_ROUND, rounds) &&
           is_share(roles->chase_share) && is_share(roles->stop_share) &&
           is_share(roles->counter_stop_share) && is_share(roles->prowl_share) &&
           is_share(roles->evade_share) && is_share(roles->loop_share);
}

static bool load_roles(Store *store, Reading *reading, Analysis *analysis, Error *err) {
    Query query = query_start(store, "SELECT seat, " ROLE_COLUMNS
                                     " FROM role_records WHERE match_id = ? ORDER BY seat");
    query_bind_int(&query, reading->key.id);
    int seat = 0;
    for (; reading->is_sound && query_next(&query); seat++) {
        reading->is_sound = seat < reading->key.seats && query_int(&query) == seat &&
                            take_roles(&query, reading->key.rounds, &analysis->roles[seat]);
    }
    reading->is_sound = reading->is_sound && seat == reading->key.seats &&
                        analysis_roles_checksum(analysis, seat) == reading->roles_checksum;
    return query_finish(&query, err);
}

static bool take_episode(Query *query, const Reading *reading, Episode *episode) {
    int kind = query_int(query);
    episode->kind = kind;
    episode->seat = query_int(query);
    episode->robot = query_int(query);
    episode->first_round = query_int(query);
    episode->last_round = query_int(query);
    episode->target_seat = query_int_or(query, NO_TARGET);
    episode->target_robot = query_int_or(query, NO_TARGET);
    episode->confidence = query_real(query) / HUNDREDTHS;
    episode->distance = query_real(query) / HUNDREDTHS;
    episode->painted_over = query_int(query);
    episode->points_taken = query_int(query);

    int last_seat = reading->key.seats - 1;
    bool has_right_target =
        episode_kind_is_exact(kind)
            ? episode->target_seat == NO_TARGET && episode->target_robot == NO_TARGET
            : is_within(episode->target_seat, 0, last_seat) &&
                  is_within(episode->target_robot, 0, reading->robots - 1);
    return is_within(kind, 0, EPISODE_KIND_COUNT - 1) && has_right_target &&
           is_within(episode->seat, 0, last_seat) &&
           is_within(episode->robot, 0, reading->robots - 1) && episode->first_round >= 1 &&
           is_within(episode->last_round, episode->first_round, reading->key.rounds);
}

static bool load_episodes(Store *store, Reading *reading, Analysis *analysis, Error *err) {
    Query query = query_start(store, "SELECT kind, seat, robot, first_round, last_round,"
                                     " target_seat, target_robot, confidence, distance,"
                                     " painted_over, points_taken"
                                     " FROM episode_records WHERE match_id = ? ORDER BY number");
    query_bind_int(&query, reading->key.id);
    bool ok = true;
    while (ok && reading->is_sound && query_next(&query)) {
        Episode episode;
        reading->is_sound = take_episode(&query, reading, &episode);
        ok = ARRAY_PUSH(&analysis->episodes, episode) || FAIL_MEMORY(err);
    }
    reading->is_sound =
        reading->is_sound && analysis_episodes_checksum(analysis) == reading->episodes_checksum;
    return query_finish(&query, err) && ok;
}

bool store_load_analysis(Store *store, int64_t id, const char *detector, AnalysisParts parts,
                         Analysis *analysis, AnalysisKey *key, bool *is_found, Error *err) {
    *analysis = (Analysis){0};
    *is_found = false;
    if (!store_begin_read(store, err)) {
        return false;
    }
    Reading reading = {.key = {.id = id, .detector = detector}};
    bool ok =
        load_heading(store, &reading, err) &&
        (!reading.is_sound || load_roles(store, &reading, analysis, err)) &&
        (!reading.is_sound || parts == ROLES_ONLY || load_episodes(store, &reading, analysis, err));
    ok = store_end(store, ok, err);
    *is_found = ok && reading.is_sound;
    if (*is_found) {
        *key = reading.key;
    } else {
        analysis_destroy(analysis);
    }
    return ok;
}

static bool save_roles(Store *store, const AnalysisKey *key, const Analysis *analysis, Error *err) {
    Query query = query_start(store, "INSERT INTO role_records (match_id, seat, " ROLE_COLUMNS ")"
                                     " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
                                     " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (int seat = 0; seat < key->seats; seat++) {
        const SeatRoles *roles = &analysis->roles[seat];
        query_bind_int(&query, key->id);
        query_bind_int(&query, seat);
        for (int role = 0; role < ROLE_COUNT; role++) {
            query_bind_int_or_null(&query, roles->verdicts[role], VERDICT_UNTESTED);
            query_bind_int_or_null(&query, roles->example_rounds[role], NO_ROUND);
        }
        query_bind_int(&query, roles->chases);
        query_bind_int_or_null(&query, roles->chase_began, NO_ROUND);
        query_bind_real(&query, roles->chase_share);
        query_bind_int(&query, roles->chases_suffered);
        query_bind_int(&query, roles->chases_answered);
        query_bind_real(&query, roles->reaction_rounds);
        query_bind_int(&query, roles->resumed);
        query_bind_int(&query, roles->halts_faced);
        query_bind_int(&query, roles->halts_prowled);
        query_bind_int(&query, roles->points_taken);
        query_bind_int(&query, roles->points_lost);
        query_bind_int(&query, roles->chases_evaded);
        query_bind_real(&query, roles->stop_share);
        query_bind_real(&query, roles->counter_stop_share);
        query_bind_real(&query, roles->prowl_share);
        query_bind_real(&query, roles->evade_share);
        query_bind_real(&query, roles->loop_share);
        query_run(&query);
    }
    return query_finish(&query, err);
}

static bool save_episodes(Store *store, int64_t id, const Episodes *episodes, Error *err) {
    Query query = query_start(
        store, "INSERT INTO episode_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        query_bind_int(&query, id);
        query_bind_int(&query, (int64_t)i);
        query_bind_int(&query, episode->kind);
        query_bind_int(&query, episode->seat);
        query_bind_int(&query, episode->robot);
        query_bind_int(&query, episode->first_round);
        query_bind_int(&query, episode->last_round);
        query_bind_int_or_null(&query, episode->target_seat, NO_TARGET);
        query_bind_int_or_null(&query, episode->target_robot, NO_TARGET);
        query_bind_int(&query, to_hundredths(episode->confidence));
        query_bind_int_or_null(&query, to_hundredths(episode->distance), NO_DISTANCE);
        query_bind_int(&query, episode->painted_over);
        query_bind_int(&query, episode->points_taken);
        query_run(&query);
    }
    return query_finish(&query, err);
}

static bool save_heading(Store *store, const AnalysisKey *key, const Analysis *analysis,
                         Error *err) {
    Query query = query_start(store, "INSERT INTO analyses VALUES (?, ?, ?, ?, ?)");
    query_bind_int(&query, key->id);
    query_bind_text(&query, key->detector);
    query_bind_int(&query, (int64_t)analysis->episodes.count);
    query_bind_int(&query, analysis_roles_checksum(analysis, key->seats));
    query_bind_int(&query, analysis_episodes_checksum(analysis));
    return query_execute(&query, err);
}

static bool check_unchanged(Store *store, const AnalysisKey *key, bool *is_unchanged, Error *err) {
    Query query = query_start(
        store, "SELECT 1 FROM match_records WHERE match_id = ? AND rounds = ? AND fingerprint = ?");
    query_bind_int(&query, key->id);
    query_bind_int(&query, key->rounds);
    query_bind_int(&query, (int64_t)key->fingerprint);
    *is_unchanged = query_next(&query);
    return query_finish(&query, err);
}

bool analysis_forget(Store *store, int64_t id, Error *err) {
    return sql_run_for_id(store, "DELETE FROM episode_records WHERE match_id = ?", id, err) &&
           sql_run_for_id(store, "DELETE FROM role_records WHERE match_id = ?", id, err) &&
           sql_run_for_id(store, "DELETE FROM analyses WHERE match_id = ?", id, err);
}

bool store_save_analysis(Store *store, const AnalysisKey *key, const Analysis *analysis,
                         Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool is_unchanged = false;
    bool ok = check_unchanged(store, key, &is_unchanged, err);
    if (ok && is_unchanged) {
        ok = analysis_forget(store, key->id, err) && save_heading(store, key, analysis, err) &&
             save_roles(store, key, analysis, err) &&
             save_episodes(store, key->id, &analysis->episodes, err);
    }
    return store_end(store, ok, err);
}
