#include "render/chart/row_chart.h"

#include "common/number.h"

/* In ems. */
static const double PANEL_GAP = 0.9;
static const double BAND_GAP = 0.7;
static const double MIN_PANEL_BESIDE_GRID = 16;
static const double USUAL_ROW_HEIGHT = 1.6;
static const double MAX_ROW_HEIGHT = 4;

IntervalPanel *row_chart_add_panel(RowChart *chart, const char *title, const char *axis_title) {
    IntervalPanel *panel = &chart->panels[chart->panel_count++];
    panel->title = title;
    panel->axis = axis_make(axis_title);
    return panel;
}

void row_chart_destroy(RowChart *chart) {
    chart_note_destroy(&chart->note);
}

static void paint(const void *layout, Canvas *canvas) {
    const RowChart *chart = layout;
    for (int i = 0; i < chart->panel_count; i++) {
        if (i % chart->panels_across == 0) {
            int last = min_int(i + chart->panels_across, chart->panel_count) - 1;
            name_rows_paint(&chart->rows, canvas, chart->panels[i].area.y,
                            area_right(chart->panels[last].area) + page_margin(canvas->page) / 2);
        }
        interval_panel_paint(&chart->panels[i], &chart->rows, canvas);
    }
    if (chart->grid.columns > 0) {
        if (!chart->is_grid_beside) {
            name_rows_paint(&chart->rows, canvas, chart->grid.area.y, 0);
        }
        cell_grid_paint(&chart->grid, &chart->rows, canvas);
    }
    chart_note_paint(&chart->note, canvas);
}

static double grid_header_height(RowChart *chart) {
    CellGrid *grid = &chart->grid;
    return cell_grid_set_width(grid, chart->figure.page, grid->area.x, grid->area.width);
}

/* Lays out the panels that share a line, from `first`, and returns the y beneath them. */
static double arrange_band(RowChart *chart, int first, double top) {
    const Page *page = chart->figure.page;
    double gap = PANEL_GAP * page->em;
    double left = name_rows_right(&chart->rows, page);
    double right =
        chart->is_grid_beside ? chart->grid.area.x - 2 * gap : page->width - page_margin(page);
    double width = (right - left + gap) / chart->panels_across - gap;
    int end = min_int(first + chart->panels_across, chart->panel_count);
    double header = chart->is_grid_beside ? grid_header_height(chart) : 0;
    for (int i = first; i < end; i++) {
        header = fmax(header, interval_panel_title_height(&chart->panels[i], page, width));
    }
    Spot corner = {left, page_snap(page, top + header)};
    double bottom =
        chart->is_grid_beside ? cell_grid_set_top(&chart->grid, &chart->rows, page, corner.y) : top;
    for (int i = first; i < end; i++) {
        corner.x = page_snap(page, left + (i - first) * (width + gap));
        bottom = fmax(bottom,
                      interval_panel_lay_out(&chart->panels[i], &chart->rows, page, corner, width));
    }
    return bottom;
}

static double arrange(void *layout, double row_height) {
    RowChart *chart = layout;
    const Page *page = chart->figure.page;
    name_rows_measure(&chart->rows, page, row_height);
    double top = page_top(page);
    double bottom = top;
    for (int first = 0; first < chart->panel_count; first += chart->panels_across) {
        bottom = arrange_band(chart, first, top);
        top = bottom + BAND_GAP * page->em;
    }
    if (chart->grid.columns > 0 && !chart->is_grid_beside) {
        bottom = cell_grid_set_top(&chart->grid, &chart->rows, page,
                                   page_snap(page, top + grid_header_height(chart)));
    }
    return chart_note_arrange(&chart->note, page, bottom);
}

/* As few bands as fit, filled evenly. */
static int count_panels_across(const RowChart *chart, const Page *page, double room) {
    double widest = 0;
    for (int i = 0; i < chart->panel_count; i++) {
        widest = fmax(widest, interval_panel_min_width(&chart->panels[i], &chart->rows, page));
    }
    double gap = PANEL_GAP * page->em;
    int most = max_int(1, (int)((room + gap) / (widest + gap)));
    int bands = max_int(1, (chart->panel_count + most - 1) / most);
    return max_int(1, (chart->panel_count + bands - 1) / bands);
}

void row_chart_set_page(RowChart *chart, const Page *page) {
    chart->figure = (Figure){page, 0, paint, chart};
    page_player_colors(page, chart->rows.names, chart->rows.count, chart->rows.colors);
    name_rows_measure(&chart->rows, page, 0);
    double left = name_rows_right(&chart->rows, page);
    double room = page->width - page_margin(page) - left;
    chart->panels_across = count_panels_across(chart, page, room);
    if (chart->grid.columns > 0) {
        double easy = cell_grid_easy_width(&chart->grid, page);
        chart->is_grid_beside =
            chart->panel_count == 1 && easy + MIN_PANEL_BESIDE_GRID * page->em <= room;
        double width = chart->is_grid_beside ? easy : room;
        cell_grid_set_width(&chart->grid, page, left + room - width, width);
    }
}

void row_chart_lay_out(RowChart *chart) {
    const Page *page = chart->figure.page;
    double least = cell_grid_row_height(&chart->grid, page);
    SizeRange heights = {least, fmax(least, USUAL_ROW_HEIGHT * page->em),
                         MAX_ROW_HEIGHT * page->em};
    chart->figure.bottom = page_fit_height(page, arrange, chart, heights);
}
