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

bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err) {
    Store *store = database_open(args, STORE_UPDATE, err);
    bool ok = store && analysis_obtain(store, match, analysis, err);
    store_close(store);
    return ok;
}
