#include "record/tournament/value_sweep.h"

#include <string.h>

#include "common/escape.h"
#include "common/hash.h"
#include "replay/protocol/protocol.h"

static bool read_key(ValueSweep *sweep, const char *vary, Error *err) {
    size_t length = strcspn(vary, "={}, ");
    if (length == 0 || vary[length] != '=') {
        return FAIL_USAGE(err, "--vary needs KEY=V1,V2,..., such as side=3,4,5, not '%s'", vary);
    }
    sweep->key = strndup(vary, length);
    if (!sweep->key) {
        return FAIL_MEMORY(err);
    }
    static const char *const settings[] = {"robots", "seats", "size"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (strcmp(sweep->key, settings[i]) == 0) {
            return FAIL_USAGE(err, "'%s' is a setting, which --%s varies; choose another key",
                              sweep->key, sweep->key);
        }
    }
    return true;
}

static bool add_value(ValueSweep *sweep, char *value, Error *err) {
    value += strspn(value, " ");
    for (size_t length = strlen(value); length > 0 && value[length - 1] == ' '; length--) {
        value[length - 1] = '\0';
    }
    int number = 0;
    return (*value || FAIL_USAGE(err, "--vary has an empty value")) &&
           (name_index_find(&sweep->values, value) == NAME_NOT_FOUND ||
            FAIL_USAGE(err, "--vary has the value '%s' twice", value)) &&
           name_index_add(&sweep->values, value, &number, err);
}

static bool read_values(ValueSweep *sweep, const char *list, Error *err) {
    char *copy = strdup(list);
    bool ok = copy || FAIL_MEMORY(err);
    for (char *rest = copy; ok && rest;) {
        ok = add_value(sweep, strsep(&rest, ","), err);
    }
    free(copy);
    return ok;
}

/* The first "{KEY}" in the text, or NULL. */
static const char *find_placeholder(const ValueSweep *sweep, const char *text) {
    size_t length = strlen(sweep->key);
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{')) {
        if (strncmp(at + 1, sweep->key, length) == 0 && at[1 + length] == '}') {
            return at;
        }
    }
    return NULL;
}

static void fill_in(const ValueSweep *sweep, const char *text, const char *value, Buffer *out) {
    for (const char *at; (at = find_placeholder(sweep, text));) {
        buffer_append(out, text, (size_t)(at - text));
        buffer_add(out, value);
        text = at + strlen(sweep->key) + strlen("{}");
    }
    buffer_add(out, text);
}

/* A command is filled in word by word, so that a value with a space or a quote stays as it is. */
static void fill_in_bot(const ValueSweep *sweep, const Player *bot, const char *value,
                        Buffer *out) {
    Buffer definition = {0};
    Buffer part = {0};
    buffer_add(&definition, BOT_PREFIX);
    for (char **word = bot->words; *word; word++) {
        fill_in(sweep, *word, value, &part);
        buffer_add_char(&definition, ' ');
        escape_shell(&definition, buffer_text(&part));
        buffer_clear(&part);
    }
    fill_in(sweep, bot->directory ? bot->directory : "", value, &part);
    player_spell(out, NULL, buffer_text(&definition), buffer_text(&part));
    out->failed |= definition.failed || part.failed;
    buffer_destroy(&definition);
    buffer_destroy(&part);
}

/* The player's text after any NAME=. */
typedef struct {
    const char *text;
    bool is_named;
    Player bot; /* zeroed unless the text is a bot's */
} Template;

static bool add_player(const ValueSweep *sweep, const Template *template, const char *value,
                       Players *players, Error *err) {
    Buffer name = {0};
    Buffer text = {0};
    fill_in(sweep, sweep->label, value, &name);
    if (!find_placeholder(sweep, sweep->label)) {
        buffer_printf(&name, ":%s=%s", sweep->key, value);
    }
    if (template->bot.words) {
        fill_in_bot(sweep, &template->bot, value, &text);
    } else {
        fill_in(sweep, template->text, value, &text);
    }
    bool ok =
        ((!name.failed && !text.failed && ARRAY_PUSH(players, (Player){0})) || FAIL_MEMORY(err)) &&
        (player_read(&players->items[players->count - 1],
                     template->is_named ? buffer_text(&name) : NULL, buffer_text(&text), err) ||
         FAIL_IN(err, "with %s=%s", sweep->key, value));
    buffer_destroy(&name);
    buffer_destroy(&text);
    return ok;
}

