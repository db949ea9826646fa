#include "render/site/summary.h"

#include <glib.h>

#include "analyze/results/census.h"
#include "schema/match/lead.h"
#include "schema/match/result.h"

/* On a store with no observer: the scan that writes the pages names each unreadable match. */
static bool make_standings(SiteSummary *summary, const Selection *selection, Error *err) {
    Selection quiet = {store_open(store_path(selection->store), STORE_READ, err), selection->ids};
    int64_t bad_count = 0;
    bool ok = quiet.store && standings_compute(&summary->overall, &quiet, &bad_count, err) &&
              standings_by_setting(&summary->by_setting, &quiet, &bad_count, err);
    store_close(quiet.store);
    return ok && (summary->overall.count > 0 ||
                  FAIL(err, "no finished match that can be read is selected; a branch counts "
                            "only when named by its own id"));
}

bool site_summary_start(SiteSummary *summary, const Selection *selection, bool shows_private,
                        Error *err) {
    if (!make_standings(summary, selection, err)) {
        return false;
    }
    summary->players = calloc((size_t)summary->overall.count, sizeof *summary->players);
    if (!summary->players) {
        return FAIL_MEMORY(err);
    }
    for (int row = 0; row < summary->overall.count; row++) {
        SitePlayer *player = &summary->players[row];
        player->standing = &summary->overall.rows[row];
        if (shows_private) {
            g_strlcpy(player->name, player->standing->player, sizeof player->name);
        } else {
            public_name(player->standing->player, player->name);
        }
        profile_init(&player->profile, player->name);
    }
    return true;
}

const SitePlayer *site_summary_find(const SiteSummary *summary, const char *stored_name) {
    int number = name_index_find(&summary->overall.players, stored_name);
    return number == NAME_NOT_FOUND ? NULL : &summary->players[number];
}

bool site_summary_covers(const SiteSummary *summary, const Match *original) {
    /* A match may have been finished since the standings were made, by a player new to them. */
    bool is_covered = match_is_counted(original);
    for (int seat = 0; is_covered && seat < original->settings.seats; seat++) {
        is_covered = site_summary_find(summary, original->seats[seat].player) != NULL;
    }
    return is_covered;
}

static SiteSeat summarize_seat(const Match *match, int seat, int player, const SeatRoles *roles) {
    SiteSeat summary = {.player = player,
                        .place = 1,
                        .score = match->seats[seat].score,
                        .margin = result_margin(match, seat),
                        .outcome = match_outcome(match, seat),
                        .has_fault = match->seats[seat].fault != NULL};
    for (int other = 0; other < match->settings.seats; other++) {
        summary.place += match->seats[other].rank < match->seats[seat].rank;
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        summary.roles[role] = roles->verdicts[role] == VERDICT_YES;
    }
    return summary;
}

static bool add_match(SiteSummary *summary, const Match *match, const Analysis *analysis,
                      Error *err) {
    LeadChanges leads = {0};
    bool ok = lead_changes_find(match, &leads, err);
    SiteMatch added = {.id = match->id,
                       .shape = settings_shape(&match->settings),
                       .rounds = match->rounds,
                       .first_seat = summary->seats.count,
                       .comeback = result_comeback(match),
                       .lead_changes = MAX(0, (int)leads.count - 1)};
    ARRAY_DESTROY(&leads);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        added.points_taken += analysis->roles[seat].points_taken;
    }
    return ok && (ARRAY_PUSH(&summary->matches, added) || FAIL_MEMORY(err));
}

bool site_summary_add(SiteSummary *summary, const Match *original, const Match *shown,
                      const Analysis *analysis, const ProfileReading *reading, Error *err) {
    size_t match = summary->matches.count;
    bool ok = add_match(summary, shown, analysis, err);
    for (int seat = 0; ok && seat < shown->settings.seats; seat++) {
        int number = name_index_find(&summary->overall.players, original->seats[seat].player);
        SitePlayer *player = &summary->players[number];
        const SeatRoles *roles = &analysis->roles[seat];
        /* A profile takes all of a player's seats at once. */
        bool is_first_seat =
            player->games.count == 0 || player->games.items[player->games.count - 1].match != match;
        ok = (!is_first_seat || profile_add(&player->profile, shown, analysis, reading, err)) &&
             ((ARRAY_PUSH(&summary->seats, summarize_seat(shown, seat, number, roles)) &&
               ARRAY_PUSH(&player->games, (SiteGame){match, seat})) ||
              FAIL_MEMORY(err));
    }
    return ok;
}

void site_summary_finish(SiteSummary *summary) {
    for (int i = 0; i < summary->overall.count; i++) {
        profile_finish(&summary->players[i].profile);
    }
}

void site_summary_destroy(SiteSummary *summary) {
    for (int i = 0; summary->players && i < summary->overall.count; i++) {
        ARRAY_DESTROY(&summary->players[i].games);
        profile_destroy(&summary->players[i].profile);
    }
    free(summary->players);
    ARRAY_DESTROY(&summary->matches);
    ARRAY_DESTROY(&summary->seats);
    standings_list_destroy(&summary->by_setting);
    standings_destroy(&summary->overall);
}
