#include "tests/accuracy/fit/corpus.h"

#include <math.h>

#include "analyze/detect/network.h"
#include "analyze/detect/pairing.h"
#include "common/jobs.h"
#include "tests/accuracy/fit/lineups.h"

/* What moves can hardly reveal counts for this part: the two rounds on either side of a change of
 * mind, and what Meaning.is_doubtful marks. */
enum { DOUBT_PARTS = 5 };

typedef struct {
    const Corpus *corpus;
    LessonWork *work;
    int next;
} Sweep;

typedef struct {
    int number;
    bool ok;
    Error err;
} Task;

static bool begin(void *context, void *opaque, bool *is_done, Error *err) {
    (void)err;
    Sweep *sweep = context;
    *is_done = sweep->next == sweep->corpus->count;
    ((Task *)opaque)->number = sweep->next++;
    return true;
}

static void work_on(void *context, void *opaque) {
    const Sweep *sweep = context;
    Task *task = opaque;
    task->ok = sweep->work(sweep->corpus, task->number, &task->err);
}

static bool finish(void *context, void *opaque, Error *err) {
    (void)context;
    const Task *task = opaque;
    *err = task->err;
    return task->ok;
}

bool corpus_for_each(const Corpus *corpus, LessonWork *work, Error *err) {
    Sweep sweep = {corpus, work, 0};
    Jobs jobs = {.context = &sweep,
                 .task_size = sizeof(Task),
                 .begin = begin,
                 .work = work_on,
                 .finish = finish};
    return jobs_run(&jobs, corpus->threads, err);
}

void corpus_destroy(Corpus *corpus) {
    for (int i = 0; corpus->lessons && i < corpus->count; i++) {
        Lesson *lesson = &corpus->lessons[i];
        tracks_destroy(&lesson->tracks);
        segments_destroy(&lesson->segments);
        ARRAY_DESTROY(&lesson->guesses);
        free(lesson->meanings);
        free(lesson->labels);
    }
    free(corpus->lessons);
    corpus->lessons = NULL;
}

static void note_meanings(Lesson *lesson, const LabelledMatch *labelled, int robot) {
    for (int tick = 1; tick <= lesson->tracks.ticks; tick++) {
        int round = tracks_first_round(&lesson->tracks, tick);
        Intent intent = labelled_intent(labelled, robot, round);
        Meaning *meaning = lesson_meaning(lesson, robot, tick);
        *meaning = (Meaning){.kind = (uint8_t)intent.kind, .target = (int16_t)intent.target};
        if (intent.kind == INTENT_COUNTER_STOP || intent.kind == INTENT_EVADE) {
            int theirs = labelled_kind(labelled, intent.target, max_int(round - 1, 1));
            meaning->is_doubtful = meaning[-1].kind == intent.kind
                                       ? meaning[-1].is_doubtful
                                       : theirs == NO_KIND || !episode_kind_is_pursuit(theirs);
        }
    }
}

static void doubt_unlucky_rests(Lesson *lesson, int chaser) {
    const Tracks *tracks = &lesson->tracks;
    for (int first = 2; first <= tracks->ticks; first++) {
        const Meaning *meaning = lesson_meaning(lesson, chaser, first - 1);
        if (meaning->kind != INTENT_CHASE ||
            tracks_distance(tracks, chaser, meaning->target, first - 1) > REACH + 1) {
            continue;
        }
        Track track = track_of(tracks, meaning->target);
        for (int tick = first; track_moved(track, first - 1) && tick <= tracks->ticks &&
                               track_has(track, tick, STEP_IN_STOP);
             tick++) {
            Meaning *theirs = lesson_meaning(lesson, meaning->target, tick);
            theirs->is_doubtful |= theirs->kind == INTENT_PLAY;
        }
    }
}

/* Whether the seat came to rest, but only ever with a chaser at it. */
static bool has_only_unlucky_rests(const Lesson *lesson, int seat) {
    const Tracks *tracks = &lesson->tracks;
    int counts[2] = {0};
    for (int robot = seat * tracks->settings.robots; robot < (seat + 1) * tracks->settings.robots;
         robot++) {
        Track track = track_of(tracks, robot);
        for (int tick = 2; tick <= tracks->ticks; tick++) {
            counts[lesson_meaning(lesson, robot, tick)->is_doubtful] +=
                track_has(track, tick, STEP_IN_STOP) && track_moved(track, tick - 1);
        }
    }
    return counts[true] > 0 && counts[false] == 0;
}

