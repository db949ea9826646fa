/* Commands for a user to run next, quoted for a shell. Nothing here runs them. */
#pragma once

#include "schema/match/match.h"

/* Appends " --db FILE", unless `db_option` is NULL. */
void suggest_db(Buffer *out, const char *db_option);

/* To follow the purpose of a command that holds a bot's stored command. */
#define SUGGEST_CAUTION " This runs a command from the database, so read it first."

/* Appends, as one word, the PLAYER that seats this definition under this name. The directory may be
 * NULL. */
void suggest_player(Buffer *out, const char *name, const char *definition, const char *directory);

/* Appends the command that tests the player's roles by experiment. */
void suggest_probe(Buffer *out, const char *name, const char *definition, const char *directory,
                   const char *db_option);

/* Appends a warning if a command with this definition in it would run a program. */
void suggest_caution(Buffer *out, const char *definition);

void suggest_review(Buffer *out, int64_t match, int seat, const char *db_option);
