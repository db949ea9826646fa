#include "render/figures/trend.h"

#include <stdio.h>

#include "common/number.h"

static bool add_line(LineChart *chart, const Trend *trend, const TrendLine *line, Error *err) {
    static const PointStyle styles[] = {[SWEEP_BEST] = POINT_RINGED,
                                        [SWEEP_NOT_CLEARLY_WORSE] = POINT_PLAIN,
                                        [SWEEP_WORSE] = POINT_HOLLOW};
    chart->lines[chart->count++].name = line->player;
    bool ok = true;
    for (size_t i = 0; ok && i < line->points.count; i++) {
        const TrendPoint *point = &line->points.items[i];
        PointStyle style = trend->is_sweep ? styles[point->verdict] : POINT_PLAIN;
        ok = line_chart_add_point(chart, (ChartPoint){point->number, point->estimate, style}, err);
        axis_add_tick(&chart->x, point->number, trend->has_numbers ? NULL : point->value);
    }
    return ok;
}

static bool has_worse_value(const Trend *trend) {
    for (size_t i = 0; i < trend->lines.count; i++) {
        const TrendLine *line = &trend->lines.items[i];
        for (size_t j = 0; j < line->points.count; j++) {
            if (line->points.items[j].verdict == SWEEP_WORSE) {
                return true;
            }
        }
    }
    return false;
}

static ChartAxis measure_axis(Measure measure) {
    ChartAxis axis =
        axis_make(measure == MEASURE_RANK ? "Mean rank (1 is best)" : measure_title(measure));
    axis.is_percent = measure == MEASURE_WIN;
    axis.is_reversed = measure == MEASURE_RANK;
    axis.baseline = measure == MEASURE_MARGIN ? 0 : NAN;
    axis_include(&axis, measure == MEASURE_RANK ? 1 : 0);
    return axis;
}

bool trend_chart(TrendChart *chart, const Page *page, const Trend *trend,
                 const PlayerFilter *filter, Error *err) {
    LineChart *lines = &chart->chart;
    lines->kind = trend->has_numbers ? LINES_POINTS : LINES_APART;
    lines->x = axis_make(chart->x_title);
    lines->y = measure_axis(trend->measure);
    for (size_t i = 0; i < trend->lines.count; i++) {
        const TrendLine *line = &trend->lines.items[i];
        if (player_filter_admits(filter, line->player, lines->count) &&
            !add_line(lines, trend, line, err)) {
            return false;
        }
    }
    lines->is_in_ink = trend->is_sweep && lines->count == 1;
    axis_choose_scale(&lines->x);
    snprintf(chart->x_title, sizeof chart->x_title, "%.*s%s", MAX_NAME_BYTES,
             trend_key_title(trend), lines->x.is_logarithmic ? " (log scale)" : "");

    chart_note_add_matches(&lines->note, "Means and 95% intervals", trend->match_count);
    chart_note_add_shown(&lines->note, lines->count, (int)trend->lines.count);
    if (trend->is_sweep) {
        chart_note_add(&lines->note,
                       "A ring marks the best value. %s did clearly worse on the same seeds.",
                       has_worse_value(trend) ? "Hollow ones" : "None");
    }
    if (trend->is_confounded) {
        chart_note_add(&lines->note, "The settings differ in more than %s.", trend->key);
    }
    line_chart_lay_out(lines, page);
    return true;
}
