/* Families that build, and counter-stop. */
#include "tests/accuracy/families/fitting/second/alarms.h"
#include "tests/accuracy/families/fitting/second/building.h"

enum { WAIT, BREAK, STYLE, SCOPE };

/* Stops when its trail has been painted over, and resumes once clear. */
static char smudged_stopper(FamilyRobot *robot) {
    return is_alarmed(robot, alarm_overwritten, UNTIL_CLEAR)
               ? counter_stop(robot)
               : build_with(robot, plan_by_value, walk_gaps);
}
DEFINE_NOTED_FAMILY(smudged_stopper, place_at_random);

/* Stops for a few rounds, builds for a few, and stops again if it is still followed. */
static char stuttering_stopper(FamilyRobot *robot) {
    if (is_alarmed(robot, habit(robot, STYLE, 0, 1) ? alarm_footsteps : alarm_close, FOR_GOOD)) {
        if (notes_of(robot)->age == 0) {
            robot->timer = habit(robot, WAIT, 3, 9) + roll(robot, 0, 3);
        }
        if (robot->timer-- > 0) {
            return counter_stop(robot);
        }
        calm_down(robot, habit(robot, BREAK, 2, 10));
    }
    return build_with(robot, plan_ladder, walk_lap);
}
DEFINE_NOTED_FAMILY(stuttering_stopper, place_on_a_row);

/* Stops once it has been robbed of a rectangle; for half the seeds, for good. */
static char robbed_stopper(FamilyRobot *robot) {
    return is_alarmed(robot, alarm_robbed, habit(robot, STYLE, 0, 1) ? FOR_GOOD : UNTIL_CLEAR)
               ? counter_stop(robot)
               : build_with(robot, plan_tiles, walk_corners);
}
DEFINE_NOTED_FAMILY(robbed_stopper, place_on_the_edge);

/* Stops for an opponent that keeps coming, often before it has arrived. */
static char early_stopper(FamilyRobot *robot) {
    return is_alarmed(robot, alarm_approach, usual_alarm_length(robot)) ? counter_stop(robot)
                                                                        : build_by_habit(robot);
}
DEFINE_NOTED_FAMILY(early_stopper, place_in_a_huddle);

/* Bears a follower for 10 to 40 rounds before it stops. */
static char patient_stopper(FamilyRobot *robot) {
    if (is_alarmed(robot, alarm_long_tail, usual_alarm_length(robot))) {
        return counter_stop(robot);
    }
    return robot->number % habit(robot, SCOPE, 1, 3) == 0
               ? build_with(robot, plan_strips, walk_until_closed)
               : build_by_turning(robot);
}
DEFINE_NOTED_FAMILY(patient_stopper, place_in_pairs);

/* Stops when followed round corners, and evades if the follower outwaits it. */
static char outwaited_stopper(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_same_turns, UNTIL_CLEAR)) {
        return build_with(robot, plan_growing, walk_lap);
    }
    int wait = habit(robot, WAIT, 6, 40);
    int age = notes_of(robot)->age;
    if (habit(robot, SCOPE, 0, 1)) {
        age %= wait + habit(robot, BREAK, 15, 60);
    }
    return age < wait ? counter_stop(robot)
                      : evade_by(robot, step_drifting(robot, habit(robot, STYLE, 1, 15)));
}
DEFINE_NOTED_FAMILY(outwaited_stopper, place_half_central);
