#include "render/commands/results_figure.h"

#include "common/cli/console.h"
#include "render/chart/line_chart.h"
#include "schema/store/scan.h"

enum { USUAL_ROWS = 30, USUAL_LINES = 8 };

const Option top_rows_options[] = {
    {"top", "N", "show only the first N players (default: 30)", 0},
    {0},
};

const Option top_lines_options[] = {
    {"top", "N", "over many matches, show only the best N players (default: 8)", 0},
    {0},
};

bool results_figure_from_args(ResultsFigure *figure, const Args *args, PlayerLayout layout,
                              Error *err) {
    bool has_rows = layout == PLAYERS_AS_ROWS;
    int limit = has_rows ? MAX_CHART_ROWS : MAX_CHART_LINES;
    int usual = has_rows ? USUAL_ROWS : USUAL_LINES;
    PlayerFilter *filter = &figure->filter;
    filter->most = args_has(args, "only") ? limit : usual;
    bool ok = args_int(args, "top", 1, limit, &filter->most, err);
    for (int i = 0, number = 0; ok && args_nth(args, "only", i); i++) {
        ok = name_index_add(&filter->only, args_nth(args, "only", i), &number, err);
    }
    return ok &&
           figure_page_from_args(&figure->page, args,
                                 has_rows ? ROW_CHART_USUAL_WIDTH : LINE_CHART_USUAL_WIDTH, err);
}

bool results_figure_check_players(const ResultsFigure *figure, const Args *args,
                                  const NameIndex *players, Error *err) {
    if (players->names.count == 0) {
        return FAIL(err, "no finished match is selected");
    }
    const PlayerFilter *filter = &figure->filter;
    size_t wanted = filter->only.names.count > 0 ? filter->only.names.count : players->names.count;
    if (wanted > (size_t)filter->most && !args_has(args, "top")) {
        console_warn("this shows %d of %zu players; --top and --only choose", filter->most, wanted);
    }
    return only_check(args, players, err);
}

bool results_figure_save(const ResultsFigure *figure, const Figure *drawn, const Args *args,
                         Error *err) {
    return figure_save(drawn, args_text(args, "output"), err) && scan_check(figure->bad_count, err);
}

void results_figure_destroy(ResultsFigure *figure) {
    page_destroy(&figure->page);
    name_index_destroy(&figure->filter.only);
}

bool results_figure_run_standings(const Args *args, StandingsDrawer *draw, Error *err) {
    ResultsFigure figure = {0};
    Standings standings = {0};
    RowChart chart = {0};
    bool ok = results_figure_from_args(&figure, args, PLAYERS_AS_ROWS, err) &&
              standings_from_args(&standings, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &standings.players, err) &&
              draw(&chart, &figure, &standings, args, err) &&
              results_figure_save(&figure, &chart.figure, args, err);
    row_chart_destroy(&chart);
    standings_destroy(&standings);
    results_figure_destroy(&figure);
    return ok;
}
