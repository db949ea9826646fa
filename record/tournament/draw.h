/* The schedule of --matches: a fixed number of matches in each setting, between drawn groups.
 *
 * Each setting is played in cycles, in which every entrant plays once. So wherever it is cut short,
 * no entrant has had two games more than another. A cycle's groups are chosen to bring together
 * those who have met least, and each match's seats go to those who have had them least.
 *
 * Stored tournaments are extended and merged by what is drawn here, so it must never change. A
 * match depends on the seed, its setting, its number and the names in the field, and on nothing
 * else. */
#pragma once

#include "record/tournament/field.h"

typedef struct SettingDraw SettingDraw;

/* Zeroed, it may be destroyed. */
typedef struct {
    const TournamentField *field; /* borrowed */
    int matches;                  /* in each setting */
    SettingDraw *settings;
    int64_t position;
} Draw;

/* Destroy the draw whatever this returns. */
bool draw_init(Draw *draw, const TournamentField *field, int matches, Error *err);
void draw_destroy(Draw *draw);
Schedule draw_schedule(Draw *draw);
