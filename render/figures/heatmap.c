#include "render/figures/heatmap.h"

#include <math.h>
#include <stdio.h>

#include "common/text.h"
#include "render/board/mosaic.h"
#include "render/draw/ticks.h"

/* The scale of visits covers this share of the visited cells, so that a few do not set it. */
static const double SCALE_COVERAGE = 0.98;

/* In ems. */
static const double PANEL_GAP = 1.2;
static const double PAIR_GAP = 1.3;
static const double TITLE_GAP = 0.35;
static const double MIN_WIDTH_FOR_TWO_PAIRS = 48;

enum { MAX_PLAYERS_IN_ONE_COLUMN = 2, HUNDREDTHS = 100 };

static const char *const titles[HEAT_MEASURE_COUNT] = {"Where it went", "Where it scored"};

static double value_at(const PlayerHeat *player, HeatMeasure measure, int cell) {
    double sum = measure == HEAT_VISITS ? (double)player->visits[cell] : player->fills[cell];
    return player->games ? sum / (double)player->games : 0;
}

static void paint_cells(const HeatPair *pair, HeatMeasure measure, int size, Canvas *canvas) {
    const HeatPanel *panel = &pair->panels[measure];
    uint8_t *steps = malloc((size_t)size * (size_t)size);
    if (!steps) {
        canvas->is_out_of_memory = true;
        return;
    }
    for (int cell = 0; cell < size * size; cell++) {
        double value = value_at(pair->player, measure, cell);
        int step = color_bar_step(value / panel->most);
        steps[cell] = (uint8_t)(step == 0 && value > 0 ? 1 : step);
    }
    Mosaic mosaic = {.values = steps, .stride = size};
    for (int step = 0; step < COLOR_BAR_STEPS; step++) {
        mosaic.colors[step] = panel->bar.colors[step];
    }
    canvas_fill(canvas, panel->grid.area, mosaic.colors[0]);
    mosaic_paint(&mosaic, &panel->grid, canvas);
    free(steps);
}

static LabelStyle name_style(const HeatmapLayout *layout, const Page *page) {
    return (LabelStyle){FONT_STRONG, page->theme->ink, .wrap_width = layout->pair_width};
}

static LabelStyle title_style(const HeatmapLayout *layout, const Page *page) {
    return (LabelStyle){FONT_BODY, page->theme->ink, .wrap_width = layout->panel_width};
}

static void paint_pair(const HeatmapLayout *layout, const HeatPair *pair, Canvas *canvas) {
    const Page *page = canvas->page;
    Spot at = pair->corner;
    at.y = label_paint_block(canvas, pair->player->name, at, name_style(layout, page));
    at.y = label_paint_block(canvas, pair->note, at, label_note_style(page, layout->pair_width));
    for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT; measure++) {
        const HeatPanel *panel = &pair->panels[measure];
        label_paint_block(canvas, titles[measure],
                          (Spot){panel->grid.area.x, at.y + TITLE_GAP * page->em},
                          title_style(layout, page));
        paint_cells(pair, measure, layout->heat->size, canvas);
        board_grid_paint_frame(&panel->grid, canvas);
        board_grid_paint_x_axis(&panel->grid, canvas);
        color_bar_paint(&panel->bar, canvas);
    }
    board_grid_paint_y_axis(&pair->panels[0].grid, canvas);
}

static void paint(const void *data, Canvas *canvas) {
    const HeatmapLayout *layout = data;
    for (int i = 0; i < layout->heat->player_count; i++) {
        paint_pair(layout, &layout->pairs[i], canvas);
    }
}

/* Counts the cells of all players that were visited more than this often a game. */
static int count_above(const Heat *heat, double visits) {
    int count = 0;
    for (int i = 0; i < heat->player_count; i++) {
        for (int cell = 0; cell < heat->size * heat->size; cell++) {
            count += value_at(&heat->players[i], HEAT_VISITS, cell) > visits;
        }
    }
    return count;
}

/* One round number for all players, so that their maps can be compared. */
static double choose_most_visits(const Heat *heat) {
    double allowed = (1 - SCALE_COVERAGE) * count_above(heat, 0);
    int hundredths = 1;
    while (count_above(heat, (double)hundredths / HUNDREDTHS) > allowed &&
           ticks_step(hundredths + 1) > hundredths) {
        hundredths = ticks_step(hundredths + 1);
    }
    return (double)hundredths / HUNDREDTHS;
}

static double choose_most_fills(const Heat *heat) {
    double most = 0;
    for (int i = 0; i < heat->player_count; i++) {
        for (int cell = 0; cell < heat->size * heat->size; cell++) {
            most = fmax(most, value_at(&heat->players[i], HEAT_FILLS, cell));
        }
    }
    const int tenths = 10;
    return most > 0 ? ceil(most * tenths) / tenths : 1;
}

/* In the figure of one match, a player has its seat's colour. */
static Color player_color(const Page *page, const Heat *heat, int index) {
    const PlayerHeat *player = &heat->players[index];
    if (heat->match_count == 1 && player->first_seat < heat->first_match.settings.seats) {
        SeatStyle styles[MAX_SEATS];
        page_seat_styles(page, &heat->first_match, styles);
        return styles[player->first_seat].color;
    }
    Color color = theme_palette(page->theme, index);
    page_chosen_color(page, player->name, &color);
    return color;
}

