#include "render/figures/standings.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/draw/ticks.h"

static const double MAX_NAME_SHARE = 0.34; /* of the page's width */
static const double RATING_PADDING = 0.04; /* of the ratings' range, at each end */
static const double MIN_RATING_REACH = 10;

/* In ems. */
static const double ROW_PADDING = 0.6;
static const double COLUMN_GAP = 0.7;
static const double CELL_WIDTH = 2.4;
static const double NARROW_CELL_WIDTH = 1.9;
static const double MIN_PLOT_BESIDE_MATRIX = 14;
static const double MIN_BAR_WIDTH = 9;
static const double HEADING_HEIGHT = 2.7; /* a title, and the numbers over the matrix */
static const double AXIS_HEIGHT = 2.9;

#define RATING_TITLE "Rating"
#define MATRIX_TITLE "Head to head"

static double row_middle(const StandingsLayout *layout, int row) {
    return (layout->row_tops[row] + layout->row_tops[row + 1]) / 2;
}

Spot standings_layout_spot(const StandingsLayout *layout, int row, double rating) {
    double share = (rating - layout->lowest) / (layout->highest - layout->lowest);
    return (Spot){layout->plot.x + share * layout->plot.width, row_middle(layout, row)};
}

Area standings_layout_cell(const StandingsLayout *layout, int row, int column) {
    double width = layout->matrix.width / layout->count;
    Area cell = {layout->matrix.x + column * width, layout->matrix.y + row * width, width, width};
    if (layout->has_named_rows) {
        cell.y = layout->matrix.y + layout->row_tops[row] - layout->plot.y;
        cell.height = layout->row_tops[row + 1] - layout->row_tops[row];
    }
    return cell;
}

static void paint_title(Canvas *canvas, const char *title, double x, double y) {
    label_paint(canvas, title, (Spot){x, y},
                (LabelStyle){.font = FONT_STRONG, .color = canvas->page->theme->ink});
}

static void paint_rating_axis(const StandingsLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    Area plot = layout->plot;
    double bottom = area_bottom(plot);
    double widest = fmax(label_number_width(page, (int)layout->lowest, FONT_SMALL),
                         label_number_width(page, (int)layout->highest, FONT_SMALL));
    int step =
        ticks_step((layout->highest - layout->lowest) * (widest + 1.2 * page->em) / plot.width);
    LabelStyle style = label_axis_style(page, ALIGN_CENTER);
    for (int tick = ticks_first((int)ceil(layout->lowest), step); tick <= layout->highest;
         tick += step) {
        double x = standings_layout_spot(layout, 0, tick).x;
        canvas_rule_down(canvas, x, plot.y, bottom, tick ? page->theme->rule : style.color);
        canvas_rule_down(canvas, x, bottom, bottom + 0.3 * page->em, style.color);
        label_paint_number(canvas, tick, (Spot){x, bottom + 0.95 * page->em}, style);
    }
    canvas_rule_across(canvas, plot.x, area_right(plot), bottom, style.color);
    label_paint(canvas, "Elo, with 95% interval",
                (Spot){area_center(plot).x, bottom + 2.15 * page->em}, style);
}

static void paint_rating(const StandingsLayout *layout, int row, Canvas *canvas) {
    const Page *page = canvas->page;
    const Standing *standing = &layout->standings->rows[row];
    Spot value = {layout->value_right, row_middle(layout, row)};
    LabelStyle style = {.color = page->theme->ink, .alignment = ALIGN_RIGHT};
    if (isnan(standing->rating.elo)) {
        label_paint(canvas, "\u2013", value, style);
        return;
    }
    label_paint_number(canvas, lround(standing->rating.elo), value, style);

    Color color = page->theme->ink;
    page_chosen_color(page, standing->player, &color);
    Spot low = standings_layout_spot(layout, row, standing->rating.low);
    Spot high = standings_layout_spot(layout, row, standing->rating.high);
    Spot best = standings_layout_spot(layout, row, standing->rating.elo);
    double thickness = page_snap(page, 0.26 * page->em);
    canvas_fill(canvas, (Area){low.x, low.y - thickness / 2, high.x - low.x, thickness},
                color_mix(page->theme->background, color, 0.42));
    cairo_arc(canvas->cr, best.x, best.y, 0.28 * page->em, 0, 2 * M_PI);
    canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}

static void paint_name(const StandingsLayout *layout, int row, double y, Canvas *canvas) {
    const Page *page = canvas->page;
    double number_right = page_margin(page) + layout->number_width;
    label_paint_number(canvas, row + 1, (Spot){number_right, y},
                       label_axis_style(page, ALIGN_RIGHT));
    label_paint(canvas, layout->standings->rows[row].player,
                (Spot){number_right + COLUMN_GAP * page->em, y},
                (LabelStyle){.color = page->theme->ink, .wrap_width = layout->name_width});
}

