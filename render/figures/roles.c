#include "render/figures/roles.h"

#include "analyze/results/role_estimates.h"

/* The least that a panel spans, so that a trace of a behaviour does not fill it. */
static const double MIN_SHARE_SPAN = 0.1;
static const double MIN_ROUNDS_SPAN = 2;

typedef struct {
    RowChart *chart;
    const PlayerFilter *filter;
} Drawing;

static void add_player(void *context, const PlayerRoles *player) {
    const Drawing *drawing = context;
    RowChart *chart = drawing->chart;
    if (!player_filter_admits(drawing->filter, player->player, chart->rows.count)) {
        return;
    }
    int row = chart->rows.count++;
    chart->rows.names[row] = player->player;
    for (RoleMeasure measure = 0; measure < ROLE_MEASURE_REACTION; measure++) {
        Estimate share = role_estimate(player, measure);
        double percent = 100 * share.mean;
        interval_panel_set(&chart->panels[measure], row, share, "%s%.0f",
                           percent > 0 && percent < 1 ? "<" : "",
                           percent > 0 ? fmax(1, percent) : 0);
    }
    Estimate reaction = role_estimate(player, ROLE_MEASURE_REACTION);
    interval_panel_set(&chart->panels[ROLE_MEASURE_REACTION], row, reaction, "%.1f", reaction.mean);
}

bool roles_chart(RowChart *chart, const Page *page, const RoleTally *tally, int64_t match_count,
                 const PlayerFilter *filter, Error *err) {
    static const char *const titles[] = {"Chasing", "Stopping", "Evading", "Prowling", "Reaction"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        IntervalPanel *panel =
            row_chart_add_panel(chart, titles[i], i == ROLE_MEASURE_REACTION ? "Rounds" : NULL);
        panel->has_bars = true;
        panel->axis.is_percent = i != ROLE_MEASURE_REACTION;
        axis_include(&panel->axis, 0);
        axis_include(&panel->axis, i == ROLE_MEASURE_REACTION ? MIN_ROUNDS_SPAN : MIN_SHARE_SPAN);
    }
    if (!role_tally_visit(tally, add_player, &(Drawing){chart, filter}, err)) {
        return false;
    }
    row_chart_set_page(chart, page);
    chart_note_add_matches(&chart->note, "Shares of the robots' time, with 95% intervals,",
                           match_count);
    chart_note_add(&chart->note, "Stopping counts only when chased, and chasing includes prowling. "
                                 "Reaction is the time from being reached to stopping or evading.");
    chart_note_add_shown(&chart->note, chart->rows.count, (int)tally->players.count);
    row_chart_lay_out(chart);
    return true;
}
