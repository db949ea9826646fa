#include "render/board/subject.h"

#include "analyze/cache.h"

bool subject_load(Subject *subject, const Page *page, const Args *args, Error *err) {
    *subject = (Subject){0};
    BoardOptions options;
    if (!board_options_from_args(&options, args, err)) {
        return false;
    }
    const char *word = args->words[0];
    Match *match = &subject->match;
    bool is_loaded = options.has_episodes
                         ? analysis_load_one(args, word, LOAD_PLAY, match, &subject->analysis, err)
                         : selection_load_one(args, word, LOAD_PLAY, match, err);
    return is_loaded &&
           scene_init(&subject->scene, page, match, &options, &subject->analysis.episodes, err);
}

void subject_destroy(Subject *subject) {
    scene_destroy(&subject->scene);
    analysis_destroy(&subject->analysis);
    match_destroy(&subject->match);
}
