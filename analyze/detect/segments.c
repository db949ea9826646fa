#include "analyze/detect/segments.h"

#include <string.h>

/* What a seat's robots did in one tick. */
typedef struct {
    uint16_t stays, turns, comes_to_rest;
} TeamTick;

/* The robot whose segments are being made. */
typedef struct {
    const Tracks *tracks;
    const TeamTick *team;         /* by tick */
    const Step *track, *teammate; /* the latter is itself if it has none */
    int robot, seat;
    int spell_first, spell_last;
    int visit, longest_visit; /* ticks; the latter within the spell */
} Subject;

static void count_own_step(const Subject *subject, int tick, uint8_t *counts) {
    const Step *step = &subject->track[tick];
    int robots = subject->tracks->settings.robots;
    bool moved = step_moved(step);
    bool is_own_paint = step->ground == cell_painted_by(subject->seat);
    bool is_teams_trail = (unsigned)(step->trail - subject->seat * robots) < (unsigned)robots;
    counts[IN_STAYS] += !moved;
    counts[IN_BLOCKED] += step_has(step, STEP_BLOCKED);
    counts[IN_TURNS] += step_has(step, STEP_TURNS);
    counts[IN_REVERSES] += step_has(step, STEP_REVERSES);
    counts[IN_BUILDS] += step_has(step, STEP_BUILDS);
    counts[IN_ON_FILLED] += cell_is_filled(step->ground);
    counts[IN_ON_OWN_PAINT] += is_own_paint;
    counts[IN_ON_OTHERS_PAINT] += cell_is_painted(step->ground) & !is_own_paint;
    counts[IN_RETAKES] += step_has(step, STEP_RETAKES);
    counts[IN_ON_OWN_TRAIL] += moved & (step->trail == subject->robot);
    counts[IN_ON_TEAMMATES_TRAIL] += is_teams_trail & (step->trail != subject->robot);
    counts[IN_ON_PARTNERS_TRAIL] += step->trail == step->partner;
    counts[IN_MOVES_AS_TEAMMATE] +=
        moved & (robots > 1) & (step->move == subject->teammate[tick].move);
    counts[IN_VISITED] += step_has(step, STEP_VISITED);
    counts[IN_PARTNER_IS_NEAREST] += step->nearest == step->partner;
}

/* `theirs` is the partner's step in the same tick. */
static void count_paired_step(const Step *step, const Step *theirs, uint8_t *counts) {
    static const Point facings[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}};
    Point from = step[-1].at;
    Point facing = facings[step->move];
    Point their_facing = facings[theirs->move];
    Point heading = facings[theirs[-1].move];
    int east = theirs[-1].at.x - from.x;
    int south = theirs[-1].at.y - from.y;
    int ahead = east * facing.x + south * facing.y;
    int aside = abs(south * facing.x - east * facing.y);
    Point past = theirs[1 - MAX_LAG].at;
    bool moved = step_moved(step);
    bool turns = step_has(step, STEP_TURNS);
    bool copies = moved & (step->move == theirs[-1].move);
    counts[IN_CLOSES] += ahead > 0;
    counts[IN_TURNS_TOWARDS] += turns & (ahead > 0);
    counts[IN_TURNS_AWAY] += turns & (ahead <= 0);
    counts[IN_CLOSES_ON_PAST] += (past.x - from.x) * facing.x + (past.y - from.y) * facing.y > 0;
    counts[IN_CLOSES_ON_FUTURE] +=
        ahead + MAX_LAG * (heading.x * facing.x + heading.y * facing.y) > 0;
    counts[IN_TAKES_LONGER_AXIS] += (aside > 0) & (ahead >= aside);
    counts[IN_TAKES_SHORTER_AXIS] += (ahead > 0) & (ahead < aside);
    counts[IN_TREADS] += (ahead == 1) & (aside == 0) & step_moved(theirs);
    counts[IN_COPIES] += copies;
    counts[IN_COPIES_TURN] += copies & turns & step_has(&theirs[-1], STEP_TURNS);
    bool copies_earlier = false;
    for (int lag = 2; lag <= MAX_LAG; lag++) {
        copies_earlier |= (step->move == theirs[-lag].move) & step_has(&theirs[-lag], STEP_TURNS);
    }
    counts[IN_COPIES_EARLIER_TURN] += turns & copies_earlier;
    counts[IN_MOVES_ABREAST] += moved & (step->move == theirs->move);
    counts[IN_PARTNER_STAYS] += !step_moved(theirs);
    counts[IN_PARTNER_TURNS] += step_has(theirs, STEP_TURNS);
    counts[IN_PARTNER_CLOSES] += east * their_facing.x + south * their_facing.y < 0;
    counts[IN_PARTNER_TREADS] += moved & point_equal(theirs->at, from);
}

