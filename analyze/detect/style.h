/* How one seat chases: its aim, its choice of axis, its slips, and how readily it starts, switches
 * and gives up. The survey's style assumes none of it; later ones are fitted to what was found. */
#pragma once

#include "analyze/detect/habits.h"
#include "analyze/detect/shortlist.h"
#include "analyze/detect/stretch.h"
#include "common/number.h"

/* A move, judged against the cell aimed at. */
typedef enum { STEER_CLOSES, STEER_STAYS, STEER_STRAYS, STEER_COUNT } Steer;

enum {
    RANGES = 4, /* the distance to the aim: 0, 1, 2, or more */
    /* With a choice of axis: x shorter, equal or longer, by last step along x, y or neither. */
    AXIS_CASES = 9
};

/* What a robot's teammates suggest about one round. */
typedef struct {
    double extra_entry; /* more chance of starting, where they do */
    double pull;        /* odds for a step that closes, by how many of them have a target */
} TeamPrior;

typedef struct {
    bool is_survey;
    int lags[MAX_ROBOTS]; /* by robot within the seat: how out of date its aim is */
    bool has_chased[MAX_ROBOTS];
    double bystander; /* the chance of starting for a robot that has not, against its teammates' */
    bool has_prowled;
    /* A seat that takes fright also stops by halted opponents, and halts those that it meets. */
    bool stops_anywhere, stops_only_to_guard;
    double steering[2][RANGES][STEER_COUNT]; /* by whether the target is on the move */
    double slips; /* the share of its steps after a moving target that stray */
    double along_x[AXIS_CASES];
    double entry, exit, change_target, go_back;
    double change_to_nearer; /* for each target that is no further off than its own */
    TeamPrior *examples;     /* by round */

    Habits all, free, attending; /* in every round, and in those of each mode */
} Style;

/* One seat's robots as the decoder sees them. */
typedef struct {
    const Trails *trails;
    const Shortlists *shortlists;
    int seat;
    Gait *gaits; /* by robot within the seat, then round from 0 */
} Squad;

static inline Gait *squad_member_gaits(const Squad *squad, int member) {
    return squad->gaits + (size_t)member * ((size_t)squad->trails->rounds + 1);
}

static inline Gait *squad_gaits(const Squad *squad, int robot) {
    return squad_member_gaits(squad, robot % squad->trails->settings.robots);
}

/* The caller provides `examples`, with room for every round. */
void style_survey(Style *style, const Squad *squad);
/* Follows style_survey or an earlier fit. The stretches are all this seat's. */
void style_fit(Style *style, const Squad *squad, const Stretch *stretches, size_t count);

/* The way from a robot to the cell that it aims at. */
typedef struct {
    int east, south;
} Bearing;

static inline Bearing bearing_in(const Step *trail, const Step *target, int round, int lag) {
    Step from = trail[round - 1];
    Step aim = target[max_int(0, round - 1 - lag)];
    return (Bearing){(int)aim.x - (int)from.x, (int)aim.y - (int)from.y};
}

/* How far the aim lies in this direction; negative if it lies behind. */
static inline int bearing_along(Bearing bearing, int direction) {
    static const int east[] = {0, 1, 0, -1};
    static const int south[] = {-1, 0, 1, 0};
    return bearing.east * east[direction] + bearing.south * south[direction];
}

static inline int bearing_range(Bearing bearing) {
    return min_int(abs(bearing.east) + abs(bearing.south), RANGES - 1);
}

static inline Steer bearing_steer(Bearing bearing, Step step) {
    if (!step_moved(step)) {
        return STEER_STAYS;
    }
    return bearing_along(bearing, step.move) > 0 ? STEER_CLOSES : STEER_STRAYS;
}

static inline bool bearing_has_choice(Bearing bearing) {
    return (bearing.east != 0) & (bearing.south != 0);
}

static inline bool direction_is_along_x(int direction) {
    return direction % 2 == 1;
}

static inline int bearing_axis_case(Bearing bearing, int heading) {
    int longer = COMPARE(abs(bearing.east), abs(bearing.south)) + 1;
    int carried = bearing_along(bearing, heading) > 0 ? 1 + direction_is_along_x(heading) : 0;
    return 3 * longer + carried;
}
