#include "analyze/detect/tuning.h"

const Tuning tuning = {
    .survey_opening = 0.05,
    .survey_entry = 2e-4,
    .survey_exit = 0.05,
    .survey_switch = 0.02,
    .survey_slip = 0.12,
    .survey_pause = 0.8,
    .survey_wait = 3,
    .survey_guard = 40,
    .proof = 8,
    .proof_per_step = 0.004,

    .habit_weight = 8,
    .style_weight = 20,
    .axis_weight = 4,
    .rate_weight = 100,
    .fitted_entry = 2e-3,
    .fitted_exit = 1e-3,
    .fitted_switch = 0.01,
    .bystander = 0.1,
    .together = 0.5,

    .nearness = 0.6,

    .arrival = {1, 1, 0.2, 0.02},
    .go_back = 2e-3,
    .follow_on = 3,

    .slowest_answer = 30,
    .answer_ratio = 3,
    .rest_rate = 0.003,
    .wariness = 2,

    .chaser_share = 0.01,
    .treader_share = 0.5,
    .prowler_share = 0.1,

    .refits = 2,
    .heels = 4,
    .least_prowling = 8,
    .guard_distance = 2,
    .longest_idle = 8,
    .shortest_tread = 8,
};
