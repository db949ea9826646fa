/* What defines a tournament: its settings, its entrants and their files. It is stored as a
 * TournamentConfig. */
#pragma once

#include "common/name_index.h"
#include "record/referee/time_limits.h"
#include "record/tournament/bot_files.h"
#include "schema/store/tournament_config.h"

/* Entries of the whole tournament. */
#define CONFIG_SEED "--seed"
#define CONFIG_MOVE_TIME "--move-time"
#define CONFIG_START_TIME "--start-time"
#define CONFIG_TIME_BANK "--time-bank"
#define CONFIG_FIELD "the field for --matches"
#define CONFIG_VARY "--vary"                   /* a sweep's key */
#define CONFIG_SWEPT_PLAYER "the swept player" /* its name, or its text if it has none */
/* Entries of an entrant. */
#define CONFIG_PLAYER "its definition"
#define CONFIG_SWEPT_VALUE "its value"

typedef struct {
    const Player *player;    /* borrowed */
    const char *swept_value; /* borrowed; NULL unless a sweep made the player */
    BotFiles files;
} Entrant;

/* Zeroed is empty. */
typedef struct {
    TournamentConfig shared; /* the entries of the whole tournament */
    NameIndex names;
    ARRAY(Entrant) entrants; /* by the numbers of their names */
} Definition;

void definition_destroy(Definition *definition);

bool definition_add_settings(Definition *definition, const Settings *settings, Error *err);
/* `method` is empty for a round robin, and else names the options that make the schedule. */
bool definition_add_seed(Definition *definition, int64_t seed, const char *method, Error *err);
/* Players that share a name must be the same, or it is a usage error. The time limits become
 * entries only if there is a bot to hold to them. */
bool definition_add_players(Definition *definition, const Players *players, TimeLimits limits,
                            Error *err);
/* NULL if there is none of that name. */
Entrant *definition_find(const Definition *definition, const char *name);

/* These append entries: all of them, those that bear on some matches, and one entrant's. */
bool definition_list_all(const Definition *definition, TournamentConfig *config, Error *err);
bool definition_list_for(const Definition *definition, const Match *matches, size_t count,
                         TournamentConfig *config, Error *err);
bool entrant_list(const Entrant *entrant, TournamentConfig *config, Error *err);

/* Fails if a bot that played in the match no longer has the files that it was defined with. */
bool definition_check_files(Definition *definition, const Match *match, Error *err);
