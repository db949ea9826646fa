/* A profile of at least one game, on standard output. `db_option` is the value of --db for the
 * suggested commands to carry, or NULL. */
#pragma once

#include "analyze/profile/profile.h"
#include "analyze/review/sheet.h"

/* The highlights, as text or Markdown. */
bool profile_print_prose(const Profile *profile, ProseFormat format, const char *db_option,
                         Error *err);
/* Every figure. */
bool profile_print_json(const Profile *profile, const char *db_option, Error *err);
