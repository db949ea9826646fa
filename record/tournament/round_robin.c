#include "record/tournament/round_robin.h"

#include <string.h>

#include "common/hash.h"
#include "common/random.h"

static const Settings *current_settings(const RoundRobin *round_robin) {
    return &round_robin->field->settings->items[round_robin->setting];
}

static int open_seats(const RoundRobin *round_robin) {
    return field_open_seats(round_robin->field, round_robin->setting);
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
        int last_choice = round_robin->field->choice_count - (seats - seat);
        const char *name = field_choice_name(round_robin->field, round_robin->chosen[seat]);
        for (int choice = round_robin->chosen[seat] + 1; choice <= last_choice; choice++) {
            if (strcmp(field_choice_name(round_robin->field, choice), name) != 0) {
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
    if (++round_robin->setting == round_robin->field->settings->count) {
        round_robin->setting = 0;
        round_robin->game++;
    }
    choose_from(round_robin, 0, 0);
}

/* Lists the current group by name, and returns a hash of it and its setting. */
static uint64_t list_group(RoundRobin *round_robin, int *group) {
    const Settings *settings = current_settings(round_robin);
    for (int seat = 0; seat < settings->seats; seat++) {
        bool is_open = seat < open_seats(round_robin);
        group[seat] = is_open ? round_robin->field->choices[round_robin->chosen[seat]] : 0;
    }
    field_sort(round_robin->field, group, settings->seats);
    uint64_t hash = hash_integer(hash_integer(0, settings->robots), settings->size);
    for (int seat = 0; seat < settings->seats; seat++) {
        hash = hash_text(hash, round_robin->field->names[group[seat]]);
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
    *is_done = round_robin->game > round_robin->games;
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
    pairing->settings.seed = (int64_t)(hash_integer(slot, round_robin->field->seed) & MAX_SEED);
    seat_group(pairing, group, (Random){hash_integer(group_hash, ~round_robin->field->seed)});
    advance(round_robin);
    return true;
}

static void rewind_pairings(void *context) {
    RoundRobin *round_robin = context;
    round_robin->game = 1;
    round_robin->setting = 0;
    choose_from(round_robin, 0, 0);
}

double round_robin_count(const TournamentField *field, int games) {
    double groups = 0;
    for (size_t setting = 0; setting < field->settings->count; setting++) {
        groups += field_count_groups(field, setting);
    }
    return groups * games;
}

Schedule round_robin_schedule(RoundRobin *round_robin, const TournamentField *field, int games) {
    *round_robin = (RoundRobin){.field = field, .games = games};
    return (Schedule){round_robin, rewind_pairings, next_pairing,
                      (int64_t)round_robin_count(field, games), field->settings};
}
