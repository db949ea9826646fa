#include "analyze/detect/segments.h"

#include "analyze/detect/pairing.h"

_Static_assert(IN_SHARE_COUNT % 4 == 0, "shares are counted in fours");
_Static_assert((int)MAX_SEGMENT == (int)LANES, "the steps of a segment are counted side by side");

/* The robot whose segments are being made. */
typedef struct {
    const Tracks *tracks;
    const Model *model;
    int16_t *team_stays, *team_turns, *team_rests; /* by tick; the last counts stops that begin */
    Track track, teammate;                         /* the latter is itself if it has none */
    int robot, seat;
    int spell_first, spell_last;
    int visit, longest_visit; /* ticks; the latter within the spell */
} Subject;

/* `holds` is by Input. */
static void test_own_steps(const Subject *subject, const Segment *segment, Lanes *holds) {
    Track track = subject->track;
    Lanes move = lanes_at(track.move + segment->first);
    Lanes flags = lanes_at(track.flags + segment->first);
    Lanes trail = lanes_at(track.trail + segment->first);
    int16_t robots = (int16_t)subject->tracks->settings.robots;
    int16_t robot = (int16_t)subject->robot;
    Lanes moved = move != STEP_STAYED;
    Lanes in_team = trail - (int16_t)(subject->seat * robots);
    holds[IN_STAYS] = ~moved;
    holds[IN_BLOCKED] = lanes_have(flags, STEP_BLOCKED);
    holds[IN_TURNS] = lanes_have(flags, STEP_TURNS);
    holds[IN_REVERSES] = lanes_have(flags, STEP_REVERSES);
    holds[IN_BUILDS] = lanes_have(flags, STEP_BUILDS);
    holds[IN_ON_FILLED] = lanes_have(flags, STEP_ON_FILLED);
    holds[IN_ON_OWN_PAINT] = lanes_have(flags, STEP_ON_OWN_PAINT);
    holds[IN_ON_OTHERS_PAINT] = lanes_have(flags, STEP_ON_OTHERS_PAINT);
    holds[IN_RETAKES] = lanes_have(flags, STEP_RETAKES);
    holds[IN_LOSES] = lanes_have(flags, STEP_LOSES);
    holds[IN_VISITED] = lanes_have(flags, STEP_VISITED);
    holds[IN_ON_OWN_TRAIL] = moved & (trail == robot);
    holds[IN_ON_TEAMMATES_TRAIL] = (in_team >= 0) & (in_team < robots) & (trail != robot);
    holds[IN_ON_PARTNERS_TRAIL] = trail == segment->partner;
    Bearings mate = track_bearings(track, subject->teammate, segment->first);
    holds[IN_FOLLOWS_TEAMMATE] =
        moved & (mate.ahead > 0) & (mate.ahead + lanes_abs(mate.aside) <= SIGHT);
    holds[IN_MOVES_AS_TEAMMATE] = moved & (int16_t)(robots > 1 ? -1 : 0) &
                                  (move == lanes_at(subject->teammate.move + segment->first));
}

