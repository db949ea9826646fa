/* Counts the matches that a result rests on, and notices what weakens it: matches left out,
 * repeats, a name that stands for several versions, and one setting that outweighs the others. */
#pragma once

#include "analyze/results/caveats.h"
#include "analyze/results/versions.h"
#include "common/repeats.h"

enum { SETTING_TEXT_SIZE = 16 };

/* As users type it: robots/seats/size. */
void setting_spell(Shape shape, char text[SETTING_TEXT_SIZE]);
/* By robots, then seats, then size. */
int setting_compare(Shape a, Shape b);

/* Whether one count is so much the greater that a reader should be told. */
static inline bool count_outweighs(int64_t count, int64_t other) {
    const int min_excess = 5;
    return count >= 2 * other && count >= other + min_excess;
}

/* Adds a caveat if many of the plays are repeats. Sorts them. */
void plays_check_repeats(Plays *plays, Caveats *caveats);

typedef struct {
    Shape shape;
    int64_t matches;
} SettingCount;

/* Zeroed is empty. */
typedef struct {
    int64_t match_count; /* finished ones */
    int64_t interrupted_count;
    int max_seats;
    ARRAY(SettingCount) settings;
    Plays plays; /* for each match, a hash of its moves and who made them */
    Versions versions;
} Census;

static inline bool match_is_counted(const Match *match) {
    return match->ending != ENDING_INTERRUPTED;
}

/* Give it every match selected, counted or not. */
bool census_add(Census *census, const Match *match, Error *err);
/* Adds the caveats that any result over these matches needs. */
bool census_add_caveats(Census *census, Store *store, Caveats *caveats, Error *err);
/* For a result that pools the settings: adds a caveat if it mostly speaks for one. */
void census_check_settings(const Census *census, Caveats *caveats);
void census_destroy(Census *census);