/* A long segment is a stop or a loop, and its first ticks are a fair sample of it. */
static void describe_steps(const Subject *subject, Segment *segment) {
    const Step *other = track_of(subject->tracks, segment->partner);
    int ticks = min_int(segment_ticks(segment), MAX_SEGMENT);
    uint8_t counts[IN_SHARE_COUNT] = {0};
    int cost = 0;
    for (int tick = segment->first; tick < segment->first + ticks; tick++) {
        count_own_step(subject, tick, counts);
        count_paired_step(&subject->track[tick], &other[tick], counts);
        cost += subject->track[tick].cost;
    }
    int part = INPUT_ONE * INPUT_ONE / ticks;
    for (int i = 0; i < IN_SHARE_COUNT; i++) {
        segment->inputs[i] = (uint8_t)(counts[i] * part / INPUT_ONE);
    }
    segment->inputs[IN_STEP_COST] = (uint8_t)min_int(3 * cost / ticks, UINT8_MAX);
}

static void describe_setting(const Subject *subject, Segment *segment) {
    const Tracks *tracks = subject->tracks;
    const Settings *settings = &tracks->settings;
    const Step *step = &subject->track[segment->first];
    const Step *other = track_of(tracks, segment->partner);
    const TeamTick *team = &subject->team[segment->first];
    int leader = tracks->leaders[segment->first - 1];
    int teammates = settings->robots - 1;
    int distance = point_distance(step[-1].at, other[segment->first - 1].at);
    int to_wall = min_int(min_int(step[-1].at.x, step[-1].at.y),
                          settings->size - 1 - max_int(step[-1].at.x, step[-1].at.y));
    uint8_t *in = segment->inputs;
    in[IN_LENGTH] = scale_count(segment_ticks(segment));
    in[IN_EARLINESS] = scale_nearness(segment->first / MAX_SEGMENT);
    in[IN_CROWDING] = scale_count(settings_all_robots(settings) - settings->robots);
    in[IN_LEADS] = INPUT_ONE * (leader == subject->seat);
    in[IN_TRAILS] = INPUT_ONE * (leader != subject->seat && leader != MAX_SEATS);
    in[IN_AT_WALL] = INPUT_ONE * (to_wall == 0);
    in[IN_NEARNESS_AT_START] = scale_nearness(distance);
    in[IN_NEARNESS_AT_END] =
        scale_nearness(point_distance(subject->track[segment->last].at, other[segment->last].at));
    in[IN_DISTANCE] = scale_count(distance);
    in[IN_PARTNER_IN_STOP] = INPUT_ONE * step_has(&other[segment->first], STEP_IN_STOP);
    in[IN_TEAM_STAYS] = scale_share(team->stays - !step_moved(step), teammates);
    in[IN_TEAM_TURNS_WITH_IT] =
        step_has(step, STEP_TURNS) ? scale_share(team->turns - 1, teammates) : 0;
}

static void describe_spell(Subject *subject, Segment *segment) {
    const Tracks *tracks = subject->tracks;
    const Step *other = track_of(tracks, segment->partner);
    int first = subject->spell_first;
    int last = subject->spell_last;
    const Step *start = &subject->track[first];
    bool is_stop = step_has(start, STEP_IN_STOP);
    uint8_t *in = segment->inputs;
    subject->longest_visit = segment->first == first ? subject->visit : subject->longest_visit;
    for (int tick = segment->first; tick <= segment->last; tick++) {
        subject->visit = step_has(&subject->track[tick], STEP_VISITED) ? subject->visit + 1 : 0;
        subject->longest_visit = max_int(subject->longest_visit, subject->visit);
    }
    in[IN_SPELL_LONGEST_VISIT] = scale_count(subject->longest_visit);
    in[IN_STOP] = INPUT_ONE * is_stop;
    in[IN_LOOP] = INPUT_ONE * step_has(start, STEP_IN_LOOP);
    in[IN_SPELL_BEFORE] = scale_count(segment->first - first);
    in[IN_SPELL_AFTER] = scale_count(last - segment->last);
    in[IN_SPELL_IS_FIRST] = INPUT_ONE * (first == 1);
    in[IN_SPELL_IS_LAST] = INPUT_ONE * (last == tracks->ticks);
    in[IN_SPELL_NEAREST] =
        scale_nearness(tracks_distance(tracks, subject->robot, start->nearest, first - 1));
    in[IN_SPELL_WITH_TEAM] =
        scale_share(subject->team[first].comes_to_rest - is_stop, tracks->settings.robots - 1);
    in[IN_SPELL_AFTER_PARTNER] = INPUT_ONE * !step_moved(&other[first - 1]);
    in[IN_SPELL_OUTLASTS] = INPUT_ONE * step_moved(&other[last]);
    in[IN_SPELL_END_NEARNESS] =
        scale_nearness(point_distance(subject->track[last].at, other[last].at));
}

