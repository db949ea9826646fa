/* Finds the likeliest account of one robot's whole match, by the Viterbi algorithm: in each round
 * it is free, or pursuing or attending one of its shortlisted opponents. */
#pragma once

#include "analyze/detect/style.h"

/* A stretch of some account, and the one before it. */
typedef struct {
    Mode mode;
    int target;
    int first;
    int earlier; /* an index into the History, or NO_LINK */
    double odds;
} Link;

enum { NO_LINK = -1 };

/* Scratch space, kept from robot to robot. */
typedef ARRAY(Link) History;

/* Appends the robot's stretches. Adds to *gain the nats by which they beat its being free
 * throughout, once every start and change of target is paid for. */
bool decode_robot(const Squad *squad, const Style *style, int robot, History *history,
                  Stretches *stretches, double *gain, Error *err);
