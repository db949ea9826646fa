#include "analyze/profile/contrast.h"

/* Wins and losses have parted once the shares of them in which it is ahead are this far apart. */
static const double PARTING_GAP = 0.6;

int contrast_round(int checkpoint) {
    static const int rounds[CHECKPOINT_COUNT] = {10, 20, 30, 50, 100, 200, 400, NO_ROUND};
    return rounds[checkpoint];
}

const char *contrast_measure_name(ContrastMeasure measure) {
    static const char *const names[] = {"own_points", "stolen_points", "points_lost"};
    return measure < CONTRAST_OWN_POINTS ? time_use_name((TimeUse)measure)
                                         : names[measure - CONTRAST_OWN_POINTS];
}

void game_course_read(GameCourse *course, const Facts *facts, int seat) {
    const Match *match = facts->match;
    int totals[CONTRAST_COUNT] = {0};
    int robot_rounds = 0;
    RoundStretch stretch = {0};
    for (int checkpoint = 0; checkpoint < CHECKPOINT_COUNT; checkpoint++) {
        int round = contrast_round(checkpoint);
        stretch = (RoundStretch){stretch.last + 1, round == NO_ROUND ? match->rounds : round};
        SeatAccount account = facts_account(facts, seat, stretch);
        robot_rounds += account.robot_rounds;
        for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
            totals[use] += account.time[use];
        }
        totals[CONTRAST_OWN_POINTS] += account.points.own;
        totals[CONTRAST_STOLEN_POINTS] += account.points.stolen;
        totals[CONTRAST_POINTS_LOST] += account.points_lost;
        for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
            int whole = measure < TIME_USE_COUNT ? max_int(1, robot_rounds) : 1;
            course->values[checkpoint][measure] = (float)totals[measure] / (float)whole;
        }
        bool is_ahead = true;
        for (int other = 0; other < match->settings.seats; other++) {
            is_ahead =
                is_ahead && (other == seat || lead_margin(match, seat, other, stretch.last) > 0);
        }
        course->is_ahead[checkpoint] = is_ahead;
    }
}

void contrast_add(GameCourses *courses, const GameCourse *course) {
    courses->games++;
    for (int checkpoint = 0; checkpoint < CHECKPOINT_COUNT; checkpoint++) {
        courses->ahead[checkpoint] += course->is_ahead[checkpoint];
        for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
            sample_add(&courses->values[checkpoint][measure], course->values[checkpoint][measure]);
        }
    }
}

static double share_ahead(const GameCourses *courses, int checkpoint) {
    return (double)courses->ahead[checkpoint] / (double)courses->games;
}

int contrast_parting(const Contrast *contrast) {
    int checkpoint = 0;
    while (checkpoint + 1 < CHECKPOINT_COUNT && !(share_ahead(&contrast->wins, checkpoint) -
                                                      share_ahead(&contrast->losses, checkpoint) >=
                                                  PARTING_GAP)) {
        checkpoint++;
    }
    return checkpoint;
}

bool contrast_differs(const Contrast *contrast, int checkpoint, ContrastMeasure measure) {
    const Sample *wins = &contrast->wins.values[checkpoint][measure];
    const Sample *losses = &contrast->losses.values[checkpoint][measure];
    return fabs(wins->mean - losses->mean) > sample_margin(wins) + sample_margin(losses);
}
