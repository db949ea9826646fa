#include "record/tournament/bot_files.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/hash.h"
#include "record/tournament/java_classes.h"

/* Stored hashes depend on it. */
enum { HASH_BLOCK_BYTES = 1 << 16 };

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

static bool add_file(BotFiles *files, const char *word, const char *path, Error *err) {
    BotFile file = {0};
    if (!hash_file(path, &file.hash, &file.status)) {
        return true;
    }
    file.word = strdup(word);
    file.path = strdup(path);
    if (!file.word || !file.path || !ARRAY_PUSH(&files->list, file)) {
        free(file.word);
        free(file.path);
        return FAIL_MEMORY(err);
    }
    return true;
}

static bool add_program_from_path(BotFiles *files, const char *program, Error *err) {
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        int length = (int)strcspn(folders, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", length, folders, program);
        if (access(path, X_OK) == 0) {
            return add_file(files, program, path, err);
        }
        folders += length + (folders[length] == ':');
    }
    return true;
}

static bool offer(NameIndex *words, const char *stem, const char *suffix, Error *err) {
    char word[PATH_MAX];
    int number = 0;
    snprintf(word, sizeof word, "%s%s", stem, suffix);
    return name_index_add(words, word, &number, err);
}

/* As in `python3 -m team.bot`. */
static bool offer_module(NameIndex *words, const char *module, Error *err) {
    char stem[NAME_MAX + 1];
    snprintf(stem, sizeof stem, "%s", module);
    for (char *dot = strchr(stem, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    return offer(words, stem, ".py", err) && offer(words, stem, "/__main__.py", err);
}

/* Lists what may be the paths of files, from the bot's directory. */
static bool list_candidates(const Player *player, bool is_on_path, NameIndex *words, Error *err) {
    bool ok = java_classes_find(player, words, err);
    for (char **word = player->words + is_on_path; ok && *word; word++) {
        const char *equals = strchr(*word, '='); /* as in --weights=FILE */
        const char *previous = word > player->words ? word[-1] : "";
        ok = offer(words, *word, "", err) && (!equals || offer(words, equals + 1, "", err)) &&
             (strcmp(previous, "-m") != 0 || offer_module(words, *word, err)) &&
             (strcmp(basename(previous), "node") != 0 || offer(words, *word, ".js", err));
    }
    return ok;
}

bool bot_files_find(BotFiles *files, const Player *player, Error *err) {
    *files = (BotFiles){0};
    NameIndex words = {0};
    bool is_on_path = !strchr(player->words[0], '/');
    bool ok = list_candidates(player, is_on_path, &words, err);
    for (size_t i = 0; ok && i < words.names.count; i++) {
        char path[PATH_MAX];
        player_locate(player, words.names.items[i], path, sizeof path);
        ok = add_file(files, words.names.items[i], path, err);
    }
    name_index_destroy(&words);
    /* A program on PATH that is given a file is an interpreter, and upgrading it edits no bot. */
    if (!ok || !is_on_path || files->list.count > 0) {
        return ok;
    }
    files->lacks_code = player->words[1] != NULL;
    return add_program_from_path(files, player->words[0], err);
}

void bot_files_destroy(BotFiles *files) {
    for (size_t i = 0; i < files->list.count; i++) {
        free(files->list.items[i].word);
        free(files->list.items[i].path);
    }
    ARRAY_DESTROY(&files->list);
}

static bool is_same_time(struct timespec a, struct timespec b) {
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

static bool is_same_version(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           is_same_time(a->st_mtim, b->st_mtim);
}

bool bot_file_was_written(const BotFile *file) {
    struct stat now;
    return stat(file->path, &now) == 0 && !is_same_version(&now, &file->status);
}

bool bot_file_has_changed(BotFile *file) {
    struct stat now;
    uint64_t hash = 0;
    if (stat(file->path, &now) == 0 && is_same_version(&now, &file->status) &&
        is_same_time(now.st_ctim, file->status.st_ctim)) {
        return false;
    }
    if (!hash_file(file->path, &hash, &now) || hash != file->hash) {
        return true;
    }
    file->status = now;
    return false;
}
