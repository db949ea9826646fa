/* The second pass's inputs: what the first made of each robot, its team and those after it. */
#include <math.h>
#include <string.h>

#include "analyze/detect/segments.h"

/* What the first pass made of one robot's tick. */
typedef struct {
    int16_t threat; /* the opponent that most threatens it, if `threat_chance` is not 0 */
    uint8_t threat_chance, threat_nearness, threat_aim;
    uint8_t pursues; /* the chance that it does so itself */
} Standing;

typedef struct {
    const Tracks *tracks;
    Segments *segments;
    Standing *standings;    /* by robot, then tick */
    int *team_pursues;      /* by tick, for the seat in hand: a sum over its robots */
    int *team_threat;       /* the same, but the greatest */
    int pursuit[MAX_SEATS]; /* the mean chance that a segment is pursuit */
} Relations;

static Standing *standings_of(const Relations *relations, int robot) {
    return relations->standings + (size_t)robot * ((size_t)relations->tracks->ticks + 1);
}

static int weigh_threat(Standing standing) {
    return standing.threat_chance * standing.threat_nearness / (2 * INPUT_ONE);
}

/* A stopped opponent that a robot has come up to. Zeroed, there is none. */
typedef struct {
    int target;
    int since, until;           /* ticks: when it last did, and the last of that stop */
    float chased, chased_again; /* the chances that it was a chase, and that one has followed */
} Arrival;

/* How likely it is that the robot is still prowling around that target; negative if it moved. */
static float weigh_arrival(const Arrival *arrival, int tick) {
    return tick > arrival->until ? -1 : arrival->chased * (1 - arrival->chased_again);
}

/* `stop_ends` is by robot: the end of the last stop of its at which this one arrived. */
static void note_arrival(const Tracks *tracks, int robot, int target, int tick, float chance,
                         Arrival *arrivals, int *stop_ends) {
    Track other = track_of(tracks, target);
    if (!track_has(other, tick + 1, STEP_IN_STOP) ||
        tracks_distance(tracks, robot, target, tick) > REACH) {
        return;
    }
    Arrival *weakest = arrivals;
    for (Arrival *arrival = arrivals; arrival < arrivals + MAX_ARRIVALS; arrival++) {
        if (arrival->target == target && arrival->until > tick) {
            *arrival = (Arrival){target, tick, arrival->until, fmaxf(arrival->chased, chance), 0};
            return;
        }
        weakest =
            weigh_arrival(arrival, tick + 1) < weigh_arrival(weakest, tick + 1) ? arrival : weakest;
    }
    int *until = &stop_ends[target];
    *until =
        *until > tick ? *until : track_end_of_run(other, STEP_IN_STOP, tick + 1, tracks->ticks);
    *weakest = (Arrival){target, tick, *until, chance, 0};
}

/* A prowl is of a stopped target that the robot came up to, however long ago. */
static void trace_reached(const Tracks *tracks, int robot, SegmentRun run) {
    int stop_ends[MAX_ALL_ROBOTS];
    memset(stop_ends, 0, (size_t)settings_all_robots(&tracks->settings) * sizeof(int));
    Arrival arrivals[MAX_ARRIVALS] = {{0}};
    for (Segment *segment = run.items; segment < run.items + run.count; segment++) {
        /* Fitting relates the same segments more than once. */
        memset(segment->inputs + FIRST_PASS_INPUTS, 0, INPUT_COUNT - FIRST_PASS_INPUTS);
        segment->reached = NO_ROBOT;
        const Arrival *best = arrivals;
        for (int i = 1; i < MAX_ARRIVALS; i++) {
            best = weigh_arrival(&arrivals[i], segment->first) > weigh_arrival(best, segment->first)
                       ? &arrivals[i]
                       : best;
        }
        if (segment->first <= best->until) {
            uint8_t *in = segment->inputs;
            segment->reached = (int16_t)best->target;
            in[IN_REACHED] = scale_chance(best->chased);
            in[IN_REACHED_THEN_CHASED] = scale_chance(best->chased_again);
            in[IN_REACHED_AGO] = scale_count(segment->first - best->since);
            in[IN_REACHED_NEARNESS] =
                scale_nearness(tracks_distance(tracks, robot, best->target, segment->first));
            in[IN_REACHED_APPROACH] = scale_approach(track_of(tracks, robot), segment->first,
                                                     segment->last, track_of(tracks, best->target));
            in[IN_REACHED_IS_PARTNER] = INPUT_ONE * (best->target == segment->partner);
        }
        float chance = segment->chances[STATE_CHASE] + segment->chances[STATE_STANDOFF];
        for (int i = 0; i < MAX_ARRIVALS; i++) {
            arrivals[i].chased_again =
                chance > arrivals[i].chased_again ? chance : arrivals[i].chased_again;
        }
        /* In a crowd the partner may be the wrong one, so the nearest is a second best. */
        int nearest = track_of(tracks, robot).nearest[segment->last];
        note_arrival(tracks, robot, nearest, segment->last, chance * NEAREST_WEIGHT / 100, arrivals,
                     stop_ends);
        note_arrival(tracks, robot, segment->partner, segment->last, chance, arrivals, stop_ends);
    }
}

