/* The scene that a command line asks for, with the match and episodes behind it. */
#pragma once

#include "render/board/scene.h"
#include "render/rounds.h"
#include "schema/analyses.h"

/* Its scene points into it, so it must not move. Zeroed, it may be destroyed. */
typedef struct {
    Match match;
    Analysis analysis; /* empty without --episodes */
    Scene scene;
    Rounds rounds;
} Subject;

/* Reads board_options, then loads the MATCH that is the first argument and expands the ranges.
 * Destroy the subject whatever this returns. */
bool subject_load(Subject *subject, const Page *page, const Args *args, const RoundRanges *ranges,
                  Error *err);
void subject_destroy(Subject *subject);