static void test_paired_steps(const Subject *subject, Bearings b, Track other, int first,
                              Lanes *holds) {
    Track track = subject->track;
    Lanes their_move = lanes_at(other.move + first);
    Lanes their_flags = lanes_at(other.flags + first);
    Lanes heading = lanes_at(other.move + first - 1);
    Lanes their_x = lanes_facing_x(their_move);
    Lanes their_y = lanes_facing_y(their_move);
    Lanes past_east = lanes_at(other.x + first + 1 - MAX_LAG) - lanes_at(track.x + first - 1);
    Lanes past_south = lanes_at(other.y + first + 1 - MAX_LAG) - lanes_at(track.y + first - 1);
    Lanes moved = b.move != STEP_STAYED;
    Lanes turns = lanes_have(b.flags, STEP_TURNS);
    Lanes closes = moved & (b.ahead > 0);
    Lanes aside = lanes_abs(b.aside);
    Lanes copies = moved & (b.move == heading);
    Lanes copies_earlier = {0};
    for (int lag = 2; lag <= MAX_LAG; lag++) {
        copies_earlier |= (b.move == lanes_at(other.move + first - lag)) &
                          lanes_have(lanes_at(other.flags + first - lag), STEP_TURNS);
    }
    holds[IN_CLOSES] = closes;
    holds[IN_TURNS_TOWARDS] = turns & closes;
    holds[IN_CLOSES_ON_PAST] = moved & (past_east * b.facing_x + past_south * b.facing_y > 0);
    holds[IN_CLOSES_ON_FUTURE] =
        moved & (b.ahead + MAX_LAG * (((b.move ^ 2) == heading) - copies) > 0);
    holds[IN_TAKES_LONGER_AXIS] = moved & (aside > 0) & (b.ahead >= aside);
    holds[IN_TAKES_SHORTER_AXIS] = closes & (b.ahead < aside);
    holds[IN_TREADS] = moved & (b.ahead == 1) & (aside == 0) & (their_move != STEP_STAYED);
    holds[IN_COPIES] = copies;
    holds[IN_COPIES_TURN] =
        copies & turns & lanes_have(lanes_at(other.flags + first - 1), STEP_TURNS);
    holds[IN_COPIES_EARLIER_TURN] = turns & copies_earlier;
    holds[IN_MOVES_ABREAST] = moved & (b.move == their_move);
    holds[IN_PARTNER_STAYS] = their_move == STEP_STAYED;
    holds[IN_PARTNER_CLOSES] = b.east * their_x + b.south * their_y < 0;
    holds[IN_PARTNER_TREADS] = moved & (b.east == -their_x) & (b.south == -their_y);
    holds[IN_PARTNER_IS_MUTUAL] = lanes_at(other.partner + first) == (int16_t)subject->robot;
    holds[IN_PARTNER_DRAWS] = ~lanes_have(their_flags, STEP_ON_FILLED | STEP_ON_OWN_PAINT);
}

/* A long segment is a stop or a loop, and its first ticks are a fair sample of it. */
static void describe_steps(const Subject *subject, Track other, Segment *segment) {
    Bearings bearings = track_bearings(subject->track, other, segment->first);
    Lanes holds[IN_SHARE_COUNT];
    test_own_steps(subject, segment, holds);
    test_paired_steps(subject, bearings, other, segment->first, holds);
    int16_t ticks = (int16_t)min_int(segment_ticks(segment), LANES);
    Lanes counts = LANE_NUMBERS < ticks;
    int part = (2 * INPUT_ONE + ticks) / (2 * ticks);
    /* Four inputs share each lane, and one multiplication adds four lanes. */
    for (int i = 0; i < IN_SHARE_COUNT; i += 4) {
        Lanes four = counts & ((holds[i] & 1) | (holds[i + 1] & 0x100) | (holds[i + 2] & 0x10) |
                               (holds[i + 3] & 0x1000));
        uint64_t halves[2];
        memcpy(halves, &four, sizeof halves);
        uint32_t sums = (uint32_t)((halves[0] + halves[1]) * 0x0001000100010001 >> 48);
        uint32_t shares = ((sums | sums << 12) & 0x0f0f0f0f) * (uint32_t)part;
        for (int k = 0; k < 4; k++) {
            segment->inputs[i + k] = (uint8_t)(shares >> 8 * k);
        }
    }
    Lanes cases = pairing_cases(bearings, other, segment->first);
    int cost = 0;
    for (int i = 0; i < LANES; i++) {
        cost += (int)subject->model->step_costs[cases[i]] & counts[i];
    }
    segment->inputs[IN_STEP_COST] = (uint8_t)min_int(3 * cost / ticks, UINT8_MAX);
}

static void describe_setting(const Subject *subject, Track other, Segment *segment) {
    const Tracks *tracks = subject->tracks;
    const Settings *settings = &tracks->settings;
    Track track = subject->track;
    int first = segment->first;
    int leader = tracks->leaders[first - 1];
    int teammates = settings->robots - 1;
    int distance = track_distance(track, other, first - 1);
    int to_wall = min_int(min_int(track.x[first - 1], track.y[first - 1]),
                          settings->size - 1 - max_int(track.x[first - 1], track.y[first - 1]));
    uint8_t *in = segment->inputs;
    in[IN_LENGTH] = scale_count(segment_ticks(segment));
    in[IN_EARLINESS] = scale_nearness(first / MAX_SEGMENT);
    in[IN_CROWDING] = scale_count(settings_all_robots(settings) - settings->robots);
    in[IN_IS_DUEL] = INPUT_ONE * (settings->seats == 2);
    in[IN_LEADS] = INPUT_ONE * (leader == subject->seat);
    in[IN_PARTNER_LEADS] = INPUT_ONE * (leader == tracks_seat(tracks, segment->partner));
    in[IN_NEAREST] =
        scale_nearness(track_distance(track, track_of(tracks, track.nearest[first]), first - 1));
    in[IN_AT_WALL] = INPUT_ONE * (to_wall == 0);
    in[IN_NEARNESS_AT_START] = scale_nearness(distance);
    in[IN_NEARNESS_AT_END] = scale_nearness(track_distance(track, other, segment->last));
    in[IN_JUST_ROBBED] =
        INPUT_ONE * !lanes_least(~lanes_at(track.flags + first - MAX_LAG) & STEP_ROBBED);
    in[IN_PARTNER_IN_STOP] = INPUT_ONE * track_has(other, first, STEP_IN_STOP);
    in[IN_TEAM_STAYS] =
        scale_share(subject->team_stays[first] - !track_moved(track, first), teammates);
    in[IN_TEAM_TURNS_WITH_IT] = track_has(track, first, STEP_TURNS) *
                                scale_share(subject->team_turns[first] - 1, teammates);
}

