/* The table of a player's games, with the filters that page/match_list.js brings to life. */
#pragma once

#include "render/site/html.h"

/* Appends the section. Without scripts it lists every game, in the order selected. */
void match_list_write(const Html *html, const SitePlayer *player);
