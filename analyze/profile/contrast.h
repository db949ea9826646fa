/* A player's wins set against its losses, on the accounts that a review uses: by which round the
 * two part, and what differs up to then. Later differences would mostly be results of the lead. */
#pragma once

#include "analyze/facts/facts.h"
#include "common/statistics.h"

/* The accounts are taken from the start to each of these many rounds; the last is the end. */
enum { CHECKPOINT_COUNT = 8 };

/* Shares of time are the first measures, by TimeUse. */
typedef enum {
    CONTRAST_OWN_POINTS = TIME_USE_COUNT,
    CONTRAST_STOLEN_POINTS,
    CONTRAST_POINTS_LOST, /* stolen from it */
    CONTRAST_COUNT
} ContrastMeasure;

/* One seat of one match. */
typedef struct {
    float values[CHECKPOINT_COUNT][CONTRAST_COUNT];
    bool is_ahead[CHECKPOINT_COUNT]; /* of all the others */
} GameCourse;

void game_course_read(GameCourse *course, const Facts *facts, int seat);

typedef struct {
    int64_t games;
    int64_t ahead[CHECKPOINT_COUNT];
    Sample values[CHECKPOINT_COUNT][CONTRAST_COUNT];
} GameCourses;

/* Zeroed is empty. */
typedef struct {
    GameCourses wins, losses;
} Contrast;

void contrast_add(GameCourses *courses, const GameCourse *course);

/* NO_ROUND for the last checkpoint. */
int contrast_round(int checkpoint);
/* As JSON spells it. */
const char *contrast_measure_name(ContrastMeasure measure);

/* The first checkpoint at which it is ahead in most wins and in few losses, or else the last. */
int contrast_parting(const Contrast *contrast);
/* Whether the 95% intervals of the two means are apart. */
bool contrast_differs(const Contrast *contrast, int checkpoint, ContrastMeasure measure);
