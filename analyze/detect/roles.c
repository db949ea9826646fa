#include "analyze/detect/roles.h"

#include <math.h>

#include "common/statistics.h"

typedef struct {
    const Model *model;
    const Tracks *tracks;
    Guesses *guesses;
    Analysis *analysis;
    ARRAY(int64_t) reactions;
} Judge;

static SeatRoles *roles_of(const Judge *judge, int robot) {
    return &judge->analysis->roles[tracks_seat(judge->tracks, robot)];
}

static void judge_role(Judge *judge, int seat, Role role) {
    const Guess *best = guesses_best(judge->guesses, judge->tracks, seat, role_kind(role));
    SeatRoles *roles = &judge->analysis->roles[seat];
    roles->verdicts[role] = VERDICT_NO;
    if (guess_shows_role(judge->model, best, role)) {
        roles->verdicts[role] = VERDICT_YES;
        roles->example_rounds[role] = tracks_first_round(judge->tracks, best->first);
    }
}

/* A seat that nobody chased is untested in its answers. A no points to the longest chase's end. */
static void count_suffered(Judge *judge) {
    const Tracks *tracks = judge->tracks;
    int longest[MAX_SEATS] = {0};
    for (size_t i = 0; i < judge->guesses->count; i++) {
        const Guess *guess = &judge->guesses->items[i];
        int seat = tracks_seat(tracks, guess->target);
        SeatRoles *roles = roles_of(judge, guess->target);
        if (guess->kind != EPISODE_CHASE || guess->first > tracks->answered_ticks[seat] ||
            roles_of(judge, guess->robot)->verdicts[ROLE_CHASER] != VERDICT_YES) {
            continue;
        }
        roles->chases_suffered++;
        if (guess->last - guess->first > longest[seat]) {
            longest[seat] = guess->last - guess->first;
            roles->example_rounds[ROLE_COUNTER_CHASER] = tracks->last_rounds[guess->last];
            roles->example_rounds[ROLE_EVADER] = tracks->last_rounds[guess->last];
        }
    }
}

static void judge_roles(Judge *judge) {
    int seats = judge->tracks->settings.seats;
    for (int seat = 0; seat < seats; seat++) {
        SeatRoles *roles = &judge->analysis->roles[seat];
        *roles = (SeatRoles){.chase_began = NO_ROUND, .reaction_rounds = NAN};
        for (Role role = 0; role < ROLE_COUNT; role++) {
            roles->verdicts[role] = VERDICT_UNTESTED;
            roles->example_rounds[role] = NO_ROUND;
        }
        judge_role(judge, seat, ROLE_CHASER);
        if (roles->verdicts[ROLE_CHASER] == VERDICT_YES) {
            judge_role(judge, seat, ROLE_COUNTER_COUNTER_CHASER);
        }
    }
    count_suffered(judge);
    for (int seat = 0; seat < seats; seat++) {
        if (judge->analysis->roles[seat].chases_suffered > 0) {
            judge_role(judge, seat, ROLE_COUNTER_CHASER);
            judge_role(judge, seat, ROLE_EVADER);
        }
    }
}

static void drop_guesses_without_role(Judge *judge) {
    Guesses *guesses = judge->guesses;
    size_t kept = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        Guess guess = guesses->items[i];
        if (roles_of(judge, guess.robot)->verdicts[kind_role(guess.kind)] == VERDICT_YES) {
            guesses->items[kept++] = guess;
        }
    }
    guesses->count = kept;
}

/* The rounds for which its chaser had been at it. */
static int measure_reaction(const Tracks *tracks, const Guess *answer, const Guess *chase) {
    Track track = track_of(tracks, answer->robot);
    int tick = answer->first - 1;
    int reach = max_int(tracks_distance(tracks, answer->robot, chase->robot, tick), REACH);
    while (tick > 0 && tick >= chase->first - 1 && !track_has(track, tick, STEP_IN_STOP) &&
           tracks_distance(tracks, answer->robot, chase->robot, tick) <= reach) {
        tick--;
    }
    return answer->first - 1 - tick;
}

