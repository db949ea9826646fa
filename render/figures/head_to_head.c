#include "render/figures/head_to_head.h"

/* Halves round away from 50, so that a cell and its mirror image add up to 100. */
static int percent(double share) {
    const double past_rounding_errors = 1 + 1e-12;
    return 50 + (int)lround(100 * (share - 0.5) * past_rounding_errors);
}

static GridCell meeting_cell(const CellGrid *grid, const char *player, int column) {
    const Standings *standings = grid->data;
    Estimate share = head_to_head_share(
        standings_head_to_head(standings, name_index_find(&standings->players, player),
                               name_index_find(&standings->players, grid->headings[column])));
    return isnan(share.mean) ? (GridCell){.shade = NAN}
                             : (GridCell){share.mean, percent(share.mean), percent(share.low),
                                          percent(share.high)};
}

void head_to_head_add_grid(RowChart *chart, const Standings *standings) {
    chart->grid = (CellGrid){.title = "Head to head",
                             .headings = chart->rows.names,
                             .columns = chart->rows.count,
                             .cell_at = meeting_cell,
                             .data = standings,
                             .max_value = 100,
                             .bar = {.low = "0", .high = "100%", .caption = "row ahead of column"}};
}

void head_to_head_explain_grid(RowChart *chart) {
    if (!chart->grid.has_headings) {
        chart_note_add(&chart->note, "The columns are in the same order as the rows.");
    }
}

void head_to_head_chart(RowChart *chart, const Page *page, const Standings *standings,
                        const PlayerFilter *filter) {
    for (int i = 0; i < standings->count; i++) {
        if (player_filter_admits(filter, standings->rows[i].player, chart->rows.count)) {
            chart->rows.names[chart->rows.count++] = standings->rows[i].player;
        }
    }
    head_to_head_add_grid(chart, standings);
    chart->grid.wants_intervals = true;
    row_chart_set_page(chart, page);
    chart_note_add_matches(&chart->note,
                           chart->grid.has_intervals ? "Shares and 95% intervals" : "Shares",
                           standings->match_count);
    chart_note_add(&chart->note, "Ties count half.");
    chart_note_add_shown(&chart->note, chart->rows.count, standings->count);
    head_to_head_explain_grid(chart);
    row_chart_lay_out(chart);
}

bool head_to_head_record_chart(RowChart *chart, const Page *page, const Standings *standings,
                               int row, const PlayerFilter *filter, Error *err) {
    const char *player = standings->rows[row].player;
    IntervalPanel *panel = row_chart_add_panel(chart, player, "Finished ahead, with 95% interval");
    panel->axis.is_percent = true;
    panel->axis.baseline = 0.5;
    axis_include(&panel->axis, 0);
    axis_include(&panel->axis, 1);
    const MeetingCounts *meetings = &standings->meetings;
    for (size_t i = meetings->starts[row]; i < meetings->starts[row + 1]; i++) {
        HeadToHead record = meetings->records.items[i];
        const char *opponent = standings->rows[record.opponent].player;
        if (player_filter_admits(filter, opponent, chart->rows.count)) {
            int shown = chart->rows.count++;
            chart->rows.names[shown] = opponent;
            interval_panel_set(panel, shown, head_to_head_share(record), "%d\u2013%d\u2013%d",
                               record.ahead, record.level, record.behind);
        }
    }
    if (chart->rows.count == 0) {
        return FAIL(err, "'%s' met no opponent to show in these matches", player);
    }
    row_chart_set_page(chart, page);
    chart_note_add_matches(&chart->note, "Ahead\u2013level\u2013behind", standings->match_count);
    chart_note_add(&chart->note, "Ties count half.");
    chart_note_add_shown(&chart->note, chart->rows.count, meetings_opponent_count(meetings, row));
    row_chart_lay_out(chart);
    return true;
}
