/* One player over many matches. A game is one seat in one match, so a name that takes two seats
 * plays two games. Memory grows with the opponents and settings met, not with the matches. */
#pragma once

#include "analyze/profile/tally.h"
#include "analyze/results/versions.h"
#include "analyze/review/losses.h"
#include "schema/store/search.h"

typedef struct {
    int64_t games, wins, ties, losses;
} Results;

typedef struct {
    int64_t yes, no; /* games; it was untested in the rest */
    Example shown;   /* the first yes, else the first no */
} RoleRecord;

typedef struct {
    Shape shape;
    Results results;
    Tally chase_began; /* over the games in which it was a chaser */
} SettingRecord;

typedef struct {
    Shape shape;
    int64_t met, behind; /* pairs of seats, and those in which the player ranked lower */
} Meetings;

typedef struct {
    char *name;
    int64_t met, behind;
    ARRAY(Meetings) settings; /* most often behind first */
} Opponent;

typedef struct {
    LossCause cause;
    Tally margins;
} WayOfLosing;

/* Zeroed, it may be destroyed. */
typedef struct {
    const char *player;  /* borrowed */
    char *definition;    /* the latest known, or NULL */
    Settings defined_in; /* those of the match that gave it */
    int64_t matches;
    Results results;
    int64_t openings[PHASE_KIND_COUNT]; /* games, by their first phase */

    RoleRecord roles[ROLE_COUNT];
    Tally chase_began;
    Tally team_chase_began; /* the first round of its first chasing phase, in those that had one */
    double chase_shares;    /* summed over the games in which it was a chaser */
    Tally reaction_rounds;  /* each game's median, rounded, where it was a counter-chaser */
    int64_t chases_suffered, chases_answered, resumed;
    int64_t halts_faced, halts_prowled;
    int64_t points_taken, points_lost;

    ARRAY(SettingRecord) settings;      /* as first met */
    ARRAY(Opponent) opponents;          /* most often behind first; never the player itself */
    WayOfLosing ways[LOSS_CAUSE_COUNT]; /* commonest first */

    Versions versions; /* of the player and its opponents */
    MixedNames mixed;
} Profile;

/* Passes over interrupted matches, and counts unreadable ones as scan_run does.
 * Destroy the profile whatever this returns. */
bool profile_gather(Profile *profile, const char *player, const Selection *selection, int threads,
                    int64_t *bad_count, Error *err);
void profile_destroy(Profile *profile);
