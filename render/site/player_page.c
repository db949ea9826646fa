#include "render/site/player_page.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "analyze/profile/document.h"
#include "common/escape.h"
#include "common/text.h"
#include "render/site/match_list.h"
#include "render/site/tables.h"

static void write_header(const Html *html, const PlayerPage *page) {
    const SitePlayer *player = page->player;
    const Standing *standing = player->standing;
    buffer_add(html->out, "<nav><a href=\"" FROM_SUBFOLDER SITE_INDEX "\">‹ ");
    html_name(html->out, page->site_title);
    buffer_printf(html->out, "</a></nav>\n<header>\n<h1><span class=\"player player-%td\">",
                  player - html->summary->players);
    html_name(html->out, player->name);
    buffer_printf(html->out,
                  "</span></h1>\n<p class=\"facts\">Place %d of %d · won %" PRId64 ", tied %" PRId64
                  " and lost %" PRId64 " of %" PRId64 " game%s",
                  standing->place, html->summary->overall.count, standing->wins, standing->ties,
                  standing->losses, standing->games, plural(standing->games));
    if (page->shows_commands && player->profile.definition) {
        buffer_add(html->out, " · <code>");
        escape_html(html->out, player->profile.definition);
        buffer_add(html->out, "</code>");
    }
    buffer_add(html->out,
               "</p>\n<nav><a href=\"#profile\">Profile</a> <a href=\"#results\">Results</a> "
               "<a href=\"#matches\">Matches</a></nav>\n</header>\n");
}

static const SiteSeat *seat_of(const SiteSummary *summary, const SiteGame *game) {
    return &site_match_seats(summary, &summary->matches.items[game->match])[game->seat];
}

/* The win or the loss with the widest margin, or NULL. A fault can rank a seat against its
 * margin, and such a game is passed over. */
static const SiteGame *find_widest(const SiteSummary *summary, const SitePlayer *player,
                                   Outcome outcome) {
    const SiteGame *widest = NULL;
    int most = 0;
    for (size_t i = 0; i < player->games.count; i++) {
        const SiteSeat *seat = seat_of(summary, &player->games.items[i]);
        int margin = outcome == OUTCOME_WIN ? seat->margin : -seat->margin;
        if (seat->outcome == outcome && margin > most) {
            widest = &player->games.items[i];
            most = margin;
        }
    }
    return widest;
}

static void write_widest(const Html *html, const SitePlayer *player, Outcome outcome) {
    const SiteGame *game = find_widest(html->summary, player, outcome);
    if (!game) {
        return;
    }
    const SiteMatch *match = &html->summary->matches.items[game->match];
    const SiteSeat *own = seat_of(html->summary, game);
    const SiteSeat *rival = site_match_seats(html->summary, match);
    while (rival->score != own->score - own->margin) {
        rival++;
    }
    Buffer text = {0};
    buffer_printf(&text, "%d point%s %s ", abs(own->margin), plural(abs(own->margin)),
                  outcome == OUTCOME_WIN ? "ahead of" : "behind");
    html_name(&text, html->summary->players[rival->player].name);
    buffer_add(&text, own->has_fault ? ", with a fault." : ".");
    html_match_card(html, match, game->seat, outcome == OUTCOME_WIN ? "Best win" : "Worst loss",
                    &text);
    buffer_destroy(&text);
}

static void write_first_fault(const Html *html, const SitePlayer *player) {
    for (size_t i = 0; i < player->games.count; i++) {
        const SiteGame *game = &player->games.items[i];
        if (seat_of(html->summary, game)->has_fault) {
            Buffer text = {0};
            buffer_printf(&text, "It faulted in %" PRId64 " game%s.", player->standing->faults,
                          plural(player->standing->faults));
            html_match_card(html, &html->summary->matches.items[game->match], game->seat,
                            "First fault", &text);
            buffer_destroy(&text);
            return;
        }
    }
}

/* The words that name the example become a link to it. */
static void write_linked_text(const Html *html, const char *text, Example example) {
    char words[32];
    snprintf(words, sizeof words, "match %" PRId64, example.match);
    const char *found = example.match != 0 ? g_strrstr(text, words) : NULL;
    if (found) {
        char *before = g_strndup(text, (size_t)(found - text));
        escape_html(html->out, before);
        g_free(before);
        html_open_match_link(html, example.match, example.seat, example.round);
        buffer_printf(html->out, "%s</a>", words);
    }
    escape_html(html->out, found ? found + strlen(words) : text);
}

static void write_block(const Html *html, const ProseBlock *block, bool shows_commands) {
    buffer_add(html->out, "<p>");
    if (block->label) {
        buffer_add(html->out, "<b>");
        escape_html(html->out, block->label);
        buffer_add(html->out, "</b> ");
    }
    write_linked_text(html, block->text, block->example);
    if (shows_commands && block->command) {
        buffer_add(html->out, " <code>");
        escape_html(html->out, block->command);
        buffer_add(html->out, "</code>");
    }
    buffer_add(html->out, "</p>\n");
}

static bool write_profile(const Html *html, const PlayerPage *page, Error *err) {
    Prose prose = {0};
    bool ok = page->player->games.count == 0 ||
              profile_describe(&page->player->profile, page->db_option, &prose, err);
    buffer_add(html->out, "<section id=\"profile\" class=\"profile\">\n<h2>Profile</h2>\n");
    /* The first block is a title, and the page has its own. */
    for (size_t i = 1; ok && i < prose.count; i++) {
        if (prose.items[i].kind == PROSE_HEADING) {
            buffer_add(html->out, "<h3>");
            escape_html(html->out, prose.items[i].text);
            buffer_add(html->out, "</h3>\n");
        } else {
            write_block(html, &prose.items[i], page->shows_commands);
        }
    }
    buffer_add(html->out, "</section>\n");
    prose_destroy(&prose);
    return ok;
}

bool player_page_write(const PlayerPage *page, Buffer *out, Error *err) {
    Buffer body = {0};
    Html html = {page->summary, FROM_SUBFOLDER, &body};
    write_header(&html, page);
    buffer_add(&body, "<main>\n<ul class=\"cards\">\n");
    write_widest(&html, page->player, OUTCOME_LOSS);
    write_widest(&html, page->player, OUTCOME_WIN);
    write_first_fault(&html, page->player);
    buffer_add(&body, "</ul>\n");
    bool ok = write_profile(&html, page, err);
    buffer_add(&body, "<section id=\"results\">\n<h2>Standings by setting</h2>\n");
    tables_write_settings(&html, page->player);
    buffer_add(&body, "</section>\n<section>\n<h2>Head to head</h2>\n");
    tables_write_opponents(&html, page->player);
    buffer_add(&body, "</section>\n");
    match_list_write(&html, page->player);
    buffer_add(&body, "</main>\n" HTML_SCRIPT(FROM_SUBFOLDER, SITE_LIST_SCRIPT));
    html_write_page(page->player->name, HTML_HEAD(FROM_SUBFOLDER), &body, out);
    buffer_destroy(&body);
    return ok;
}
