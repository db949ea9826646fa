#include "record/tournament/definition.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "record/referee/fault.h"

void definition_destroy(Definition *definition) {
    for (size_t i = 0; i < definition->entrants.count; i++) {
        bot_files_destroy(&definition->entrants.items[i].files);
    }
    ARRAY_DESTROY(&definition->entrants);
    name_index_destroy(&definition->names);
    tournament_config_destroy(&definition->shared);
}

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
        ok = tournament_config_add_integer(&definition->shared, WHOLE_TOURNAMENT, name,
                                           rules[i].value, err);
    }
    return ok;
}

/* An entry that a stored tournament lacks contradicts nothing. So an option that is not always
 * given is also spelled into the value of an entry that is always there. */
static bool add_qualified(Definition *definition, const char *name, int64_t number,
                          const char *option, Error *err) {
    char value[64];
    snprintf(value, sizeof value, "%" PRId64 "%s%s", number, *option ? " with " : "", option);
    return tournament_config_add(&definition->shared, WHOLE_TOURNAMENT, name, value, err);
}

bool definition_add_seed(Definition *definition, int64_t seed, const char *method, Error *err) {
    return add_qualified(definition, CONFIG_SEED, seed, method, err);
}

static bool add_limits(Definition *definition, TimeLimits limits, Error *err) {
    return add_qualified(definition, CONFIG_TIME_BANK, limits.bank_ms, "", err) &&
           add_qualified(definition, CONFIG_MOVE_TIME, limits.move_ms,
                         limits.bank_ms > 0 ? CONFIG_TIME_BANK : "", err) &&
           add_qualified(definition, CONFIG_START_TIME, limits.start_ms, "", err);
}

Entrant *definition_find(const Definition *definition, const char *name) {
    int number = name_index_find(&definition->names, name);
    return number == NAME_NOT_FOUND ? NULL : &definition->entrants.items[number];
}

static const char *directory_of(const Player *player) {
    return player->directory && !player->strategy ? player->directory : ".";
}

static bool add_player(Definition *definition, const Player *player, Error *err) {
    const Entrant *first = definition_find(definition, player->name);
    if (first) {
        return (strcmp(first->player->definition, player->definition) == 0 &&
                strcmp(directory_of(first->player), directory_of(player)) == 0) ||
               FAIL_USAGE(err, "two different players are both named '%s'", player->name);
    }
    int number = 0;
    return (ARRAY_PUSH(&definition->entrants, (Entrant){.player = player}) || FAIL_MEMORY(err)) &&
           name_index_add(&definition->names, player->name, &number, err) &&
           (player->strategy ||
            bot_files_find(&definition->entrants.items[number].files, player, err));
}

bool definition_add_players(Definition *definition, const Players *players, TimeLimits limits,
                            Error *err) {
    bool has_bots = false;
    for (size_t i = 0; i < players->count; i++) {
        has_bots = has_bots || !players->items[i].strategy;
        if (!add_player(definition, &players->items[i], err)) {
            return false;
        }
    }
    return !has_bots || add_limits(definition, limits, err);
}

bool entrant_list(const Entrant *entrant, TournamentConfig *config, Error *err) {
    const char *subject = entrant->player->name;
    bool ok =
        tournament_config_add(config, subject, CONFIG_PLAYER, entrant->player->definition, err) &&
        (!entrant->swept_value ||
         tournament_config_add(config, subject, CONFIG_SWEPT_VALUE, entrant->swept_value, err));
    for (size_t i = 0; ok && i < entrant->files.list.count; i++) {
        const BotFile *file = &entrant->files.list.items[i];
        char name[PATH_MAX];
        char value[24];
        snprintf(name, sizeof name, "the hash of %s", file->word);
        snprintf(value, sizeof value, "%016" PRIx64, file->hash);
        ok = file->is_output || tournament_config_add(config, subject, name, value, err);
    }
    return ok;
}

static bool list_shared(const Definition *definition, TournamentConfig *config, Error *err) {
    bool ok = true;
    for (size_t i = 0; ok && i < definition->shared.count; i++) {
        const ConfigEntry *entry = &definition->shared.items[i];
        ok = tournament_config_add(config, entry->subject, entry->name, entry->value, err);
    }
    return ok;
}

bool definition_list_all(const Definition *definition, TournamentConfig *config, Error *err) {
    bool ok = list_shared(definition, config, err);
    for (size_t i = 0; ok && i < definition->entrants.count; i++) {
        ok = entrant_list(&definition->entrants.items[i], config, err);
    }
    return ok;
}

bool definition_list_for(const Definition *definition, const Match *matches, size_t count,
                         TournamentConfig *config, Error *err) {
    NameIndex players = {0};
    bool ok = list_shared(definition, config, err);
    for (const Match *match = matches; ok && match < matches + count; match++) {
        for (int seat = 0; ok && seat < match->settings.seats; seat++) {
            int number = 0;
            ok = name_index_add(&players, match->seats[seat].player, &number, err);
        }
    }
    for (size_t i = 0; ok && i < players.names.count; i++) {
        ok = entrant_list(definition_find(definition, players.names.items[i]), config, err);
    }
    name_index_destroy(&players);
    return ok;
}

static bool check_entrant_files(Entrant *entrant, Error *err) {
    for (size_t i = 0; i < entrant->files.list.count; i++) {
        BotFile *file = &entrant->files.list.items[i];
        if (!file->is_output && bot_file_has_changed(file)) {
            return FAIL(err,
                        "%s, a file of '%s', changed during the tournament; nothing played since "
                        "is stored. If the bot writes it, do not name an output file in its "
                        "command. If it was edited, undo that, or try the new version with --like",
                        file->path, entrant->player->name);
        }
    }
    return true;
}

bool definition_check_files(Definition *definition, const Match *match, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        ok = seat_is_unplaced(seat) ||
             check_entrant_files(definition_find(definition, seat->player), err);
    }
    return ok;
}