static void describe_spell(Subject *subject, Track other, Segment *segment) {
    const Tracks *tracks = subject->tracks;
    Track track = subject->track;
    int first = subject->spell_first;
    int last = subject->spell_last;
    bool is_stop = track_has(track, first, STEP_IN_STOP);
    uint8_t *in = segment->inputs;
    subject->visit = segment->first == first ? 0 : subject->visit;
    subject->longest_visit = segment->first == first ? 0 : subject->longest_visit;
    for (int tick = segment->first; is_stop && tick <= segment->last; tick++) {
        subject->visit = track_has(track, tick, STEP_VISITED) ? subject->visit + 1 : 0;
        subject->longest_visit = max_int(subject->longest_visit, subject->visit);
    }
    in[IN_SPELL_LONGEST_VISIT] = scale_count(subject->longest_visit);
    in[IN_STOP] = INPUT_ONE * is_stop;
    in[IN_LOOP] = INPUT_ONE * track_has(track, first, STEP_IN_LOOP);
    in[IN_SPELL_BEFORE] = scale_count(segment->first - first);
    in[IN_SPELL_AFTER] = scale_count(last - segment->last);
    in[IN_SPELL_IS_LAST] = INPUT_ONE * (last == tracks->ticks);
    in[IN_SPELL_NEAREST] =
        scale_nearness(track_distance(track, track_of(tracks, track.nearest[first]), first - 1));
    in[IN_SPELL_WITH_TEAM] =
        scale_share(subject->team_rests[first] - is_stop, tracks->settings.robots - 1);
    in[IN_SPELL_ENDS_WITH_TEAM] =
        scale_share(max_int(subject->team_stays[last] - subject->team_stays[last + 1] - 1, 0),
                    tracks->settings.robots - 1);
    in[IN_SPELL_AFTER_PARTNER] = INPUT_ONE * !track_moved(other, first - 1);
    in[IN_SPELL_OUTLASTS] = INPUT_ONE * track_moved(other, last);
    in[IN_SPELL_END_NEARNESS] = scale_nearness(track_distance(track, other, last));
}

static void allow_states(const Subject *subject, Track other, Segment *segment) {
    const uint8_t *in = segment->inputs;
    bool is_pacing = in[IN_LOOP] && 100 * in[IN_REVERSES] > INPUT_ONE * MIN_PACING;
    int allowed = !is_pacing << STATE_PROWL; /* which is to roam */
    if (in[IN_STOP]) {
        segment->plain_state = STATE_REST;
        /* A chaser learns that its target has left only a round later. */
        bool is_held = in[IN_PARTNER_IN_STOP] || track_has(other, segment->last - 1, STEP_IN_STOP);
        allowed |= (is_held && in[IN_NEARNESS_AT_START] >= scale_nearness(REACH)) << STATE_STANDOFF;
        /* A robot that has never moved, or is pushing at a wall, has not chosen to stop. */
        allowed |= (subject->spell_first > 1 && in[IN_BLOCKED] < INPUT_ONE / 2)
                   << STATE_COUNTER_STOP;
    } else {
        segment->plain_state = in[IN_LOOP]                      ? STATE_LOOP
                               : in[IN_BUILDS] >= INPUT_ONE / 2 ? STATE_BUILD
                                                                : STATE_TRAVEL;
        /* To evade is to draw nothing, which a robot that keeps lapping an outline does not. */
        allowed |= 1 << STATE_CHASE | !(in[IN_LOOP] && in[IN_BUILDS] >= INPUT_ONE - 1)
                                          << STATE_EVADE;
    }
    segment->allowed = (uint16_t)(allowed | 1 << segment->plain_state);
}

