#include "analyze/results/ratings.h"

#include <string.h>

#include "common/number.h"

enum { MAX_NEWTON_STEPS = 200 };

/* In log odds. */
static const double SETTLED_STEP = 1e-9;
static const double MAX_STEP = 1;
/* Of a linear system: the share of its squared residual that may remain. */
static const double SOLVED_RESIDUAL = 1e-18;

/* Two players that met. Games and points are weighted, and include the imagined ties. */
typedef struct {
    int first, second; /* the first has the lower number */
    double games;
    double points; /* that the first took */
    double imagined_ties;
    double expected;    /* the first's share of the points, by the present strengths */
    double information; /* the curvature of the log likelihood in their difference */
    double scatter;     /* the same as observed; see measure_scatter */
} Pair;

/* Vectors, with a value for each player. */
enum { STRENGTHS, SOLUTION, RESIDUAL, DIRECTION, PRODUCT, DIAGONAL, POOL_MEANS, VECTOR_COUNT };

typedef struct {
    const Finishes *finishes;
    const MeetingCounts *meetings;
    int players;
    Rating *ratings;
    ARRAY(Pair) pairs;
    size_t *pair_of_record;        /* for each record of a player against a later one */
    int *pool_sizes;               /* by pool */
    double *vectors[VECTOR_COUNT]; /* strengths are in log odds */
} Fit;

/* A ranking of k seats is split into pairs, which are not independent: among equals, a seat's
 * count of pairs won varies (k + 1) / 3 times as much as if they were. This weight undoes that. */
static double pair_weight(const Finish *finish) {
    return 3.0 / (finish->seats + 1);
}

static double pair_points(const Finish *own, const Finish *other) {
    return (1 + COMPARE(other->twice_rank, own->twice_rank)) / 2.0;
}

static Pair *find_pair(const Fit *fit, int first, int second) {
    const HeadToHead *record = meetings_find(fit->meetings, first, second);
    return &fit->pairs.items[fit->pair_of_record[record - fit->meetings->records.items]];
}

/* Each pair starts with its share of an imagined tie, so that a perfect record has a finite
 * rating. Players that never met stay unlinked. */
static void list_pairs(Fit *fit) {
    const MeetingCounts *meetings = fit->meetings;
    for (int first = 0; first < fit->players; first++) {
        for (size_t i = meetings->starts[first]; i < meetings->starts[first + 1]; i++) {
            int second = meetings->records.items[i].opponent;
            if (second > first) {
                double ties = 1.0 / min_int(meetings_opponent_count(meetings, first),
                                            meetings_opponent_count(meetings, second));
                fit->pair_of_record[i] = fit->pairs.count;
                fit->pairs.items[fit->pairs.count++] =
                    (Pair){first, second, .games = ties, .points = ties / 2, .imagined_ties = ties};
            }
        }
    }
}

static void add_results(Fit *fit) {
    for (size_t i = 0; i < fit->finishes->count; i++) {
        const Finish *own = &fit->finishes->items[i];
        for (const Finish *other = own - own->seat; other < own - own->seat + own->seats; other++) {
            if (own->player < other->player) {
                Pair *pair = find_pair(fit, own->player, other->player);
                pair->games += pair_weight(own);
                pair->points += pair_weight(own) * pair_points(own, other);
            }
        }
    }
}

/* `queue` has room for every player. Returns the count of pools. */
static int find_pools(Fit *fit, int *queue) {
    const MeetingCounts *meetings = fit->meetings;
    int pool = 0;
    for (int founder = 0; founder < fit->players; founder++) {
        if (fit->ratings[founder].pool || meetings_opponent_count(meetings, founder) == 0) {
            continue;
        }
        fit->ratings[founder].pool = ++pool;
        queue[0] = founder;
        int size = 1;
        for (int visited = 0; visited < size; visited++) {
            int player = queue[visited];
            for (size_t i = meetings->starts[player]; i < meetings->starts[player + 1]; i++) {
                int opponent = meetings->records.items[i].opponent;
                if (!fit->ratings[opponent].pool) {
                    fit->ratings[opponent].pool = pool;
                    queue[size++] = opponent;
                }
            }
        }
        fit->pool_sizes[pool] = size;
    }
    return pool;
}

static double *cleared(const Fit *fit, int vector) {
    return memset(fit->vectors[vector], 0, (size_t)fit->players * sizeof(double));
}

