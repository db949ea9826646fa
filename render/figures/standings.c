#include "render/figures/standings.h"

#include "common/number.h"
#include "render/figures/head_to_head.h"

/* Ratings compare only within a pool, so each pool stays together. The unrated come last. */
static int compare_ratings(const void *left, const void *right) {
    const Standing *a = *(const Standing *const *)left;
    const Standing *b = *(const Standing *const *)right;
    int order = COMPARE((unsigned)a->rating.pool - 1, (unsigned)b->rating.pool - 1);
    order = order ? order : COMPARE(b->rating.elo, a->rating.elo);
    return order ? order : COMPARE(a, b);
}

static void add_rating(RowChart *chart, const Standing *standing) {
    int row = chart->rows.count++;
    chart->rows.names[row] = standing->player;
    Rating rating = standing->rating;
    char text[NUMBER_TEXT_SIZE];
    label_spell_number(isnan(rating.elo) ? 0 : lround(rating.elo), text);
    interval_panel_set(&chart->panels[0], row, (Estimate){rating.elo, rating.low, rating.high},
                       "%s", text);
}

bool standings_chart(RowChart *chart, const Page *page, const Standings *standings,
                     const PlayerFilter *filter, Error *err) {
    const Standing **order = calloc((size_t)standings->count, sizeof(const Standing *));
    if (!order) {
        return FAIL_MEMORY(err);
    }
    for (int i = 0; i < standings->count; i++) {
        order[i] = &standings->rows[i];
    }
    qsort(order, (size_t)standings->count, sizeof(const Standing *), compare_ratings);
    bool has_intervals = standings->count <= MAX_PLAYERS_WITH_INTERVALS;
    ChartAxis *axis =
        &row_chart_add_panel(chart, "Rating", has_intervals ? "Elo, with 95% interval" : "Elo")
             ->axis;
    axis->baseline = 0;
    axis->min_step = 1;
    axis_include(axis, 0);
    for (int i = 0; i < standings->count; i++) {
        if (player_filter_admits(filter, order[i]->player, chart->rows.count)) {
            add_rating(chart, order[i]);
        }
    }
    free(order);

    head_to_head_add_grid(chart, standings);
    row_chart_set_page(chart, page);
    chart_note_add_matches(&chart->note, "In order of rating", standings->match_count);
    chart_note_add_shown(&chart->note, chart->rows.count, standings->count);
    head_to_head_explain_grid(chart);
    if (standings->pool_count > 1) {
        chart_note_add(&chart->note,
                       "Some groups of players never met, so their ratings cannot be compared.");
    }
    row_chart_lay_out(chart);
    return true;
}
