#include "record/tournament/field.h"

#include <string.h>

#include "common/hash.h"

static int compare_entrants(const void *a, const void *b, void *context) {
    const char *const *names = ((const TournamentField *)context)->names;
    return strcmp(names[*(const int *)a], names[*(const int *)b]);
}

void field_sort(const TournamentField *field, int *entrants, int count) {
    TournamentField context = *field;
    qsort_r(entrants, (size_t)count, sizeof *entrants, compare_entrants, &context);
}

bool field_prepare(TournamentField *field, Error *err) {
    for (size_t i = 0; i < field->settings->count; i++) {
        const Settings *settings = &field->settings->items[i];
        if (settings->seats > field->entrant_count) {
            return FAIL_USAGE(err,
                              "setting %d/%d/%d needs at least %d entrants, not %d; a player that "
                              "is given twice may take two seats",
                              settings->robots, settings->seats, settings->size, settings->seats,
                              field->entrant_count);
        }
    }
    field->choices = calloc((size_t)field->entrant_count, sizeof(int));
    if (!field->choices) {
        return FAIL_MEMORY(err);
    }
    for (int entrant = field->is_gauntlet; entrant < field->entrant_count; entrant++) {
        field->choices[field->choice_count++] = entrant;
    }
    field_sort(field, field->choices, field->choice_count);
    return true;
}

void field_destroy(TournamentField *field) {
    free(field->choices);
    field->choices = NULL;
}

double field_count_groups(const TournamentField *field, size_t setting) {
    int seats = field_open_seats(field, setting);
    double ways[MAX_SEATS + 1] = {1}; /* to fill so many seats from the names so far */
    for (int first = 0, end = 0; first < field->choice_count; first = end) {
        while (end < field->choice_count &&
               strcmp(field_choice_name(field, end), field_choice_name(field, first)) == 0) {
            end++;
        }
        for (int filled = seats; filled > 0; filled--) {
            for (int taken = 1; taken <= end - first && taken <= filled; taken++) {
                ways[filled] += ways[filled - taken];
            }
        }
    }
    return ways[seats];
}

uint64_t field_hash(const TournamentField *field) {
    uint64_t hash = hash_text(0, field->is_gauntlet ? field->names[0] : NULL);
    for (int choice = 0; choice < field->choice_count; choice++) {
        hash = hash_text(hash, field_choice_name(field, choice));
    }
    return hash;
}
