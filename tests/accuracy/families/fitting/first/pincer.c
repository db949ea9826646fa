/* Each pair hunts one robot, one from behind and one cutting it off. At a stopped target they guard
 * it while their seat leads, and else run out and back along straight lines. */
#include "tests/accuracy/families/family_kit.h"

enum { CUT_OFF, RUN };

static char run_about(FamilyRobot *robot) {
    if (--robot->timer <= 0 || !can_step(robot, robot->heading)) {
        robot->heading = random_step(robot);
        robot->timer = roll(robot, 2, habit(robot, RUN, 4, 9));
    }
    return robot->heading;
}

static char step(FamilyRobot *robot) {
    bool cuts_off = robot->number % 2 == 1;
    if (robot->other == NOBODY) {
        robot->other = cuts_off ? robot[-1].other : nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 6);
    }
    Point aim = robot->game->robots[robot->other];
    if (still_rounds(robot, robot->other) > 0) {
        if (robot->reached != NOBODY && !is_leading(robot)) {
            return declare(robot, INTENT_PROWL, run_about(robot));
        }
    } else if (cuts_off) {
        Point earlier = seen_at(robot, robot->other, habit(robot, CUT_OFF, 2, 3));
        aim = clamp_to_board(robot, 2 * aim.x - earlier.x, 2 * aim.y - earlier.y);
    }
    return declare(robot, INTENT_CHASE, steer_axis_first(robot->at, aim, (Axis)roll(robot, 0, 1)));
}

DEFINE_FAMILY(pincer, place_half_central, step);
