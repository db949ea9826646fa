/* The files that a bot's command names, with their hashes, so that an edited bot is not taken for
 * the old one. */
#pragma once

#include <sys/stat.h>

#include "record/players/player.h"

typedef struct {
    char *word; /* as the command names it, which unlike the path is the same on every machine */
    char *path;
    uint64_t hash;
    struct stat status; /* when it was hashed */
    bool is_output;     /* the bot writes it, so it is no part of the bot */
} BotFile;

/* Zeroed is empty. */
typedef struct {
    ARRAY(BotFile) list;
    bool lacks_code; /* it runs a program on PATH on something that names no file, as `npm start` */
} BotFiles;

/* Destroy the files whatever this returns. */
bool bot_files_find(BotFiles *files, const Player *player, Error *err);
void bot_files_destroy(BotFiles *files);

/* Whether it has been written to since it was hashed, even with the same bytes. */
bool bot_file_was_written(const BotFile *file);
/* Whether it has other contents now, or is gone. */
bool bot_file_has_changed(BotFile *file);