static void allow_states(const Subject *subject, Segment *segment) {
    const Step *step = &subject->track[segment->first];
    bool is_pacing =
        step_has(step, STEP_IN_LOOP) && segment->inputs[IN_REVERSES] > INPUT_ONE * 3 / 4;
    int allowed = !is_pacing << STATE_PROWL; /* which is to roam */
    if (step_has(step, STEP_IN_STOP)) {
        segment->plain_state = STATE_REST;
        int distance =
            tracks_distance(subject->tracks, subject->robot, segment->partner, segment->first - 1);
        allowed |= (distance <= REACH) << STATE_STANDOFF;
        /* A robot that has never moved, or is pushing at a wall, has not chosen to stop. */
        allowed |= (subject->spell_first > 1 && segment->inputs[IN_BLOCKED] < INPUT_ONE / 2)
                   << STATE_COUNTER_STOP;
    } else {
        segment->plain_state = step_has(step, STEP_IN_LOOP)                  ? STATE_LOOP
                               : segment->inputs[IN_BUILDS] >= INPUT_ONE / 2 ? STATE_BUILD
                                                                             : STATE_TRAVEL;
        allowed |= 1 << STATE_CHASE | 1 << STATE_EVADE;
    }
    segment->allowed = (uint16_t)(allowed | 1 << segment->plain_state);
}

static bool is_beside_stopped(const Step *track, const Step *other, int tick) {
    return step_has(&other[tick], STEP_IN_STOP) &&
           point_distance(track[tick - 1].at, other[tick - 1].at) <= 1;
}

/* A segment ends wherever the state may well change, and in a stop or loop each is as long as all
 * those before it, so that a long one costs little and its start stays in the context. */
static int find_end(const Subject *subject, int first) {
    const Step *track = subject->track;
    const Step *other = track_of(subject->tracks, track[first].partner);
    bool is_steady = step_has(&track[first], STEP_IN_STOP | STEP_IN_LOOP);
    int length = is_steady ? max_int(MAX_SEGMENT, first - subject->spell_first) : MAX_SEGMENT;
    int limit = min_int(subject->spell_last, first + length - 1);
    bool has_arrived = is_beside_stopped(track, other, first);
    bool is_unvisited =
        step_has(&track[first], STEP_IN_STOP) && !step_has(&track[first], STEP_VISITED);
    for (int tick = first + 1; tick <= limit; tick++) {
        if (track[tick].partner != track[first].partner ||
            (step_has(&other[tick], STEP_IN_STOP) != step_has(&other[first], STEP_IN_STOP) &&
             point_distance(track[tick].at, other[tick].at) <= 2 * NEAR) ||
            (!has_arrived && is_beside_stopped(track, other, tick)) ||
            (is_unvisited && step_has(&track[tick], STEP_VISITED)) ||
            (!is_steady && tick - first >= MIN_SEGMENT && step_has(&track[tick], STEP_TURNS))) {
            return tick - 1;
        }
    }
    return limit;
}

/* `run` is all of a robot's segments in a row that have one partner. */
static void describe_pairing(SegmentRun run) {
    int cost = 0;
    int ticks = 0;
    for (int i = 0; i < run.count; i++) {
        int sampled = min_int(segment_ticks(&run.items[i]), MAX_SEGMENT);
        cost += run.items[i].inputs[IN_STEP_COST] * sampled;
        ticks += sampled;
    }
    int nearest = 0;
    int strays = -1; /* until it is beside the partner, in parts of a step; -1 if it never is */
    for (int i = run.count - 1; i >= 0; i--) {
        Segment *segment = &run.items[i];
        uint8_t *in = segment->inputs;
        nearest = max_int(nearest, in[IN_NEARNESS_AT_END]);
        strays = in[IN_NEARNESS_AT_END] >= scale_nearness(1) ? 0 : strays;
        if (strays >= 0) {
            int share = max_int(0, INPUT_ONE - in[IN_CLOSES] - in[IN_STAYS]);
            strays += share * min_int(segment_ticks(segment), MAX_SEGMENT);
        }
        in[IN_PAIRED_BEFORE] = scale_count(segment->first - run.items[0].first);
        in[IN_PAIRED_AFTER] = scale_count(run.items[run.count - 1].last - segment->last);
        in[IN_PAIRED_COST] = (uint8_t)(cost / max_int(ticks, 1));
        in[IN_NEAREST_LATER] = (uint8_t)nearest;
        in[IN_DIRECTNESS] = strays < 0 ? 0 : scale_nearness((strays + INPUT_ONE / 2) / INPUT_ONE);
    }
}

