#include "analyze/detect/guesses.h"

#include <math.h>

#include "analyze/detect/network.h"

/* For each state of a segment, the best state of the one before. */
typedef struct {
    uint8_t previous[STATE_COUNT];
    uint8_t chosen;
} Choice;

typedef struct {
    float factors[STATE_COUNT][STATE_COUNT]; /* by state, then the one before */
    ARRAY(Choice) choices;
} Viterbi;

/* What looks like prowling, with no stopped target to be about, is plain play. */
static float find_chance(const Segment *segment, int state) {
    float aimless = segment->reached == NO_ROBOT ? segment->chances[STATE_PROWL] : 0;
    return segment->chances[state] +
           aimless * (float)((state == segment->plain_state) - (state == STATE_PROWL));
}

static void choose_states(Viterbi *viterbi, SegmentRun run) {
    Choice *choices = viterbi->choices.items;
    /* The states that the last segment allowed, and their scores as parts of the best. */
    int befores[STATE_COUNT] = {STATE_TRAVEL};
    float scores[STATE_COUNT] = {[STATE_TRAVEL] = 1};
    int count = 1;
    int best = STATE_TRAVEL;
    for (int i = 0; i < run.count; i++) {
        float next[STATE_COUNT] = {0};
        for (unsigned left = run.items[i].allowed; left; left &= left - 1) {
            int state = __builtin_ctz(left);
            for (int j = 0; j < count; j++) {
                float score = scores[befores[j]] * viterbi->factors[state][befores[j]];
                choices[i].previous[state] =
                    score > next[state] ? (uint8_t)befores[j] : choices[i].previous[state];
                next[state] = score > next[state] ? score : next[state];
            }
            next[state] *= find_chance(&run.items[i], state);
            best = next[state] > next[best] ? state : best;
        }
        count = 0;
        for (unsigned left = run.items[i].allowed; left; left &= left - 1) {
            befores[count] = __builtin_ctz(left);
            scores[befores[count]] = next[befores[count]] / next[best];
            count++;
        }
    }
    for (int i = run.count - 1; i >= 0; i--) {
        choices[i].chosen = (uint8_t)best;
        best = choices[i].previous[best];
    }
}

static int guess_ticks(const Guess *guess) {
    return guess->last - guess->first + 1;
}

/* A chase or standoff with a new target is a new episode, unless one of the two is too short. */
static bool add_guess(Guesses *guesses, Guess guess) {
    Guess *last = guesses->count > 0 ? &guesses->items[guesses->count - 1] : NULL;
    bool carries_on = last && last->robot == guess.robot && last->kind == guess.kind &&
                      last->last + 1 == guess.first;
    if (carries_on && (last->target == guess.target || !episode_kind_is_pursuit(guess.kind) ||
                       min_int(guess_ticks(last), guess_ticks(&guess)) < MIN_EPISODE)) {
        bool is_outweighed = episode_kind_is_pursuit(guess.kind) && guess_ticks(last) < MIN_EPISODE;
        last->target = is_outweighed ? guess.target : last->target;
        last->last = guess.last;
        last->close_ticks += guess.close_ticks;
        float share = (float)guess_ticks(&guess) / (float)guess_ticks(last);
        last->chance += (guess.chance - last->chance) * share;
        last->aim += (guess.aim - last->aim) * share;
        return true;
    }
    guesses->count -= last && guess_ticks(last) < MIN_EPISODE;
    return ARRAY_PUSH(guesses, guess);
}

static bool add_guesses(const Tracks *tracks, int robot, SegmentRun run, const Choice *choices,
                        Guesses *guesses) {
    bool ok = true;
    for (int i = 0; ok && i < run.count; i++) {
        const Segment *segment = &run.items[i];
        State state = choices[i].chosen;
        if (state < STATE_CHASE) {
            continue;
        }
        Guess guess = {.kind = state_kind(state),
                       .robot = robot,
                       .target = segment->partner,
                       .first = segment->first,
                       .last = segment->last,
                       .chance = segment->chances[state],
                       .aim = segment->aim,
                       .cause = NO_GUESS,
                       .close_ticks = segment->inputs[IN_NEARNESS_AT_START] >= scale_nearness(NEAR)
                                          ? segment_ticks(segment)
                                          : 0};
        if (state == STATE_PROWL) {
            guess.target = segment->reached;
            guess.last = track_end_of_run(track_of(tracks, guess.target), STEP_IN_STOP, guess.first,
                                          guess.last);
        } else if (!episode_kind_is_pursuit(guess.kind)) {
            guess.target = track_of(tracks, robot).nearest[guess.first];
        }
        ok = add_guess(guesses, guess);
    }
    guesses->count -=
        guesses->count > 0 && guess_ticks(&guesses->items[guesses->count - 1]) < MIN_EPISODE;
    return ok;
}

