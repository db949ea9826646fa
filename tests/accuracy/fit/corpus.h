/* The labelled matches that the model is fitted on, as far as each has been analyzed. */
#pragma once

#include "analyze/detect/guesses.h"
#include "tests/accuracy/suites.h"

/* How a segment's rounds divide among the states, scaled to the weight that the segment has. */
typedef struct {
    float weights[STATE_COUNT];
    float aimed, misaimed; /* of its pursuit, that which is of its partner's seat, and the rest */
} Label;

/* What a robot meant in a tick's first round. */
typedef struct {
    uint8_t kind;     /* an IntentKind */
    bool is_doubtful; /* it answers a mere passer-by, or began a rest just as a chaser was at it */
    int16_t target;
} Meaning;

typedef struct {
    Tracks tracks;
    Meaning *meanings; /* by robot, then tick from 0 */
    Verdict roles[MAX_SEATS][TRAIT_COUNT];
    Segments segments;
    Label *labels; /* by segment */
    Guesses guesses;
} Lesson;

typedef struct {
    Lesson *lessons;
    int first, count; /* the number of the first match, and how many */
    int threads;
    const Model *model; /* as far as it has been fitted */
} Corpus;

/* Work on one lesson, on any thread. */
typedef bool LessonWork(const Corpus *corpus, int number, Error *err);

bool corpus_for_each(const Corpus *corpus, LessonWork *work, Error *err);
/* Plays the next `count` matches in place of those that it has. */
bool corpus_renew(Corpus *corpus, int count, Error *err);
void corpus_destroy(Corpus *corpus);

/* The stages after playing, in order. Each needs more of the model. */
LessonWork lesson_cut, lesson_judge, lesson_guess;

static inline Meaning *lesson_meaning(const Lesson *lesson, int robot, int tick) {
    return &lesson->meanings[(size_t)robot * ((size_t)lesson->tracks.ticks + 1) + (size_t)tick];
}

/* The state that an intent other than play stands for. */
State intent_state(IntentKind kind);
