/* What a composite bot does when it is neither chasing nor answering a chaser. */
#pragma once

#include "tests/accuracy/families/family_kit.h"

/* A step that closes on the goal, in the manner of the robot's seat. */
char composite_steer(FamilyRobot *robot, Point goal);

/* Uses the robot's mode, timer, heading, mark and lap. A timer of 0 makes it plan afresh. */
char composite_work(FamilyRobot *robot);

/* The habits from this label on are free for the caller. */
enum { WORK_HABITS = 16 };
/* Straight runs of random lengths. */
char composite_run_and_turn(FamilyRobot *robot);