static float to_odds(float chance) {
    const float doubt = 0x1p-12F;
    return portable_log2((chance + doubt) / (1 - chance + doubt));
}

/* From 0 to 4. Unlike a logarithm it levels off, since beyond a point more is no surer. */
static float level_off(float ticks) {
    return 4 * ticks / (ticks + 2 * MAX_SEGMENT);
}

/* Over some guesses. `expected` is ticks times chance, and `closest` the most so in one at close
 * range. */
typedef struct {
    float best, longest, best_cause, closest, expected, ticks, count;
} Totals;

static void add_to_totals(Totals *totals, const Guess *guess, float chance) {
    float expected = chance * (float)guess_ticks(guess);
    totals->best = fmaxf(totals->best, chance);
    totals->longest = fmaxf(totals->longest, expected);
    totals->best_cause = fmaxf(totals->best_cause, chance * guess->clues[CLUE_CAUSE]);
    totals->closest = fmaxf(totals->closest, chance * (float)guess->close_ticks);
    totals->expected += expected;
    totals->ticks += (float)guess_ticks(guess);
    totals->count++;
}

/* Sets the clues of the pursuits, or else of the answers. `chases` are by seat. */
static void gather_clues(const Segments *segments, Guesses *guesses, bool of_pursuits,
                         const Totals *chases) {
    Totals totals[MAX_SEATS][EPISODE_KIND_COUNT] = {{{0}}};
    Guess *end = guesses->items + guesses->count;
    for (const Guess *guess = guesses->items; guess < end; guess++) {
        add_to_totals(&totals[guess->robot / segments->robots][guess->kind], guess, guess->chance);
    }
    for (Guess *guess = guesses->items; guess < end; guess++) {
        if (episode_kind_is_pursuit(guess->kind) != of_pursuits) {
            continue;
        }
        int seat = guess->robot / segments->robots;
        const Totals *own = &totals[seat][guess->kind];
        const Totals *chasing = of_pursuits ? &totals[seat][EPISODE_CHASE] : &chases[seat];
        float *clues = guess->clues;
        clues[CLUE_ONE] = 1;
        clues[CLUE_ODDS] = to_odds(guess->chance);
        clues[CLUE_ROUNDS] = portable_log2((float)guess_ticks(guess));
        clues[CLUE_BEST_ODDS] = to_odds(own->best);
        clues[CLUE_MEAN_ODDS] = to_odds(own->expected / own->ticks);
        clues[CLUE_BEST_CAUSE] = own->best_cause;
        clues[CLUE_LONGEST] = portable_log2(1 + own->longest);
        clues[CLUE_TOTAL_ROUNDS] = portable_log2(own->ticks);
        clues[CLUE_GUESSES] = portable_log2(own->count);
        clues[CLUE_SEGMENTS] = portable_log2(
            (float)segments_of(segments, seat * segments->robots, segments->robots).count);
        clues[CLUE_ROLE_ODDS] = segments->role_odds[seat][kind_role(guess->kind)];
        clues[CLUE_LEVEL_LONGEST] = level_off(4 * own->longest);
        clues[CLUE_CHASE_ROLE_ODDS] =
            segments->role_odds[seat][of_pursuits ? ROLE_CHASER : TRAIT_CHASED];
        clues[CLUE_CHASE_ROUNDS] = level_off(chasing->expected / 4);
        clues[CLUE_CHASE_ODDS] = to_odds(chasing->best);
        clues[CLUE_CLOSE_CHASE] = level_off(chasing->closest);
    }
}

/* `first` begins the list of the pursuits of the answer's robot. */
static void find_cause(const Tracks *tracks, const Guesses *guesses, int first, Guess *answer) {
    int least = SIGHT + 1;
    for (int i = first; i != NO_GUESS; i = guesses->items[i].next_of_target) {
        const Guess *pursuit = &guesses->items[i];
        if (pursuit->first > answer->last || pursuit->last + MAX_LAG < answer->first) {
            continue;
        }
        int cost = tracks_distance(tracks, answer->robot, pursuit->robot, answer->first - 1) +
                   max_int(pursuit->first - answer->first, 0);
        if (cost < least) {
            least = cost;
            answer->cause = i;
            answer->target = pursuit->robot;
            answer->clues[CLUE_CAUSE] = pursuit->chance * pursuit->aim *
                                        (float)scale_nearness(max_int(cost, REACH)) * 4 / INPUT_ONE;
        }
    }
}

