/* Labelled matches: who plays, in which setting, and what each robot meant to do. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/role.h"
#include "tests/accuracy/families/families.h"
#include "tests/support/test_match.h"

/* SUITE_MASON is SUITE_BUILT_IN with mason in the first seat. The model is fitted on all
 * but the last two. */
typedef enum {
    SUITE_BUILT_IN,
    SUITE_TUNING,
    SUITE_MORE_VARIANTS,
    SUITE_MASON,
    SUITE_FIRST_FAMILIES,
    SUITE_SECOND_FAMILIES,
    SUITE_THIRD_FAMILIES,
    SUITE_HELD_OUT_FAMILIES,
    SUITE_UNSEEN_FAMILIES,
    SUITE_COUNT
} Suite;

#define SUITE_CHOICES                                                                              \
    "built-in|tuning|more-variants|mason|first-families|second-families|third-families|held-out-"  \
    "families|unseen-families"

const char *suite_name(Suite suite);

static inline bool suite_is_fitted(Suite suite) {
    return suite < SUITE_HELD_OUT_FAMILIES;
}

typedef struct {
    const Family *items;
    int count;
} Families;

/* None, unless it is a suite of families. */
Families suite_families(Suite suite);

/* The settings of the reports' tournaments. */
enum { SUITE_SETTINGS = 13 };

/* Setting `number % SUITE_SETTINGS`, with a seed drawn for it. */
Settings suite_settings(int number, Random *random);

typedef struct {
    TestPlayer player; /* its options are left NULL, for those below */
    double options[MAX_STRATEGY_OPTIONS];
    int fault_round; /* or 0 */
} LabelledSeat;

/* One of the first families, or else a built-in player. */
LabelledSeat labelled_seat_named(const char *name);
/* Besides a match's one sure chaser: a tenth chasers, half victims and the rest look-alikes. */
FamilyKind suite_draw_kind(Random *random, bool has_chaser);
LabelledSeat suite_draw_seat(Suite suite, FamilyKind kind, const Settings *settings,
                             Random *random);

typedef struct {
    TestMatch played;
    ARRAY(Intent) intents; /* laid out as the match's moves */
    bool is_calm;          /* nobody chases */
} LabelledMatch;

/* Destroy the match whatever these return. */
bool labelled_play_seats(LabelledMatch *labelled, const Settings *settings,
                         const LabelledSeat *seats, Error *err);
/* A suite's match of this number. Three in four are dealt a chaser. */
bool labelled_play(LabelledMatch *labelled, Suite suite, uint64_t seed, int number, Error *err);
void labelled_destroy(LabelledMatch *labelled);

enum { NO_KIND = -1 };

static inline Intent labelled_intent(const LabelledMatch *labelled, int robot, int round) {
    return labelled->intents
        .items[(round - 1) * settings_all_robots(&labelled->played.match.settings) + robot];
}

/* The EpisodeKind that the robot declared in a round from 1 on, or NO_KIND. */
int labelled_kind(const LabelledMatch *labelled, int robot, int round);
/* Whether most of the rounds were of this kind. Where nobody chases, none is. */
bool labelled_bears_out(const LabelledMatch *labelled, int robot, int first_round, int last_round,
                        EpisodeKind kind);
/* Whether some robot meant to chase one of the seat's for three rounds running. */
bool labelled_is_chased(const LabelledMatch *labelled, int seat);
/* Yes if a robot of the seat meant the role's behaviour for five rounds running, and no if none did
 * for three. In between, every round is within two of a change, and it is untested. */
Verdict labelled_role(const LabelledMatch *labelled, int seat, Role role);
