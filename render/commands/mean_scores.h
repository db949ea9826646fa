/* What `rect render scores` does over many matches. */
#pragma once

#include "common/cli/args.h"

/* The command declares top_lines_options (results_figure.h), only_options, selection_options,
 * round_span_options, figure_options and page_options. */
bool mean_scores_run(const Args *args, Error *err);
