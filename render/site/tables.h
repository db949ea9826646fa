/* The tables of results. Every figure in them is a link to the games behind it. */
#pragma once

#include "render/site/html.h"

/* A row a player. `shape` is NULL for the overall standings. */
void tables_write_standings(const Html *html, const Standings *standings, const Shape *shape);
/* A row for each setting that the player played. */
void tables_write_settings(const Html *html, const SitePlayer *player);
/* The best `count` players against each other. */
void tables_write_head_to_head(const Html *html, int count);
/* A row for each opponent that the player met. */
void tables_write_opponents(const Html *html, const SitePlayer *player);
/* A row a player, and a column a role. */
void tables_write_roles(const Html *html);

/* What a player in the role does, as in "Chases". */
const char *tables_role_label(Role role);
