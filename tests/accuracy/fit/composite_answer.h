/* How a composite answers a chaser, and the whims that look just like an answer. The model can tell
 * the two apart only by what sets them off, which is what it is meant to learn. */
#pragma once

#include "tests/accuracy/fit/composite_work.h"

/* The labels of habits below this are taken. */
enum { ANSWER_HABITS = WORK_HABITS + 32 };

/* One robot's. Zeroed to begin with. */
typedef struct {
    int suspect, suspicion, suspects_score;
    int answered_rounds, clear_rounds; /* the former is 0 unless it is answering `other` */
    int nap_left, whim_left, whim_rounds;
    int score;         /* its seat's, a round ago */
    int unpaid_rounds; /* since that last rose */
} Wariness;

/* The move of a robot that is not hunting: an answer if it is wary, a whim, a rest or its work. */
char composite_answer(FamilyRobot *robot, Wariness *wariness, bool is_wary, bool team_answers);