/* Pursuits come first, since only those of a chaser can be answered. */
static void weigh_guesses(const Model *model, const Tracks *tracks, const Segments *segments,
                          Guesses *guesses) {
    gather_clues(segments, guesses, true, NULL);
    bool is_chaser[MAX_SEATS];
    for (int seat = 0; seat < tracks->settings.seats; seat++) {
        is_chaser[seat] = guess_shows_role(
            model, guesses_best(guesses, tracks, seat, EPISODE_CHASE), ROLE_CHASER);
    }
    int first_of_target[MAX_ALL_ROBOTS];
    for (int robot = 0; robot < settings_all_robots(&tracks->settings); robot++) {
        first_of_target[robot] = NO_GUESS;
    }
    Totals suffered[MAX_SEATS] = {{0}};
    for (int i = (int)guesses->count - 1; i >= 0; i--) {
        Guess *guess = &guesses->items[i];
        if (episode_kind_is_pursuit(guess->kind) && is_chaser[tracks_seat(tracks, guess->robot)]) {
            guess->next_of_target = first_of_target[guess->target];
            first_of_target[guess->target] = i;
            if (guess->kind == EPISODE_CHASE) {
                add_to_totals(&suffered[tracks_seat(tracks, guess->target)], guess,
                              guess->chance * guess->aim);
            }
        }
    }
    for (Guess *guess = guesses->items; guess < guesses->items + guesses->count; guess++) {
        if (!episode_kind_is_pursuit(guess->kind)) {
            find_cause(tracks, guesses, first_of_target[guess->robot], guess);
        }
    }
    gather_clues(segments, guesses, false, suffered);
}

/* A guess is kept only if its seat has the role, so the search supposes that it has. */
static void set_factors(Viterbi *viterbi, const Model *model, const float *role_odds) {
    for (int state = 0; state < STATE_COUNT; state++) {
        float role =
            state < STATE_CHASE ? 1 : chance_from_odds(role_odds[kind_role(state_kind(state))]);
        for (int before = 0; before < STATE_COUNT; before++) {
            viterbi->factors[state][before] =
                portable_exp2(model->transitions[before][state] / WEIGHT_PARTS * TRANSITION_WEIGHT /
                              100) /
                fmaxf(role, MIN_ROLE_CHANCE / 100.0F);
        }
    }
}

bool guesses_find(const Model *model, const Tracks *tracks, const Segments *segments,
                  Guesses *guesses, Error *err) {
    Viterbi viterbi = {0};
    bool ok = ARRAY_RESERVE(guesses, 1);
    for (int robot = 0; ok && robot < settings_all_robots(&tracks->settings); robot++) {
        if (!segments->needs_pass[tracks_seat(tracks, robot)]) {
            continue;
        }
        if (robot % segments->robots == 0) {
            set_factors(&viterbi, model, segments->role_odds[tracks_seat(tracks, robot)]);
        }
        SegmentRun run = segments_of(segments, robot, 1);
        ok = ARRAY_RESERVE(&viterbi.choices, (size_t)run.count + 1);
        if (ok) {
            choose_states(&viterbi, run);
            ok = add_guesses(tracks, robot, run, viterbi.choices.items, guesses);
        }
    }
    if (ok) {
        weigh_guesses(model, tracks, segments, guesses);
    }
    ARRAY_DESTROY(&viterbi.choices);
    return ok || FAIL_MEMORY(err);
}

const Guess *guesses_best(const Guesses *guesses, const Tracks *tracks, int seat,
                          EpisodeKind kind) {
    const Guess *best = NULL;
    for (size_t i = 0; i < guesses->count; i++) {
        const Guess *guess = &guesses->items[i];
        if (guess->kind == kind && tracks_seat(tracks, guess->robot) == seat &&
            (!best || guess->chance > best->chance)) {
            best = guess;
        }
    }
    return best;
}

float guess_weigh(const Guess *guess, const float weights[CLUE_COUNT]) {
    float bits = 0;
    for (int clue = 0; clue < CLUE_COUNT; clue++) {
        bits += weights[clue] * guess->clues[clue];
    }
    return chance_from_odds(bits / WEIGHT_PARTS);
}

bool guess_shows_role(const Model *model, const Guess *best, Role role) {
    if (!best) {
        return false;
    }
    /* An answer's odds are those of a seat that was chased. */
    float chased =
        episode_kind_is_pursuit(best->kind) ? 1 : guess_weigh(best, model->role_odds[TRAIT_CHASED]);
    return 100 * chased * guess_weigh(best, model->role_odds[role]) >
           (role == ROLE_CHASER ? MIN_CHASER_CHANCE : MIN_ANSWER_CHANCE);
}
