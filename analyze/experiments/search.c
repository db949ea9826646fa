#include "analyze/experiments/search.h"

#include "schema/match/result.h"

enum {
    CURVE_ROUNDS = 10,
    FEW_PLAYOUTS = 4,  /* from a round at first, and in all if it wins none of them */
    FULL_PLAYOUTS = 8, /* from a round that may be the last chance, and for the best habit */
    HABIT_PLAYOUTS = 2,
    /* Chances in a crowd are more erratic than in a duel, and take more playouts to pin down. */
    DUEL_CLOSE_PLAYOUTS = 16, /* the most from a round that wins half, but not by much */
    CROWD_CLOSE_PLAYOUTS = 40,
    DUEL_BUDGET = 100, /* playouts, after which the last chance is narrowed no further */
    CROWD_BUDGET = 400,
    PRECISION_PARTS = 32, /* nor is it narrowed to less than this part of its round */
    FIRST_LOOK_AHEAD = 8, /* rounds; it doubles for each further look */
    LOOKS_AHEAD = 3,
    HEAD_START = 5 /* rounds before the last chance, for a habit to take effect */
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

static int playouts_needed(const Chance *chance, bool is_duel, bool has_budget) {
    int most = is_duel ? DUEL_CLOSE_PLAYOUTS : CROWD_CLOSE_PLAYOUTS;
    /* In a duel three quarters are clear enough, and in a crowd only more than that. */
    int clear_wins = 3 * chance->playouts / 4 + !is_duel;
    bool is_close = chance->playouts >= FULL_PLAYOUTS && chance->playouts < most &&
                    chance_wins_half(chance) && chance->wins < clear_wins;
    bool may_be_last = has_budget ? chance->wins > 0 : chance_wins_half(chance);
    return is_close ? chance->playouts + FULL_PLAYOUTS : may_be_last ? FULL_PLAYOUTS : 0;
}

/* In a crowd chances come and go, so a few rounds after the last must be lost too. */
static void ask_beyond(Search *search, int last_chance) {
    for (int look = 0; look < LOOKS_AHEAD; look++) {
        int round = last_chance + (FIRST_LOOK_AHEAD << look);
        if (round <= search->range.last) {
            ask(search, STAND_IN_MASON, round, FEW_PLAYOUTS);
        }
    }
}

/* Going back from the end, the first round in doubt gets more playouts. If the first that is won
 * comes before that, the gap after it is halved. */
static void ask_for_last_chance(Search *search) {
    const Chances *chances = &search->results->chances;
    bool is_duel = search->arena->setup->match->settings.seats == 2;
    bool has_budget = search->arena->played < (is_duel ? DUEL_BUDGET : CROWD_BUDGET);
    for (size_t i = chances->count; i-- > 0;) {
        const Chance *chance = &chances->items[i];
        int needed = playouts_needed(chance, is_duel, has_budget);
        if (needed > chance->playouts) {
            ask(search, STAND_IN_MASON, chance->round, needed);
            return;
        }
        if (!chance_wins_half(chance)) {
            continue;
        }
        int gap = i + 1 < chances->count ? chance[1].round - chance->round : 0;
        if (has_budget && gap > max_int(1, chance->round / PRECISION_PARTS)) {
            ask(search, STAND_IN_MASON, chance->round + gap / 2, FEW_PLAYOUTS);
        } else if (has_budget && !is_duel) {
            ask_beyond(search, chance->round);
        }
        return;
    }
}

/* The review quotes the playouts from the last chance, so those that were cut short are played
 * again, to the end. If they then win too few, the search goes on. */
static void ask_for_whole_games(Search *search) {
    Playouts *playouts = &search->results->playouts;
    size_t kept = 0;
    for (size_t i = 0; i < playouts->count; i++) {
        Playout playout = playouts->items[i];
        if (playout.round != search->results->last_chance || playout.is_complete) {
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

static bool find_last_chance(Search *search, Error *err) {
    for (ask_for_curve(search); has_wave(search);) {
        if (!play_wave(search, err)) {
            return false;
        }
        ask_for_last_chance(search);
        if (!has_wave(search)) {
            ask_for_whole_games(search);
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
            ask(search, chance->stand_in, chance->round,
                chance == best && best->wins > 0 ? FULL_PLAYOUTS : HABIT_PLAYOUTS);
        }
    }
}

static bool try_habits(Search *search, Error *err) {
    const Experiments *results = search->results;
    int first = search->range.first;
    int last = max_int(first, results->last_chance - HEAD_START);
    int middle = last - first > 2 * HEAD_START ? (first + last) / 2 : first;
    for (StandIn habit = STAND_IN_MASON + 1; habit < STAND_IN_COUNT; habit++) {
        ask(search, habit, first, 1);
        ask(search, habit, middle, 1);
        ask(search, habit, last, 1);
    }
    for (; has_wave(search); ask_for_more_of_habits(search)) {
        if (!play_wave(search, err)) {
            return false;
        }
    }
    return true;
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
