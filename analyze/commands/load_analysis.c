#include "analyze/commands/load_analysis.h"

#include "replay/commands/match_arguments.h"

bool analysis_load_one(const Args *args, const char *word, LoadParts parts, Match *match,
                       Analysis *analysis, Error *err) {
    *match = (Match){0};
    *analysis = (Analysis){0};
    Store *store = database_open(args, STORE_UPDATE, err);
    int64_t id = 0;
    bool ok = store && selection_parse_one(store, word, &id, err) &&
              store_load(store, id, parts | LOAD_PLAY, match, err) &&
              analysis_obtain(store, match, analysis, err);
    store_close(store);
    return ok;
}