static void paint_ratings(const StandingsLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    double title_y = page_top(page) + label_line_height(page, FONT_STRONG) / 2;
    paint_title(canvas, RATING_TITLE, layout->plot.x, title_y);
    for (int row = 0; row < layout->count; row += 2) {
        Area stripe = {page_margin(page) / 2, layout->row_tops[row], 0,
                       layout->row_tops[row + 1] - layout->row_tops[row]};
        stripe.width = layout->value_right + page_margin(page) / 2 - stripe.x;
        canvas_fill(canvas, stripe, page->theme->blank);
    }
    paint_rating_axis(layout, canvas);
    for (int row = 0; row < layout->count; row++) {
        paint_name(layout, row, row_middle(layout, row), canvas);
        paint_rating(layout, row, canvas);
    }
}

static void paint_meeting(const StandingsLayout *layout, int row, int column, Canvas *canvas) {
    const Page *page = canvas->page;
    Area cell = page_snap_area(page, standings_layout_cell(layout, row, column));
    cell.width -= page_hairline(page);
    cell.height -= page_hairline(page);
    HeadToHead meeting = standings_head_to_head(layout->standings, row, column);
    double games = (double)meeting.ahead + meeting.level + meeting.behind;
    if (games == 0) {
        Spot center = area_center(cell);
        canvas_rule_across(canvas, center.x - cell.width / 8, center.x + cell.width / 8, center.y,
                           page->theme->muted);
        return;
    }
    double share = (meeting.ahead + meeting.level / 2.0) / games;
    Color color = layout->bar.colors[color_bar_step(share)];
    canvas_fill(canvas, cell, color);
    if (cell.width >= label_number_width(page, 100, FONT_SMALL) + 0.1 * page->em) {
        label_paint_number(canvas, lround(100 * share), area_center(cell),
                           (LabelStyle){FONT_SMALL, color_on(color), .alignment = ALIGN_CENTER});
    }
}

static void paint_matrix(const StandingsLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    Area matrix = layout->matrix;
    double em = page->em;
    paint_title(canvas, MATRIX_TITLE, matrix.x,
                matrix.y - HEADING_HEIGHT * em + label_line_height(page, FONT_STRONG) / 2);
    double spacing = fmax(layout->number_width + 0.3 * em, label_line_height(page, FONT_SMALL));
    int step = ticks_step(spacing * layout->count / matrix.width);
    for (int row = 0; row < layout->count; row++) {
        Spot diagonal = area_center(standings_layout_cell(layout, row, row));
        if ((row + 1) % step == 0) {
            label_paint_number(canvas, row + 1, (Spot){diagonal.x, matrix.y - 0.7 * em},
                               label_axis_style(page, ALIGN_CENTER));
        }
        if (layout->has_named_rows && !layout->is_matrix_beside) {
            paint_name(layout, row, diagonal.y, canvas);
        } else if (!layout->has_named_rows && (row + 1) % step == 0) {
            label_paint_number(canvas, row + 1, (Spot){matrix.x - COLUMN_GAP * em, diagonal.y},
                               label_axis_style(page, ALIGN_RIGHT));
        }
        for (int column = 0; column < layout->count; column++) {
            paint_meeting(layout, row, column, canvas);
        }
    }
    color_bar_paint(&layout->bar, canvas);
}

static void paint(const void *data, Canvas *canvas) {
    const StandingsLayout *layout = data;
    paint_ratings(layout, canvas);
    paint_matrix(layout, canvas);
    label_paint_block(canvas, layout->note, layout->note_corner,
                      label_note_style(canvas->page, page_inner_width(canvas->page)));
}

/* Sets the plot's range, and returns the width of the ratings as numbers. */
static double measure_ratings(StandingsLayout *layout, const Page *page) {
    double lowest = -MIN_RATING_REACH;
    double highest = MIN_RATING_REACH;
    double widest = page->em;
    for (int row = 0; row < layout->count; row++) {
        const Rating *rating = &layout->standings->rows[row].rating;
        if (!isnan(rating->elo)) {
            lowest = fmin(lowest, rating->low);
            highest = fmax(highest, rating->high);
            widest = fmax(widest, label_number_width(page, lround(rating->elo), FONT_BODY));
        }
    }
    layout->lowest = lowest - RATING_PADDING * (highest - lowest);
    layout->highest = highest + RATING_PADDING * (highest - lowest);
    return widest;
}

