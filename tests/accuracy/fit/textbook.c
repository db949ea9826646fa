#include "tests/accuracy/fit/textbook.h"

#include "tests/accuracy/fit/composite_work.h"

enum { WORK = WORK_HABITS, SIEGE, WAIT, PATIENCE, ANSWER, DURATION, SHARE };

static char work(FamilyRobot *robot) {
    return habit(robot, WORK, 0, 2) ? composite_run_and_turn(robot) : build_nearby(robot, 8);
}

/* At a stopped target it stands guard, goes on to the next one after a while, or prowls. */
static char chase(FamilyRobot *robot) {
    int siege = habit(robot, SIEGE, 0, 3);
    int robots = robot->team->settings.robots;
    robot->count = robot->reached == NOBODY ? 0 : robot->count + 1;
    if (robot->other == NOBODY) {
        robot->other = nearest_free_opponent(robot);
    } else if (siege <= 1 && robot->count > habit(robot, WAIT, 5, 15)) {
        robot->other = robot->other / robots * robots + (robot->other + 1) % robots;
    }
    if (siege == 2 && robot->reached == robot->other && still_rounds(robot, robot->other) > 0) {
        return declare(robot, INTENT_PROWL, random_step(robot));
    }
    return declare(robot, INTENT_CHASE,
                   steer_towards(robot->at, robot->game->robots[robot->other]));
}

/* Once it has been followed for long enough it stops, or paces. `mode` is the rounds left of that.
 */
static char answer(FamilyRobot *robot) {
    if (robot->mode == 0) {
        robot->other = nearest_opponent(robot);
        bool is_followed =
            gap_to(robot, robot->other) <= 2 && still_rounds(robot, robot->other) < 2;
        robot->count = is_followed ? robot->count + 1 : 0;
        if (robot->count < habit(robot, PATIENCE, 4, 22)) {
            return robot->heading = work(robot);
        }
        int duration = habit(robot, DURATION, 8, 80);
        robot->mode = duration > 45 ? MAX_ROUNDS : duration;
        robot->count = 0;
    }
    robot->mode--;
    return habit(robot, ANSWER, 0, 1)
               ? declare(robot, INTENT_COUNTER_STOP, MOVE_STAY)
               : declare(robot, INTENT_EVADE, robot->heading = move_opposite(robot->heading));
}

static char step(FamilyRobot *robot) {
    FamilyKind kind = (FamilyKind)robot->team->options[0];
    if (robot->number > 0 && habit(robot, SHARE, 0, 2) == 0) {
        return MOVE_STAY;
    }
    return kind == FAMILY_CHASES   ? chase(robot)
           : kind == FAMILY_REACTS ? answer(robot)
                                   : work(robot);
}

/* On boards of even size, the seats begin side by side. */
static void place(Team *team, Point *starts) {
    int size = team->settings.size;
    place_at_random(team, starts);
    starts[0] = size % 2 ? starts[0] : point_at(size / 3 + team->seat, size / 3);
}

DEFINE_FAMILY(textbook, place, step);
