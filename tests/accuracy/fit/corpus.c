#include "tests/accuracy/fit/corpus.h"

#include <math.h>

#include "analyze/detect/network.h"
#include "analyze/detect/pairing.h"
#include "common/jobs.h"
#include "tests/accuracy/fit/composite.h"
#include "tests/accuracy/variants.h"

/* The benchmark's matches come from other seeds. */
enum { CORPUS_SEED = 1 };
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
}

/* Mostly small matches, since each seat is one example of a bot however many robots it has. */
static Settings draw_settings(Random *random) {
    Settings settings = suite_settings(random_below(random, SUITE_SETTINGS), random);
    bool is_crowded = settings_all_robots(&settings) > 30;
    if (random_below(random, is_crowded ? 5 : 2) > 0) {
        settings.robots = 1 + random_below(random, 5);
        settings.seats = 2 + random_below(random, 2) * random_below(random, 4);
        settings.size = 12 + random_below(random, 40);
        settings.stall = default_stall(settings.size);
    }
    settings.rules = random_below(random, 10) == 0 ? RULES_2002 : RULES_2003;
    settings.max_rounds = 20 + random_below(random, random_below(random, 3) ? 280 : 600);
    return settings;
}

/* The first three are as the suites. The last three gather what is hardest to tell. */
typedef enum {
    FROM_BUILT_IN,
    FROM_TUNING,
    FROM_FAMILIES,
    FROM_CROSSES, /* of the tuning variants */
    FROM_COMPOSITES,
    FROM_ANY,
    FROM_SPELLS,  /* of chasing, between which the chaser builds */
    FROM_ARMIES,  /* that sweep the board, often one behind another */
    FROM_QUARRELS /* builders on a small board, which fight over cells */
} Source;

static TrialSeat draw_seat(Source source, FamilyKind kind, const Settings *settings,
                           Random *random) {
    static const Suite suites[] = {SUITE_BUILT_IN, SUITE_TUNING, SUITE_FAMILIES, SUITE_TUNING};
    static const char *const armies[] = {"uber", "army", "forward-army"};
    static const char *const builders[] = {"repainter", "repainter", "surveyor", "mason"};
    if (source == FROM_ARMIES && kind != FAMILY_CHASES && random_below(random, 3) > 0) {
        return trial_seat_named(armies[random_below(random, COUNT_OF(armies))]);
    }
    if ((source == FROM_SPELLS && kind == FAMILY_CHASES) ||
        (source == FROM_QUARRELS && random_below(random, 5) < 2)) {
        bool is_ambusher = source == FROM_SPELLS && random_below(random, 4) == 0;
        return is_ambusher ? trial_seat_named("ambusher")
                           : (TrialSeat){{"composite", &composite_strategy, NULL}, {kind, true}, 0};
    }
    if (source == FROM_QUARRELS && random_below(random, 6) > 0) {
        return trial_seat_named(builders[random_below(random, COUNT_OF(builders))]);
    }
    source = source == FROM_ANY || source == FROM_SPELLS
                 ? (Source)min_int(random_below(random, FROM_ANY + 2), FROM_COMPOSITES)
             : source == FROM_ARMIES   ? FROM_BUILT_IN
             : source == FROM_QUARRELS ? FROM_COMPOSITES
                                       : source;
    if (source == FROM_COMPOSITES) {
        return (TrialSeat){{"composite", &composite_strategy, NULL}, {kind}, 0};
    }
    bool is_of_more = source == FROM_TUNING && random_below(random, 5) < 2;
    TrialSeat seat =
        suite_draw_seat(is_of_more ? SUITE_MORE_VARIANTS : suites[source], kind, settings, random);
    seat.options[SPARRING_CROSSED] = source == FROM_CROSSES;
    return seat;
}

static bool play_trial(Trial *trial, int number, Error *err) {
    static const Source sources[] = {
        FROM_BUILT_IN,   FROM_BUILT_IN, FROM_BUILT_IN,   FROM_BUILT_IN,   FROM_TUNING,
        FROM_TUNING,     FROM_CROSSES,  FROM_CROSSES,    FROM_CROSSES,    FROM_CROSSES,
        FROM_FAMILIES,   FROM_FAMILIES, FROM_COMPOSITES, FROM_COMPOSITES, FROM_COMPOSITES,
        FROM_COMPOSITES, FROM_ANY,      FROM_ANY,        FROM_ANY,        FROM_ANY,
        FROM_ANY,        FROM_ANY,      FROM_ANY,        FROM_SPELLS,     FROM_SPELLS,
        FROM_SPELLS,     FROM_FAMILIES, FROM_ARMIES,     FROM_QUARRELS,   FROM_QUARRELS,
        FROM_QUARRELS,   FROM_QUARRELS, FROM_QUARRELS,   FROM_QUARRELS,   FROM_FAMILIES,
        FROM_FAMILIES,   FROM_FAMILIES, FROM_TUNING,     FROM_TUNING};
    Random random = {random_derive(CORPUS_SEED, (uint64_t)number)};
    Settings settings = draw_settings(&random);
    Source source = sources[number % COUNT_OF(sources)];
    if (source == FROM_ARMIES) {
        settings.seats = 5;
        settings.robots = 2 + random_below(&random, 8);
    } else if (source == FROM_QUARRELS) {
        settings.seats = 2 + (random_below(&random, 4) == 0);
        settings.robots = 1 + random_below(&random, 4);
        settings.size = 10 + random_below(&random, 14);
        settings.stall = default_stall(settings.size);
        settings.max_rounds = 60 + random_below(&random, 100);
    }
    bool has_chaser = random_below(&random, 4) > 0 && source != FROM_QUARRELS;
    int chasing_seat = has_chaser ? random_below(&random, settings.seats) : NO_SEAT;
    TrialSeat seats[MAX_SEATS];
    for (int seat = 0; seat < settings.seats; seat++) {
        FamilyKind kind =
            seat == chasing_seat ? FAMILY_CHASES : suite_draw_kind(&random, has_chaser);
        seats[seat] = draw_seat(source, kind, &settings, &random);
    }
    if ((source == FROM_BUILT_IN || source == FROM_ANY) &&
        random_below(&random, source == FROM_ANY ? 12 : 3) == 0) {
        seats[0] = trial_seat_named("mason");
    }
    return trial_play_seats(trial, &settings, seats, err);
}

