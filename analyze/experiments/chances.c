#include "analyze/experiments/chances.h"

#include "common/number.h"
#include "common/plural.h"

void experiments_destroy(Experiments *experiments) {
    ARRAY_DESTROY(&experiments->playouts);
    ARRAY_DESTROY(&experiments->chances);
    buffer_destroy(&experiments->bot_options);
    *experiments = (Experiments){0};
}

static int compare_playouts(const void *first, const void *second) {
    const Playout *a = first;
    const Playout *b = second;
    int order = COMPARE(a->stand_in, b->stand_in);
    order = order != 0 ? order : COMPARE(a->round, b->round);
    return order != 0 ? order : COMPARE(a->seed, b->seed);
}

static PooledChance pool_chances(const Experiments *experiments, int first, int last) {
    PooledChance pool = {0};
    for (size_t i = 0; i < experiments->chances.count; i++) {
        const Chance *chance = &experiments->chances.items[i];
        if (chance->stand_in == STAND_IN_MASON && chance->round >= first && chance->round <= last) {
            pool.first_round = pool.playouts == 0 ? chance->round : pool.first_round;
            pool.last_round = chance->round;
            pool.playouts += chance->playouts;
            pool.wins += chance->wins;
        }
    }
    return pool;
}

/* The round itself was chosen for its wins, so it counts only if none comes before it. */
PooledChance experiments_before_fall(const Experiments *experiments) {
    int round = experiments->last_winning_round;
    bool is_first = round == experiments->chances.items[0].round;
    return pool_chances(experiments, round - FALL_ROUNDS, is_first ? round : round - 1);
}

PooledChance experiments_after_fall(const Experiments *experiments) {
    int round = experiments->last_winning_round;
    return pool_chances(experiments, round + FALL_ROUNDS, round + 2 * FALL_ROUNDS);
}

static int percent_won(PooledChance pool) {
    return 100 * pool.wins / max_int(1, pool.playouts);
}

int experiments_fall_percent(const Experiments *experiments) {
    if (experiments->last_winning_round == NO_ROUND) {
        return 0;
    }
    return percent_won(experiments_before_fall(experiments)) -
           percent_won(experiments_after_fall(experiments));
}

static bool has_sharp_fall(const Experiments *experiments) {
    if (experiments->last_winning_round == NO_ROUND) {
        return false;
    }
    PooledChance before = experiments_before_fall(experiments);
    PooledChance after = experiments_after_fall(experiments);
    int64_t fall = before.wins * max_int(1, after.playouts) - after.wins * before.playouts;
    return 2 * before.wins >= max_int(1, before.playouts) && 3 * after.wins <= after.playouts &&
           100 * fall >= (int64_t)MIN_FALL_PERCENT * before.playouts * max_int(1, after.playouts);
}

bool experiments_sum_up(Experiments *experiments, Error *err) {
    Chances *chances = &experiments->chances;
    ARRAY_SORT(&experiments->playouts, compare_playouts);
    chances->count = 0;
    for (size_t i = 0; i < experiments->playouts.count; i++) {
        const Playout *playout = &experiments->playouts.items[i];
        bool is_first = i == 0 || playout[-1].round != playout->round ||
                        playout[-1].stand_in != playout->stand_in;
        Chance fresh = {.round = playout->round, .stand_in = playout->stand_in, .first_playout = i};
        if (is_first && !ARRAY_PUSH(chances, fresh)) {
            return FAIL_MEMORY(err);
        }
        Chance *chance = &chances->items[chances->count - 1];
        chance->playouts++;
        chance->wins += playout_margin(playout) > 0;
        chance->mean_margin += playout_margin(playout);
    }
    experiments->last_winning_round = NO_ROUND;
    for (size_t i = 0; i < chances->count; i++) {
        Chance *chance = &chances->items[i];
        chance->mean_margin /= chance->playouts;
        if (chance->stand_in == STAND_IN_MASON && chance_wins_half(chance)) {
            experiments->last_winning_round = chance->round;
        }
    }
    experiments->last_chance =
        has_sharp_fall(experiments) ? experiments->last_winning_round : NO_ROUND;
    return true;
}

