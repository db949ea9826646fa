/* Who is entered in a tournament and what they play: what its schedule is made from. */
#pragma once

#include "record/tournament/schedule.h"

enum { MAX_TOURNAMENT_MATCHES = 100000000 };

/* It borrows the settings and the names. Fill in the first five, then call field_prepare. */
typedef struct {
    const SettingsList *settings; /* their seeds are ignored */
    const char *const *names;     /* a name given n times takes up to n seats of a match */
    int entrant_count;
    int64_t seed;
    bool is_gauntlet; /* every group has the first entrant */

    /* The entrants that groups are chosen from. They are in order of name, so that the order in
     * which they were given changes nothing. */
    int *choices;
    int choice_count;
} TournamentField;

/* A setting with more seats than entrants is a usage error. Destroy the field whatever this
 * returns. */
bool field_prepare(TournamentField *field, Error *err);
void field_destroy(TournamentField *field);

/* In a gauntlet one seat is spoken for. */
static inline int field_open_seats(const TournamentField *field, size_t setting) {
    return field->settings->items[setting].seats - field->is_gauntlet;
}

static inline const char *field_choice_name(const TournamentField *field, int choice) {
    return field->names[field->choices[choice]];
}

/* Puts entrants' indexes in order of name. */
void field_sort(const TournamentField *field, int *entrants, int count);
/* How many groups with different names a setting has. It may be too many for an integer. */
double field_count_groups(const TournamentField *field, size_t setting);
/* Tells the field from one with other names. */
uint64_t field_hash(const TournamentField *field);