static void arrange_rows(StandingsLayout *layout, const Page *page, double heading_ems) {
    layout->row_tops[0] = page_snap(page, page_top(page) + heading_ems * page->em);
    for (int row = 0; row < layout->count; row++) {
        const char *name = layout->standings->rows[row].player;
        double height = label_measure(page, name, FONT_BODY, layout->name_width).height;
        layout->row_tops[row + 1] =
            layout->row_tops[row] + page_snap(page, height + ROW_PADDING * page->em);
    }
    layout->plot.y = layout->row_tops[0];
    layout->plot.height = layout->row_tops[layout->count] - layout->plot.y;
}

static void arrange_columns(StandingsLayout *layout, const Page *page) {
    double em = page->em;
    layout->number_width = label_number_width(page, layout->count, FONT_SMALL);
    for (int row = 0; row < layout->count; row++) {
        double width = label_width(page, layout->standings->rows[row].player, FONT_BODY) + 1;
        layout->name_width = fmax(layout->name_width, fmin(width, MAX_NAME_SHARE * page->width));
    }
    double right = page->width - page_margin(page);
    double values = measure_ratings(layout, page) + COLUMN_GAP * em;
    layout->plot.x =
        page_margin(page) + layout->number_width + layout->name_width + 2 * COLUMN_GAP * em;

    double spare = right - layout->plot.x - MIN_PLOT_BESIDE_MATRIX * em - values - 2 * em;
    double wanted = fmax(MIN_BAR_WIDTH * em, layout->count * CELL_WIDTH * em);
    double least = fmax(MIN_BAR_WIDTH * em, layout->count * NARROW_CELL_WIDTH * em);
    layout->is_matrix_beside = spare >= least;
    layout->has_named_rows = right - layout->plot.x >= least;
    if (layout->is_matrix_beside) {
        layout->matrix.width = fmin(wanted, spare);
        layout->matrix.x = right - layout->matrix.width;
        layout->value_right = layout->matrix.x - 1.5 * em;
    } else {
        layout->matrix.x = layout->has_named_rows
                               ? layout->plot.x
                               : page_margin(page) + layout->number_width + COLUMN_GAP * em;
        layout->matrix.width = fmin(wanted, right - layout->matrix.x);
        layout->value_right = right;
    }
    layout->plot.width = layout->value_right - values - layout->plot.x;
}

static void spell_note(StandingsLayout *layout) {
    const Standings *standings = layout->standings;
    char matches[NUMBER_TEXT_SIZE];
    char shown[2 * NUMBER_TEXT_SIZE] = "";
    label_spell_number(standings->match_count, matches);
    if (layout->count < standings->count) {
        snprintf(shown, sizeof shown, " The first %d of %d players.", layout->count,
                 standings->count);
    }
    snprintf(layout->note, sizeof layout->note, "In order of mean rank over %s match%s.%s%s",
             matches, standings->match_count == 1 ? "" : "es", shown,
             standings->pool_count > 1
                 ? " Some groups of players never met, so their ratings cannot be compared."
                 : "");
}

void standings_layout_init(StandingsLayout *layout, const Page *page, const Standings *standings,
                           int most_rows) {
    double em = page->em;
    *layout =
        (StandingsLayout){.standings = standings, .count = min_int(standings->count, most_rows)};
    arrange_columns(layout, page);
    arrange_rows(layout, page, layout->is_matrix_beside ? HEADING_HEIGHT : HEADING_HEIGHT - 1);
    double axis_bottom = area_bottom(layout->plot) + AXIS_HEIGHT * em;
    layout->matrix.y =
        layout->is_matrix_beside ? layout->plot.y : axis_bottom + (HEADING_HEIGHT + 0.6) * em;
    layout->matrix.height = layout->has_named_rows ? layout->plot.height : layout->matrix.width;

    layout->bar = (ColorBar){.low = "0",
                             .high = "100%",
                             .caption = "row ahead of column",
                             .corner = {layout->matrix.x, area_bottom(layout->matrix) + 0.5 * em},
                             .width = layout->matrix.width};
    const Theme *theme = page->theme;
    color_bar_blend(&layout->bar, theme_palette(theme, 1), theme->blank, theme_palette(theme, 0));
    spell_note(layout);
    layout->note_corner = (Spot){
        page_margin(page), fmax(axis_bottom, color_bar_bottom(&layout->bar, page)) + 0.3 * em};
    double bottom = label_block_bottom(page, layout->note, layout->note_corner,
                                       label_note_style(page, page_inner_width(page)));
    layout->figure = (Figure){page, bottom, paint, layout};
}