/* Counts the chases that the seat met with answers of one kind. */
static bool count_answers(Judge *judge, int seat, EpisodeKind kind) {
    const Tracks *tracks = judge->tracks;
    SeatRoles *roles = &judge->analysis->roles[seat];
    judge->reactions.count = 0;
    for (size_t i = 0; roles->verdicts[kind_role(kind)] == VERDICT_YES && i < judge->guesses->count;
         i++) {
        const Guess *answer = &judge->guesses->items[i];
        if (answer->kind != kind || tracks_seat(tracks, answer->robot) != seat ||
            answer->cause == NO_GUESS) {
            continue;
        }
        Guess *chase = &judge->guesses->items[answer->cause];
        if (chase->kind != EPISODE_CHASE || chase->answers >> kind & 1) {
            continue;
        }
        chase->answers |= 1 << kind;
        roles->chases_evaded += kind == EPISODE_EVADE;
        roles->chases_answered += kind == EPISODE_COUNTER_STOP;
        roles->resumed += kind == EPISODE_COUNTER_STOP &&
                          track_moved(track_of(tracks, answer->robot), answer->last + 1);
        if (chase->first <= answer->first &&
            !ARRAY_PUSH(&judge->reactions, measure_reaction(tracks, answer, chase))) {
            return false;
        }
    }
    size_t count = judge->reactions.count;
    if (count > 0 && isnan(roles->reaction_rounds)) {
        ARRAY_SORT(&judge->reactions, compare_int64);
        const int64_t *sorted = judge->reactions.items;
        int64_t middles = sorted[(count - 1) / 2] + sorted[count / 2];
        roles->reaction_rounds = (double)middles / 2;
    }
    return true;
}

static bool ends_at_stopped_target(const Tracks *tracks, const Guess *guess) {
    return track_has(track_of(tracks, guess->target), guess->last + 1, STEP_IN_STOP) &&
           tracks_distance(tracks, guess->robot, guess->target, guess->last) <= REACH;
}

/* A stop is faced once, however the chaser then alternates between guarding and prowling. */
static void count_stops_faced(const Judge *judge) {
    const Tracks *tracks = judge->tracks;
    const Guess *faced = NULL;
    int until = 0;
    bool is_prowled = false;
    for (size_t i = 0; i < judge->guesses->count; i++) {
        const Guess *guess = &judge->guesses->items[i];
        bool is_chase = guess->kind == EPISODE_CHASE;
        if (!episode_kind_is_pursuit(guess->kind) ||
            (is_chase && !ends_at_stopped_target(tracks, guess))) {
            continue;
        }
        SeatRoles *roles = roles_of(judge, guess->robot);
        int tick = is_chase ? min_int(guess->last + 1, tracks->ticks) : guess->first;
        if (!faced || faced->robot != guess->robot || faced->target != guess->target ||
            tick > until) {
            faced = guess;
            until = track_end_of_run(track_of(tracks, guess->target), STEP_IN_STOP, tick,
                                     tracks->ticks);
            is_prowled = false;
            roles->halts_faced++;
        }
        roles->halts_prowled += guess->kind == EPISODE_PROWL && !is_prowled;
        is_prowled |= guess->kind == EPISODE_PROWL;
        int *example = &roles->example_rounds[ROLE_COUNTER_COUNTER_CHASER];
        *example = *example == NO_ROUND ? tracks_first_round(tracks, tick) : *example;
    }
    for (int seat = 0; seat < tracks->settings.seats; seat++) {
        SeatRoles *roles = &judge->analysis->roles[seat];
        if (roles->halts_faced == 0) {
            roles->verdicts[ROLE_COUNTER_COUNTER_CHASER] = VERDICT_UNTESTED;
        }
    }
}

static double round_to(double value, int parts) {
    return round(parts * value) / parts;
}

static Episode make_exact(const Tracks *tracks, EpisodeKind kind, int robot, int first, int last) {
    return (Episode){.kind = kind,
                     .seat = tracks_seat(tracks, robot),
                     .robot = robot % tracks->settings.robots,
                     .first_round = tracks_first_round(tracks, first),
                     .last_round = tracks->last_rounds[last],
                     .target_seat = NO_TARGET,
                     .target_robot = NO_TARGET,
                     .confidence = 1,
                     .distance = NAN};
}

static Episode make_inferred(const Model *model, const Tracks *tracks, const Guess *guess) {
    Episode episode = make_exact(tracks, guess->kind, guess->robot, guess->first, guess->last);
    Track track = track_of(tracks, guess->robot);
    Track other = track_of(tracks, guess->target);
    int64_t distances = 0;
    for (int tick = guess->first; tick <= guess->last; tick++) {
        int64_t rounds = tracks->last_rounds[tick] - tracks->last_rounds[tick - 1];
        distances += rounds * track_distance(track, other, tick);
        episode.painted_over += track.painted_over[tick] == guess->target;
    }
    episode.target_seat = tracks_seat(tracks, guess->target);
    episode.target_robot = guess->target % tracks->settings.robots;
    episode.distance = round_to((double)distances / episode_rounds(&episode), 100);
    episode.confidence = round_to(guess_weigh(guess, model->episode_odds[guess->kind]), 100);
    episode.last_round = min_int(episode.last_round, tracks->last_answered[episode.seat]);
    return episode;
}

