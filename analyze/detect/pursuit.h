/* Who is after whom. Each seat is first surveyed for proof that it steers after opponents at all.
 * One that does is decoded again with a style fitted to it, which finds the faint parts too: long
 * approaches, changes of target and the exact start. Any other is only checked for treading. */
#pragma once

#include "analyze/detect/stretch.h"
#include "analyze/detect/trails.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Stretches stretches;
    bool is_proven[MAX_SEATS]; /* to steer after opponents */
    double slips[MAX_SEATS];   /* as in Style; 0 unless proven */
} PursuitEvidence;

/* Destroy the pursuit whatever this returns. */
bool pursuit_find(const Trails *trails, PursuitEvidence *pursuit, Error *err);
void pursuit_destroy(PursuitEvidence *pursuit);
