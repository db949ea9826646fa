#include "record/players/player.h"

#include <stdio.h>
#include <string.h>

#include "common/escape.h"
#include "common/shell_words.h"
#include "record/players/catalog.h"
#include "replay/protocol/protocol.h"

static const char directory_prefix[] = "dir:";

/* In "dir:FOLDER:cmd:COMMAND", the colon after the folder. NULL for any other text. */
static const char *find_end_of_directory(const char *text) {
    size_t length = strlen(directory_prefix);
    return strncmp(text, directory_prefix, length) == 0 ? strstr(text + length, ":" BOT_PREFIX)
                                                        : NULL;
}

bool player_text_is_bot(const char *text) {
    return definition_is_bot(text) || find_end_of_directory(text);
}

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
    return player_text_is_bot(text);
}

static bool is_definition(const char *text, size_t length) {
    char copy[MAX_NAME_BYTES + 1];
    Player player;
    Error ignored;
    snprintf(copy, sizeof copy, "%.*s", (int)length, text);
    bool is_valid = player_init(&player, NULL, copy, &ignored);
    player_destroy(&player);
    return is_valid;
}

/* A name may hold an '=' or a colon itself. But a mistake that ends with a strategy's name, such as
 * "uber:target=random" or "mine=./bot mode=random", must not seat that strategy. */
static bool ends_name(const char *text, const char *first_equals, const char *equals) {
    if (!starts_with_definition(equals + 1)) {
        return false;
    }
    if (player_text_is_bot(equals + 1)) {
        return true;
    }
    return starts_with_definition(text) ? is_definition(text, (size_t)(equals - text))
                                        : first_equals + strcspn(first_equals, ": /") > equals;
}

const char *player_find_end_of_name(const char *text) {
    const char *first = player_text_is_bot(text) ? NULL : strchr(text, '=');
    for (const char *equals = first; equals; equals = strchr(equals + 1, '=')) {
        if (ends_name(text, first, equals)) {
            return equals;
        }
    }
    /* An '=' after a colon is an option's. */
    return first && !memchr(text, ':', (size_t)(first - text)) ? first : NULL;
}

bool player_read(Player *player, const char *name, const char *text, Error *err) {
    const char *end = find_end_of_directory(text);
    if (!player_init(player, name, end ? end + 1 : text, err)) {
        return false;
    }
    const char *directory = end ? text + strlen(directory_prefix) : NULL;
    if (directory == end) {
        return true;
    }
    player->directory = strndup(directory, (size_t)(end - directory));
    return player->directory || FAIL_MEMORY(err);
}

bool player_parse(Player *player, const char *text, Error *err) {
    const char *equals = player_find_end_of_name(text);
    if (!equals) {
        return player_read(player, NULL, text, err);
    }
    *player = (Player){0};
    char *name = strndup(text, (size_t)(equals - text));
    bool ok = name ? player_read(player, name, equals + 1, err) : FAIL_MEMORY(err);
    free(name);
    return ok;
}

/* As "localized:riskiness=.50", a default name, is of "localized:riskiness=0.5". */
static bool is_spelling_of(const char *name, const char *definition) {
    Player player;
    Error ignored;
    bool is_same =
        player_init(&player, NULL, name, &ignored) && strcmp(player.definition, definition) == 0;
    player_destroy(&player);
    return is_same;
}

void player_spell(Buffer *out, const char *name, const char *definition, const char *directory) {
    bool is_bot = definition_is_bot(definition);
    if (name && !is_bot && is_spelling_of(name, definition)) {
        buffer_add(out, name);
        return;
    }
    if (name && strcmp(name, definition) != 0) {
        buffer_printf(out, "%s=", name);
    }
    if (is_bot && directory && *directory) {
        buffer_printf(out, "%s%s:", directory_prefix, directory);
    }
    buffer_add(out, definition);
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