/* A segment ends wherever the state may well change, and in a stop or loop each is as long as all
 * those before it, so that a long one costs little and its start stays in the context. */
static int find_end(const Subject *subject, Track other, int first) {
    Track track = subject->track;
    bool is_steady = track_has(track, first, STEP_IN_STOP | STEP_IN_LOOP);
    int length = is_steady ? max_int(MAX_SEGMENT, first - subject->spell_first) : MAX_SEGMENT;
    int limit = min_int(subject->spell_last, first + length - 1);
    int16_t other_stop = (int16_t)(other.flags[first] & STEP_IN_STOP);
    int16_t may_arrive = other_stop && track_distance(track, other, first - 1) <= 1 ? 0 : -1;
    for (int tick = first; tick <= limit; tick += LANES) {
        Bearings b = track_bearings(track, other, tick);
        Lanes their_stop = lanes_at(other.flags + tick) & STEP_IN_STOP;
        Lanes ends =
            (lanes_at(track.partner + tick) != track.partner[first]) |
            ((their_stop != other_stop) & (b.distance <= SIGHT)) |
            (may_arrive & (their_stop != 0) & (b.distance <= 1)) |
            lanes_have(b.flags, (int16_t)(~track.flags[first] & STEP_VISITED)) |
            (lanes_have(b.flags, is_steady ? 0 : STEP_TURNS) & (LANE_NUMBERS >= MIN_SEGMENT));
        int kept = lanes_least(LANE_NUMBERS | (~ends & LANES));
        if (kept < LANES) {
            return min_int(tick + kept - 1, limit);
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

VECTORIZED static bool cut_track(Segments *segments, Subject *subject) {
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
        Track other = track_of(subject->tracks, subject->track.partner[first]);
        *segment = (Segment){.first = first,
                             .last = find_end(subject, other, first),
                             .spell_first = subject->spell_first,
                             .partner = subject->track.partner[first],
                             .reached = NO_ROBOT};
        describe_steps(subject, other, segment);
        describe_setting(subject, other, segment);
        describe_spell(subject, other, segment);
        allow_states(subject, other, segment);
        first = segment->last + 1;
        if (first > ticks || subject->track.partner[first] != segment->partner) {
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

static void count_team(Subject *subject) {
    const Tracks *tracks = subject->tracks;
    memset(subject->team_stays, 0, 3 * tracks->stride * sizeof(int16_t));
    for (int i = 0; i < tracks->settings.robots; i++) {
        Track track = track_of(tracks, subject->seat * tracks->settings.robots + i);
        for (int tick = 1; tick <= tracks->ticks; tick++) {
            subject->team_stays[tick] += !track_moved(track, tick);
            subject->team_turns[tick] += track_has(track, tick, STEP_TURNS);
            subject->team_rests[tick] +=
                (track.flags[tick] & ~track.flags[tick - 1] & STEP_IN_STOP) != 0;
        }
    }
}

bool segments_cut(Segments *segments, const Tracks *tracks, const Model *model, Error *err) {
    int all = settings_all_robots(&tracks->settings);
    int robots = tracks->settings.robots;
    *segments = (Segments){.starts = calloc((size_t)all + 1, sizeof(size_t)), .robots = robots};
    int16_t *counts = malloc(3 * tracks->stride * sizeof *counts);
    bool ok = segments->starts && counts && ARRAY_RESERVE(&segments->all, (size_t)all);
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        Subject subject = {
            tracks,      model, counts, counts + tracks->stride, counts + 2 * tracks->stride,
            .seat = seat};
        count_team(&subject);
        for (int i = 0; ok && i < robots; i++) {
            subject.robot = seat * robots + i;
            subject.track = track_of(tracks, subject.robot);
            subject.teammate = track_of(tracks, subject.robot + (i > 0 ? -1 : robots > 1));
            subject.spell_last = 0;
            ok = cut_track(segments, &subject);
            segments->starts[subject.robot + 1] = segments->all.count;
        }
        if (ok) {
            require_treading_to_chase(segments_of(segments, seat * robots, robots));
        }
    }
    free(counts);
    return ok || FAIL_MEMORY(err);
}

void segments_destroy(Segments *segments) {
    ARRAY_DESTROY(&segments->all);
    free(segments->starts);
    *segments = (Segments){0};
}
