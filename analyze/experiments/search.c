#include "analyze/experiments/search.h"

#include "schema/match/result.h"

/* Counts of playouts are odd, so that no round wins exactly half. */
enum {
    CURVE_ROUNDS = 8,
    FEW_PLAYOUTS = 3,    /* from a round at first, and in all if it wins none of them */
    FULL_PLAYOUTS = 7,   /* from a round that may be the last chance, and for the best habit */
    MORE_PLAYOUTS = 4,   /* at a time, from a round that wins half, but not clearly */
    CLEAR_VARIANCES = 3, /* wins less losses, squared, are then this many times an even game's */
    HABIT_PLAYOUTS = 2,
    /* Chances in a crowd are more often near even than in a duel, and take more to pin down. */
    MAX_DUEL_PLAYOUTS = 11, /* from one round */
    MAX_CROWD_PLAYOUTS = 39,
    DUEL_BUDGET = 80, /* playouts, after which the last chance is narrowed no further */
    CROWD_BUDGET = 400,
    ROUND_STEP = 4,          /* between the rounds tried, but at a cliff */
    CLEAR_FALL_PERCENT = 70, /* over the last chance, which then needs no more playouts around it */
    HEAD_START = 5           /* rounds before the last chance, for a habit to take effect */
};

typedef struct {
    Arena *arena;
    Experiments *results;
    SearchRange range;
    Playouts wave; /* asked for, and not yet played */
    bool is_out_of_memory;
} Search;

SearchRange search_range(const Arena *arena) {
    const Match *match = arena->setup->match;
    int seat = arena->setup->seat;
    SearchRange range = {arena->first_round, match->rounds - 1};
    int settled = result_settled_round(match, seat, arena->rival);
    if (settled != NO_ROUND) {
        range.last = min_int(range.last, settled);
    }
    if (match->seats[seat].fault) {
        range.last = min_int(range.last, max_int(0, match->seats[seat].fault_round - 1));
    }
    return range;
}

/* Asks for seeds from 1 to `count`, but for those that are played or asked for already. */
static void ask(Search *search, StandIn stand_in, int round, int count) {
    const Chance *chance = experiments_find(search->results, stand_in, round);
    int done = chance ? chance->playouts : 0;
    for (size_t i = 0; i < search->wave.count; i++) {
        done += search->wave.items[i].round == round && search->wave.items[i].stand_in == stand_in;
    }
    for (int seed = done + 1; seed <= count; seed++) {
        Playout playout = {.round = round,
                           .stand_in = stand_in,
                           .seed = seed,
                           .is_complete = stand_in != STAND_IN_MASON};
        search->is_out_of_memory |= !ARRAY_PUSH(&search->wave, playout);
    }
}

static bool play_wave(Search *search, Error *err) {
    Playouts *wave = &search->wave;
    bool ok = (!search->is_out_of_memory || FAIL_MEMORY(err)) &&
              arena_play(search->arena, wave->items, wave->count, err);
    for (size_t i = 0; ok && i < wave->count; i++) {
        ok = ARRAY_PUSH(&search->results->playouts, wave->items[i]) || FAIL_MEMORY(err);
    }
    wave->count = 0;
    return ok && experiments_sum_up(search->results, err);
}

static int step_below(const Search *search, int round) {
    return round - (round - search->range.first) % ROUND_STEP;
}

/* Chances change fastest while the board is open, so the rounds spread out as squares do. */
static void ask_for_curve(Search *search) {
    int64_t span = search->range.last - search->range.first;
    int64_t steps = CURVE_ROUNDS - 1;
    for (int64_t step = 0; step < steps; step++) {
        int round = search->range.first + (int)(span * step * step / (steps * steps));
        ask(search, STAND_IN_MASON, step_below(search, round), FEW_PLAYOUTS);
    }
    ask(search, STAND_IN_MASON, search->range.last, FEW_PLAYOUTS);
}

static bool is_duel(const Search *search) {
    return search->arena->setup->match->settings.seats == 2;
}

static bool has_budget(const Search *search) {
    return search->arena->played < (is_duel(search) ? DUEL_BUDGET : CROWD_BUDGET);
}

/* A later round that wins at all may have been unlucky. */
static void ask_again_later(Search *search) {
    const Chances *chances = &search->results->chances;
    for (size_t i = 0; has_budget(search) && i < chances->count; i++) {
        const Chance *chance = &chances->items[i];
        if (chance->round > search->results->last_winning_round && chance->wins > 0) {
            ask(search, STAND_IN_MASON, chance->round, FULL_PLAYOUTS);
        }
    }
}

/* Of many rounds with even chances, some win half by luck. So the last that does is played until
 * it wins clearly or falls below half, and then the one before it is on trial. */
static void ask_to_confirm(Search *search, const Chance *last) {
    int surplus = 2 * last->wins - last->playouts;
    int most = is_duel(search) ? MAX_DUEL_PLAYOUTS : MAX_CROWD_PLAYOUTS;
    if (last->playouts < FULL_PLAYOUTS ||
        (last->playouts < most && surplus * surplus < CLEAR_VARIANCES * last->playouts)) {
        ask(search, STAND_IN_MASON, last->round, last->playouts + MORE_PLAYOUTS);
    }
}