/* What comes of each stay near a stopped target: a walk straight back to it, or a new chase. */
static void trace_returns(const Tracks *tracks, int robot, SegmentRun run) {
    int resumes = 0;
    int strays = -1; /* as in describe_pairing */
    for (int i = run.count - 1; i >= 0; i--) {
        Segment *segment = &run.items[i];
        uint8_t *in = segment->inputs;
        bool goes_on = i + 1 < run.count && segment[1].reached == segment->reached;
        if (segment->reached == NO_ROBOT) {
            resumes = max_int(resumes / 2, scale_chance(segment->chances[STATE_CHASE]));
            continue;
        }
        strays = tracks_distance(tracks, robot, segment->reached, segment->last) <= 1 ? 0
                 : goes_on                                                            ? strays
                                                                                      : -1;
        strays += strays >= 0 ? (INPUT_ONE - in[IN_REACHED_APPROACH]) * segment_ticks(segment) : 0;
        in[IN_REACHED_DIRECTNESS] = strays < 0 ? 0 : scale_nearness(strays / INPUT_ONE);
        in[IN_REACHED_RESUMES] = (uint8_t)resumes;
    }
}

static float find_pursuit(const Segment *segment) {
    return segment->chances[STATE_CHASE] + segment->chances[STATE_STANDOFF] +
           segment->chances[STATE_PROWL];
}

/* Sets an input to the share of the run's pursuit that goes to each segment's partner, or to the
 * group of this many robots that it is in. */
static void share_pursuit(const Relations *relations, SegmentRun run, int group, Input input) {
    float pursued[MAX_ALL_ROBOTS];
    float total = MAX_SEGMENT;
    memset(pursued, 0, (size_t)settings_all_robots(&relations->tracks->settings) * sizeof(float));
    for (const Segment *segment = run.items; segment < run.items + run.count; segment++) {
        float ticks = segment->chances[STATE_CHASE] * (float)segment_ticks(segment);
        pursued[segment->partner / group] += ticks;
        total += ticks;
    }
    for (Segment *segment = run.items; segment < run.items + run.count; segment++) {
        segment->inputs[input] = scale_chance(pursued[segment->partner / group] / total);
    }
}

/* Returns the chance that the segment is pursuit. */
static int spread_threat(Relations *relations, int robot, const Segment *segment) {
    const Tracks *tracks = relations->tracks;
    float pursues = find_pursuit(segment);
    if (100 * pursues < MIN_SUSPICION) {
        return 0;
    }
    bool prowls = segment->reached != NO_ROBOT && 2 * segment->chances[STATE_PROWL] > pursues;
    int target = prowls ? segment->reached : segment->partner;
    relations->segments->needs_pass[tracks_seat(tracks, robot)] = true;
    relations->segments->needs_pass[tracks_seat(tracks, target)] = true;
    Standing *own = standings_of(relations, robot);
    Standing *theirs = standings_of(relations, target);
    uint8_t chance = scale_chance(pursues);
    for (int tick = segment->first; tick <= segment->last; tick++) {
        Standing threat = {(int16_t)robot, chance,
                           scale_nearness(tracks_distance(tracks, robot, target, tick)),
                           scale_chance(pursues * segment->aim), theirs[tick].pursues};
        theirs[tick] = weigh_threat(threat) > weigh_threat(theirs[tick]) ? threat : theirs[tick];
        own[tick].pursues = chance;
    }
    return chance;
}

