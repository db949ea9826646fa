#include "render/chart/cell_grid.h"

#include <math.h>
#include <stdio.h>

static const Color PALEST = 0xfff7d6;
static const Color MIDDLE = 0x7cc0c4;
static const Color DARKEST = 0x0d2a5c;

/* Black is hard to read on a shade that contrasts with white even this much, so such a shade is
 * darkened until white reads well. */
static const double MAX_CONTRAST_UNDER_BLACK = 3.0;
static const double MIN_CONTRAST_UNDER_WHITE = 4.5;

/* In ems. */
static const double CELL_PADDING = 0.25;
static const double EASY_CELL_WIDTH = 2.6;
static const double MAX_LEVEL_HEADING = 5; /* for which the cells are widened */
static const double MIN_EASY_WIDTH = 11;
static const double HEADING_GAP = 0.3;
static const double MAX_UPRIGHT_LINE = 9;
static const double BAR_GAP = 0.5;

static void spell_interval(GridCell cell, char text[NUMBER_TEXT_SIZE]) {
    snprintf(text, NUMBER_TEXT_SIZE, "%d\u2013%d", cell.low, cell.high);
}

/* The two ends of an interval are not both the greatest value, unless it is left unsaid. */
static double interval_width(const CellGrid *grid, const Page *page) {
    char text[NUMBER_TEXT_SIZE];
    spell_interval((GridCell){.low = grid->max_value - 1, .high = grid->max_value}, text);
    return label_width(page, text, FONT_SMALL);
}

static Extent largest_heading(const CellGrid *grid, const Page *page, double wrap_width) {
    Extent largest = {0};
    for (int column = 0; column < grid->columns; column++) {
        Extent extent = label_measure(page, grid->headings[column], FONT_SMALL, wrap_width);
        largest = (Extent){fmax(largest.width, extent.width), fmax(largest.height, extent.height)};
    }
    return largest;
}

double cell_grid_easy_width(const CellGrid *grid, const Page *page) {
    double em = page->em;
    double cell =
        fmax(EASY_CELL_WIDTH * em, grid->wants_intervals ? interval_width(grid, page) : 0);
    double heading = largest_heading(grid, page, NO_WRAP).width;
    cell = fmax(cell, heading <= MAX_LEVEL_HEADING * em ? heading : 0) + 3 * CELL_PADDING * em;
    return fmax(MIN_EASY_WIDTH * em, grid->columns * cell);
}

/* Level if they fit so; else upright, on as many lines as a column holds. */
static void arrange_headings(CellGrid *grid, const Page *page, double cell_width) {
    Extent largest = largest_heading(grid, page, NO_WRAP);
    grid->heading_wrap = NO_WRAP;
    grid->heading_height = largest.height;
    grid->are_headings_upright = largest.width + CELL_PADDING * page->em > cell_width;
    grid->has_headings = !grid->are_headings_upright;
    for (int lengths = 1; !grid->has_headings && lengths <= 3; lengths++) {
        grid->heading_wrap = lengths * MAX_UPRIGHT_LINE * page->em;
        largest = largest_heading(grid, page, grid->heading_wrap);
        grid->has_headings = largest.height <= cell_width;
        grid->heading_height = grid->has_headings ? largest.width : 0;
    }
}

static double header_height(const CellGrid *grid, const Page *page) {
    return label_measure(page, grid->title, FONT_STRONG, grid->area.width).height +
           grid->heading_height + 2 * HEADING_GAP * page->em;
}

double cell_grid_set_width(CellGrid *grid, const Page *page, double left, double width) {
    grid->area.x = left;
    grid->area.width = width;
    double room = width / grid->columns - CELL_PADDING * page->em;
    grid->has_values = label_number_width(page, grid->max_value, FONT_SMALL) <=
                       width / grid->columns - page_hairline(page);
    grid->has_intervals = grid->wants_intervals && interval_width(grid, page) <= room;
    arrange_headings(grid, page, width / grid->columns);
    return header_height(grid, page);
}

double cell_grid_row_height(const CellGrid *grid, const Page *page) {
    return grid->has_intervals ? label_line_height(page, FONT_STRONG) +
                                     label_line_height(page, FONT_SMALL) + CELL_PADDING * page->em
                               : 0;
}

