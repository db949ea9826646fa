/* One player's page: its results, its profile and the list of its matches. */
#pragma once

#include "render/site/summary.h"

typedef struct {
    const SiteSummary *summary;
    const SitePlayer *player;
    const char *site_title;
    bool shows_commands;   /* the player's own, and those that its profile suggests */
    const char *db_option; /* the value of --db for them to carry, or NULL */
} PlayerPage;

/* Appends the page. */
bool player_page_write(const PlayerPage *page, Buffer *out, Error *err);
