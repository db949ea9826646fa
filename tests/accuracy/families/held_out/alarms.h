/* The ways in which the held-out families notice a chaser. Each is called once a round for a robot,
 * keeps the suspect as its rival, and returns the evidence against it, which is 0 with no rival.
 * `evidence` is the robot's own counter, zero at first. */
#pragma once

#include "tests/accuracy/families/held_out/kit.h"

/* Rounds running for which it has stayed within `radius`, having come or kept there by moving. */
int held_out_alarm_near(const HeldOutRobot *me, int *evidence, int radius);
/* Steps that it has taken onto the robot's last `length` cells, less other rounds. */
int held_out_alarm_trail(const HeldOutRobot *me, int *evidence, int length);
/* Rounds in which it has spoiled the robot's fresh paint, forgotten once it has gone. */
int held_out_alarm_paint(const HeldOutRobot *me, int *evidence);
/* Steps that it has taken towards the robot from within `radius`, less twice its others. */
int held_out_alarm_approach(const HeldOutRobot *me, int *evidence, int radius);
/* Turns that the robot has made without shaking it out of `radius`. */
int held_out_alarm_turns(const HeldOutRobot *me, int *evidence, int radius);