static void make_scales(HeatPair *pair, const Theme *theme, Color color,
                        const double most[HEAT_MEASURE_COUNT]) {
    pair->panels[HEAT_VISITS] =
        (HeatPanel){.most = most[HEAT_VISITS], .bar = {.low = "0", .caption = "visits per game"}};
    snprintf(pair->panels[HEAT_VISITS].bar.high, NUMBER_TEXT_SIZE, "%g+", most[HEAT_VISITS]);
    pair->panels[HEAT_FILLS] =
        (HeatPanel){.most = most[HEAT_FILLS], .bar = {.low = "0", .caption = "share of games"}};
    snprintf(pair->panels[HEAT_FILLS].bar.high, NUMBER_TEXT_SIZE, "%.0f%%",
             HUNDREDTHS * most[HEAT_FILLS]);
    Color pale = color_mix(theme->blank, color, 0.5);
    Color faint = color_mix(theme->blank, color, 0.1);
    color_bar_blend(&pair->panels[HEAT_VISITS].bar, faint, color_mix(pale, color, 0.7),
                    color_mix(color, theme->ink, 0.7));
    /* A step apart from the rest, so that a rare visit still shows. */
    pair->panels[HEAT_VISITS].bar.colors[0] = theme->blank;
    color_bar_blend(&pair->panels[HEAT_FILLS].bar, theme->blank, color_mix(pale, color, 0.3),
                    pair->player->games > 1 ? color_mix(color, theme->ink, 0.45) : color);
}

static void spell_note(HeatPair *pair, const Heat *heat) {
    char games[NUMBER_TEXT_SIZE];
    label_spell_number(pair->player->games, games);
    if (heat->smallest_size == heat->size) {
        snprintf(pair->note, sizeof pair->note, "%s game%s", games, plural(pair->player->games));
    } else {
        snprintf(pair->note, sizeof pair->note, "%s game%s; boards of size %d to %d, drawn as %d",
                 games, plural(pair->player->games), heat->smallest_size, heat->size, heat->size);
    }
}

/* The y at which the pair's boards could begin. */
static double heading_bottom(const HeatmapLayout *layout, const HeatPair *pair, const Page *page) {
    Spot at = pair->corner;
    at.y = label_block_bottom(page, pair->player->name, at, name_style(layout, page));
    at.y = label_block_bottom(page, pair->note, at, label_note_style(page, layout->pair_width));
    at.y += 2 * TITLE_GAP * page->em;
    return label_block_bottom(page, titles[HEAT_FILLS], at, title_style(layout, page));
}

/* Returns the y beneath the pair. */
static double arrange_panels(const HeatmapLayout *layout, HeatPair *pair, const Page *page,
                             double top) {
    Box board = box_whole_board(layout->heat->size);
    double bottom = top;
    for (HeatMeasure measure = 0; measure < HEAT_MEASURE_COUNT; measure++) {
        HeatPanel *panel = &pair->panels[measure];
        double left = pair->corner.x + measure * (layout->panel_width + PANEL_GAP * page->em);
        panel->grid = board_grid_fit(page, board, layout->panel_width);
        board_grid_move(&panel->grid, (Spot){left, top});
        Area area = panel->grid.area;
        panel->bar.corner = (Spot){
            area.x, area_bottom(area) + board_grid_axes_room(page, board).height + 0.3 * page->em};
        panel->bar.width = area.width;
        bottom = fmax(bottom, color_bar_bottom(&panel->bar, page));
    }
    return bottom;
}

void heatmap_layout_init(HeatmapLayout *layout, const Page *page, const Heat *heat) {
    double em = page->em;
    bool is_wide = page->width >= MIN_WIDTH_FOR_TWO_PAIRS * em;
    int columns = is_wide && heat->player_count > MAX_PLAYERS_IN_ONE_COLUMN ? 2 : 1;
    double axis = board_grid_axes_room(page, box_whole_board(heat->size)).width;
    double pitch = (page_inner_width(page) + PAIR_GAP * em) / columns;
    *layout = (HeatmapLayout){.heat = heat, .pair_width = pitch - PAIR_GAP * em - axis};
    layout->panel_width = (layout->pair_width - PANEL_GAP * em) / 2;

    const double most[] = {choose_most_visits(heat), choose_most_fills(heat)};
    double bottom = page_top(page) - PAIR_GAP * em;
    for (int first = 0; first < heat->player_count; first += columns) {
        int end = first + columns < heat->player_count ? first + columns : heat->player_count;
        double boards_top = 0;
        for (int i = first; i < end; i++) {
            HeatPair *pair = &layout->pairs[i];
            pair->player = &heat->players[i];
            pair->corner =
                (Spot){page_margin(page) + axis + (i - first) * pitch, bottom + PAIR_GAP * em};
            spell_note(pair, heat);
            make_scales(pair, page->theme, player_color(page, heat, i), most);
            boards_top = fmax(boards_top, heading_bottom(layout, pair, page));
        }
        for (int i = first; i < end; i++) {
            bottom = fmax(bottom, arrange_panels(layout, &layout->pairs[i], page, boards_top));
        }
    }
    layout->figure = (Figure){page, bottom, paint, layout};
}
