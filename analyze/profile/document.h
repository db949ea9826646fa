/* A finished profile of at least one game, as a whole document. `db_option` is the value of --db
 * for the suggested commands to carry, or NULL. */
#pragma once

#include <jansson.h>

#include "analyze/profile/profile.h"

/* Appends the highlights, for people to read. Destroy the prose whatever this returns. */
bool profile_describe(const Profile *profile, const char *db_option, Prose *prose, Error *err);
/* Every figure. NULL if memory runs out. */
json_t *profile_to_json(const Profile *profile, const char *db_option);
