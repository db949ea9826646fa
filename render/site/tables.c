#include "render/site/tables.h"

#include <inttypes.h>
#include <math.h>

/* With more columns than this, the names above the matrix stand on end. */
enum { MAX_LEVEL_HEADINGS = 9 };

#define STANDING_HEADINGS                                                                          \
    "<th>Mean rank</th><th>Games</th><th>Won</th><th>Tied</th><th>Lost</th><th>Faults</th>"        \
    "<th>Mean score</th><th>Rating</th>"

static void write_count(const Html *html, const SitePlayer *player, GameFilter filter,
                        int64_t count) {
    if (count == 0) {
        buffer_add(html->out, "<td class=\"detail\">0</td>");
        return;
    }
    buffer_add(html->out, "<td>");
    html_open_games_link(html, player, filter);
    buffer_printf(html->out, "%" PRId64 "</a></td>", count);
}

static void write_estimate(const Html *html, const SitePlayer *player, GameFilter filter,
                           double value, Interval interval, int decimals) {
    if (!isfinite(value)) {
        buffer_add(html->out, "<td></td>");
        return;
    }
    buffer_add(html->out, "<td>");
    html_open_games_link(html, player, filter);
    html_number(html->out, value, decimals);
    if (isfinite(interval.low) && isfinite(interval.high)) {
        buffer_add(html->out, " <small>");
        html_number(html->out, interval.low, decimals);
        buffer_add(html->out, " to ");
        html_number(html->out, interval.high, decimals);
        buffer_add(html->out, "</small>");
    }
    buffer_add(html->out, "</a></td>");
}

/* The cells under STANDING_HEADINGS, rounded as `rect analyze standings` rounds them. */
static void write_standing(const Html *html, const SitePlayer *player, const Standing *row,
                           const Shape *shape) {
    GameFilter all = {.shape = shape};
    write_estimate(html, player, (GameFilter){.shape = shape, .sort = "result"}, row->mean_rank,
                   row->rank_interval, 3);
    write_count(html, player, all, row->games);
    write_count(html, player, (GameFilter){.shape = shape, .result = "win"}, row->wins);
    write_count(html, player, (GameFilter){.shape = shape, .result = "tie"}, row->ties);
    write_count(html, player, (GameFilter){.shape = shape, .result = "loss"}, row->losses);
    write_count(html, player, (GameFilter){.shape = shape, .result = "fault"}, row->faults);
    write_estimate(html, player, (GameFilter){.shape = shape, .sort = "-score"}, row->mean_score,
                   row->score_interval, 1);
    write_estimate(html, player, all, row->rating.elo,
                   (Interval){row->rating.low, row->rating.high}, 0);
    buffer_add(html->out, "</tr>\n");
}

static void open_player_row(const Html *html, const SitePlayer *player, int place) {
    buffer_printf(html->out, "<tr><th><span class=\"place\">%d</span>", place);
    html_player_link(html, player);
    buffer_add(html->out, "</th>");
}

void tables_write_standings(const Html *html, const Standings *standings, const Shape *shape) {
    html_open_table(html, "class=\"standings\"", "<th>Player</th>" STANDING_HEADINGS);
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        const SitePlayer *player = site_summary_find(html->summary, row->player);
        if (player) {
            open_player_row(html, player, row->place);
            write_standing(html, player, row, shape);
        }
    }
    html_close_table(html);
}

void tables_write_settings(const Html *html, const SitePlayer *player) {
    html_open_table(html, "class=\"standings\"",
                    "<th>Setting</th><th>Place</th>" STANDING_HEADINGS);
    for (size_t i = 0; i < html->summary->by_setting.count; i++) {
        const Standings *standings = &html->summary->by_setting.items[i];
        int number = name_index_find(&standings->players, player->standing->player);
        if (number != NAME_NOT_FOUND) {
            const Standing *row = &standings->rows[number];
            buffer_add(html->out, "<tr><th>");
            html_open_games_link(html, player, (GameFilter){.shape = &standings->shape});
            buffer_printf(html->out, "%s</a></th><td>%d of %d</td>",
                          setting_text(standings->shape).text, row->place, standings->count);
            write_standing(html, player, row, &standings->shape);
        }
    }
    html_close_table(html);
}

