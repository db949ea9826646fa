#include "render/figures/heatmap.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "common/text.h"
#include "render/board/mosaic.h"
#include "render/draw/ticks.h"

/* The scale of visits covers this share of the visited cells, so that a few do not set it. */
static const double SCALE_COVERAGE = 0.98;

/* Pairs go side by side once the figure would be taller than this many times its width. */
static const double MAX_USUAL_ASPECT = 1.3;

/* In ems. */
static const double MAP_GAP = 0.7;
static const double PAIR_GAP = 1.3;
static const double ROW_GAP = 0.6;
static const double TITLE_GAP = 0.3;
static const double MIN_SIDE = 3.5;
static const double MIN_USUAL_SIDE = 5;

enum { HUNDREDTHS = 100 };

static const char *const long_titles[HEAT_MEASURE_COUNT] = {"Where it went", "Where it scored"};
static const char *const short_titles[HEAT_MEASURE_COUNT] = {"Went", "Scored"};

/* For several players, whose maps can be compared only if they are in the same colours. */
static const Color shared_hues[HEAT_MEASURE_COUNT] = {0x1f8a9c, 0xd2601a};

static double value_at(const PlayerHeat *player, HeatMeasure measure, int cell) {
    double sum = measure == HEAT_VISITS ? (double)player->visits[cell] : player->fills[cell];
    return player->games ? sum / (double)player->games : 0;
}

static void paint_cells(const HeatmapLayout *layout, int player, HeatMeasure measure,
                        Canvas *canvas) {
    const HeatScale *scale = &layout->scales[measure];
    const BoardGrid *grid = &layout->pairs[player].grids[measure];
    int size = layout->heat->size;
    uint8_t *steps = malloc((size_t)size * (size_t)size);
    if (!steps) {
        canvas->is_out_of_memory = true;
        return;
    }
    for (int cell = 0; cell < size * size; cell++) {
        double value = value_at(&layout->heat->players[player], measure, cell);
        int step = color_bar_step(value / scale->max);
        steps[cell] = (uint8_t)(step == 0 && value > 0 ? 1 : step);
    }
    Mosaic mosaic = {.values = steps, .stride = size};
    for (int step = 0; step < COLOR_BAR_STEPS; step++) {
        mosaic.colors[step] = scale->bar.colors[step];
    }
    canvas_fill(canvas, grid->area, mosaic.colors[0]);
    mosaic_paint(&mosaic, grid, canvas);
    free(steps);
}

/* Paints the player's name and note unless the canvas is NULL. Returns the y beneath them. */
static double heading(const HeatmapLayout *layout, int player, Canvas *canvas) {
    const Page *page = layout->figure.page;
    const HeatPair *pair = &layout->pairs[player];
    const char *texts[] = {layout->heat->players[player].name, pair->note};
    LabelStyle styles[] = {{FONT_STRONG, pair->name_color, .wrap_width = layout->pair_width},
                           label_note_style(page, layout->pair_width)};
    Spot at = pair->corner;
    for (int i = 0; i < COUNT_OF(texts) && texts[i][0]; i++) {
        at.y = canvas ? label_paint_block(canvas, texts[i], at, styles[i])
                      : label_block_bottom(page, texts[i], at, styles[i]);
    }
    return at.y;
}

static void paint_pair(const HeatmapLayout *layout, int player, Canvas *canvas) {
    const Page *page = canvas->page;
    heading(layout, player, canvas);
    for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT; measure++) {
        const BoardGrid *grid = &layout->pairs[player].grids[measure];
        if (player < layout->columns) {
            double rise = TITLE_GAP * page->em + label_line_height(page, FONT_BODY) / 2;
            label_paint(canvas, layout->titles[measure], (Spot){grid->area.x, grid->area.y - rise},
                        (LabelStyle){.color = page->theme->ink});
        }
        paint_cells(layout, player, measure, canvas);
        board_grid_paint_frame(grid, canvas);
        if (player + layout->columns >= layout->heat->player_count) {
            board_grid_paint_x_axis(grid, canvas);
        }
    }
    if (player % layout->columns == 0) {
        board_grid_paint_y_axis(&layout->pairs[player].grids[0], canvas);
    }
}

static LabelStyle note_style(const HeatmapLayout *layout) {
    const Page *page = layout->figure.page;
    return label_note_style(page, page->width - page_margin(page) - layout->note_corner.x);
}

static void paint(const void *data, Canvas *canvas) {
    const HeatmapLayout *layout = data;
    for (int i = 0; i < layout->heat->player_count; i++) {
        paint_pair(layout, i, canvas);
    }
    for (int i = 0; i < HEAT_MEASURE_COUNT && !canvas->page->is_legend_hidden; i++) {
        color_bar_paint(&layout->scales[i].bar, canvas);
    }
    if (layout->note[0]) {
        label_paint_block(canvas, layout->note, layout->note_corner, note_style(layout));
    }
}

