/* Where each file of a site is, from the site's folder. Every path is a URL as it stands. */
#pragma once

#include <stdint.h>

#define SITE_INDEX "index.html"
#define SITE_PLAYERS "players"
#define SITE_MATCHES "matches"
#define SITE_STYLE "assets/site.css"
#define SITE_VIEWER_SCRIPT "assets/viewer.js"
#define SITE_LIST_SCRIPT "assets/match-list.js"

/* What leads to the site's folder from the index, and from any other page. */
#define FROM_INDEX ""
#define FROM_SUBFOLDER "../"

typedef struct {
    char text[80];
} SitePath;

/* The name's ASCII letters and digits in lower case, then a hash of the whole, as in
 * "group-4-0a1b2c3d4e5f". So names stay apart on a file system that ignores case. */
SitePath site_player_slug(const char *name);
SitePath site_player_path(const char *name);
SitePath site_match_path(int64_t id);
