/* Commands for a user to run next, quoted for a shell. Nothing here runs them. */
#pragma once

#include "schema/match/match.h"
#include "schema/match/role.h"

/* Appends " --db FILE", unless `db_option` is NULL. */
void suggest_db(Buffer *out, const char *db_option);

/* Appends, as one word, `prefix` and then the PLAYER that seats this definition under this name. */
void suggest_player(Buffer *out, const char *prefix, const char *name, const char *definition);

/* Appends a duel that gives the player the occasion for ROLE_COUNTER_CHASER or
 * ROLE_COUNTER_COUNTER_CHASER. The definition must be known. It keeps the size, robots and rules of
 * `like`. */
void suggest_role_test(Buffer *out, const char *name, const char *definition, Role role,
                       const Settings *like, const char *db_option);
/* Appends the sentences that introduce such a duel. */
void suggest_role_purpose(Buffer *out, const char *name, const char *definition, Role role);

/* Appends a warning if a command with this definition in it would run a program. */
void suggest_caution(Buffer *out, const char *definition);

void suggest_review(Buffer *out, int64_t match, int seat, const char *db_option);
