#include "analyze/analysis.h"

void analysis_destroy(Analysis *analysis) {
    ARRAY_DESTROY(&analysis->episodes);
}