/* Results fix only the differences within a pool, so everything is measured from its mean. */
static void center_in_pools(const Fit *fit, double *values) {
    double *means = cleared(fit, POOL_MEANS);
    for (int i = 0; i < fit->players; i++) {
        int pool = fit->ratings[i].pool;
        means[pool] += pool ? values[i] / fit->pool_sizes[pool] : 0;
    }
    for (int i = 0; i < fit->players; i++) {
        values[i] -= means[fit->ratings[i].pool];
    }
}

static void update_expectations(Fit *fit) {
    const double *strengths = fit->vectors[STRENGTHS];
    double *diagonal = cleared(fit, DIAGONAL);
    for (size_t i = 0; i < fit->pairs.count; i++) {
        Pair *pair = &fit->pairs.items[i];
        pair->expected = chance_from_log_odds(strengths[pair->first] - strengths[pair->second]);
        pair->information = pair->games * pair->expected * (1 - pair->expected);
        diagonal[pair->first] += pair->information;
        diagonal[pair->second] += pair->information;
    }
}

/* Multiplies DIRECTION by the curvature into PRODUCT, and returns the dot product of the two. */
static double apply_curvature(const Fit *fit) {
    const double *direction = fit->vectors[DIRECTION];
    double *product = cleared(fit, PRODUCT);
    double dot = 0;
    for (size_t i = 0; i < fit->pairs.count; i++) {
        const Pair *pair = &fit->pairs.items[i];
        double gap = direction[pair->first] - direction[pair->second];
        product[pair->first] += pair->information * gap;
        product[pair->second] -= pair->information * gap;
        dot += pair->information * gap * gap;
    }
    return dot;
}

static double scaled_residual(const Fit *fit, int player) {
    double diagonal = fit->vectors[DIAGONAL][player];
    return diagonal > 0 ? fit->vectors[RESIDUAL][player] / diagonal : 0;
}

/* Divides RESIDUAL by the curvature, using it up. The method is conjugate gradients, scaled by the
 * diagonal, which takes a few steps for a gauntlet or a round robin of any size. */
static const double *solve(const Fit *fit) {
    double *solution = cleared(fit, SOLUTION);
    double *direction = cleared(fit, DIRECTION);
    double *residual = fit->vectors[RESIDUAL];
    double first_size = 0;
    double last_size = 1;
    for (int step = 0; step < 2 * fit->players + MAX_NEWTON_STEPS; step++) {
        center_in_pools(fit, residual); /* else rounding leaves a part that nothing can remove */
        double size = 0;
        for (int i = 0; i < fit->players; i++) {
            size += residual[i] * scaled_residual(fit, i);
        }
        first_size = step == 0 ? size : first_size;
        if (size <= SOLVED_RESIDUAL * first_size) {
            break;
        }
        for (int i = 0; i < fit->players; i++) {
            direction[i] = scaled_residual(fit, i) + size / last_size * direction[i];
        }
        double length = size / apply_curvature(fit);
        for (int i = 0; i < fit->players; i++) {
            solution[i] += length * direction[i];
            residual[i] -= length * fit->vectors[PRODUCT][i];
        }
        last_size = size;
    }
    center_in_pools(fit, solution);
    return solution;
}

/* Returns the longest change that Newton's method asked for. */
static double take_newton_step(Fit *fit) {
    double *gradient = cleared(fit, RESIDUAL);
    for (size_t i = 0; i < fit->pairs.count; i++) {
        const Pair *pair = &fit->pairs.items[i];
        gradient[pair->first] += pair->points - pair->games * pair->expected;
        gradient[pair->second] -= pair->points - pair->games * pair->expected;
    }
    const double *step = solve(fit);

    /* A step overshoots where it changes the gap between two opponents by too much. */
    double longest = 0;
    for (size_t i = 0; i < fit->pairs.count; i++) {
        const Pair *pair = &fit->pairs.items[i];
        longest = fmax(longest, fabs(step[pair->first] - step[pair->second]));
    }
    double damping = longest > MAX_STEP ? MAX_STEP / longest : 1;
    for (int i = 0; i < fit->players; i++) {
        fit->vectors[STRENGTHS][i] += damping * step[i];
    }
    update_expectations(fit);
    return longest;
}

/* The weighted points that a seat took beyond what the ratings expect of it. */
static double seat_surprise(const Fit *fit, const Finish *match, int seat) {
    const double *strengths = fit->vectors[STRENGTHS];
    double surprise = 0;
    for (int other = 0; other < match->seats; other++) {
        if (match[other].player != match[seat].player) {
            double lead = strengths[match[seat].player] - strengths[match[other].player];
            surprise += pair_points(&match[seat], &match[other]) - chance_from_log_odds(lead);
        }
    }
    return pair_weight(match) * surprise;
}

