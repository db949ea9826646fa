#include "render/site/html.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/escape.h"

/* From page/, by way of the build. */
extern const char site_html[];

void html_write_page(const char *title, const char *head, const Buffer *body, Buffer *out) {
    Buffer title_html = {0};
    Buffer head_html = {0};
    escape_html(&title_html, title);
    buffer_add(&head_html, head);
    const TemplateSlot slots[] = {
        {"{{title}}", &title_html}, {"{{head}}", &head_html}, {"{{body}}", body}};
    template_fill(site_html, slots, COUNT_OF(slots), out);
    buffer_destroy(&title_html);
    buffer_destroy(&head_html);
}

void html_player_link(const Html *html, const SitePlayer *player) {
    buffer_printf(html->out, "<a class=\"player player-%td\" href=\"%s%s\" title=\"",
                  player - html->summary->players, html->root, site_player_path(player->name).text);
    escape_html(html->out, player->name);
    buffer_add(html->out, "\">");
    html_name(html->out, player->name);
    buffer_add(html->out, "</a>");
}

void html_open_games_link(const Html *html, const SitePlayer *player, GameFilter filter) {
    SettingText setting = filter.shape ? setting_text(*filter.shape) : (SettingText){""};
    SitePath against = filter.against ? site_player_slug(filter.against->name) : (SitePath){""};
    const char *const fields[][2] = {{"against", against.text},
                                     {"setting", setting.text},
                                     {"result", filter.result},
                                     {"role", filter.role},
                                     {"sort", filter.sort}};
    buffer_printf(html->out, "<a href=\"%s%s#", html->root, site_player_path(player->name).text);
    int count = 0;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i][1] && *fields[i][1]) {
            buffer_printf(html->out, "%s%s=%s", count++ > 0 ? "&amp;" : "", fields[i][0],
                          fields[i][1]);
        }
    }
    buffer_add(html->out, count > 0 ? "\">" : "matches\">");
}

void html_open_match_link(const Html *html, int64_t id, int seat, int round) {
    buffer_printf(html->out, "<a href=\"%s%s", html->root, site_match_path(id).text);
    if (seat != NO_SEAT) {
        buffer_printf(html->out, "?seat=%c", seat_letter(seat));
    }
    if (round != NO_ROUND) {
        buffer_printf(html->out, "#round=%d", round);
    }
    buffer_add(html->out, "\">");
}

void html_match_card(const Html *html, const SiteMatch *match, int seat, const char *heading,
                     const Buffer *text) {
    buffer_add(html->out, "<li>");
    html_open_match_link(html, match->id, seat, NO_ROUND);
    buffer_printf(html->out, "<b>%s</b> <span>%s</span> ", heading, buffer_text(text));
    buffer_printf(html->out,
                  "<span class=\"detail\">Match %" PRId64 " · setting %s</span></a></li>\n",
                  match->id, setting_text(match->shape).text);
    html->out->failed |= text->failed;
}

void html_open_table(const Html *html, const char *attributes, const char *headings) {
    buffer_printf(html->out,
                  "<div class=\"table-frame\"><table %s>\n<thead><tr>%s</tr></thead>\n<tbody>\n",
                  attributes, headings);
}

void html_close_table(const Html *html) {
    buffer_add(html->out, "</tbody>\n</table></div>\n");
}

void html_number(Buffer *out, double value, int decimals) {
    char digits[64];
    snprintf(digits, sizeof digits, "%.*f", decimals, fabs(value));
    bool is_negative = value < 0 && strpbrk(digits, "123456789");
    buffer_printf(out, "%s%s", is_negative ? "−" : "", digits);
}
