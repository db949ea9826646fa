/* A player as a user names it: [NAME=]STRATEGY[:key=value,...] or
 * [NAME=][dir:FOLDER:]cmd:COMMAND. */
#pragma once

#include "record/players/strategy.h"

/* Owns its strings. Zeroed, it may be destroyed. */
typedef struct {
    char *name;
    char *definition; /* the one spelling of what plays, without the name */

    const Strategy *strategy; /* NULL for a bot */
    double options[MAX_STRATEGY_OPTIONS];

    char **words;    /* a bot's program and its arguments, ending with NULL */
    char *directory; /* where a bot runs; NULL for the working directory */
} Player;

typedef ARRAY(Player) Players;

/* Runs nothing. Destroy the player whatever this returns. */
bool player_parse(Player *player, const char *text, Error *err);
/* The same for a name and the rest that are already apart. A NULL name gives the default. */
bool player_read(Player *player, const char *name, const char *text, Error *err);
/* The same again for a definition as a match stores it, which has no directory. */
bool player_init(Player *player, const char *name, const char *definition, Error *err);
void player_destroy(Player *player);

/* Whether a player's text, after any NAME=, is a bot's. */
bool player_text_is_bot(const char *text);
/* The '=' that ends the NAME in a player's text, or NULL if it has none. */
const char *player_find_end_of_name(const char *text);
/* Appends the text from which player_parse makes this player again. It is one word, and needs
 * escape_shell in a command. The name and the directory may be NULL. */
void player_spell(Buffer *out, const char *name, const char *definition, const char *directory);

/* Writes the path, from the working directory, of what a word of the bot's command names. */
void player_locate(const Player *player, const char *word, char *path, size_t size);

void players_destroy(Players *players);

/* The first player with this name, or NULL. */
const Player *players_find(const Players *players, const char *name);
