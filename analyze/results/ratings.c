#include "analyze/results/ratings.h"

#include <string.h>

#include "analyze/results/matrix.h"
#include "common/number.h"
#include "common/statistics.h"

enum { MAX_NEWTON_STEPS = 200 };

/* In log odds. */
static const double SETTLED_STEP = 1e-9;
static const double MAX_STEP = 1;

typedef struct {
    const Placings *placings;
    int players;
    Rating *ratings;
    Matrix points;     /* what the row's player took from the column's, weighted */
    Matrix curvature;  /* of the log likelihood; see factor_curvature */
    Matrix scatter;    /* see measure_scatter */
    double *strengths; /* in log odds */
    double *scratch;   /* a value for each player */
    int *pool_sizes;   /* by player */
    int *opponent_counts;
} Fit;

/* A ranking of k seats is split into pairs, which are not independent: among equals, a seat's
 * count of pairs won varies (k + 1) / 3 times as much as if they were. This weight undoes that. */
static double pair_weight(const Placing *placing) {
    return 3.0 / (placing->seats + 1);
}

static double pair_points(const Placing *own, const Placing *other) {
    return (1 + COMPARE(other->twice_rank, own->twice_rank)) / 2.0;
}

static void add_results(Fit *fit) {
    const Placings *placings = fit->placings;
    for (size_t first = 0; first < placings->count; first += placings->items[first].seats) {
        const Placing *match = &placings->items[first];
        for (int own = 0; own < match->seats; own++) {
            double *points = matrix_row(&fit->points, match[own].player);
            for (int other = 0; other < match->seats; other++) {
                if (match[other].player != match[own].player) {
                    points[match[other].player] +=
                        pair_weight(match) * pair_points(&match[own], &match[other]);
                }
            }
        }
    }
}

static double games_between(const Fit *fit, int player, int other) {
    return matrix_row(&fit->points, player)[other] + matrix_row(&fit->points, other)[player];
}

static double imagined_ties(const Fit *fit, int player, int opponent) {
    return 1.0 / min_int(fit->opponent_counts[player], fit->opponent_counts[opponent]);
}

/* Gives each player one imagined tie, shared among its opponents, so that a perfect record
 * has a finite rating. Players that never met stay unlinked. */
static void add_imagined_ties(Fit *fit) {
    for (int i = 0; i < fit->players; i++) {
        for (int j = 0; j < fit->players; j++) {
            fit->opponent_counts[i] += games_between(fit, i, j) > 0;
        }
    }
    for (int i = 0; i < fit->players; i++) {
        for (int j = 0; j < fit->players; j++) {
            if (games_between(fit, i, j) > 0) {
                matrix_row(&fit->points, i)[j] += imagined_ties(fit, i, j) / 2;
            }
        }
    }
}

static void fill_pool(Fit *fit, int founder, int pool) {
    int members[MAX_RATED_PLAYERS] = {founder};
    int size = 1;
    fit->ratings[founder].pool = pool;
    for (int visited = 0; visited < size; visited++) {
        for (int other = 0; other < fit->players; other++) {
            if (!fit->ratings[other].pool && games_between(fit, members[visited], other) > 0) {
                fit->ratings[other].pool = pool;
                members[size++] = other;
            }
        }
    }
    for (int i = 0; i < size; i++) {
        fit->pool_sizes[members[i]] = size;
    }
}

static int find_pools(Fit *fit) {
    int count = 0;
    for (int player = 0; player < fit->players; player++) {
        if (fit->opponent_counts[player] > 0 && !fit->ratings[player].pool) {
            fill_pool(fit, player, ++count);
        }
    }
    return count;
}

/* The share that `other` has in the mean of the player's pool. */
static double share_of_mean(const Fit *fit, int player, int other) {
    int pool = fit->ratings[player].pool;
    if (pool == 0) {
        return player == other;
    }
    return fit->ratings[other].pool == pool ? 1.0 / fit->pool_sizes[player] : 0;
}

static double expected_points(const Fit *fit, int player, int other) {
    return chance_from_log_odds(fit->strengths[player] - fit->strengths[other]);
}

/* Results fix only the differences within a pool. Adding each pool's mean to the curvature
 * makes it invertible, and keeps that mean at 0. */
static void factor_curvature(Fit *fit) {
    matrix_clear(&fit->curvature);
    for (int i = 0; i < fit->players; i++) {
        double *row = matrix_row(&fit->curvature, i);
        for (int j = 0; j < fit->players; j++) {
            double expected = expected_points(fit, i, j);
            double information = games_between(fit, i, j) * expected * (1 - expected);
            row[i] += information;
            row[j] += share_of_mean(fit, i, j) - information;
        }
    }
    matrix_factor(&fit->curvature);
}

/* Returns the longest change that Newton's method asked for. */
static double take_newton_step(Fit *fit) {
    double *step = fit->scratch;
    for (int i = 0; i < fit->players; i++) {
        step[i] = 0;
        for (int j = 0; j < fit->players; j++) {
            step[i] += matrix_row(&fit->points, i)[j] -
                       games_between(fit, i, j) * expected_points(fit, i, j);
        }
    }
    factor_curvature(fit);
    matrix_solve(&fit->curvature, step);

    /* A step overshoots where it changes the gap between two opponents by too much. */
    double longest = 0;
    for (int i = 0; i < fit->players; i++) {
        for (int j = 0; j < i; j++) {
            longest =
                games_between(fit, i, j) > 0 ? fmax(longest, fabs(step[i] - step[j])) : longest;
        }
    }
    double damping = longest > MAX_STEP ? MAX_STEP / longest : 1;
    for (int i = 0; i < fit->players; i++) {
        fit->strengths[i] += damping * step[i];
    }
    return longest;
}

