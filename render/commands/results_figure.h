/* What the commands that draw many matches share. */
#pragma once

#include "analyze/commands/results_arguments.h"
#include "render/chart/player_filter.h"
#include "render/chart/row_chart.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"

/* --top, for figures with a row for each player, and for those with a line. */
extern const Option top_rows_options[];
extern const Option top_lines_options[];

typedef enum { PLAYERS_AS_ROWS, PLAYERS_AS_LINES } PlayerLayout;

/* Zeroed, it may be destroyed. */
typedef struct {
    Page page;
    PlayerFilter filter;
    int64_t bad_count; /* for whatever scans the matches to fill in */
} ResultsFigure;

/* The command declares that --top, only_options, figure_options and page_options.
 * Destroy the figure whatever this returns. */
bool results_figure_from_args(ResultsFigure *figure, const Args *args, PlayerLayout layout,
                              Error *err);
/* Fails if there are no players to draw, and warns if the usual limit leaves some out. */
bool results_figure_check_players(const ResultsFigure *figure, const Args *args,
                                  const NameIndex *players, Error *err);
/* Saves what was drawn to the output, and then fails if any match was passed over. */
bool results_figure_save(const ResultsFigure *figure, const Figure *drawn, const Args *args,
                         Error *err);
void results_figure_destroy(ResultsFigure *figure);

/* Fills the zeroed chart, and then warns of what its reader should know. */
typedef bool StandingsDrawer(RowChart *chart, const ResultsFigure *figure,
                             const Standings *standings, const Args *args, Error *err);
/* The whole of a command that draws the standings of the selected matches. */
bool results_figure_run_standings(const Args *args, StandingsDrawer *draw, Error *err);