static bool has_bar(const CellGrid *grid, const Page *page) {
    return grid->bar.caption && !page->is_legend_hidden;
}

double cell_grid_set_top(CellGrid *grid, const NameRows *rows, const Page *page, double top) {
    grid->area.y = top;
    grid->area.height = name_rows_height(rows);
    color_bar_blend(&grid->bar, PALEST, MIDDLE, DARKEST);
    grid->bar.corner = (Spot){grid->area.x, area_bottom(grid->area) + BAR_GAP * page->em};
    grid->bar.width = grid->area.width;
    return has_bar(grid, page) ? color_bar_bottom(&grid->bar, page) : area_bottom(grid->area);
}

Area cell_grid_cell(const CellGrid *grid, const NameRows *rows, int row, int column) {
    Area cell = name_rows_slice(rows, grid->area, row);
    cell.width /= grid->columns;
    cell.x += column * cell.width;
    return cell;
}

static void paint_cell(const CellGrid *grid, GridCell cell, Area area, Canvas *canvas) {
    const Page *page = canvas->page;
    area = page_snap_area(page, area);
    area.width -= page_hairline(page);
    area.height -= page_hairline(page);
    Spot center = area_center(area);
    if (isnan(cell.shade)) {
        canvas_rule_across(canvas, center.x - area.width / 8, center.x + area.width / 8, center.y,
                           page->theme->muted);
        return;
    }
    Color shade = grid->bar.colors[color_bar_step(cell.shade)];
    bool is_dark = color_contrast(shade, COLOR_WHITE) > MAX_CONTRAST_UNDER_BLACK;
    canvas_fill(canvas, area,
                is_dark ? color_against(shade, COLOR_WHITE, MIN_CONTRAST_UNDER_WHITE) : shade);
    LabelStyle style = {FONT_SMALL, is_dark ? COLOR_WHITE : COLOR_BLACK, .alignment = ALIGN_CENTER};
    if (grid->has_intervals && cell.low < cell.high) {
        char text[NUMBER_TEXT_SIZE];
        spell_interval(cell, text);
        label_paint(canvas, text,
                    (Spot){center.x, center.y + label_line_height(page, FONT_STRONG) / 2}, style);
        center.y -= label_line_height(page, FONT_SMALL) / 2;
    }
    style.font = grid->has_intervals ? FONT_STRONG : FONT_SMALL;
    if (grid->has_values) {
        label_paint_number(canvas, cell.value, center, style);
    }
}

static void paint_heading(const CellGrid *grid, int column, Canvas *canvas) {
    const Page *page = canvas->page;
    Spot at = {grid->area.x + (column + 0.5) * grid->area.width / grid->columns,
               grid->area.y - HEADING_GAP * page->em};
    LabelStyle style = {.font = FONT_SMALL,
                        .color = page->theme->ink,
                        .alignment = grid->are_headings_upright ? ALIGN_LEFT : ALIGN_CENTER,
                        .wrap_width = grid->heading_wrap,
                        .is_upright = grid->are_headings_upright};
    at.y -= grid->are_headings_upright ? 0 : grid->heading_height / 2;
    label_paint(canvas, grid->headings[column], at, style);
}

void cell_grid_paint(const CellGrid *grid, const NameRows *rows, Canvas *canvas) {
    const Page *page = canvas->page;
    label_paint_block(canvas, grid->title,
                      (Spot){grid->area.x, grid->area.y - header_height(grid, page)},
                      (LabelStyle){FONT_STRONG, page->theme->ink, .wrap_width = grid->area.width});
    for (int column = 0; column < grid->columns; column++) {
        if (grid->has_headings) {
            paint_heading(grid, column, canvas);
        }
        for (int row = 0; row < rows->count; row++) {
            paint_cell(grid, grid->cell_at(grid, rows->names[row], column),
                       cell_grid_cell(grid, rows, row, column), canvas);
        }
    }
    if (has_bar(grid, page)) {
        color_bar_paint(&grid->bar, canvas);
    }
}
