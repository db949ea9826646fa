/* Puts a tournament's settings and entrants into terms. A bot's terms include the contents of the
 * files that its command names, so that an edited bot is not taken for the old one. */
#pragma once

#include <sys/stat.h>

#include "record/players/player.h"
#include "record/referee/time_limits.h"
#include "schema/store/tournament_config.h"

#define CONFIG_PLAYER "its definition"
#define CONFIG_SEED "--seed"
#define CONFIG_MOVE_TIME "--move-time"
#define CONFIG_START_TIME "--start-time"

typedef struct {
    const char *player; /* borrowed from the terms */
    char *path;
    uint64_t hash;
    struct stat status; /* when it was hashed */
} BotFile;

/* Zeroed is empty. */
typedef struct {
    TournamentConfig terms;
    ARRAY(BotFile) files;
} Definition;

bool definition_add_settings(Definition *definition, const Settings *settings, Error *err);
/* Players that share a name must be the same, or it is a usage error. The time limits become
 * terms only if there is a bot to hold to them. */
bool definition_add_players(Definition *definition, const Players *players, TimeLimits limits,
                            Error *err);
/* Fails if a bot's file no longer has the contents that it was defined with. */
bool definition_check_files(Definition *definition, Error *err);
void definition_destroy(Definition *definition);
