#include "render/figures/mean_scores.h"

#include "analyze/results/measure.h"
#include "common/number.h"
#include "render/draw/ticks.h"

/* More would not show, and would only swell a vector file. */
enum { MAX_POINTS = 400, MIN_ROUNDS = 10 };

/* The chart ends with its axis, at a round number. */
static RoundSpan usual_rounds(const ScoreCurves *curves) {
    int settled = max_int(MIN_ROUNDS, score_curves_settled_round(curves));
    int step = ticks_step(settled / 6.0);
    return (RoundSpan){.last = min_int(curves->last_round, ticks_first(settled, step))};
}

static bool add_curve(LineChart *chart, const ScoreCurve *curve, RoundSpan rounds, Error *err) {
    chart->lines[chart->count++].name = curve->player;
    int span = rounds.last - rounds.first;
    int steps = clamp_int(span, 1, MAX_POINTS);
    bool ok = true;
    for (int i = 0; ok && i <= steps; i++) {
        int round = rounds.first + (int)((int64_t)span * i / steps);
        ok = line_chart_add_point(
            chart, (ChartPoint){round, score_curve_at(curve, round), POINT_PLAIN}, err);
    }
    return ok;
}

bool mean_scores_chart(LineChart *chart, const Page *page, const ScoreCurves *curves,
                       RoundSpan rounds, const PlayerFilter *filter, Error *err) {
    bool is_usual = rounds.first == NO_ROUND;
    rounds = is_usual ? usual_rounds(curves) : rounds;
    chart->kind = LINES_CURVES;
    chart->x = axis_make("Round");
    chart->x.min_step = 1;
    chart->x.ends_with_values = true;
    chart->y = axis_make(measure_title(MEASURE_SCORE));
    axis_include(&chart->y, 0);
    for (size_t i = 0; i < curves->curves.count; i++) {
        const ScoreCurve *curve = &curves->curves.items[i];
        if (player_filter_admits(filter, curve->player, chart->count) &&
            !add_curve(chart, curve, rounds, err)) {
            return false;
        }
    }
    chart_note_add_matches(&chart->note, "Means and 95% intervals", curves->match_count);
    chart_note_add_shown(&chart->note, chart->count, (int)curves->curves.count);
    if (is_usual && rounds.last < curves->last_round) {
        char last[NUMBER_TEXT_SIZE];
        label_spell_number(curves->last_round, last);
        chart_note_add(&chart->note, "Little changes in the later rounds, up to %s.", last);
    }
    line_chart_lay_out(chart, page);
    return true;
}