/* The key is a one-round episode. */
static int compare_to_episode(const void *left, const void *right) {
    const Episode *key = left;
    const Episode *episode = right;
    int order = COMPARE(key->seat, episode->seat);
    order = order ? order : COMPARE(key->robot, episode->robot);
    return order ? order
                 : (key->first_round > episode->last_round) -
                       (key->first_round < episode->first_round);
}

/* The episodes so far are the inferred ones, by robot and round. */
static void credit_thefts(const Tracks *tracks, Analysis *analysis) {
    Episodes *episodes = &analysis->episodes;
    for (size_t i = 0; episodes->count > 0 && i < tracks->stolen.count; i++) {
        const StolenOutline *stolen = &tracks->stolen.items[i];
        Episode key = {.seat = tracks_seat(tracks, stolen->theft.thief),
                       .robot = stolen->theft.thief % tracks->settings.robots,
                       .first_round = stolen->theft.round};
        Episode *episode =
            bsearch(&key, episodes->items, episodes->count, sizeof key, compare_to_episode);
        if (episode && episode_kind_is_pursuit(episode->kind) &&
            episode->target_seat == stolen->theft.victim_seat) {
            episode->points_taken += stolen->points;
            analysis->roles[episode->seat].points_taken += stolen->points;
            analysis->roles[episode->target_seat].points_lost += stolen->points;
        }
    }
}

static bool add_episodes(const Judge *judge) {
    const Tracks *tracks = judge->tracks;
    Episodes *episodes = &judge->analysis->episodes;
    bool ok = true;
    for (size_t i = 0; ok && i < judge->guesses->count; i++) {
        ok = ARRAY_PUSH(episodes, make_inferred(judge->model, tracks, &judge->guesses->items[i]));
    }
    credit_thefts(tracks, judge->analysis);
    for (size_t i = 0; ok && i < tracks->loops.count; i++) {
        TrackLoop loop = tracks->loops.items[i];
        ok = ARRAY_PUSH(episodes,
                        make_exact(tracks, EPISODE_LOOP, loop.robot, loop.first, loop.last));
    }
    for (int robot = 0; robot < settings_all_robots(&tracks->settings); robot++) {
        Track track = track_of(tracks, robot);
        for (int first = 1, last = 0; ok && first <= tracks->ticks; first = last + 1) {
            last = track_end_of_run(track, STEP_IN_STOP, first, tracks->ticks);
            ok = !track_has(track, first, STEP_IN_STOP) ||
                 ARRAY_PUSH(episodes, make_exact(tracks, EPISODE_STOP, robot, first, last));
        }
    }
    return ok;
}

/* A share of inferred play is of the rounds before any fault, and an exact one is of all. */
static void measure_shares(const Tracks *tracks, Analysis *analysis) {
    enum { PARTS = 1000 };
    double rounds[MAX_SEATS][EPISODE_KIND_COUNT] = {{0}};
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        SeatRoles *roles = &analysis->roles[episode->seat];
        rounds[episode->seat][episode->kind] += episode_rounds(episode);
        if (episode->kind == EPISODE_CHASE &&
            (roles->chases++ == 0 || episode->first_round < roles->chase_began)) {
            roles->chase_began = episode->first_round;
        }
    }
    for (int seat = 0; seat < tracks->settings.seats; seat++) {
        SeatRoles *roles = &analysis->roles[seat];
        const double *own = rounds[seat];
        double all = (double)tracks->settings.robots * max_int(tracks->rounds, 1);
        double played = (double)tracks->settings.robots * max_int(tracks->last_answered[seat], 1);
        roles->chase_share = round_to(
            (own[EPISODE_CHASE] + own[EPISODE_STANDOFF] + own[EPISODE_PROWL]) / played, PARTS);
        roles->prowl_share = round_to(own[EPISODE_PROWL] / played, PARTS);
        roles->counter_stop_share = round_to(own[EPISODE_COUNTER_STOP] / played, PARTS);
        roles->evade_share = round_to(own[EPISODE_EVADE] / played, PARTS);
        roles->stop_share = round_to(own[EPISODE_STOP] / all, PARTS);
        roles->loop_share = round_to(own[EPISODE_LOOP] / all, PARTS);
    }
}

bool roles_conclude(const Model *model, const Tracks *tracks, Guesses *guesses, Analysis *analysis,
                    Error *err) {
    Judge judge = {.model = model, .tracks = tracks, .guesses = guesses, .analysis = analysis};
    judge_roles(&judge);
    bool ok = true;
    for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
        ok = count_answers(&judge, seat, EPISODE_COUNTER_STOP) &&
             count_answers(&judge, seat, EPISODE_EVADE);
    }
    drop_guesses_without_role(&judge);
    count_stops_faced(&judge);
    ok = ok && add_episodes(&judge);
    measure_shares(tracks, analysis);
    ARRAY_DESTROY(&judge.reactions);
    return ok || FAIL_MEMORY(err);
}
