/* A probe's findings in words. */
#pragma once

#include "analyze/experiments/probe/probe.h"

/* The word for a finding's value in a table; NULL if it is a number. The finding must be known. */
const char *finding_word(FindingName name, const ProbeFinding *finding);

/* Appends a line for each finding. A bot's reason for a fault is in it as it came. */
void probe_describe(const Probe *probe, Buffer *out);
