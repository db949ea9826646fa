#include "render/figures/placings.h"

#include "common/number.h"

static GridCell place_cell(const CellGrid *grid, const char *player, int column) {
    const Placings *placings = grid->data;
    const Standing *cell = placings_cell(placings, player, (size_t)column);
    if (!cell) {
        return (GridCell){.shade = NAN};
    }
    double behind = (cell->place - 1.0) / max_int(1, placings->settings.items[column].count - 1);
    return (GridCell){1 - behind, cell->place, cell->best_place, cell->worst_place};
}

static bool has_gauntlet(const Placings *placings) {
    for (size_t i = 0; i < placings->settings.count; i++) {
        if (placings->settings.items[i].is_gauntlet) {
            return true;
        }
    }
    return false;
}

bool placings_chart(PlacingsChart *chart, const Page *page, const Placings *placings,
                    const PlayerFilter *filter, Error *err) {
    if (placings->settings.count > MAX_DRAWN_SETTINGS) {
        return FAIL(err, "the figure holds at most %d settings; --settings picks some",
                    MAX_DRAWN_SETTINGS);
    }
    for (size_t i = 0; i < placings->settings.count; i++) {
        setting_spell(placings->settings.items[i].shape, chart->settings[i]);
        chart->headings[i] = chart->settings[i];
    }
    NameRows *rows = &chart->chart.rows;
    for (size_t i = 0; i < placings->rows.count; i++) {
        if (player_filter_admits(filter, placings->rows.items[i].player, rows->count)) {
            rows->names[rows->count++] = placings->rows.items[i].player;
        }
    }
    chart->chart.grid = (CellGrid){.title = "Place by robots/seats/size",
                                   .headings = chart->headings,
                                   .columns = (int)placings->settings.count,
                                   .cell_at = place_cell,
                                   .data = placings,
                                   .max_value = (int)placings->rows.count,
                                   .wants_intervals = true};
    row_chart_set_page(&chart->chart, page);
    if (!chart->chart.grid.has_headings || !chart->chart.grid.has_values) {
        return FAIL(err, "%zu settings do not fit; raise --width, or pick some with --settings",
                    placings->settings.count);
    }
    ChartNote *note = &chart->chart.note;
    chart_note_add_matches(note, "Places by mean rank", placings->match_count);
    if (chart->chart.grid.has_intervals) {
        chart_note_add(note, "Under each are the places that the 95%% intervals allow.");
    }
    chart_note_add_shown(note, rows->count, (int)placings->rows.count);
    if (has_gauntlet(placings)) {
        chart_note_add(note, "One player was in every match, so places do not compare.");
    }
    row_chart_lay_out(&chart->chart);
    return true;
}