const Chance *experiments_find(const Experiments *experiments, StandIn stand_in, int round) {
    for (size_t i = 0; i < experiments->chances.count; i++) {
        const Chance *chance = &experiments->chances.items[i];
        if (chance->stand_in == stand_in && chance->round == round) {
            return chance;
        }
    }
    return NULL;
}

/* Every stand-in starts from the round that mason does. */
const Chance *experiments_first_of(const Experiments *experiments, StandIn stand_in) {
    const Chances *chances = &experiments->chances;
    return chances->count > 0 ? experiments_find(experiments, stand_in, chances->items[0].round)
                              : NULL;
}

static bool is_better(const Chance *a, const Chance *b) {
    if (!a || !b) {
        return a != NULL;
    }
    int order = COMPARE(a->wins * b->playouts, b->wins * a->playouts);
    if (order == 0) {
        order = a->wins > 0 ? COMPARE(a->round, b->round) : COMPARE(a->mean_margin, b->mean_margin);
    }
    return order > 0;
}

const Chance *experiments_best_of(const Experiments *experiments, StandIn stand_in) {
    const Chance *best = NULL;
    for (size_t i = 0; i < experiments->chances.count; i++) {
        const Chance *chance = &experiments->chances.items[i];
        if (chance->stand_in == stand_in && is_better(chance, best)) {
            best = chance;
        }
    }
    return best;
}

const Chance *experiments_best_habit(const Experiments *experiments) {
    const Chance *best = NULL;
    for (StandIn habit = STAND_IN_MASON + 1; habit < STAND_IN_COUNT; habit++) {
        const Chance *chance = experiments_best_of(experiments, habit);
        best = is_better(chance, best) ? chance : best;
    }
    /* The habit of stopping builds too, so it gets the credit only if building alone fails. */
    const Chance *building = best && best->stand_in == STAND_IN_STOP
                                 ? experiments_find(experiments, STAND_IN_BUILD, best->round)
                                 : NULL;
    return building && chance_wins_half(building) ? building : best;
}

bool experiments_ignore_seeds(const Experiments *experiments, const Chance *chance) {
    const Playout *playouts = experiments->playouts.items + chance->first_playout;
    for (int i = 0; i < chance->playouts; i++) {
        if (!playouts[i].is_same_for_all || playouts[i].score != playouts[0].score ||
            playouts[i].rival_score != playouts[0].rival_score) {
            return false;
        }
    }
    return true;
}

static void explain_missing(const Experiments *experiments, const Match *match, Buffer *out) {
    int count = 0;
    int first = NO_SEAT;
    for (int seat = match->settings.seats; seat-- > 0;) {
        count += experiments->is_missing[seat];
        first = experiments->is_missing[seat] ? seat : first;
    }
    buffer_add(out, match->seats[first].player);
    if (count > 1) {
        buffer_printf(out, " and %d other %s", count - 1, plural_of(count - 1, "seat", "seats"));
    }
    buffer_printf(out, " can play on only if you give %s",
                  plural_of(count, "its command", "their commands"));
}

void experiments_explain_status(const Experiments *experiments, const Match *match, Buffer *out) {
    switch (experiments->status) {
    case EXPERIMENTS_SKIPPED:
        buffer_add(out, "the experiments were skipped");
        break;
    case EXPERIMENTS_NO_CONTEST:
        buffer_add(out, match->settings.seats == 1 ? "the match has one seat"
                        : match->seats[experiments->rival].fault
                            ? "every opponent faulted"
                            : "no undecided round is left to play from");
        break;
    case EXPERIMENTS_TOO_LARGE:
        buffer_add(out, "the match is too large to play out many times");
        break;
    case EXPERIMENTS_MISSING_BOT:
        explain_missing(experiments, match, out);
        break;
    case EXPERIMENTS_BOT_FAILED:
        buffer_add(out, experiments->failure.message);
        break;
    case EXPERIMENTS_DONE:
        break;
    }
}