static bool cut_track(Segments *segments, Subject *subject) {
    int ticks = subject->tracks->answered_ticks[subject->seat];
    size_t paired_from = segments->all.count;
    for (int first = 1; first <= ticks;) {
        if (first > subject->spell_last) {
            subject->spell_first = first;
            subject->spell_last =
                track_end_of_run(subject->track, STEP_IN_STOP | STEP_IN_LOOP, first, ticks);
        }
        if (!ARRAY_RESERVE(&segments->all, segments->all.count + 1)) {
            return false;
        }
        Segment *segment = &segments->all.items[segments->all.count++];
        *segment = (Segment){.first = first,
                             .last = find_end(subject, first),
                             .spell_first = subject->spell_first,
                             .partner = subject->track[first].partner,
                             .reached = NO_ROBOT};
        describe_steps(subject, segment);
        describe_setting(subject, segment);
        describe_spell(subject, segment);
        allow_states(subject, segment);
        first = segment->last + 1;
        if (first > ticks || subject->track[first].partner != segment->partner) {
            describe_pairing((SegmentRun){segments->all.items + paired_from,
                                          (int)(segments->all.count - paired_from)});
            paired_from = segments->all.count;
        }
    }
    return true;
}

static bool is_treading(const Segment *segment) {
    return segment->plain_state != STATE_LOOP && segment->inputs[IN_TREADS] >= INPUT_ONE - 1;
}

/* By definition, an army that treads in another's steps is chasing, whatever it means to do. */
static void require_treading_to_chase(SegmentRun team) {
    int64_t treads = 0;
    int64_t others = 0;
    for (const Segment *segment = team.items; segment < team.items + team.count; segment++) {
        treads += is_treading(segment) ? segment_ticks(segment) : 0;
        others +=
            is_treading(segment) || segment->plain_state == STATE_REST ? 0 : segment_ticks(segment);
    }
    for (int i = 0; treads > others + MIN_LOOP && i < team.count; i++) {
        team.items[i].allowed =
            is_treading(&team.items[i]) ? 1 << STATE_CHASE : team.items[i].allowed;
    }
}

static void count_team(const Tracks *tracks, int seat, TeamTick *team) {
    memset(team, 0, ((size_t)tracks->ticks + 1) * sizeof *team);
    for (int i = 0; i < tracks->settings.robots; i++) {
        const Step *track = track_of(tracks, seat * tracks->settings.robots + i);
        for (int tick = 1; tick <= tracks->ticks; tick++) {
            team[tick].stays += !step_moved(&track[tick]);
            team[tick].turns += step_has(&track[tick], STEP_TURNS);
            team[tick].comes_to_rest +=
                (track[tick].flags & ~track[tick - 1].flags & STEP_IN_STOP) != 0;
        }
    }
}

bool segments_cut(Segments *segments, const Tracks *tracks, Error *err) {
    int all = settings_all_robots(&tracks->settings);
    int robots = tracks->settings.robots;
    *segments = (Segments){.starts = calloc((size_t)all + 1, sizeof(size_t)), .robots = robots};
    TeamTick *team = malloc(((size_t)tracks->ticks + 1) * sizeof *team);
    bool ok = segments->starts && team && ARRAY_RESERVE(&segments->all, (size_t)all);
    for (int robot = 0; ok && robot < all; robot++) {
        int seat = robot / robots;
        if (robot % robots == 0) {
            count_team(tracks, seat, team);
            segments->needs_pass[seat] = true;
        }
        int teammate = robot % robots > 0 ? robot - 1 : robot + (robots > 1);
        Subject subject = {.tracks = tracks,
                           .team = team,
                           .track = track_of(tracks, robot),
                           .teammate = track_of(tracks, teammate),
                           .robot = robot,
                           .seat = seat};
        ok = cut_track(segments, &subject);
        segments->starts[robot + 1] = segments->all.count;
        if (ok && (robot + 1) % robots == 0) {
            require_treading_to_chase(segments_of(segments, seat * robots, robots));
        }
    }
    free(team);
    return ok || FAIL_MEMORY(err);
}

void segments_destroy(Segments *segments) {
    ARRAY_DESTROY(&segments->all);
    free(segments->starts);
    *segments = (Segments){0};
}
