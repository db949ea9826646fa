/* A sequential probability ratio test on the results of duels: is a player's lead at most `elo0`,
 * or at least `elo1`? It is wrong either way at most about 5% of the time. See docs/results.md. */
#pragma once

#include <stdint.h>

/* Start it as `{elo0, elo1}`, with elo0 < elo1. */
typedef struct {
    double elo0, elo1;
    int64_t wins, ties, losses;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ACCEPTS_H0, SPRT_ACCEPTS_H1 } SprtVerdict;

/* Wald's bound on the log likelihood ratio for errors of 5%: log(0.95 / 0.05). */
#define SPRT_BOUND 2.9444389791664403

/* From the player's rank in a duel: 1, 1.5 or 2. */
void sprt_add(Sprt *sprt, double rank);
/* Positive when the results favour `elo1`. Always finite. */
double sprt_log_likelihood_ratio(const Sprt *sprt);
SprtVerdict sprt_verdict(const Sprt *sprt);
