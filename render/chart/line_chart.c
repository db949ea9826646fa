#include "render/chart/line_chart.h"

#include "render/draw/marker.h"

/* In ems. */
static const double LINE_WIDTH = 0.14;
static const double ERROR_BAR_WIDTH = 0.07;
static const double ERROR_BAR_CAP = 0.16;
static const double MARKER_RADIUS = 0.27;
static const double RING_RADIUS = 0.58;
static const double MARKER_SHIFT = 0.3;
static const double LEGEND_SYMBOL = 2.3;
static const double LEGEND_GAP = 0.9;
static const double MIN_PLOT_HEIGHT = 6;
static const double MAX_USUAL_HEIGHT = 24;

static const double PLOT_ASPECT = 0.56;    /* of the page's width */
static const double MAX_SHIFT_SHARE = 0.1; /* of the plot, for all lines together */
/* Many bands are each paler, or together they would hide the lines. */
static const double MAX_BAND_OPACITY = 0.17;
static const double ALL_BANDS_OPACITY = 0.65;

/* Bands between a few points would only muddle more lines than this. */
enum { MAX_BANDED_POINT_LINES = 2, MARKERS_A_CURVE = 3 };

bool line_chart_add_point(LineChart *chart, ChartPoint point, Error *err) {
    axis_include(&chart->x, point.x);
    axis_include(&chart->y, point.y.mean);
    axis_include(&chart->y, point.y.low);
    axis_include(&chart->y, point.y.high);
    return ARRAY_PUSH(&chart->lines[chart->count - 1].points, point) || FAIL_MEMORY(err);
}

void line_chart_destroy(LineChart *chart) {
    for (int i = 0; i < chart->count; i++) {
        ARRAY_DESTROY(&chart->lines[i].points);
    }
    chart_note_destroy(&chart->note);
}

Spot line_chart_spot(const LineChart *chart, int line, double x, double y) {
    double shift = fmin(MARKER_SHIFT * chart->figure.page->em,
                        MAX_SHIFT_SHARE * chart->plot.width / chart->count);
    shift *= chart->kind == LINES_CURVES ? 0 : line - (chart->count - 1) / 2.0;
    return (Spot){axis_position(&chart->x, x) + shift, axis_position(&chart->y, y)};
}

/* An unknown end of an interval is taken at the mean. */
static void trace_to(const LineChart *chart, int line, const ChartPoint *point, double y,
                     const Canvas *canvas) {
    Spot spot = line_chart_spot(chart, line, point->x, isnan(y) ? point->y.mean : y);
    cairo_line_to(canvas->cr, spot.x, spot.y);
}

static void paint_band(const LineChart *chart, int line, const Canvas *canvas) {
    const ChartPoint *points = chart->lines[line].points.items;
    size_t count = chart->lines[line].points.count;
    cairo_new_path(canvas->cr);
    for (size_t i = 0; i < count; i++) {
        trace_to(chart, line, &points[i], points[i].y.high, canvas);
    }
    for (size_t i = count; i > 0; i--) {
        trace_to(chart, line, &points[i - 1], points[i - 1].y.low, canvas);
    }
    canvas_translucent(canvas, chart->styles[line].color,
                       fmin(MAX_BAND_OPACITY, ALL_BANDS_OPACITY / chart->count));
    cairo_fill(canvas->cr);
}

static void stroke_line(const Canvas *canvas, const SeatStyle *style) {
    canvas_pen(canvas, style->color, LINE_WIDTH * canvas->page->em, &style->dash);
    cairo_stroke(canvas->cr);
}

static void paint_line(const LineChart *chart, int line, const Canvas *canvas) {
    const ChartPoint *points = chart->lines[line].points.items;
    cairo_new_path(canvas->cr);
    for (size_t i = 0; i < chart->lines[line].points.count; i++) {
        trace_to(chart, line, &points[i], points[i].y.mean, canvas);
    }
    stroke_line(canvas, &chart->styles[line]);
}

static void paint_error_bar(const LineChart *chart, int line, const ChartPoint *point,
                            const Canvas *canvas) {
    if (isnan(point->y.low)) {
        return;
    }
    double em = canvas->page->em;
    Spot ends[] = {line_chart_spot(chart, line, point->x, point->y.low),
                   line_chart_spot(chart, line, point->x, point->y.high)};
    cairo_move_to(canvas->cr, ends[0].x, ends[0].y);
    cairo_line_to(canvas->cr, ends[1].x, ends[1].y);
    for (int i = 0; i < COUNT_OF(ends); i++) {
        cairo_move_to(canvas->cr, ends[i].x - ERROR_BAR_CAP * em, ends[i].y);
        cairo_line_to(canvas->cr, ends[i].x + ERROR_BAR_CAP * em, ends[i].y);
    }
    canvas_pen(canvas, chart->styles[line].color, ERROR_BAR_WIDTH * em, NULL);
    cairo_stroke(canvas->cr);
}

