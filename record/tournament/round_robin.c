#include "record/tournament/round_robin.h"

#include <string.h>

#include "common/hash.h"
#include "common/random.h"

static const Settings *current_settings(const RoundRobin *round_robin) {
    return &round_robin->format.settings->items[round_robin->setting];
}

/* In a gauntlet one seat is spoken for. */
static int open_seats(const RoundRobin *round_robin) {
    return current_settings(round_robin)->seats - round_robin->format.is_gauntlet;
}

static const char *choice_name(const RoundRobin *round_robin, int choice) {
    return round_robin->format.names[round_robin->choices[choice]];
}

static void choose_from(RoundRobin *round_robin, int seat, int choice) {
    while (seat < open_seats(round_robin)) {
        round_robin->chosen[seat++] = choice++;
    }
}

/* Steps to the next group with different names; false after the last. */
static bool choose_next_group(RoundRobin *round_robin) {
    int seats = open_seats(round_robin);
    for (int seat = seats - 1; seat >= 0; seat--) {
        int last_choice = round_robin->choice_count - (seats - seat);
        const char *name = choice_name(round_robin, round_robin->chosen[seat]);
        for (int choice = round_robin->chosen[seat] + 1; choice <= last_choice; choice++) {
            if (strcmp(choice_name(round_robin, choice), name) != 0) {
                choose_from(round_robin, seat, choice);
                return true;
            }
        }
    }
    return false;
}

static void advance(RoundRobin *round_robin) {
    if (choose_next_group(round_robin)) {
        return;
    }
    if (++round_robin->setting == round_robin->format.settings->count) {
        round_robin->setting = 0;
        round_robin->game++;
    }
    choose_from(round_robin, 0, 0);
}

static int compare_entrants(const void *a, const void *b, void *format) {
    const char *const *names = ((const RoundRobinPlan *)format)->names;
    return strcmp(names[*(const int *)a], names[*(const int *)b]);
}

/* Lists the current group by name, and returns a hash of it and its setting. */
static uint64_t list_group(RoundRobin *round_robin, int *group) {
    const Settings *settings = current_settings(round_robin);
    for (int seat = 0; seat < settings->seats; seat++) {
        bool is_open = seat < open_seats(round_robin);
        group[seat] = is_open ? round_robin->choices[round_robin->chosen[seat]] : 0;
    }
    qsort_r(group, (size_t)settings->seats, sizeof *group, compare_entrants, &round_robin->format);
    uint64_t hash = hash_integer(hash_integer(0, settings->robots), settings->size);
    for (int seat = 0; seat < settings->seats; seat++) {
        hash = hash_text(hash, round_robin->format.names[group[seat]]);
    }
    return hash;
}

/* The first game's seats are drawn, so that no name is favoured when the games do not divide
 * evenly among the seats. After that everyone moves up one seat a game. */
static void seat_group(Pairing *pairing, int *group, Random random) {
    int seats = pairing->settings.seats;
    for (int seat = 0; seat < seats; seat++) {
        int drawn = seat + random_below(&random, seats - seat);
        pairing->entrants[(seat + pairing->game - 1) % seats] = group[drawn];
        group[drawn] = group[seat];
    }
}

static bool next_pairing(void *context, Pairing *pairing, bool *is_done, Error *err) {
    (void)err;
    RoundRobin *round_robin = context;
    *is_done = round_robin->game > round_robin->format.games;
    if (*is_done) {
        return true;
    }
    int group[MAX_SEATS] = {0};
    uint64_t group_hash = list_group(round_robin, group);
    uint64_t slot = hash_integer(group_hash, round_robin->game);
    *pairing = (Pairing){.settings = *current_settings(round_robin),
                         .slot = (int64_t)slot,
                         .game = round_robin->game,
                         .shard_key = group_hash / 2 + (uint64_t)round_robin->game};
    pairing->settings.seed = (int64_t)(hash_integer(slot, round_robin->format.seed) & MAX_SEED);
    seat_group(pairing, group, (Random){hash_integer(group_hash, ~round_robin->format.seed)});
    advance(round_robin);
    return true;
}

static void rewind_pairings(void *context) {
    RoundRobin *round_robin = context;
    round_robin->game = 1;
    round_robin->setting = 0;
    choose_from(round_robin, 0, 0);
}

static bool check_match_count(RoundRobin *round_robin, Error *err) {
    int64_t matches = 0;
    for (rewind_pairings(round_robin); round_robin->game == 1; advance(round_robin)) {
        matches += round_robin->format.games;
        if (matches > MAX_TOURNAMENT_MATCHES) {
            return FAIL_USAGE(err,
                              "a tournament has at most %d matches; ask for fewer games, entrants "
                              "or seats, or for a --gauntlet",
                              MAX_TOURNAMENT_MATCHES);
        }
    }
    return true;
}

bool round_robin_init(RoundRobin *round_robin, const RoundRobinPlan *format, Error *err) {
    *round_robin = (RoundRobin){.format = *format};
    for (size_t i = 0; i < format->settings->count; i++) {
        const Settings *settings = &format->settings->items[i];
        if (settings->seats > format->entrant_count) {
            return FAIL_USAGE(err,
                              "setting %d/%d/%d needs at least %d entrants, not %d; a player that "
                              "is given twice may take two seats",
                              settings->robots, settings->seats, settings->size, settings->seats,
                              format->entrant_count);
        }
    }
    round_robin->choices = calloc((size_t)format->entrant_count, sizeof(int));
    if (!round_robin->choices) {
        return FAIL_MEMORY(err);
    }
    for (int entrant = format->is_gauntlet; entrant < format->entrant_count; entrant++) {
        round_robin->choices[round_robin->choice_count++] = entrant;
    }
    qsort_r(round_robin->choices, (size_t)round_robin->choice_count, sizeof(int), compare_entrants,
            &round_robin->format);
    return check_match_count(round_robin, err);
}

void round_robin_destroy(RoundRobin *round_robin) {
    free(round_robin->choices);
    round_robin->choices = NULL;
}

Schedule round_robin_schedule(RoundRobin *round_robin) {
    return (Schedule){round_robin, rewind_pairings, next_pairing};
}
