/* The scene that a command line asks for, with the match and episodes behind it. */
#pragma once

#include "common/cli/args.h"
#include "render/board/round_list.h"
#include "render/board/scene.h"
#include "schema/store/store_analyses.h"

/* --trails, --labels, --episodes, --crop, --path and --mark. */
extern const Option board_options[];

/* The options borrow strings from the Args. */
bool board_options_from_args(BoardOptions *options, const Args *args, Error *err);

/* Its scene points into it, so it must not move. Zeroed, it may be destroyed. */
typedef struct {
    Match match;
    Analysis analysis; /* empty without --episodes */
    Scene scene;
} LoadedScene;

/* Starts the scene of a match that is already there, with LOAD_PLAY. This may analyze the match and
 * write to the database, so check the rest of the request first. */
bool loaded_scene_start(LoadedScene *loaded, const Page *page, const BoardOptions *options,
                        const Args *args, Error *err);
void loaded_scene_destroy(LoadedScene *loaded);