static void paint_marker(const LineChart *chart, int line, const ChartPoint *point,
                         const Canvas *canvas) {
    double em = canvas->page->em;
    const SeatStyle *style = &chart->styles[line];
    Spot spot = line_chart_spot(chart, line, point->x, point->y.mean);
    cairo_new_path(canvas->cr);
    if (point->style == POINT_HOLLOW) {
        marker_trace(canvas, style->marker, spot, MARKER_RADIUS * em);
        canvas_color(canvas, canvas->page->theme->background);
        cairo_fill_preserve(canvas->cr);
    } else {
        marker_paint_point(canvas, style, spot, MARKER_RADIUS * em);
    }
    if (point->style == POINT_RINGED) {
        cairo_arc(canvas->cr, spot.x, spot.y, RING_RADIUS * em, 0, 2 * M_PI);
    }
    canvas_pen(canvas, style->color, 1.4 * ERROR_BAR_WIDTH * em, NULL);
    cairo_stroke(canvas->cr);
}

/* A curve gets a few markers, evenly spaced and out of step with the other curves'. */
static void paint_markers(const LineChart *chart, int line, const Canvas *canvas) {
    const ChartPoint *points = chart->lines[line].points.items;
    size_t count = chart->lines[line].points.count;
    for (size_t i = 0; chart->kind != LINES_CURVES && i < count; i++) {
        paint_marker(chart, line, &points[i], canvas);
    }
    for (int i = 0; chart->kind == LINES_CURVES && count > 0 && i < MARKERS_A_CURVE; i++) {
        double share = (i + 1 - 0.8 * (line + 0.5) / chart->count) / MARKERS_A_CURVE;
        paint_marker(chart, line, &points[(size_t)(share * (double)count)], canvas);
    }
}

static void paint_symbol(Canvas *canvas, Area area, const void *style, int is_joined) {
    Spot center = area_center(area);
    if (is_joined) {
        cairo_move_to(canvas->cr, area.x, center.y);
        cairo_line_to(canvas->cr, area_right(area), center.y);
        stroke_line(canvas, style);
    }
    marker_paint_point(canvas, style, center, MARKER_RADIUS * canvas->page->em);
}

/* The first line is painted last, to lie on top. */
static void paint(const void *layout, Canvas *canvas) {
    const LineChart *chart = layout;
    legend_paint(&chart->legend, canvas, NULL);
    axis_paint_upright(&chart->y, canvas, chart->plot);
    axis_paint_level(&chart->x, canvas, chart->plot);
    bool has_bands = chart->kind == LINES_CURVES ||
                     (chart->kind == LINES_POINTS && chart->count <= MAX_BANDED_POINT_LINES);
    for (int line = chart->count - 1; has_bands && line >= 0; line--) {
        paint_band(chart, line, canvas);
    }
    for (int line = chart->count - 1; line >= 0; line--) {
        for (size_t i = 0; chart->kind != LINES_CURVES && i < chart->lines[line].points.count;
             i++) {
            paint_error_bar(chart, line, &chart->lines[line].points.items[i], canvas);
        }
        if (chart->kind != LINES_APART) {
            paint_line(chart, line, canvas);
        }
    }
    for (int line = chart->count - 1; line >= 0; line--) {
        paint_markers(chart, line, canvas);
    }
    chart_note_paint(&chart->note, canvas);
}

static double arrange(void *layout, double plot_height) {
    LineChart *chart = layout;
    const Page *page = chart->figure.page;
    Area *plot = &chart->plot;
    plot->height = page_snap(page, plot_height);
    axis_lay_upright(&chart->y, page, plot->y, area_bottom(*plot));
    double margin = page_margin(page);
    double left = page_snap(page, margin + axis_upright_width(&chart->y, page));
    axis_lay_level(&chart->x, page, left, page->width - margin, margin / 2);
    chart->x.start = left; /* its first label may hang under the other axis's */
    plot->x = left;
    plot->width = chart->x.end - left;
    return chart_note_arrange(&chart->note, page,
                              area_bottom(*plot) + axis_level_depth(&chart->x, page));
}

void line_chart_lay_out(LineChart *chart, const Page *page) {
    double em = page->em;
    chart->figure = (Figure){page, 0, paint, chart};
    const char *names[MAX_CHART_LINES] = {0};
    for (int i = 0; i < chart->count; i++) {
        names[i] = chart->lines[i].name;
    }
    page_line_styles(page, names, chart->count, chart->styles);
    Color color = page->theme->ink;
    if (chart->is_in_ink && !page_chosen_color(page, names[0], &color)) {
        chart->styles[0] = theme_seat_style(page->theme, 0, color);
    }
    chart->legend = (Legend){.font = FONT_SMALL, .symbol_ems = LEGEND_SYMBOL};
    for (int i = 0; i < chart->count; i++) {
        legend_add(&chart->legend, names[i], paint_symbol, &chart->styles[i],
                   chart->kind != LINES_APART);
    }
    double top = legend_arrange(&chart->legend, page, (Spot){page_margin(page), page_top(page)},
                                page_inner_width(page));
    chart->plot.y = page_snap(page, top + (page->is_legend_hidden ? 0.5 : 1) * LEGEND_GAP * em);
    double usual =
        fmax(MIN_PLOT_HEIGHT * em, fmin(PLOT_ASPECT * page->width, MAX_USUAL_HEIGHT * em));
    SizeRange heights = {MIN_PLOT_HEIGHT * em, usual, fmax(usual, page->height)};
    chart->figure.bottom = page_fit_height(page, arrange, chart, heights);
}
