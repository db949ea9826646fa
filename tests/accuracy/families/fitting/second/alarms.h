/* Ways to notice a chaser, and to decide that it has gone. Their habits take the labels from
 * ALARM_HABITS up. */
#pragma once

#include "tests/accuracy/families/fitting/second/notes.h"

enum { ALARM_HABITS = 200 };

/* Whether this opponent, which is near and has just moved, is taken for a chaser. */
typedef bool (*Alarm)(FamilyRobot *robot, int index);

bool alarm_close(FamilyRobot *robot, int index);       /* it has long been close behind */
bool alarm_footsteps(FamilyRobot *robot, int index);   /* it walks where the robot walked */
bool alarm_overwritten(FamilyRobot *robot, int index); /* the trail has taken its colour */
bool alarm_approach(FamilyRobot *robot, int index);    /* its steps all come this way */
bool alarm_same_turns(FamilyRobot *robot, int index);  /* it has followed round corners */
bool alarm_mean_gap(FamilyRobot *robot, int index);    /* it is close on average */
bool alarm_robbed(FamilyRobot *robot, int index);      /* its seat has scored on the trail */
bool alarm_long_tail(FamilyRobot *robot, int index);   /* it has followed for 10 to 40 rounds */

typedef enum { UNTIL_CLEAR, FOR_A_TIME, FOR_GOOD } AlarmLength;

/* UNTIL_CLEAR for most seeds, FOR_A_TIME for many, and FOR_GOOD for a few. */
AlarmLength usual_alarm_length(const FamilyRobot *robot);

/* Call once a round: whether the robot is reacting to Notes.follower. It keeps Notes.age, and at
 * the start sets the robot's mark to where it stands. A robot's own target sets off no alarm. */
bool is_alarmed(FamilyRobot *robot, Alarm alarm, AlarmLength length);
/* Ends the reaction, and heeds no alarm for some rounds. */
void calm_down(FamilyRobot *robot, int deaf_rounds);

/* These declare the intent, with the follower as its target. An evader never stays. */
char counter_stop(FamilyRobot *robot);
char evade_by(FamilyRobot *robot, char move);
