#include "render/episodes.h"

#include "analyze/cache.h"

bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err) {
    Store *store = store_open(store_path_from_args(args), STORE_UPDATE, err);
    bool ok = store && analysis_obtain(store, match, analysis, err);
    store_close(store);
    return ok;
}
