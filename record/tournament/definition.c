#include "record/tournament/definition.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/hash.h"

/* Stored hashes depend on it. */
enum { HASH_BLOCK_BYTES = 1 << 16 };

bool definition_add_settings(Definition *definition, const Settings *settings, Error *err) {
    const struct {
        const char *option;
        int value;
    } rules[] = {{"--rules", settings->rules},
                 {"--stall", settings->stall},
                 {"--max-rounds", settings->max_rounds}};
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(rules); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s for %d/%d/%d", rules[i].option, settings->robots,
                 settings->seats, settings->size);
        ok = tournament_config_add_integer(&definition->terms, WHOLE_TOURNAMENT, name,
                                           rules[i].value, err);
    }
    return ok;
}

/* False unless it is a regular file that can be read: a word need not name a file at all. */
static bool hash_file(const char *path, uint64_t *hash, struct stat *status) {
    FILE *file = stat(path, status) == 0 && S_ISREG(status->st_mode) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return false;
    }
    char block[HASH_BLOCK_BYTES];
    *hash = 0;
    while (!feof(file) && !ferror(file)) {
        size_t length = fread(block, 1, sizeof block, file);
        *hash = hash_bytes(*hash, block, length);
    }
    bool ok = !ferror(file);
    fclose(file);
    return ok;
}

/* The term is named after the word and not the path, which may differ between machines. */
static bool add_file(Definition *definition, const Player *player, const char *word,
                     const char *path, Error *err) {
    BotFile file = {0};
    if (!hash_file(path, &file.hash, &file.status)) {
        return true;
    }
    char name[PATH_MAX];
    char value[24];
    snprintf(name, sizeof name, "the hash of %s", word);
    snprintf(value, sizeof value, "%016" PRIx64, file.hash);
    TournamentConfig *terms = &definition->terms;
    if (!tournament_config_add(terms, player->name, name, value, err)) {
        return false;
    }
    file.player = terms->items[terms->count - 1].subject;
    file.path = strdup(path);
    if (!file.path || !ARRAY_PUSH(&definition->files, file)) {
        free(file.path);
        return FAIL_MEMORY(err);
    }
    return true;
}

static bool add_named_file(Definition *definition, const Player *player, const char *word,
                           Error *err) {
    char path[PATH_MAX];
    player_locate(player, word, path, sizeof path);
    return add_file(definition, player, word, path, err);
}

static bool add_program_from_path(Definition *definition, const Player *player, Error *err) {
    const char *program = player->words[0];
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        int length = (int)strcspn(folders, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", length, folders, program);
        if (access(path, X_OK) == 0) {
            return add_file(definition, player, program, path, err);
        }
        folders += length + (folders[length] == ':');
    }
    return true;
}

static bool add_bot_files(Definition *definition, const Player *player, Error *err) {
    size_t files_before = definition->files.count;
    bool is_on_path = !strchr(player->words[0], '/');
    for (char **word = player->words + is_on_path; *word; word++) {
        const char *equals = strchr(*word, '='); /* as in --weights=FILE */
        if (!add_named_file(definition, player, *word, err) ||
            (equals && !add_named_file(definition, player, equals + 1, err))) {
            return false;
        }
    }
    /* A program on PATH that is given a file is an interpreter, and upgrading it edits no bot. */
    return !is_on_path || definition->files.count > files_before ||
           add_program_from_path(definition, player, err);
}

static const char *directory_of(const Player *player) {
    return player->directory && !player->strategy ? player->directory : ".";
}

static bool add_player(Definition *definition, const Players *players, const Player *player,
                       Error *err) {
    const Player *first = players_find(players, player->name);
    if (first != player) {
        return (strcmp(first->definition, player->definition) == 0 &&
                strcmp(directory_of(first), directory_of(player)) == 0) ||
               FAIL_USAGE(err, "two different players are both named '%s'", player->name);
    }
    return tournament_config_add(&definition->terms, player->name, CONFIG_PLAYER,
                                 player->definition, err) &&
           (player->strategy || add_bot_files(definition, player, err));
}

bool definition_add_players(Definition *definition, const Players *players, TimeLimits limits,
                            Error *err) {
    bool has_bots = false;
    for (size_t i = 0; i < players->count; i++) {
        has_bots = has_bots || !players->items[i].strategy;
        if (!add_player(definition, players, &players->items[i], err)) {
            return false;
        }
    }
    TournamentConfig *terms = &definition->terms;
    return !has_bots || (tournament_config_add_integer(terms, WHOLE_TOURNAMENT, CONFIG_MOVE_TIME,
                                                       limits.move_ms, err) &&
                         tournament_config_add_integer(terms, WHOLE_TOURNAMENT, CONFIG_START_TIME,
                                                       limits.start_ms, err));
}

static bool looks_untouched(const BotFile *file) {
    struct stat now;
    return stat(file->path, &now) == 0 && now.st_ino == file->status.st_ino &&
           now.st_size == file->status.st_size &&
           now.st_ctim.tv_sec == file->status.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == file->status.st_ctim.tv_nsec;
}

bool definition_check_files(Definition *definition, Error *err) {
    for (size_t i = 0; i < definition->files.count; i++) {
        BotFile *file = &definition->files.items[i];
        uint64_t hash = 0;
        struct stat status;
        if (looks_untouched(file)) {
            continue;
        }
        if (!hash_file(file->path, &hash, &status) || hash != file->hash) {
            return FAIL(err,
                        "%s, a file of '%s', changed during the tournament; nothing played since "
                        "is stored. Restore it to go on, or try the new version with --like",
                        file->path, file->player);
        }
        file->status = status;
    }
    return true;
}

void definition_destroy(Definition *definition) {
    for (size_t i = 0; i < definition->files.count; i++) {
        free(definition->files.items[i].path);
    }
    ARRAY_DESTROY(&definition->files);
    tournament_config_destroy(&definition->terms);
}
