/* What a report's page is made from. */
#pragma once

#include "analyze/experiments/chances.h"
#include "analyze/review/review.h"
#include "render/page.h"
#include "render/report/public_match.h"

/* The HTML that ties a report to the site that it is part of. */
typedef struct {
    const char *head;       /* loads the style sheet, report_css among it */
    const char *navigation; /* stands above the heading */
    const char *script;     /* loads report_js */
} SiteFrame;

typedef struct {
    /* The caller sets these, and they are borrowed. */
    const Page *page;       /* for its title, theme and colours alone */
    ScreenSize size;        /* of the replay, and of body text */
    bool follows_dark_mode; /* the page turns dark if the reader's system is */
    const SiteFrame *frame; /* NULL for a page that needs no other file */
    const Match *original;  /* with LOAD_ALL, or LOAD_PLAY if nothing private is shown */
    const Analysis *analysis;
    const Experiments *experiments; /* or NULL, to say nothing of them */
    bool shows_private;             /* see public_match.h; also the commands that are suggested */
    const char *db_option;          /* the value of --db for those to carry, or NULL */

    /* report_review sets these. Only colours are taken from the original; all else is from here. */
    const Match *match;
    Review review;               /* of the best-placed loser */
    ARRAY(Review) other_reviews; /* of each other loser, from the accounts alone */
    PublicMatch public;
    Experiments public_experiments;
} Report;

static inline bool report_has_chances(const Report *report) {
    return experiments_are_done(report->experiments);
}

/* The page's data lists the marks of the statements, of the reason, and of the other reasons. */
static inline size_t report_reason_mark(const Report *report) {
    return report->review.statements.count;
}
