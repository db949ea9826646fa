/* Publishes matches as a static site: an index, a page a player and a report a match. It works
 * from a folder or any web server. The same matches give the same bytes, on any number of threads.
 */
#pragma once

#include "analyze/experiments/experiments.h"
#include "render/page.h"
#include "render/site/folder.h"
#include "schema/store/search.h"

/* Borrows everything. */
typedef struct {
    const char *title;
    const Page *page;       /* for its theme and colours alone */
    bool follows_dark_mode; /* pages turn dark if the reader's system is */
    bool shows_private;     /* notes, standard error and commands; see report/public_match.h */
    const char *db_option;  /* the value of --db for suggested commands to carry, or NULL */
    const ExperimentSetup *experiments; /* all but its match and seat; NULL to run none */
    int threads;
} SiteOptions;

/* Writes what has changed, and deletes the pages of matches and players that are gone. If another
 * file is in the way, it fails before writing any. Warnings go to the store's observer. As with
 * scan_run, a match that cannot be read is counted in *bad_count: call scan_check. */
bool site_write(SiteFolder *folder, const Selection *selection, const SiteOptions *options,
                int64_t *bad_count, Error *err);