static void note_meanings(Lesson *lesson, const Trial *trial, int robot) {
    for (int tick = 1; tick <= lesson->tracks.ticks; tick++) {
        int round = tracks_first_round(&lesson->tracks, tick);
        Intent intent = trial_intent(trial, robot, round);
        Meaning *meaning = lesson_meaning(lesson, robot, tick);
        *meaning = (Meaning){.kind = (uint8_t)intent.kind, .target = (int16_t)intent.target};
        if (intent.kind == INTENT_COUNTER_STOP || intent.kind == INTENT_EVADE) {
            int theirs = trial_kind(trial, intent.target, max_int(round - 1, 1));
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
        const Step *track = track_of(tracks, meaning->target);
        for (int tick = first; step_moved(&track[first - 1]) && tick <= tracks->ticks &&
                               step_has(&track[tick], STEP_IN_STOP);
             tick++) {
            Meaning *theirs = lesson_meaning(lesson, meaning->target, tick);
            theirs->is_doubtful |= theirs->kind == INTENT_PLAY;
        }
    }
}

bool lesson_play(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    const Tracks *tracks = &lesson->tracks;
    Trial trial;
    bool ok =
        play_trial(&trial, number, err) && tracks_init(&lesson->tracks, &trial.played.match, err);
    int all = settings_all_robots(&tracks->settings);
    ok = ok &&
         ((lesson->meanings = calloc((size_t)all * ((size_t)tracks->ticks + 1), sizeof(Meaning))) ||
          FAIL_MEMORY(err));
    for (int robot = 0; ok && robot < all; robot++) {
        note_meanings(lesson, &trial, robot);
    }
    for (int robot = 0; ok && robot < all; robot++) {
        doubt_unlucky_rests(lesson, robot);
    }
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        for (Role role = 0; role < ROLE_COUNT; role++) {
            lesson->roles[seat][role] = trial_role(&trial, seat, role);
        }
    }
    trial_destroy(&trial);
    return ok;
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
    Label label = {{0}};
    for (int tick = segment->first; tick <= segment->last; tick++) {
        const Meaning *meaning = lesson_meaning(lesson, robot, tick);
        State state =
            meaning->kind == INTENT_PLAY ? segment->plain_state : intent_state(meaning->kind);
        state = segment->allowed >> state & 1 ? state : segment->plain_state;
        IntentKind before = lesson_meaning(lesson, robot, max_int(tick - 2, 1))->kind;
        IntentKind after = lesson_meaning(lesson, robot, min_int(tick + 2, tracks->ticks))->kind;
        bool is_doubtful =
            meaning->is_doubtful || before != meaning->kind || after != meaning->kind;
        if (segment->allowed >> state & 1) {
            label.weights[state] +=
                weight / (float)segment_ticks(segment) / (is_doubtful ? DOUBT_PARTS : 1);
        }
    }
    return label;
}

/* The whole corpus is in memory at once. */
static void trim_segments(Segments *segments) {
    Segment *items = realloc(segments->all.items, (segments->all.count + 1) * sizeof *items);
    if (items) {
        segments->all.items = items;
        segments->all.capacity = segments->all.count + 1;
    }
}

bool lesson_cut(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    const Settings *settings = &lesson->tracks.settings;
    if (!pairing_run(&lesson->tracks, corpus->model, err) ||
        !segments_cut(&lesson->segments, &lesson->tracks, err)) {
        return false;
    }
    trim_segments(&lesson->segments);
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

bool lesson_relate(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    return network_run(corpus->model, 0, &lesson->segments, err) &&
           segments_relate(&lesson->segments, &lesson->tracks, err);
}

bool lesson_judge(const Corpus *corpus, int number, Error *err) {
    return network_run(corpus->model, 1, &corpus->lessons[number].segments, err);
}

bool lesson_guess(const Corpus *corpus, int number, Error *err) {
    Lesson *lesson = &corpus->lessons[number];
    lesson->guesses.count = 0;
    return guesses_find(corpus->model, &lesson->tracks, &lesson->segments, &lesson->guesses, err);
}
