/* Stops a robot that has had one opponent near it for some rounds. It resumes once clear, after a
 * time, or never. */
#include "tests/accuracy/families/family_kit.h"

enum { RADIUS, PATIENCE, RESUME, WAIT, SIDE };
enum { BUILDING, STOPPED };
enum { WHEN_CLEAR, AFTER_A_TIME, NEVER };

static bool may_resume(FamilyRobot *robot) {
    int rule = habit(robot, RESUME, 0, 4) / 2;
    if (rule == WHEN_CLEAR) {
        return gap_to(robot, robot->other) > habit(robot, RADIUS, 2, 5) + 2;
    }
    return rule == AFTER_A_TIME && --robot->timer <= 0;
}

static char step(FamilyRobot *robot) {
    if (robot->mode == STOPPED && may_resume(robot)) {
        robot->mode = BUILDING;
        robot->count = 0;
    } else if (robot->mode == BUILDING) {
        int radius = habit(robot, RADIUS, 2, 5);
        if (robot->other == NOBODY || gap_to(robot, robot->other) > radius) {
            robot->other = nearest_opponent(robot);
            robot->count = 0;
        } else if (++robot->count >= radius + habit(robot, PATIENCE, 2, 7)) {
            robot->mode = STOPPED;
            robot->timer = habit(robot, WAIT, 8, 30);
        }
    }
    return robot->mode == STOPPED ? declare(robot, INTENT_COUNTER_STOP, MOVE_STAY)
                                  : build_nearby(robot, habit(robot, SIDE, 5, 11));
}

DEFINE_FAMILY(near_stopper, place_at_random, step);