/* Counts the cells of all players whose value a game is over the limit. */
static int count_above(const Heat *heat, HeatMeasure measure, double limit) {
    int count = 0;
    for (int i = 0; i < heat->player_count; i++) {
        for (int cell = 0; cell < heat->size * heat->size; cell++) {
            count += value_at(&heat->players[i], measure, cell) > limit;
        }
    }
    return count;
}

static double choose_max_visits(const Heat *heat) {
    double allowed = (1 - SCALE_COVERAGE) * count_above(heat, HEAT_VISITS, 0);
    int hundredths = 1;
    while (count_above(heat, HEAT_VISITS, (double)hundredths / HUNDREDTHS) > allowed &&
           ticks_step(hundredths + 1) > hundredths) {
        hundredths = ticks_step(hundredths + 1);
    }
    return (double)hundredths / HUNDREDTHS;
}

/* The least tenth that covers every cell. */
static double choose_max_fills(const Heat *heat) {
    const int whole = 10;
    int tenths = count_above(heat, HEAT_FILLS, 0) > 0 ? 1 : whole;
    while (tenths < whole && count_above(heat, HEAT_FILLS, (double)tenths / whole) > 0) {
        tenths++;
    }
    return (double)tenths / whole;
}

static void make_scales(HeatmapLayout *layout, const Color hues[HEAT_MEASURE_COUNT]) {
    const Theme *theme = layout->figure.page->theme;
    HeatScale *visits = &layout->scales[HEAT_VISITS];
    HeatScale *fills = &layout->scales[HEAT_FILLS];
    *visits =
        (HeatScale){{.low = "0", .caption = "visits per game"}, choose_max_visits(layout->heat)};
    *fills = (HeatScale){{.low = "0", .caption = "share of games"}, choose_max_fills(layout->heat)};
    snprintf(visits->bar.high, NUMBER_TEXT_SIZE, "%g+", visits->max);
    snprintf(fills->bar.high, NUMBER_TEXT_SIZE, "%.0f%%", HUNDREDTHS * fills->max);
    for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT; measure++) {
        ColorBar *bar = &layout->scales[measure].bar;
        Color hue = hues[measure];
        color_bar_blend(bar, color_mix(theme->blank, hue, 0.1), color_mix(theme->blank, hue, 0.8),
                        color_mix(hue, theme->ink, 0.65));
        /* A step apart from the rest, so that a rare visit still shows. */
        bar->colors[0] = theme->blank;
    }
}

static void choose_colors(HeatmapLayout *layout) {
    const Heat *heat = layout->heat;
    const char *names[MAX_HEAT_PLAYERS] = {0};
    SeatStyle styles[MAX_HEAT_PLAYERS];
    for (int i = 0; i < heat->player_count; i++) {
        names[i] = heat->players[i].name;
    }
    page_player_styles(layout->figure.page, names, heat->player_count, styles);
    for (int i = 0; i < heat->player_count; i++) {
        layout->pairs[i].name_color = styles[i].text;
    }
    make_scales(layout,
                heat->player_count == 1 ? (Color[]){styles->color, styles->color} : shared_hues);
}

/* What is true of every player is said once, beneath the maps. */
static void spell_notes(HeatmapLayout *layout) {
    const Heat *heat = layout->heat;
    bool are_games_equal = true;
    for (int i = 0; i < heat->player_count; i++) {
        char games[NUMBER_TEXT_SIZE];
        label_spell_number(heat->players[i].games, games);
        snprintf(layout->pairs[i].note, sizeof layout->pairs[i].note, "%s game%s", games,
                 plural(heat->players[i].games));
        are_games_equal &= heat->players[i].games == heat->players->games;
    }
    int length = 0;
    if (are_games_equal) {
        length = snprintf(layout->note, sizeof layout->note, "%s%s", layout->pairs->note,
                          heat->player_count > 1 ? " each" : "");
        for (int i = 0; i < heat->player_count; i++) {
            layout->pairs[i].note[0] = '\0';
        }
    }
    if (heat->smallest_size < heat->size) {
        snprintf(layout->note + length, sizeof layout->note - (size_t)length,
                 "%s of size %d to %d, drawn as %d", length ? "; boards" : "Boards",
                 heat->smallest_size, heat->size, heat->size);
    }
}

static Extent axes_room(const HeatmapLayout *layout) {
    return board_grid_axes_room(layout->figure.page, box_whole_board(layout->heat->size));
}

