/* One player over many matches. A game is one seat in one match, so a name that takes two seats
 * plays two games. Memory grows with the opponents and settings met, not with the matches. */
#pragma once

#include "analyze/profile/contrast.h"
#include "analyze/profile/tally.h"
#include "analyze/results/role_tally.h"
#include "analyze/review/loss.h"

typedef struct {
    int64_t games, wins, ties, losses;
} Results;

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
    const char *player;           /* borrowed */
    char *definition, *directory; /* the latest known, or NULL */
    int64_t matches;
    Results results;
    int64_t openings[PHASE_KIND_COUNT]; /* games, by their first phase */

    PlayerRoles roles;
    Example role_examples[ROLE_COUNT]; /* the first yes, else the first no */
    Tally chase_began;
    Tally team_chase_began; /* the first round of its first chasing phase, in those that had one */
    double chase_shares;    /* summed over the games in which it was a chaser */
    Tally reaction_rounds;  /* each game's median, rounded, where it was a counter-chaser */

    ARRAY(SettingRecord) settings;      /* as first met */
    ARRAY(Opponent) opponents;          /* most often behind first; never the player itself */
    WayOfLosing ways[LOSS_CAUSE_COUNT]; /* commonest first */
    Contrast contrast;
} Profile;

/* What a profile takes from one match's facts, by seat. It owns nothing. */
typedef struct {
    struct {
        LossCause cause; /* these three are for a seat that lost */
        int margin, cause_round;
        PhaseKind opening;
        int team_chase_began; /* 0 if it had no chasing phase */
        GameCourse course;
    } seats[MAX_SEATS];
} ProfileReading;

/* Any thread. */
void profile_read(ProfileReading *reading, const Facts *facts);

void profile_init(Profile *profile, const char *player);
/* Passes over a match that is interrupted, or that the player is not in. */
bool profile_add(Profile *profile, const Match *match, const Analysis *analysis,
                 const ProfileReading *reading, Error *err);
/* Puts the lists in order. Nothing may be added afterwards. */
void profile_finish(Profile *profile);
void profile_destroy(Profile *profile);
