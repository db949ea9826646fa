/* A match's post-mortem as one HTML page that needs nothing else. The page's own source is in
 * page/; this fills it in. */
#pragma once

#include "analyze/review/review.h"
#include "render/page.h"

/* Borrows everything. */
typedef struct {
    const Page *page; /* for its title, theme and colours alone */
    ScreenSize size;  /* of the replay, and of body text */
    const Match *match;
    const Analysis *analysis;
    const Review *review;
    SeatStyle styles[MAX_SEATS];
} Report;

/* Fails on a match that is too long for a browser to hold. LOAD_SUMMARY is enough. */
bool report_check_length(const Match *match, Error *err);
/* Appends the page. The same report gives the same bytes. */
bool report_write(const Report *report, Buffer *out, Error *err);
