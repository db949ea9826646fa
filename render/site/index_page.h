/* A site's first page: standings, head to head, roles and the matches most worth watching. */
#pragma once

#include "render/site/summary.h"

/* Appends the page. Its size grows with the players and settings, and not with the matches. */
void index_page_write(const SiteSummary *summary, const char *title, Buffer *out);
