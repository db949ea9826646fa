/* What the index and the players' pages say: the standings, and a few numbers for each match.
 * It takes about 50 bytes a seat played, and holds no moves. */
#pragma once

#include "analyze/profile/profile.h"
#include "analyze/results/standings.h"
#include "render/report/public_match.h"

/* One seat of one match. */
typedef struct {
    int player; /* in SiteSummary.players */
    int place;  /* from 1; equals share the better place */
    int score, margin;
    Outcome outcome;
    bool has_fault;
    bool roles[ROLE_COUNT]; /* those that it showed */
} SiteSeat;

typedef struct {
    int64_t id;
    Shape shape;
    int rounds;
    size_t first_seat; /* in SiteSummary.seats */
    int comeback;      /* see result_comeback */
    int lead_changes;  /* not counting the first lead */
    int points_taken;  /* by all chasers, from outlines that their targets drew */
} SiteMatch;

typedef struct {
    size_t match; /* in SiteSummary.matches */
    int seat;
} SiteGame;

typedef struct {
    PlayerName name; /* to show; `standing` has the stored one */
    const Standing *standing;
    ARRAY(SiteGame) games;
    Profile profile;
} SitePlayer;

/* Zeroed, it may be destroyed. */
typedef struct {
    Standings overall;
    StandingsList by_setting;
    SitePlayer *players; /* one for each row of `overall`, in its order */
    ARRAY(SiteMatch) matches;
    ARRAY(SiteSeat) seats;
} SiteSummary;

/* Makes the standings and lists the players, under their public names unless `shows_private`.
 * Fails if no selected match is finished. Passes over unreadable matches in silence. */
bool site_summary_start(SiteSummary *summary, const Selection *selection, bool shows_private,
                        Error *err);
/* Whether the standings took the match into account. */
bool site_summary_covers(const SiteSummary *summary, const Match *original);
/* Adds a match that is covered. `shown` is the original, or its public form. */
bool site_summary_add(SiteSummary *summary, const Match *original, const Match *shown,
                      const Analysis *analysis, const ProfileReading *reading, Error *err);
/* Call it once every match is added. */
void site_summary_finish(SiteSummary *summary);
void site_summary_destroy(SiteSummary *summary);

/* The player with this stored name, or NULL. */
const SitePlayer *site_summary_find(const SiteSummary *summary, const char *stored_name);

static inline const SiteSeat *site_match_seats(const SiteSummary *summary, const SiteMatch *match) {
    return &summary->seats.items[match->first_seat];
}
