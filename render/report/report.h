/* A match's post-mortem as one HTML page. The page's own source is in page/; this fills it in.
 * Any thread may call these. */
#pragma once

#include "render/report/content.h"

/* From page/, by way of the build. A site keeps one copy of each for all its pages. */
extern const char report_css[], report_js[];

/* Fails on a match that is too long for a browser to hold. LOAD_SUMMARY is enough. */
bool report_check_length(const Match *match, Error *err);
/* Decides what may be shown, and reviews that. Destroy the report whatever this returns, and do
 * not copy it. */
bool report_review(Report *report, Error *err);
void report_destroy(Report *report);
/* Appends the page of a report that is reviewed. The same report gives the same bytes. */
bool report_write(const Report *report, Buffer *out, Error *err);
