/* The scene that a command line asks for, with the match and episodes behind it. */
#pragma once

#include "common/cli/args.h"
#include "render/board/scene.h"
#include "render/rounds.h"
#include "schema/store/store_analyses.h"

/* --trails, --labels, --episodes, --crop and --path. */
extern const Option board_options[];

/* Its scene points into it, so it must not move. Zeroed, it may be destroyed. */
typedef struct {
    Match match;
    Analysis analysis; /* empty without --episodes */
    Scene scene;
    Rounds rounds;
} Subject;

/* Reads board_options, then loads the MATCH that is the first argument.
 * Destroy the subject whatever this returns. */
bool subject_load(Subject *subject, const Page *page, const Args *args, Error *err);
/* As subject_load, but also fills `rounds`, and refuses a bad one before analysing anything. */
bool subject_load_rounds(Subject *subject, const Page *page, const Args *args,
                         const RoundRanges *ranges, Error *err);
void subject_destroy(Subject *subject);
