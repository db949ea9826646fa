#include "render/site/index_page.h"

#include <glib.h>
#include <inttypes.h>

#include "common/escape.h"
#include "common/plural.h"
#include "common/text.h"
#include "render/site/highlights.h"
#include "render/site/tables.h"

/* The matrix grows with the square of this. */
enum { MAX_MATRIX_PLAYERS = 50 };

static void write_header(const Html *html, const char *title, bool has_highlights) {
    const SiteSummary *summary = html->summary;
    int64_t matches = summary->overall.match_count;
    int settings = (int)summary->by_setting.count;
    buffer_add(html->out, "<header>\n<h1 dir=\"auto\">");
    escape_html(html->out, title);
    buffer_printf(html->out,
                  "</h1>\n<p class=\"facts\">%d player%s · %" PRId64 " %s · %d setting%s</p>\n",
                  summary->overall.count, plural(summary->overall.count), matches,
                  plural_matches(matches), settings, plural(settings));
    buffer_add(html->out, "<nav><a href=\"#standings\">Standings</a>");
    buffer_add(html->out, has_highlights ? " <a href=\"#highlights\">Worth watching</a>" : "");
    buffer_add(html->out, " <a href=\"#head-to-head\">Head to head</a>"
                          " <a href=\"#roles\">How they play</a></nav>\n</header>\n");
}

/* The player with the longest stored name that the text starts with, or NULL. */
static const SitePlayer *find_named(const SiteSummary *summary, const char *text) {
    const SitePlayer *found = NULL;
    size_t longest = 0;
    for (int i = 0; i < summary->overall.count; i++) {
        const char *name = summary->overall.rows[i].player;
        if (g_str_has_prefix(text, name) && strlen(name) > longest) {
            found = &summary->players[i];
            longest = strlen(name);
        }
    }
    return found;
}

/* A caveat speaks of players by their stored names, which may be commands. */
static void write_caveat(const Html *html, const char *text) {
    Buffer shown = {0};
    while (*text) {
        const SitePlayer *player = find_named(html->summary, text);
        if (player) {
            buffer_add(&shown, player->name);
            text += strlen(player->standing->player);
        } else {
            buffer_add_char(&shown, *text++);
        }
    }
    buffer_add(html->out, "<p class=\"key caveats\">Note: ");
    escape_html(html->out, buffer_text(&shown));
    buffer_add(html->out, ".</p>\n");
    html->out->failed |= shown.failed;
    buffer_destroy(&shown);
}

static void write_table(const Html *html, const Standings *standings, const Shape *shape) {
    tables_write_standings(html, standings, shape);
    for (int i = 0; i < standings->caveats.count; i++) {
        write_caveat(html, standings->caveats.items[i].text);
    }
}

static void write_setting(const Html *html, const Standings *standings) {
    Shape shape = standings->shape;
    buffer_printf(html->out,
                  "Setting %s <span class=\"detail\">· %d robot%s a seat, %d seat%s, "
                  "%d × %d board · %" PRId64 " %s</span>",
                  setting_text(shape).text, shape.robots, plural(shape.robots), shape.seats,
                  plural(shape.seats), shape.size, shape.size, standings->match_count,
                  plural_matches(standings->match_count));
}

static void write_standings(const Html *html) {
    const StandingsList *settings = &html->summary->by_setting;
    buffer_add(html->out,
               "<section id=\"standings\">\n<h2>Standings</h2>\n<p class=\"key\">Choose a name to "
               "see that player's page, or a number to see the matches behind it. Places go by "
               "mean rank, where 1 is best. Small figures are 95% intervals.</p>\n");
    write_table(html, &html->summary->overall, NULL);
    if (settings->count == 1) {
        buffer_add(html->out, "<p class=\"caveats\">");
        write_setting(html, &settings->items[0]);
        buffer_add(html->out, "</p>\n");
    }
    for (size_t i = 0; settings->count > 1 && i < settings->count; i++) {
        buffer_add(html->out, "<details>\n<summary>");
        write_setting(html, &settings->items[i]);
        buffer_add(html->out, "</summary>\n");
        write_table(html, &settings->items[i], &settings->items[i].shape);
        buffer_add(html->out, "</details>\n");
    }
    buffer_add(html->out, "</section>\n");
}

static void write_head_to_head(const Html *html) {
    int count = MIN(html->summary->overall.count, MAX_MATRIX_PLAYERS);
    buffer_add(html->out, "<section id=\"head-to-head\">\n<h2>Head to head</h2>\n<p class=\"key\">"
                          "How often the player on the left finished ahead of, level with and "
                          "behind the one above.");
    if (count < html->summary->overall.count) {
        buffer_printf(html->out,
                      " These are the first %d; each player's page has all its opponents.", count);
    }
    buffer_add(html->out, "</p>\n");
    tables_write_head_to_head(html, count);
    buffer_add(html->out, "</section>\n");
}

static void write_roles(const Html *html) {
    buffer_add(
        html->out,
        "<section id=\"roles\">\n<h2>How they play</h2>\n<p class=\"key\">A model reads this "
        "from the moves alone. Small figures say in how many games the player did so, of "
        "those that gave it the occasion. Untested means too few such games to tell.</p>\n");
    tables_write_roles(html);
    buffer_add(html->out, "</section>\n");
}

void index_page_write(const SiteSummary *summary, const char *title, Buffer *out) {
    Buffer cards = {0};
    highlights_write(&(Html){summary, FROM_INDEX, &cards});

    Buffer body = {.failed = cards.failed};
    Html html = {summary, FROM_INDEX, &body};
    write_header(&html, title, cards.length > 0);
    buffer_add(&body, "<main>\n");
    write_standings(&html);
    if (cards.length > 0) {
        buffer_printf(&body,
                      "<section id=\"highlights\">\n<h2>Worth watching</h2>\n"
                      "<ul class=\"cards\">\n%s</ul>\n</section>\n",
                      buffer_text(&cards));
    }
    write_head_to_head(&html);
    write_roles(&html);
    buffer_add(&body, "</main>");
    html_write_page(title, HTML_HEAD(FROM_INDEX), &body, out);
    buffer_destroy(&body);
    buffer_destroy(&cards);
}
