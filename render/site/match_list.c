#include "render/site/match_list.h"

#include <inttypes.h>

#include "common/escape.h"
#include "render/site/tables.h"

/* Later rows start hidden, so that the page opens at once; the script chooses what to show. */
enum { ROWS_AT_FIRST = 200 };

static void write_opponent_filter(const Html *html, const SitePlayer *player) {
    const SiteSummary *summary = html->summary;
    buffer_add(html->out, "<select name=\"against\" aria-label=\"Opponent\">"
                          "<option value=\"\">Any opponent</option>");
    for (int other = 0; other < summary->overall.count; other++) {
        HeadToHead record =
            standings_head_to_head(&summary->overall, (int)(player - summary->players), other);
        if (head_to_head_meetings(record) > 0) {
            const char *name = summary->players[other].name;
            buffer_printf(html->out, "<option value=\"%s\">", site_player_slug(name).text);
            escape_html(html->out, name);
            buffer_add(html->out, "</option>");
        }
    }
    buffer_add(html->out, "</select>\n");
}

static void write_filters(const Html *html, const SitePlayer *player) {
    const StandingsList *settings = &html->summary->by_setting;
    buffer_add(html->out, "<form id=\"filters\" autocomplete=\"off\" hidden>\n");
    write_opponent_filter(html, player);
    buffer_add(html->out, "<select name=\"setting\" aria-label=\"Setting\">"
                          "<option value=\"\">Any setting</option>");
    for (size_t i = 0; i < settings->count; i++) {
        buffer_printf(html->out, "<option>%s</option>",
                      setting_text(settings->items[i].shape).text);
    }
    buffer_add(html->out,
               "</select>\n<select name=\"result\" aria-label=\"Result\">"
               "<option value=\"\">Any result</option><option value=\"win\">Won</option>"
               "<option value=\"tie\">Tied</option><option value=\"loss\">Lost</option>"
               "<option value=\"fault\">Faulted</option></select>\n"
               "<select name=\"role\" aria-label=\"Play\"><option value=\"\">Any play</option>");
    for (int role = 0; role < ROLE_COUNT; role++) {
        buffer_printf(html->out, "<option value=\"%s\">%s</option>", role_name((Role)role),
                      tables_role_label((Role)role));
    }
    buffer_add(html->out, "</select>\n</form>\n");
}

/* The opponents that the seat finished ahead of (1), level with (0) or behind (-1). */
static void write_finishes(const Html *html, const SiteMatch *match, const SiteSeat *own,
                           const char *attribute, int finish) {
    const SiteSeat *seats = site_match_seats(html->summary, match);
    int count = 0;
    for (const SiteSeat *other = seats; other < seats + match->shape.seats; other++) {
        int order = (other->place > own->place) - (other->place < own->place);
        if (other->player != own->player && order == finish) {
            buffer_add(html->out, count++ == 0 ? attribute : " ");
            buffer_add(html->out,
                       site_player_slug(html->summary->players[other->player].name).text);
        }
    }
    buffer_add(html->out, count > 0 ? "\"" : "");
}

/* What the filters go by, as lists of words. */
static void write_attributes(const Html *html, const SiteMatch *match, const SiteSeat *own) {
    static const char *const outcomes[] = {
        [OUTCOME_WIN] = "win", [OUTCOME_TIE] = "tie", [OUTCOME_LOSS] = "loss"};
    buffer_printf(html->out, " data-setting=\"%s\" data-result=\"%s%s\" data-role=\"",
                  setting_text(match->shape).text, outcomes[own->outcome],
                  own->has_fault ? " fault" : "");
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (own->roles[role]) {
            buffer_printf(html->out, "%s ", role_name((Role)role));
        }
    }
    buffer_add(html->out, "\"");
    write_finishes(html, match, own, " data-ahead=\"", 1);
    write_finishes(html, match, own, " data-level=\"", 0);
    write_finishes(html, match, own, " data-behind=\"", -1);
}

static void write_result(const SiteMatch *match, const SiteSeat *own, Buffer *out) {
    static const char *const words[] = {
        [OUTCOME_WIN] = "won", [OUTCOME_TIE] = "tied", [OUTCOME_LOSS] = "lost"};
    /* Sorted, wins come first, then ties, then losses by place, and faults last. */
    int order = own->has_fault ? MAX_SEATS + 1 : own->place - (own->outcome == OUTCOME_WIN);
    buffer_printf(out, "<td class=\"text\" data-value=\"%d\">%s", order,
                  own->has_fault ? "faulted" : words[own->outcome]);
    if (own->outcome == OUTCOME_LOSS && !own->has_fault && match->shape.seats > 2) {
        buffer_printf(out, " <small>%d%s of %d</small>", own->place,
                      own->place == 2   ? "nd"
                      : own->place == 3 ? "rd"
                                        : "th",
                      match->shape.seats);
    }
    buffer_add(out, "</td>");
}

static void write_row(const Html *html, SiteGame game, bool is_hidden) {
    const SiteMatch *match = &html->summary->matches.items[game.match];
    const SiteSeat *seats = site_match_seats(html->summary, match);
    const SiteSeat *own = &seats[game.seat];
    buffer_add(html->out, is_hidden ? "<tr hidden" : "<tr");
    write_attributes(html, match, own);
    buffer_add(html->out, "><th>");
    html_open_match_link(html, match->id, game.seat, NO_ROUND);
    buffer_printf(html->out, "%" PRId64 "</a></th>", match->id);
    write_result(match, own, html->out);
    buffer_add(html->out, own->margin > 0 ? "<td>+" : "<td>");
    html_number(html->out, own->margin, 0);
    buffer_add(html->out, "</td><td class=\"text opponents\">");
    for (int seat = 0, count = 0; seat < match->shape.seats; seat++) {
        if (seat != game.seat) {
            buffer_add(html->out, count++ > 0 ? ", " : "");
            html_name(html->out, html->summary->players[seats[seat].player].name);
        }
    }
    buffer_printf(html->out, "</td><td>%d</td><td>%s</td><td>%c</td><td>%d</td></tr>\n", own->score,
                  setting_text(match->shape).text, seat_letter(game.seat), match->rounds);
}

void match_list_write(const Html *html, const SitePlayer *player) {
    buffer_add(html->out,
               "<section id=\"matches\">\n<h2>Matches</h2>\n<p class=\"key\">Choose a match to see "
               "its replay, or a heading to sort. The margin is this player's score less the best "
               "of the others'. A setting is robots/seats/size.</p>\n"
               "<noscript><style>#games tr { display: table-row; }</style></noscript>\n");
    write_filters(html, player);
    buffer_add(html->out, "<p id=\"count\" class=\"key\" role=\"status\"></p>\n");
    html_open_table(html, "id=\"games\"",
                    "<th data-sort=\"match\">Match</th>"
                    "<th data-sort=\"result\" class=\"text\">Result</th>"
                    "<th data-sort=\"margin\">Margin</th>"
                    "<th data-sort=\"opponents\" class=\"text\">Against</th>"
                    "<th data-sort=\"score\">Score</th><th data-sort=\"setting\">Setting</th>"
                    "<th data-sort=\"seat\">Seat</th><th data-sort=\"rounds\">Rounds</th>");
    for (size_t i = 0; i < player->games.count; i++) {
        write_row(html, player->games.items[i], i >= ROWS_AT_FIRST);
    }
    html_close_table(html);
    buffer_add(html->out, "<button id=\"show-all\" hidden></button>\n</section>\n");
}
