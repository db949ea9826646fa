#include "render/board/subject.h"

#include "render/episodes.h"
#include "replay/commands/match_arguments.h"

bool subject_load_rounds(Subject *subject, const Page *page, const Args *args,
                         const RoundRanges *ranges, Error *err) {
    *subject = (Subject){0};
    BoardOptions options;
    if (!board_options_from_args(&options, args, err)) {
        return false;
    }
    Match *match = &subject->match;
    if (!selection_load_one(args, args->words[0], LOAD_PLAY, match, err) ||
        !round_ranges_expand(ranges, match, &subject->rounds, err)) {
        return false;
    }
    if (subject->rounds.count > 0) {
        options.routes_end = rounds_bounds(&subject->rounds).last;
    }
    return scene_init(&subject->scene, page, match, &options, &subject->analysis.episodes, err) &&
           (!options.has_episodes || episodes_load(args, match, &subject->analysis, err));
}

bool subject_load(Subject *subject, const Page *page, const Args *args, Error *err) {
    return subject_load_rounds(subject, page, args, &(RoundRanges){0}, err);
}

void subject_destroy(Subject *subject) {
    ARRAY_DESTROY(&subject->rounds);
    scene_destroy(&subject->scene);
    analysis_destroy(&subject->analysis);
    match_destroy(&subject->match);
}