/* The weighted points that a seat took beyond what the ratings expect of it. */
static double seat_surprise(const Fit *fit, const Placing *match, int seat) {
    double surprise = 0;
    for (int other = 0; other < match->seats; other++) {
        if (match[other].player != match[seat].player) {
            surprise += pair_points(&match[seat], &match[other]) -
                        expected_points(fit, match[seat].player, match[other].player);
        }
    }
    return pair_weight(match) * surprise;
}

/* Sums the products of the surprises within each match, which is the unit of evidence. */
static void measure_scatter(Fit *fit) {
    const Placings *placings = fit->placings;
    double surprises[UINT8_MAX];
    for (size_t first = 0; first < placings->count; first += placings->items[first].seats) {
        const Placing *match = &placings->items[first];
        int seats = match->seats;
        for (int seat = 0; seat < seats; seat++) {
            surprises[seat] = seat_surprise(fit, match, seat);
        }
        for (int own = 0; own < seats; own++) {
            double *row = matrix_row(&fit->scatter, match[own].player);
            for (int other = 0; other < seats; other++) {
                row[match[other].player] += surprises[own] * surprises[other];
            }
        }
    }
}

/* How every strength moves with this player's, measured from the mean of its pool. The player's
 * own entry is the variance that the model gives it. */
static const double *find_influence(Fit *fit, int player) {
    double *influence = fit->scratch;
    for (int other = 0; other < fit->players; other++) {
        influence[other] = (other == player) - share_of_mean(fit, player, other);
    }
    matrix_solve(&fit->curvature, influence);
    return influence;
}

/* After lopsided results the truth can lie further out on one side: the likelihood falls more
 * slowly there, and the imagined ties have pulled the estimate in. This is the extra distance,
 * negative for the low side. */
static double lopsided_stretch(const Fit *fit, int player, const double *influence) {
    double third_derivative = 0;
    double pull = 0;
    for (int i = 0; i < fit->players; i++) {
        const double *points = matrix_row(&fit->points, i);
        for (int j = 0; j < i; j++) {
            if (points[j] > 0) {
                double expected = expected_points(fit, i, j);
                double gap = influence[i] - influence[j];
                third_derivative += games_between(fit, i, j) * expected * (1 - expected) *
                                    (2 * expected - 1) * gap * gap * gap;
                pull += imagined_ties(fit, i, j) * (expected - 0.5) * gap;
            }
        }
    }
    return pull + NORMAL_95 * NORMAL_95 * third_derivative / (6 * influence[player]);
}

static void write_rating(Fit *fit, int player) {
    const double *influence = find_influence(fit, player);
    /* The model's variance is too small for a player whose results swing more than it allows;
     * the observed (sandwich) one is 0 for a player whose results never vary. */
    double variance = fmax(influence[player], matrix_quadratic_form(&fit->scatter, influence));
    double margin = NORMAL_95 * sqrt(variance);
    double stretch = lopsided_stretch(fit, player, influence);
    Rating *rating = &fit->ratings[player];
    rating->elo = fit->strengths[player] * ELO_PER_LOG_ODDS;
    rating->low = rating->elo + (fmin(stretch, 0) - margin) * ELO_PER_LOG_ODDS;
    rating->high = rating->elo + (fmax(stretch, 0) + margin) * ELO_PER_LOG_ODDS;
}

static void write_ratings(Fit *fit) {
    for (int player = 0; player < fit->players; player++) {
        if (fit->ratings[player].pool > 0) {
            write_rating(fit, player);
        } else {
            fit->ratings[player] = (Rating){NAN, NAN, NAN, 0};
        }
    }
}

bool ratings_fit(const Placings *placings, int players, Rating *ratings, int *pool_count,
                 Error *err) {
    *pool_count = 0;
    if (players == 0) {
        return true;
    }
    size_t count = (size_t)players;
    memset(ratings, 0, count * sizeof *ratings);
    Fit fit = {.placings = placings,
               .players = players,
               .ratings = ratings,
               .strengths = calloc(count, sizeof(double)),
               .scratch = calloc(count, sizeof(double)),
               .pool_sizes = calloc(count, sizeof(int)),
               .opponent_counts = calloc(count, sizeof(int))};
    bool ok = fit.strengths && fit.scratch && fit.pool_sizes && fit.opponent_counts &&
              matrix_init(&fit.points, players) && matrix_init(&fit.curvature, players) &&
              matrix_init(&fit.scatter, players);
    if (ok) {
        add_results(&fit);
        add_imagined_ties(&fit);
        *pool_count = find_pools(&fit);
        for (int steps = 0; steps < MAX_NEWTON_STEPS; steps++) {
            if (take_newton_step(&fit) < SETTLED_STEP) {
                break;
            }
        }
        measure_scatter(&fit);
        write_ratings(&fit);
    }
    matrix_destroy(&fit.points);
    matrix_destroy(&fit.curvature);
    matrix_destroy(&fit.scatter);
    free(fit.strengths);
    free(fit.scratch);
    free(fit.pool_sizes);
    free(fit.opponent_counts);
    return ok || FAIL_MEMORY(err);
}
