#include "record/players/mason/risk.h"

#include "record/players/mason/outline.h"

/* These were tuned by play. */
enum { HALVING = 256, HOPELESS = 10 * HALVING };
enum { RISK_OF_A_SITTER = 1500, RISK_OF_A_WALKER = 600 };
enum { EIGHTHS_IF_NEARING = 8, EIGHTHS_IF_LEVEL = 6, EIGHTHS_IF_LEAVING = 3 };
enum { MIN_HINDRANCE = 6, MIN_PATIENCE = 36 };
/* A chaser this near spoils any outline that is not about to close. */
enum { ON_THE_HEELS = 2 };

void risk_init(Risk *risk, Team *team) {
    const Settings *settings = &team->settings;
    risk->hazards = team_allocate(team, (size_t)settings_all_robots(settings), sizeof(Hazard));
    risk->patience = max_int(2 * settings->size / 3, MIN_PATIENCE);
}

static int eighths_of_menace(int steps_nearer) {
    if (steps_nearer == 0) {
        return EIGHTHS_IF_LEVEL;
    }
    return steps_nearer > 0 ? EIGHTHS_IF_NEARING : EIGHTHS_IF_LEAVING;
}

void risk_assess(Risk *risk, const Rivals *rivals, Box outline, int most_rounds) {
    risk->hazard_count = 0;
    risk->certain_risk = 0;
    risk->longest_rounds = most_rounds;
    for (int i = 0; i < rivals->threat_count && risk->certain_risk < HOPELESS; i++) {
        const Threat *threat = &rivals->threats[i];
        int distance = outline_distance(outline, threat->at);
        if (distance > risk->longest_rounds) {
            continue;
        }
        int steps_nearer = outline_distance(outline, threat->before) - distance;
        if (distance == 0 && steps_nearer == 0) {
            bool is_sitting = point_equal(threat->at, threat->before);
            risk->certain_risk += is_sitting ? RISK_OF_A_SITTER : RISK_OF_A_WALKER;
            continue;
        }
        if (threat->is_chasing && distance <= ON_THE_HEELS) {
            risk->longest_rounds = min_int(risk->longest_rounds, distance + 1);
        }
        risk->hazards[risk->hazard_count++] =
            (Hazard){distance, threat->menace * eighths_of_menace(steps_nearer) / 8,
                     distance + MIN_HINDRANCE};
    }
}

int risk_chance(const Risk *risk, int rounds) {
    if (rounds > risk->longest_rounds) {
        return 0;
    }
    int total = risk->certain_risk + rounds * HALVING / risk->patience;
    for (int i = 0; i < risk->hazard_count && total < HOPELESS; i++) {
        const Hazard *hazard = &risk->hazards[i];
        int in_hand = rounds - hazard->distance + 1;
        if (in_hand > 0) {
            total += hazard->menace * in_hand / (in_hand + hazard->hindrance);
        }
    }
    int between_halvings = CERTAIN - CERTAIN / 2 * (total % HALVING) / HALVING;
    return total < HOPELESS ? between_halvings >> total / HALVING : 0;
}