static double row_width(const HeatmapLayout *layout) {
    return page_inner_width(layout->figure.page) - axes_room(layout).width;
}

static double max_side(const HeatmapLayout *layout, int columns) {
    double em = layout->figure.page->em;
    return ((row_width(layout) + PAIR_GAP * em) / columns - (PAIR_GAP + MAP_GAP) * em) / 2;
}

/* Places the pairs from `first`, and returns the y beneath their maps. */
static double arrange_row(HeatmapLayout *layout, int first, Spot corner) {
    const Page *page = layout->figure.page;
    int end = min_int(first + layout->columns, layout->heat->player_count);
    double top = corner.y;
    for (int i = first; i < end; i++) {
        layout->pairs[i].corner =
            (Spot){corner.x + (i - first) * (layout->pair_width + PAIR_GAP * page->em), corner.y};
        top = fmax(top, heading(layout, i, NULL));
    }
    top += TITLE_GAP * page->em + (first == 0 ? label_line_height(page, FONT_BODY) + 1 : 0);
    /* In one column, each map stays above its scale. */
    double pitch = (layout->columns == 1 ? max_side(layout, 1) : layout->side) + MAP_GAP * page->em;
    BoardGrid grid = board_grid_fit(page, box_whole_board(layout->heat->size), layout->side);
    for (int i = first; i < end; i++) {
        for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT; measure++) {
            double left = layout->pairs[i].corner.x + measure * pitch;
            board_grid_move(&grid, (Spot){left, top});
            layout->pairs[i].grids[measure] = grid;
        }
    }
    return area_bottom(grid.area);
}

static double arrange_scales(HeatmapLayout *layout, Spot corner) {
    const Page *page = layout->figure.page;
    double gap = (layout->columns == 1 ? MAP_GAP : PAIR_GAP) * page->em;
    double width = (row_width(layout) - gap) / 2;
    double bottom = corner.y;
    for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT && !page->is_legend_hidden;
         measure++) {
        ColorBar *bar = &layout->scales[measure].bar;
        bar->corner = (Spot){corner.x + measure * (width + gap), corner.y + ROW_GAP * page->em};
        bar->width = width;
        bottom = fmax(bottom, color_bar_bottom(bar, page));
    }
    return bottom;
}

static double arrange(void *data, double side) {
    HeatmapLayout *layout = data;
    const Page *page = layout->figure.page;
    layout->side = side;
    layout->pair_width = 2 * max_side(layout, layout->columns) + MAP_GAP * page->em;
    layout->titles =
        label_width(page, long_titles[HEAT_FILLS], FONT_BODY) <= side ? long_titles : short_titles;
    Spot at = {page_margin(page) + axes_room(layout).width, page_top(page)};
    for (int first = 0; first < layout->heat->player_count; first += layout->columns) {
        at.y += first > 0 ? ROW_GAP * page->em : 0;
        at.y = arrange_row(layout, first, at);
    }
    at.y += axes_room(layout).height;
    at.y = arrange_scales(layout, at);
    layout->note_corner = (Spot){at.x, at.y + TITLE_GAP * page->em};
    return layout->note[0]
               ? label_block_bottom(page, layout->note, layout->note_corner, note_style(layout))
               : at.y;
}

static void arrange_columns(HeatmapLayout *layout, int columns) {
    const Page *page = layout->figure.page;
    double widest = max_side(layout, columns);
    SizeRange sides = {fmin(widest, MIN_SIDE * page->em), widest, widest};
    layout->columns = columns;
    layout->figure.bottom = page_fit_height(page, arrange, layout, sides);
}

/* Those that give the largest maps within the height, or failing that the most. */
static int choose_columns(HeatmapLayout *layout) {
    const Page *page = layout->figure.page;
    double least = (page->height > 0 ? MIN_SIDE : MIN_USUAL_SIDE) * page->em;
    int best = 1;
    double largest = 0;
    for (int columns = 1;
         columns <= layout->heat->player_count && max_side(layout, columns) >= least; columns++) {
        arrange_columns(layout, columns);
        bool fits = page->height > 0 ? figure_fits(&layout->figure)
                                     : layout->figure.bottom <= MAX_USUAL_ASPECT * page->width;
        if (largest == 0 || (fits && layout->side > largest)) {
            best = columns;
            largest = fits ? layout->side : 0;
        }
    }
    return best;
}

void heatmap_layout_init(HeatmapLayout *layout, const Page *page, const Heat *heat) {
    *layout = (HeatmapLayout){.figure = {page, 0, paint, layout}, .heat = heat};
    choose_colors(layout);
    spell_notes(layout);
    arrange_columns(layout, choose_columns(layout));
}
