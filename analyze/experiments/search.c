#include "analyze/experiments/search.h"

#include "schema/match/result.h"

enum {
    CURVE_ROUNDS = 10,
    FEW_PLAYOUTS = 4,    /* from a round at first, and in all if it wins none of them */
    FULL_PLAYOUTS = 8,   /* from a round that may be the last chance, and for the best habit */
    CLOSE_PLAYOUTS = 16, /* if the last chance hangs on one or two of those */
    HABIT_PLAYOUTS = 2,
    SEARCH_BUDGET = 120, /* playouts, after which the last chance is narrowed no further */
    HEAD_START = 5       /* rounds before the last chance, for a habit to take effect */
};

typedef struct {
    Arena *arena;
    Experiments *results;
    SearchRange range;
    Playouts wave; /* asked for, and not yet played */
    bool is_out_of_memory;
} Search;

SearchRange search_range(const Match *match, int seat, int rival) {
    SearchRange range = {0, match->rounds - 1};
    for (int other = 0; other < match->settings.seats; other++) {
        range.first = max_int(range.first, match->seats[other].joined_after);
    }
    int settled = result_settled_round(match, seat, rival);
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

/* Chances change fastest while the board is open, so the rounds spread out as squares do. */
static void ask_for_curve(Search *search) {
    int64_t span = search->range.last - search->range.first;
    int64_t steps = CURVE_ROUNDS - 1;
    for (int64_t step = 0; step <= steps; step++) {
        int round = search->range.first + (int)(span * step * step / (steps * steps));
        ask(search, STAND_IN_MASON, round, FEW_PLAYOUTS);
    }
}

static int playouts_needed(const Chance *chance, bool has_budget) {
    bool is_close = has_budget && chance->playouts == FULL_PLAYOUTS &&
                    chance->wins >= FULL_PLAYOUTS / 2 && chance->wins <= FULL_PLAYOUTS / 2 + 1;
    bool may_be_last = has_budget ? chance->wins > 0 : chance_wins_half(chance);
    return is_close ? CLOSE_PLAYOUTS : may_be_last ? FULL_PLAYOUTS : 0;
}

/* Going back from the end, the first round in doubt gets more playouts. If the first that is won
 * comes before that, the gap after it is halved. */
static void ask_for_last_chance(Search *search) {
    const Chances *chances = &search->results->chances;
    bool has_budget = search->arena->played < SEARCH_BUDGET;
    for (size_t i = chances->count; i-- > 0;) {
        const Chance *chance = &chances->items[i];
        int needed = playouts_needed(chance, has_budget);
        if (needed > chance->playouts) {
            ask(search, STAND_IN_MASON, chance->round, needed);
            return;
        }
        if (chance_wins_half(chance)) {
            int next = i + 1 < chances->count ? chance[1].round : chance->round;
            if (has_budget) {
                ask(search, STAND_IN_MASON, (chance->round + next) / 2, FEW_PLAYOUTS);
            }
            return;
        }
    }
}

/* A retry shows a final score, so one win from the last chance must be played to the end. If that
 * turns it into a loss, the search goes on. */
static Playout *find_win_to_complete(const Experiments *results) {
    const Chance *chance = experiments_find(results, STAND_IN_MASON, results->last_chance);
    Playout *first_win = NULL;
    for (int i = chance ? chance->playouts : 0; i-- > 0;) {
        Playout *playout = &results->playouts.items[chance->first_playout + (size_t)i];
        if (playout_margin(playout) > 0 && playout->is_complete) {
            return NULL;
        }
        first_win = playout_margin(playout) > 0 ? playout : first_win;
    }
    return first_win;
}

static bool find_last_chance(Search *search, Error *err) {
    ask_for_curve(search);
    for (;;) {
        Playout *win = search->wave.count > 0 ? NULL : find_win_to_complete(search->results);
        if (win) {
            win->is_complete = true;
        } else if (search->wave.count == 0 && !search->is_out_of_memory) {
            return true;
        }
        if ((win && !arena_play(search->arena, win, 1, err)) || !play_wave(search, err)) {
            return false;
        }
        ask_for_last_chance(search);
    }
}

static bool try_habits(Search *search, Error *err) {
    const Experiments *results = search->results;
    int first = search->range.first;
    int last = max_int(first, results->last_chance - HEAD_START);
    int middle = last - first > 2 * HEAD_START ? (first + last) / 2 : first;
    for (StandIn habit = STAND_IN_MASON + 1; habit < STAND_IN_COUNT; habit++) {
        ask(search, habit, first, HABIT_PLAYOUTS);
        ask(search, habit, middle, HABIT_PLAYOUTS);
        ask(search, habit, last, HABIT_PLAYOUTS);
    }
    bool ok = true;
    while (ok && (search->wave.count > 0 || search->is_out_of_memory)) {
        ok = play_wave(search, err);
        const Chance *best = ok ? experiments_best_habit(results) : NULL;
        if (best && best->wins > 0 && !experiments_ignore_seeds(results, best)) {
            ask(search, best->stand_in, best->round, FULL_PLAYOUTS);
        }
    }
    return ok;
}

bool search_run(Arena *arena, Experiments *experiments, Error *err) {
    Search search = {.arena = arena,
                     .results = experiments,
                     .range = search_range(arena->setup->match, experiments->seat, arena->rival)};
    observer_progress(arena->observer, PLAYOUT_PROGRESS, 0, USUAL_PLAYOUTS);
    bool ok = find_last_chance(&search, err) && try_habits(&search, err);
    observer_progress(arena->observer, PLAYOUT_PROGRESS, USUAL_PLAYOUTS, USUAL_PLAYOUTS);
    ARRAY_DESTROY(&search.wave);
    return ok;
}