/* Cuts the gap to the next round tried in three, which keeps more threads busy than halving does.
 * At a cliff, from all wins to none, it goes on to the very round. */
static void ask_within_gap(Search *search, const Chance *last) {
    const Chances *chances = &search->results->chances;
    if (!has_budget(search) || last + 1 == chances->items + chances->count) {
        return;
    }
    int gap = last[1].round - last->round;
    bool is_cliff = last->wins == last->playouts && last[1].wins == 0;
    for (int third = 1; third <= 2 && (gap > ROUND_STEP || is_cliff); third++) {
        int round = last->round + (gap * third + 1) / 3;
        round = gap > ROUND_STEP ? step_below(search, round + ROUND_STEP / 2) : round;
        if (round > last->round && round < last[1].round) {
            ask(search, STAND_IN_MASON, round, FEW_PLAYOUTS);
        }
    }
}

/* These rounds show whether the chances really fall at this one. */
static void ask_around(Search *search, int round, int count) {
    for (int back = FALL_ROUNDS; back > 0; back -= FALL_ROUNDS / 2) {
        ask(search, STAND_IN_MASON, max_int(search->range.first, round - back), count);
    }
    for (int ahead = FALL_ROUNDS; ahead <= 2 * FALL_ROUNDS && round + ahead <= search->range.last;
         ahead += FALL_ROUNDS) {
        ask(search, STAND_IN_MASON, round + ahead, count);
    }
}

/* The review quotes the playouts from the last chance, so those that were cut short are played
 * again, to the end. If they then win too few, the search goes on. */
static void ask_for_whole_games(Search *search) {
    Playouts *playouts = &search->results->playouts;
    size_t kept = 0;
    for (size_t i = 0; i < playouts->count; i++) {
        Playout playout = playouts->items[i];
        if (playout.round != search->results->last_winning_round || playout.is_complete) {
            playouts->items[kept++] = playout;
        } else {
            playout.is_complete = true;
            search->is_out_of_memory |= !ARRAY_PUSH(&search->wave, playout);
        }
    }
    playouts->count = kept;
}

static bool has_wave(const Search *search) {
    return search->wave.count > 0 || search->is_out_of_memory;
}

/* Takes the first of these steps that has anything to ask. */
static void ask_for_last_chance(Search *search) {
    const Experiments *results = search->results;
    const Chance *last = experiments_find(results, STAND_IN_MASON, results->last_winning_round);
    ask_again_later(search);
    if (!last || has_wave(search)) {
        return;
    }
    if (last->wins < last->playouts) {
        ask_to_confirm(search, last);
    }
    if (!has_wave(search)) {
        ask_within_gap(search, last);
    }
    if (!has_wave(search)) {
        ask_to_confirm(search, last);
        ask_around(search, last->round, FEW_PLAYOUTS);
    }
    if (!has_wave(search) && experiments_fall_percent(results) < CLEAR_FALL_PERCENT) {
        ask_around(search, last->round, FULL_PLAYOUTS);
    }
    if (!has_wave(search)) {
        ask_for_whole_games(search);
    }
}

static bool find_last_chance(Search *search, Error *err) {
    for (ask_for_curve(search); has_wave(search); ask_for_last_chance(search)) {
        if (!play_wave(search, err)) {
            return false;
        }
    }
    return true;
}

/* One playout shows whether a habit draws on its seed at all. */
static void ask_for_more_of_habits(Search *search) {
    const Experiments *results = search->results;
    const Chance *best = experiments_best_habit(results);
    for (size_t i = 0; i < results->chances.count; i++) {
        const Chance *chance = &results->chances.items[i];
        if (chance->stand_in != STAND_IN_MASON && !experiments_ignore_seeds(results, chance)) {
            /* Stopping is judged against building alone, so both get as many. */
            bool is_control = best->stand_in == STAND_IN_STOP &&
                              chance->stand_in == STAND_IN_BUILD && chance->round == best->round;
            bool is_on_trial = (chance == best || is_control) && best->wins > 0;
            ask(search, chance->stand_in, chance->round,
                is_on_trial ? FULL_PLAYOUTS : HABIT_PLAYOUTS);
        }
    }
}

static bool try_habits(Search *search, Error *err) {
    const Experiments *results = search->results;
    int first = search->range.first;
    int last = max_int(first, results->last_winning_round - HEAD_START);
    int middle = last - first > 2 * HEAD_START ? (first + last) / 2 : first;
    const int rounds[] = {first, middle, last};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        for (StandIn habit = STAND_IN_MASON + 1; habit < STAND_IN_COUNT; habit++) {
            ask(search, habit, rounds[i], 1);
        }
    }
    for (; has_wave(search); ask_for_more_of_habits(search)) {
        if (!play_wave(search, err)) {
            return false;
        }
    }
    return true;
}

bool search_run(Arena *arena, Experiments *experiments, Error *err) {
    Search search = {.arena = arena, .results = experiments, .range = search_range(arena)};
    observer_progress(arena->observer, PLAYOUT_PROGRESS, 0, USUAL_PLAYOUTS);
    bool ok = find_last_chance(&search, err) && try_habits(&search, err);
    observer_progress(arena->observer, PLAYOUT_PROGRESS, USUAL_PLAYOUTS, USUAL_PLAYOUTS);
    ARRAY_DESTROY(&search.wave);
    return ok;
}
