/* The ways in which the unseen families notice a chaser. Each is called once a round for a robot,
 * keeps the suspect as its rival, and returns the evidence against it, which is 0 with no rival.
 * `evidence` is the robot's own counter, zero at first. */
#pragma once

#include "tests/accuracy/families/unseen/unseen_kit.h"

/* Rounds running for which it has stayed within `radius`, having come or kept there by moving. */
int unseen_alarm_near(const UnseenRobot *me, int *evidence, int radius);
/* Steps that it has taken onto the robot's last `length` cells, less other rounds. */
int unseen_alarm_trail(const UnseenRobot *me, int *evidence, int length);
/* Rounds in which it has spoiled the robot's fresh paint, forgotten once it has gone. */
int unseen_alarm_paint(const UnseenRobot *me, int *evidence);
/* Steps that it has taken towards the robot from within `radius`, less twice its others. */
int unseen_alarm_approach(const UnseenRobot *me, int *evidence, int radius);
/* Turns that the robot has made without shaking it out of `radius`. */
int unseen_alarm_turns(const UnseenRobot *me, int *evidence, int radius);