bool value_sweep_init(ValueSweep *sweep, const char *vary, const char *player, Players *players,
                      Error *err) {
    *sweep = (ValueSweep){.players = players};
    if (!read_key(sweep, vary, err) || !read_values(sweep, vary + strlen(sweep->key) + 1, err)) {
        return false;
    }
    const char *equals = player_find_end_of_name(player);
    Template template = {.text = equals ? equals + 1 : player, .is_named = equals != NULL};
    if (!find_placeholder(sweep, template.text)) {
        return FAIL_USAGE(err,
                          "the first player must have {%s} where the value goes, and '%s' has none",
                          sweep->key, template.text);
    }
    sweep->label = equals ? strndup(player, (size_t)(equals - player)) : strdup(player);
    bool ok = (sweep->label || FAIL_MEMORY(err)) &&
              (!player_text_is_bot(template.text) ||
               player_read(&template.bot, NULL, template.text, err));
    /* A bot's default name leaves out its directory, which may be all that the value changes. */
    if (ok && !equals && template.bot.directory) {
        ok = FAIL_USAGE(err, "a swept bot with a directory needs NAME= before it");
    }
    for (size_t i = 0; ok && i < sweep->values.names.count; i++) {
        ok = add_player(sweep, &template, sweep->values.names.items[i], players, err);
    }
    player_destroy(&template.bot);
    return ok;
}

void value_sweep_destroy(ValueSweep *sweep) {
    free(sweep->key);
    free(sweep->label);
    name_index_destroy(&sweep->values);
    *sweep = (ValueSweep){0};
}

static bool next_pairing(void *context, Pairing *pairing, bool *is_done, Error *err) {
    ValueSweep *sweep = context;
    size_t value_count = sweep->values.names.count;
    *is_done = false;
    if (sweep->next_value == 0 &&
        !sweep->base.next(sweep->base.context, &sweep->current, is_done, err)) {
        return false;
    }
    if (*is_done) {
        return true;
    }
    size_t value = sweep->next_value;
    sweep->next_value = (value + 1) % value_count;
    *pairing = sweep->current;
    pairing->slot = (int64_t)hash_text((uint64_t)pairing->slot, sweep->values.names.items[value]);
    for (int seat = 0; seat < pairing->settings.seats; seat++) {
        int entrant = pairing->entrants[seat];
        pairing->entrants[seat] = entrant == 0 ? (int)value : (int)value_count + entrant - 1;
    }
    return true;
}

static void rewind_pairings(void *context) {
    ValueSweep *sweep = context;
    sweep->next_value = 0;
    sweep->base.rewind(sweep->base.context);
}

Schedule value_sweep_schedule(ValueSweep *sweep, Schedule base) {
    sweep->base = base;
    return (Schedule){sweep, rewind_pairings, next_pairing,
                      base.length * (int64_t)sweep->values.names.count, base.settings};
}

bool value_sweep_define(const ValueSweep *sweep, Definition *definition, Error *err) {
    size_t value_count = sweep->values.names.count;
    for (size_t i = 0; i < sweep->players->count; i++) {
        const Player *player = &sweep->players->items[i];
        Entrant *entrant = definition_find(definition, player->name);
        if (entrant->swept_value) {
            return FAIL_USAGE(
                err, "the opponent '%s' has the name of a swept player; put NAME= before it",
                player->name);
        }
        entrant->swept_value = i < value_count ? sweep->values.names.items[i] : NULL;
    }
    TournamentConfig *config = &definition->shared;
    return tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_VARY, sweep->key, err) &&
           tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_SWEPT_PLAYER, sweep->label, err);
}
