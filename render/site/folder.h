/* The folder that a site is written into, which may hold other files too.
 *
 * Each file of the site ends with a stamp: a comment with a hash of its name and all before it.
 * Only a file whose stamp fits is ever replaced or deleted, so one that was put there, edited or
 * copied by hand is safe, and a run that is cut short leaves no list to fall out of date. */
#pragma once

#include "common/buffer.h"
#include "common/name_index.h"
#include "common/observer.h"

/* Start it with the path alone. Files are named from there, as in "matches/12.html". */
typedef struct {
    const char *path; /* borrowed */
    NameIndex names;  /* of the files of this run */
    int64_t written, unchanged, removed;
} SiteFolder;

/* Fails if something that is not the site's own stands in the way of this file. */
bool site_folder_check(const SiteFolder *folder, const char *name, Error *err);
/* Appends the stamp to the content, and writes the file unless it is already so. Checks as above,
 * and makes the folders that it needs. */
bool site_folder_write(SiteFolder *folder, const char *name, Buffer *content, Error *err);
/* Deletes the site's own pages in the subfolder that this run did not give. Warns of those that
 * it leaves because they were changed. */
bool site_folder_remove_old(SiteFolder *folder, const char *subfolder, const Observer *observer,
                            Error *err);
void site_folder_destroy(SiteFolder *folder);