static void write_record(const Html *html, int row, int other) {
    const SiteSummary *summary = html->summary;
    HeadToHead record = standings_head_to_head(&summary->overall, row, other);
    if (head_to_head_meetings(record) == 0) {
        buffer_add(html->out, "<td></td>");
        return;
    }
    int lead = record.ahead - record.behind;
    buffer_printf(html->out, "<td class=\"%s\" style=\"--lean:%d%%\">",
                  lead < 0 ? "behind" : "ahead", 100 * abs(lead) / head_to_head_meetings(record));
    html_open_games_link(html, &summary->players[row],
                         (GameFilter){.against = &summary->players[other]});
    buffer_printf(html->out, "%d–%d–%d</a></td>", record.ahead, record.level, record.behind);
}

void tables_write_head_to_head(const Html *html, int count) {
    const SitePlayer *players = html->summary->players;
    Buffer headings = {0};
    buffer_add(&headings, "<th>Player</th>");
    for (int i = 0; i < count; i++) {
        buffer_add(&headings, "<th>");
        html_name(&headings, players[i].name);
        buffer_printf(&headings, "<br>%d</th>", players[i].standing->place);
    }
    html_open_table(html,
                    count > MAX_LEVEL_HEADINGS ? "class=\"matrix crowded\"" : "class=\"matrix\"",
                    buffer_text(&headings));
    html->out->failed |= headings.failed;
    buffer_destroy(&headings);

    for (int row = 0; row < count; row++) {
        open_player_row(html, &players[row], players[row].standing->place);
        for (int other = 0; other < count; other++) {
            write_record(html, row, other);
        }
        buffer_add(html->out, "</tr>\n");
    }
    html_close_table(html);
}

void tables_write_opponents(const Html *html, const SitePlayer *player) {
    const SiteSummary *summary = html->summary;
    int row = (int)(player - summary->players);
    html_open_table(html, "class=\"matrix\"", "<th>Opponent</th><th>Ahead–level–behind</th>");
    for (int other = 0; other < summary->overall.count; other++) {
        if (head_to_head_meetings(standings_head_to_head(&summary->overall, row, other)) > 0) {
            const SitePlayer *opponent = &summary->players[other];
            open_player_row(html, opponent, opponent->standing->place);
            write_record(html, row, other);
            buffer_add(html->out, "</tr>\n");
        }
    }
    html_close_table(html);
}

const char *tables_role_label(Role role) {
    switch (role) {
    case ROLE_CHASER:
        return "Chases";
    case ROLE_COUNTER_CHASER:
        return "Stops when chased";
    case ROLE_EVADER:
        return "Evades when chased";
    case ROLE_COUNTER_COUNTER_CHASER:
    case ROLE_COUNT:
        break;
    }
    return "Prowls around stopped robots";
}

static void write_role(const Html *html, const SitePlayer *player, Role role) {
    const RoleCount *count = &player->profile.roles.roles[role];
    Verdict verdict = player_roles_verdict(&player->profile.roles, role);
    buffer_printf(html->out, "<td class=\"text%s\">", verdict == VERDICT_YES ? "" : " detail");
    html_open_games_link(html, player,
                         (GameFilter){.role = count->shown > 0 ? role_name(role) : NULL});
    buffer_printf(html->out, verdict == VERDICT_YES ? "<b>%s</b>" : "%s", verdict_name(verdict));
    if (count->tested > 0) {
        buffer_printf(html->out, " <small>%" PRId64 " of %" PRId64 "</small>", count->shown,
                      count->tested);
    }
    buffer_add(html->out, "</a></td>");
}

void tables_write_roles(const Html *html) {
    Buffer headings = {0};
    buffer_add(&headings, "<th>Player</th>");
    for (int role = 0; role < ROLE_COUNT; role++) {
        buffer_printf(&headings, "<th class=\"text\">%s</th>", tables_role_label((Role)role));
    }
    html_open_table(html, "class=\"roles\"", buffer_text(&headings));
    html->out->failed |= headings.failed;
    buffer_destroy(&headings);

    for (int i = 0; i < html->summary->overall.count; i++) {
        const SitePlayer *player = &html->summary->players[i];
        open_player_row(html, player, player->standing->place);
        for (int role = 0; role < ROLE_COUNT; role++) {
            write_role(html, player, (Role)role);
        }
        buffer_add(html->out, "</tr>\n");
    }
    html_close_table(html);
}
