#include "record/players/strategy.h"

#include <string.h>

void *team_allocate(Team *team, size_t count, size_t size) {
    void *block = calloc(count > 0 ? count : 1, size > 0 ? size : 1);
    if (!block || !ARRAY_PUSH(&team->blocks, (TeamBlock){block, count * size})) {
        free(block);
        team->is_out_of_memory = true;
        return NULL;
    }
    return block;
}

bool team_init(Team *team, const Strategy *strategy, const double *options,
               const Settings *settings, int seat, Error *err) {
    *team = (Team){.strategy = strategy, .settings = *settings, .seat = seat};
    team->settings.seed = settings_seat_seed(settings, seat);
    team->random = (Random){(uint64_t)team->settings.seed};
    for (int i = 0; i < MAX_STRATEGY_OPTIONS; i++) {
        team->options[i] = options ? options[i] : strategy->options[i].fallback;
    }
    team->state = team_allocate(team, 1, strategy->state_size);
    team->intents = team_allocate(team, (size_t)settings->robots, sizeof *team->intents);
    if (!team->is_out_of_memory && strategy->init) {
        strategy->init(team);
    }
    return !team->is_out_of_memory || FAIL_MEMORY(err);
}

void team_destroy(Team *team) {
    for (size_t i = 0; i < team->blocks.count; i++) {
        free(team->blocks.items[i].bytes);
    }
    ARRAY_DESTROY(&team->blocks);
}

void team_save(const Team *team, Buffer *saved) {
    buffer_append(saved, &team->random, sizeof team->random);
    for (size_t i = 0; i < team->blocks.count; i++) {
        buffer_append(saved, team->blocks.items[i].bytes, team->blocks.items[i].size);
    }
}

const char *team_restore(Team *team, const char *saved) {
    memcpy(&team->random, saved, sizeof team->random);
    saved += sizeof team->random;
    for (size_t i = 0; i < team->blocks.count; i++) {
        memcpy(team->blocks.items[i].bytes, saved, team->blocks.items[i].size);
        saved += team->blocks.items[i].size;
    }
    return saved;
}

void team_place(Team *team, Point *starts) {
    team->strategy->place(team, starts);
}

void team_move(Team *team, const Game *game, char *moves) {
    memset(moves, MOVE_STAY, (size_t)team->settings.robots);
    memset(team->intents, 0, (size_t)team->settings.robots * sizeof *team->intents);
    team->strategy->move(team, game, moves);
}
