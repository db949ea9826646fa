#include "record/players/player.h"

#include <stdio.h>
#include <string.h>

#include "common/escape.h"
#include "common/shell_words.h"
#include "record/players/catalog.h"
#include "replay/protocol/protocol.h"

static bool define_bot(Player *player, const char *command, Buffer *spelling, Error *err) {
    player->words = shell_words_split(command, err);
    if (!player->words) {
        return false;
    }
    buffer_add(spelling, BOT_PREFIX);
    for (char **word = player->words; *word; word++) {
        buffer_add(spelling, word == player->words ? "" : " ");
        escape_shell(spelling, *word);
    }
    return player->words[0] || FAIL_USAGE(err, "a command must follow '" BOT_PREFIX "'");
}

static bool define_strategy(Player *player, const char *text, Buffer *spelling, Error *err) {
    if (!strategy_parse(text, &player->strategy, player->options, err)) {
        bool looks_like_command = strcspn(text, "/. ") < strcspn(text, ":");
        return looks_like_command &&
               FAIL_USAGE(err, "'%s' is not a strategy; for a bot, put " BOT_PREFIX " before it",
                          text);
    }
    strategy_spell(spelling, player->strategy, player->options);
    return true;
}

/* A bot with no name goes by its definition, or by the end of it, where the script is named. */
static char *name_after_definition(const char *definition) {
    static const char ellipsis[] = "...";
    size_t length = strlen(definition);
    Buffer name = {0};
    if (length > MAX_NAME_BYTES) {
        buffer_add(&name, ellipsis);
        definition += length - (MAX_NAME_BYTES - strlen(ellipsis));
        while (((unsigned char)*definition & 0xc0) == 0x80) {
            definition++; /* the rest of a UTF-8 character that was cut */
        }
    }
    buffer_add(&name, definition);
    return buffer_take(&name);
}

bool player_init(Player *player, const char *name, const char *definition, Error *err) {
    *player = (Player){0};
    Buffer spelling = {0};
    bool is_bot = definition_is_bot(definition);
    bool ok = is_bot ? define_bot(player, definition + strlen(BOT_PREFIX), &spelling, err)
                     : define_strategy(player, definition, &spelling, err);
    player->definition = buffer_take(&spelling);
    if (!ok) {
        return false;
    }
    if (!player->definition) {
        return FAIL_MEMORY(err);
    }
    player->name = is_bot && !name ? name_after_definition(player->definition)
                                   : strdup(name ? name : definition);
    if (!player->name) {
        return FAIL_MEMORY(err);
    }
    if (!name_check(player->name, err)) {
        err->status = STATUS_USAGE;
        return false;
    }
    return true;
}

static bool starts_with_definition(const char *text) {
    size_t length = strcspn(text, ":");
    for (const Strategy *const *strategy = strategy_catalog; *strategy; strategy++) {
        if (strlen((*strategy)->name) == length && strncmp((*strategy)->name, text, length) == 0) {
            return true;
        }
    }
    return definition_is_bot(text);
}

/* The '=' that ends a NAME, or NULL. One after a colon is more likely an option's. */
static const char *find_end_of_name(const char *text) {
    const char *equals = strchr(text, '=');
    if (!equals || starts_with_definition(text)) {
        return NULL;
    }
    bool follows_colon = memchr(text, ':', (size_t)(equals - text)) != NULL;
    return !follows_colon || starts_with_definition(equals + 1) ? equals : NULL;
}

bool player_parse(Player *player, const char *text, Error *err) {
    const char *equals = find_end_of_name(text);
    if (!equals) {
        return player_init(player, NULL, text, err);
    }
    *player = (Player){0};
    char *name = strndup(text, (size_t)(equals - text));
    bool ok = name ? player_init(player, name, equals + 1, err) : FAIL_MEMORY(err);
    free(name);
    return ok;
}

void player_destroy(Player *player) {
    free(player->name);
    free(player->definition);
    free(player->words);
    free(player->directory);
    *player = (Player){0};
}

void player_locate(const Player *player, const char *word, char *path, size_t size) {
    bool is_relative = player->directory && word[0] != '/';
    snprintf(path, size, "%s%s%s", is_relative ? player->directory : "", is_relative ? "/" : "",
             word);
}

void players_destroy(Players *players) {
    for (size_t i = 0; i < players->count; i++) {
        player_destroy(&players->items[i]);
    }
    ARRAY_DESTROY(players);
}

const Player *players_find(const Players *players, const char *name) {
    for (size_t i = 0; i < players->count; i++) {
        if (players->items[i].name && strcmp(players->items[i].name, name) == 0) {
            return &players->items[i];
        }
    }
    return NULL;
}
