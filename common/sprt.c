#include "common/sprt.h"

#include "common/statistics.h"

void sprt_add(Sprt *sprt, double rank) {
    static const double TIED_RANK = 1.5;
    sprt->wins += rank < TIED_RANK;
    sprt->ties += rank == TIED_RANK;
    sprt->losses += rank > TIED_RANK;
}

static double log_chance(double count, double chance) {
    return count > 0 ? count * log(chance) : 0;
}

/* A lead fixes the expected points but not the chance of a tie, so take the likeliest chance.
 * Setting the likelihood's derivative to zero gives a quadratic, and its lesser root is that. */
static double log_likelihood(const Sprt *sprt, double lead) {
    double wins = (double)sprt->wins;
    double ties = (double)sprt->ties;
    double losses = (double)sprt->losses;
    double own = elo_expected_points(lead);
    double other = 1 - own;

    double linear = ties + wins * other + losses * own;
    double constant = 4 * ties * own * other;
    double discriminant = fmax(0, linear * linear - (wins + ties + losses) * constant);
    double tie_chance = ties > 0 ? constant / (linear + sqrt(discriminant)) : 0;
    return log_chance(wins, own - tie_chance / 2) + log_chance(ties, tie_chance) +
           log_chance(losses, other - tie_chance / 2);
}

double sprt_log_likelihood_ratio(const Sprt *sprt) {
    return log_likelihood(sprt, sprt->elo1) - log_likelihood(sprt, sprt->elo0);
}

SprtVerdict sprt_verdict(const Sprt *sprt) {
    double ratio = sprt_log_likelihood_ratio(sprt);
    if (fabs(ratio) < SPRT_BOUND) {
        return SPRT_UNDECIDED;
    }
    return ratio > 0 ? SPRT_ACCEPTS_H1 : SPRT_ACCEPTS_H0;
}
