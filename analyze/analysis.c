#include "analyze/analysis.h"

#include <math.h>

#include "common/number.h"

enum { SHORTEST = 3, HEELS = 2, SHORTEST_CHASE = 6 };

DetectorVersion analysis_version(void) {
    return (DetectorVersion){"0"};
}

static int compare_episodes(const void *left, const void *right) {
    const Episode *a = left;
    const Episode *b = right;
    int order = COMPARE(a->first_round, b->first_round);
    order = order ? order : COMPARE(a->seat, b->seat);
    order = order ? order : COMPARE(a->robot, b->robot);
    return order ? order : COMPARE(a->kind, b->kind);
}

/* Appends the robot's stops or, given a target, the stretches in which it is on its heels. */
static bool find_runs(const Match *match, int robot, int target, Episodes *episodes) {
    const Settings *settings = &match->settings;
    bool is_stop = target == NO_TARGET;
    Point at = match->starts[robot];
    Point aim = is_stop ? at : match->starts[target];
    for (int round = 1, length = 0; round <= match->rounds + 1; round++) {
        bool goes_on = round <= match->rounds;
        if (goes_on) {
            Point to = point_move(at, match_moves(match, round)[robot], settings->size);
            int before = point_distance(at, aim);
            goes_on =
                is_stop ? point_equal(at, to) : before <= HEELS && point_distance(to, aim) < before;
            aim = is_stop ? to : point_move(aim, match_moves(match, round)[target], settings->size);
            at = to;
        }
        if (!goes_on && length >= (is_stop ? SHORTEST : SHORTEST_CHASE) &&
            !ARRAY_PUSH(episodes,
                        (Episode){is_stop ? EPISODE_STOP : EPISODE_CHASE, robot / settings->robots,
                                  robot % settings->robots, round - length, round - 1,
                                  is_stop ? NO_TARGET : target / settings->robots,
                                  is_stop ? NO_TARGET : target % settings->robots, 1,
                                  is_stop ? NAN : 1, 0, 0})) {
            return false;
        }
        length = goes_on ? length + 1 : 0;
    }
    return true;
}

bool analysis_run(const Match *match, Analysis *analysis, Error *err) {
    *analysis = (Analysis){0};
    const Settings *settings = &match->settings;
    int all = settings_all_robots(settings);
    for (int robot = 0; robot < all; robot++) {
        for (int target = NO_TARGET; target < all; target++) {
            if ((target == NO_TARGET || target / settings->robots != robot / settings->robots) &&
                !find_runs(match, robot, target, &analysis->episodes)) {
                return FAIL_MEMORY(err);
            }
        }
    }
    ARRAY_SORT(&analysis->episodes, compare_episodes);
    for (int seat = 0; seat < settings->seats; seat++) {
        analysis->roles[seat] =
            (SeatRoles){.verdicts = {VERDICT_NO, VERDICT_UNTESTED, VERDICT_UNTESTED},
                        .example_rounds = {NO_ROUND, NO_ROUND, NO_ROUND},
                        .chase_began = NO_ROUND,
                        .reaction_rounds = NAN};
    }
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        SeatRoles *roles = &analysis->roles[episode->seat];
        if (episode->kind == EPISODE_CHASE && roles->chases++ == 0) {
            roles->verdicts[ROLE_CHASER] = VERDICT_YES;
            roles->chase_began = roles->example_rounds[ROLE_CHASER] = episode->first_round;
        }
    }
    return true;
}
