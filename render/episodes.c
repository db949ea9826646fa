#include "render/episodes.h"

#include "analyze/cache.h"
#include "common/cli/common_options.h"

bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err) {
    Store *store = store_open(database_path_from_args(args), STORE_UPDATE, err);
    bool ok = store && analysis_obtain(store, match, analysis, err);
    store_close(store);
    return ok;
}