static void describe_threats(const Relations *relations, int robot, SegmentRun run) {
    const Standing *own = standings_of(relations, robot);
    int duration = 0; /* of a threat from near by */
    int spell_duration = 0;
    int longest = 0;
    int memory = 0;
    int so_far = 0;
    int latest = -MAX_ROUNDS; /* the last tick of one */
    for (Segment *segment = run.items; segment < run.items + run.count; segment++) {
        uint8_t *in = segment->inputs;
        Standing now = own[max_int(segment->first - 1, 1)];
        Standing then = own[max_int(segment->spell_first - 1, 1)];
        spell_duration = segment->first == segment->spell_first ? duration : spell_duration;
        longest = segment->first == segment->spell_first ? duration : longest;
        memory = max_int(memory * LONG_MEMORY / 100, weigh_threat(now));
        in[IN_THREAT] = now.threat_chance;
        in[IN_THREAT_NEARNESS] = now.threat_nearness;
        Track threat = track_of(relations->tracks, now.threat);
        in[IN_THREAT_AIMED] = now.threat_aim;
        in[IN_THREAT_MOVES] = now.threat_chance * track_moved(threat, segment->first);
        in[IN_THREAT_APPROACH] =
            (now.threat_chance > 0) * scale_approach(track_of(relations->tracks, robot),
                                                     segment->first, segment->last, threat);
        in[IN_THREAT_SO_FAR] = scale_count(so_far);
        in[IN_THREAT_RECENCY] = scale_nearness((segment->first - latest) / MAX_SEGMENT);
        in[IN_THREAT_IS_PARTNER] = now.threat_chance * (now.threat == segment->partner);
        in[IN_THREAT_DURATION] = scale_count(duration);
        in[IN_THREAT_AT_END] = (uint8_t)(2 * weigh_threat(own[segment->last]));
        in[IN_THREAT_MEMORY] = (uint8_t)(2 * memory);
        in[IN_SPELL_THREAT] = then.threat_chance;
        in[IN_SPELL_THREAT_NEARNESS] = then.threat_nearness;
        in[IN_SPELL_THREAT_DURATION] = scale_count(spell_duration);
        for (int tick = segment->first; tick <= segment->last; tick++) {
            bool is_near = (own[tick].threat_nearness >= scale_nearness(NEAR)) &
                           (own[tick].threat_chance >= INPUT_ONE / 2);
            duration = is_near ? duration + 1 : 0;
            longest = max_int(longest, duration);
            so_far += is_near;
            latest = is_near ? tick : latest;
        }
        in[IN_SPELL_LONGEST_THREAT] = scale_count(longest);
    }
}

static void describe_others(const Relations *relations, int robot, SegmentRun run) {
    const Tracks *tracks = relations->tracks;
    const Standing *own = standings_of(relations, robot);
    int teammates = max_int(tracks->settings.robots - 1, 1);
    int others = 0;
    for (int seat = 0; seat < tracks->settings.seats; seat++) {
        others = max_int(others, seat == tracks_seat(tracks, robot) ? 0 : relations->pursuit[seat]);
    }
    for (Segment *segment = run.items; segment < run.items + run.count; segment++) {
        uint8_t *in = segment->inputs;
        int middle = (segment->first + segment->last) / 2;
        int earlier = max_int(middle - MAX_SEGMENT, 1);
        in[IN_TEAM_PURSUES] =
            (uint8_t)((relations->team_pursues[middle] - own[middle].pursues) / teammates);
        in[IN_TEAM_PURSUED_EARLIER] =
            (uint8_t)((relations->team_pursues[earlier] - own[earlier].pursues) / teammates);
        in[IN_TEAM_IS_THREATENED] = (uint8_t)(2 * relations->team_threat[segment->spell_first - 1]);
        in[IN_PARTNER_PURSUES] = standings_of(relations, segment->partner)[middle].pursues;
        in[IN_OTHERS_PURSUE] = scale_count(others);
    }
}

static void relate_seat(Relations *relations, int seat) {
    int ticks = relations->tracks->ticks;
    int robots = relations->segments->robots;
    memset(relations->team_pursues, 0, ((size_t)ticks + 1) * sizeof(int));
    memset(relations->team_threat, 0, ((size_t)ticks + 1) * sizeof(int));
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        const Standing *own = standings_of(relations, robot);
        for (int tick = 1; tick <= ticks; tick++) {
            relations->team_pursues[tick] += own[tick].pursues;
            relations->team_threat[tick] =
                max_int(relations->team_threat[tick], weigh_threat(own[tick]));
        }
    }
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        SegmentRun run = segments_of(relations->segments, robot, 1);
        describe_threats(relations, robot, run);
        describe_others(relations, robot, run);
        trace_returns(relations->tracks, robot, run);
        share_pursuit(relations, run, 1, IN_PARTNER_SHARE);
    }
    share_pursuit(relations, segments_of(relations->segments, seat * robots, robots), robots,
                  IN_PARTNERS_SEAT_SHARE);
}

bool segments_relate(Segments *segments, const Tracks *tracks, Error *err) {
    size_t length = (size_t)tracks->ticks + 1;
    int robots = segments->robots;
    Relations relations = {
        .tracks = tracks,
        .segments = segments,
        .standings =
            calloc((size_t)settings_all_robots(&tracks->settings) * length, sizeof(Standing)),
        .team_pursues = malloc(length * sizeof(int)),
        .team_threat = malloc(length * sizeof(int))};
    bool ok = relations.standings && relations.team_pursues && relations.team_threat;
    memset(segments->needs_pass, 0, sizeof segments->needs_pass);
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        int64_t total = 0;
        for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
            SegmentRun run = segments_of(segments, robot, 1);
            trace_reached(tracks, robot, run);
            for (int i = 0; i < run.count; i++) {
                total += spread_threat(&relations, robot, &run.items[i]);
            }
        }
        relations.pursuit[seat] =
            (int)(total / max_int(segments_of(segments, seat * robots, robots).count, 1));
    }
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        if (segments->needs_pass[seat]) {
            relate_seat(&relations, seat);
        }
    }
    free(relations.standings);
    free(relations.team_pursues);
    free(relations.team_threat);
    return ok || FAIL_MEMORY(err);
}
