#include "render/commands/chart_arguments.h"

#include "analyze/cache.h"
#include "replay/commands/match_arguments.h"

const Option round_span_options[] = {
    {"rounds", "A-B", "show only these rounds, evenly (default: all, squeezing a quiet ending)", 0},
    {0},
};

bool round_span_from_args(RoundSpan *span, const Args *args, Error *err) {
    *span = (RoundSpan){NO_ROUND, NO_ROUND, NO_ROUND};
    return args_range(args, "rounds", &span->first, &span->last, err);
}

/* A few rounds that look like a chase do not make a chaser, and the figure must not say they do. */
static void drop_chases_of_other_seats(Analysis *analysis) {
    Episodes *episodes = &analysis->episodes;
    size_t kept = 0;
    for (size_t i = 0; i < episodes->count; i++) {
        Episode episode = episodes->items[i];
        if (!episode_kind_is_pursuit(episode.kind) ||
            analysis->roles[episode.seat].verdicts[ROLE_CHASER] == VERDICT_YES) {
            episodes->items[kept++] = episode;
        }
    }
    episodes->count = kept;
}

bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err) {
    Store *store = database_open(args, STORE_UPDATE, err);
    bool ok = store && analysis_obtain(store, match, analysis, err);
    store_close(store);
    drop_chases_of_other_seats(analysis);
    return ok;
}
