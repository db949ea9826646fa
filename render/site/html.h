/* The pieces of HTML that a site's pages share. */
#pragma once

#include "analyze/results/census.h"
#include "render/report/template.h"
#include "render/site/paths.h"
#include "render/site/summary.h"

#define HTML_HEAD(root)                                                                            \
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "                  \
    "style-src 'self' file: 'unsafe-inline'; script-src 'self' file:; img-src data:\">\n"          \
    "<link rel=\"stylesheet\" href=\"" root SITE_STYLE "\">"
#define HTML_SCRIPT(root, path) "<script src=\"" root path "\"></script>"

typedef struct {
    char text[SETTING_TEXT_SIZE];
} SettingText;

/* setting_spell, as an expression. */
static inline SettingText setting_text(Shape shape) {
    SettingText spelled;
    setting_spell(shape, spelled.text);
    return spelled;
}

/* The body of a page, as it is written. */
typedef struct {
    const SiteSummary *summary;
    const char *root; /* FROM_INDEX or FROM_SUBFOLDER */
    Buffer *out;
} Html;

/* Which of a player's games a link lists. What is NULL narrows nothing. */
typedef struct {
    const SitePlayer *against;
    const Shape *shape;
    const char *result; /* win, tie, loss or fault */
    const char *role;
    const char *sort; /* a column of match_list.c; with a minus in front, in falling order */
} GameFilter;

/* Appends a whole page. The title is plain text, and `head` is from HTML_HEAD. */
void html_write_page(const char *title, const char *head, const Buffer *body, Buffer *out);

/* With the player's colour, and linked to its page. */
void html_player_link(const Html *html, const SitePlayer *player);
/* Opens an <a> that leads to the player's games. */
void html_open_games_link(const Html *html, const SitePlayer *player, GameFilter filter);
/* Opens an <a> that leads to a replay, which explains that seat's loss first. NO_SEAT means the
 * best-placed loser's, and NO_ROUND leaves it to open at the round that decided the loss. */
void html_open_match_link(const Html *html, int64_t id, int seat, int round);
/* An item of a list of class "cards". `text` is HTML. */
void html_match_card(const Html *html, const SiteMatch *match, int seat, const char *heading,
                     const Buffer *text);

/* `headings` is the HTML of a row's cells. */
void html_open_table(const Html *html, const char *attributes, const char *headings);
void html_close_table(const Html *html);
/* With a true minus sign, and none before zero. */
void html_number(Buffer *out, double value, int decimals);
