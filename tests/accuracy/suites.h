/* Labelled matches: who plays, in which setting, and what each robot meant to do. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/role.h"
#include "tests/accuracy/families/families.h"
#include "tests/support/test_match.h"

/* SUITE_MASON is SUITE_BUILT_IN with mason in the first seat. The model is never fitted on
 * SUITE_HELD_OUT_FAMILIES. */
typedef enum {
    SUITE_BUILT_IN,
    SUITE_TUNING,
    SUITE_MORE_VARIANTS,
    SUITE_MASON,
    SUITE_FAMILIES,
    SUITE_HELD_OUT_FAMILIES,
    SUITE_COUNT
} Suite;

#define SUITE_CHOICES "built-in|tuning|more-variants|mason|families|held-out-families"

const char *suite_name(Suite suite);

/* The settings of the reports' tournaments. */
enum { SUITE_SETTINGS = 13 };

/* Setting `number % SUITE_SETTINGS`, with a seed drawn for it. */
Settings suite_settings(int number, Random *random);

typedef struct {
    TestPlayer player; /* its options are left NULL, for those below */
    double options[MAX_STRATEGY_OPTIONS];
    int fault_round; /* or 0 */
} TrialSeat;

/* A fitting family, or else a built-in player. */
TrialSeat trial_seat_named(const char *name);
/* Besides a match's one sure chaser: a tenth chasers, half victims and the rest look-alikes. */
FamilyKind suite_draw_kind(Random *random, bool has_chaser);
TrialSeat suite_draw_seat(Suite suite, FamilyKind kind, const Settings *settings, Random *random);

typedef struct {
    TestMatch played;
    ARRAY(Intent) intents; /* laid out as the match's moves */
    bool is_calm;          /* nobody chases */
} Trial;

/* Destroy the trial whatever these return. */
bool trial_play_seats(Trial *trial, const Settings *settings, const TrialSeat *seats, Error *err);
/* A suite's match of this number. Three in four are dealt a chaser. */
bool trial_play(Trial *trial, Suite suite, uint64_t seed, int number, Error *err);
void trial_destroy(Trial *trial);

enum { NO_KIND = -1 };

static inline Intent trial_intent(const Trial *trial, int robot, int round) {
    return trial->intents
        .items[(round - 1) * settings_all_robots(&trial->played.match.settings) + robot];
}

/* The EpisodeKind that the robot declared in a round from 1 on, or NO_KIND. */
int trial_kind(const Trial *trial, int robot, int round);
/* Whether most of the rounds were of this kind. Where nobody chases, none is. */
bool trial_bears_out(const Trial *trial, int robot, int first_round, int last_round,
                     EpisodeKind kind);
/* Yes if a robot of the seat meant the role's behaviour for five rounds running, and no if none did
 * for three. In between, every round is within two of a change, and it is untested. */
Verdict trial_role(const Trial *trial, int seat, Role role);