/* Sums the products of the surprises within each match, which is the unit of evidence. A match's
 * surprises add up to nothing, so the products between different players tell all. */
static void measure_scatter(Fit *fit) {
    const Finishes *finishes = fit->finishes;
    double surprises[UINT8_MAX];
    for (size_t first = 0; first < finishes->count; first += finishes->items[first].seats) {
        const Finish *match = &finishes->items[first];
        int seats = match->seats;
        for (int seat = 0; seat < seats; seat++) {
            surprises[seat] = seat_surprise(fit, match, seat);
        }
        for (int own = 0; own < seats; own++) {
            for (int other = 0; other < seats; other++) {
                if (match[own].player < match[other].player) {
                    find_pair(fit, match[own].player, match[other].player)->scatter -=
                        surprises[own] * surprises[other];
                }
            }
        }
    }
}

static void write_interval(Fit *fit, int player) {
    /* How every strength moves with this player's. Its own entry is the model's variance. */
    cleared(fit, RESIDUAL)[player] = 1;
    const double *influence = solve(fit);

    double observed_variance = 0;
    double third_derivative = 0;
    double pull = 0;
    for (size_t i = 0; i < fit->pairs.count; i++) {
        const Pair *pair = &fit->pairs.items[i];
        double gap = influence[pair->first] - influence[pair->second];
        observed_variance += pair->scatter * gap * gap;
        third_derivative += pair->information * (2 * pair->expected - 1) * gap * gap * gap;
        pull += pair->imagined_ties * (pair->expected - 0.5) * gap;
    }
    /* The model's variance is too small for a player whose results swing more than it allows;
     * the observed one is 0 for a player whose results never vary. */
    double margin = NORMAL_95 * sqrt(fmax(influence[player], observed_variance));
    /* After lopsided results the truth can lie further out on one side: the likelihood falls more
     * slowly there, and the imagined ties have pulled the estimate in. */
    double stretch = pull + NORMAL_95 * NORMAL_95 * third_derivative / (6 * influence[player]);
    Rating *rating = &fit->ratings[player];
    rating->low = rating->elo + (fmin(stretch, 0) - margin) * ELO_PER_LOG_ODDS;
    rating->high = rating->elo + (fmax(stretch, 0) + margin) * ELO_PER_LOG_ODDS;
}

static void fit_strengths(Fit *fit) {
    list_pairs(fit);
    add_results(fit);
    update_expectations(fit);
    for (int steps = 0; steps < MAX_NEWTON_STEPS; steps++) {
        if (take_newton_step(fit) < SETTLED_STEP) {
            break;
        }
    }
    measure_scatter(fit);
    for (int player = 0; player < fit->players; player++) {
        if (fit->ratings[player].pool > 0) {
            fit->ratings[player].elo = fit->vectors[STRENGTHS][player] * ELO_PER_LOG_ODDS;
            if (fit->players <= MAX_PLAYERS_WITH_INTERVALS) {
                write_interval(fit, player);
            }
        }
    }
}

bool ratings_fit(const Finishes *finishes, const MeetingCounts *meetings, Rating *ratings,
                 int *pool_count, Error *err) {
    *pool_count = 0;
    size_t players = (size_t)meetings->players;
    for (size_t i = 0; i < players; i++) {
        ratings[i] = (Rating){NAN, NAN, NAN, 0};
    }
    if (players == 0 || meetings->records.count == 0) {
        return true;
    }
    Fit fit = {.finishes = finishes,
               .meetings = meetings,
               .players = meetings->players,
               .ratings = ratings,
               .pair_of_record = calloc(meetings->records.count, sizeof(size_t)),
               .pool_sizes = calloc(players, sizeof(int))};
    double *vectors = calloc(VECTOR_COUNT * players, sizeof *vectors);
    int *queue = calloc(players, sizeof *queue);
    bool ok = fit.pair_of_record && fit.pool_sizes && vectors && queue &&
              ARRAY_RESERVE(&fit.pairs, meetings->records.count / 2);
    if (ok) {
        for (size_t i = 0; i < VECTOR_COUNT; i++) {
            fit.vectors[i] = vectors + i * players;
        }
        *pool_count = find_pools(&fit, queue);
        fit_strengths(&fit);
    }
    ARRAY_DESTROY(&fit.pairs);
    free(fit.pair_of_record);
    free(fit.pool_sizes);
    free(vectors);
    free(queue);
    return ok || FAIL_MEMORY(err);
}