static bool lesson_play(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    const Tracks *tracks = &lesson->tracks;
    LabelledMatch labelled;
    bool ok = lineup_play(&labelled, corpus->first + number, err) &&
              tracks_init(&lesson->tracks, &labelled.played.match, err);
    int all = settings_all_robots(&tracks->settings);
    ok = ok &&
         ((lesson->meanings = calloc((size_t)all * ((size_t)tracks->ticks + 1), sizeof(Meaning))) ||
          FAIL_MEMORY(err));
    for (int robot = 0; ok && robot < all; robot++) {
        note_meanings(lesson, &labelled, robot);
    }
    for (int robot = 0; ok && robot < all; robot++) {
        doubt_unlucky_rests(lesson, robot);
    }
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        Verdict *roles = lesson->roles[seat];
        for (Role role = 0; role < ROLE_COUNT; role++) {
            roles[role] = labelled_role(&labelled, seat, role);
        }
        roles[TRAIT_CHASED] = labelled_is_chased(&labelled, seat) ? VERDICT_YES : VERDICT_NO;
        if (roles[ROLE_COUNTER_CHASER] == VERDICT_NO && has_only_unlucky_rests(lesson, seat)) {
            roles[ROLE_COUNTER_CHASER] = VERDICT_UNTESTED;
        }
        if (roles[TRAIT_CHASED] == VERDICT_NO) {
            roles[ROLE_COUNTER_CHASER] = roles[ROLE_EVADER] = VERDICT_UNTESTED;
        }
    }
    labelled_destroy(&labelled);
    return ok;
}

bool corpus_renew(Corpus *corpus, int count, Error *err) {
    corpus_destroy(corpus);
    corpus->first += corpus->count;
    corpus->count = count;
    corpus->lessons = calloc((size_t)count, sizeof(Lesson));
    return (corpus->lessons || FAIL_MEMORY(err)) && corpus_for_each(corpus, lesson_play, err);
}

State intent_state(IntentKind kind) {
    static const State states[] = {[INTENT_CHASE] = STATE_CHASE,
                                   [INTENT_COUNTER_STOP] = STATE_COUNTER_STOP,
                                   [INTENT_STANDOFF] = STATE_STANDOFF,
                                   [INTENT_PROWL] = STATE_PROWL,
                                   [INTENT_EVADE] = STATE_EVADE};
    return states[kind];
}

/* A round counts for less in a long segment, or a few standstills would outweigh all, and for more
 * in a seat with little play, or the smallest matches would count for nothing. */
static Label label_segment(const Lesson *lesson, int robot, const Segment *segment) {
    const Tracks *tracks = &lesson->tracks;
    int rounds = tracks->last_rounds[segment->last] - tracks->last_rounds[segment->first - 1];
    float weight = sqrtf((float)(rounds * min_int(rounds, MAX_SEGMENT))) / MAX_SEGMENT;
    int robots = tracks->settings.robots;
    int seat_segments = segments_of(&lesson->segments, robot - robot % robots, robots).count;
    weight *= 1 + 100.0F / (float)(seat_segments + 20);
    Label label = {0};
    for (int tick = segment->first; tick <= segment->last; tick++) {
        const Meaning *meaning = lesson_meaning(lesson, robot, tick);
        State state =
            meaning->kind == INTENT_PLAY ? segment->plain_state : intent_state(meaning->kind);
        state = segment->allowed >> state & 1 ? state : segment->plain_state;
        IntentKind before = lesson_meaning(lesson, robot, max_int(tick - 2, 1))->kind;
        IntentKind after = lesson_meaning(lesson, robot, min_int(tick + 2, tracks->ticks))->kind;
        bool is_doubtful =
            meaning->is_doubtful || before != meaning->kind || after != meaning->kind;
        float part = weight / (float)segment_ticks(segment) / (is_doubtful ? DOUBT_PARTS : 1);
        label.weights[state] += segment->allowed >> state & 1 ? part : 0;
        if (state == STATE_CHASE || state == STATE_STANDOFF) {
            bool is_aimed = meaning->target / robots == segment->partner / robots;
            *(is_aimed ? &label.aimed : &label.misaimed) += part;
        }
    }
    return label;
}

bool lesson_cut(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    const Settings *settings = &lesson->tracks.settings;
    if (!pairing_run(&lesson->tracks, corpus->model, err) ||
        !segments_cut(&lesson->segments, &lesson->tracks, corpus->model, err)) {
        return false;
    }
    if (!(lesson->labels = calloc(lesson->segments.all.count + 1, sizeof(Label)))) {
        return FAIL_MEMORY(err);
    }
    for (int robot = 0; robot < settings_all_robots(settings); robot++) {
        for (size_t i = lesson->segments.starts[robot]; i < lesson->segments.starts[robot + 1];
             i++) {
            const Segment *segment = &lesson->segments.all.items[i];
            lesson->labels[i] = label_segment(lesson, robot, segment);
            /* A seat that chases by definition says nothing of what shows a seat's intent. */
            Verdict *chaser = &lesson->roles[robot / settings->robots][ROLE_CHASER];
            if (segment->allowed == 1 << STATE_CHASE && *chaser == VERDICT_NO) {
                *chaser = VERDICT_UNTESTED;
            }
        }
    }
    return true;
}

bool lesson_judge(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    return networks_run(corpus->model, &lesson->tracks, &lesson->segments, err);
}

bool lesson_guess(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    lesson->guesses.count = 0;
    return guesses_find(corpus->model, &lesson->tracks, &lesson->segments, &lesson->guesses, err);
}
