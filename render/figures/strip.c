#include "render/figures/strip.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/number.h"
#include "render/draw/marker.h"

/* In ems. */
static const double COLUMN_GAP = 1.1;
static const double ROW_GAP = 0.9;
static const double HEADING_GAP = 0.45;
static const double MIN_SIDE = 4;
static const double MIN_USUAL_SIDE = 7.5;
static const double MAX_SIDE = 40; /* or a lone board would be as tall as a strip is wide */
static const double MARKER_WIDTH = 1.05;
static const double LETTER_WIDTH = 0.9;
static const double SCORES_DROP = 0.15;
static const double SCORE_GAP = 0.7;

enum { MAX_USUAL_COLUMNS = 5, HEADING_SIZE = 3 * NUMBER_TEXT_SIZE };

static const Page *page_of(const StripLayout *layout) {
    return layout->boards->scene->page;
}

BoardGrid strip_layout_grid(const StripLayout *layout, int index) {
    int row = index / layout->columns;
    int column = index % layout->columns;
    BoardGrid grid =
        board_grid_fit(page_of(layout), layout->boards[index].scene->options.crop, layout->side);
    board_grid_move(&grid, (Spot){layout->corner.x + column * layout->pitch.width,
                                  layout->corner.y + row * layout->pitch.height});
    return grid;
}

static void spell_heading(const StripLayout *layout, int index, char text[HEADING_SIZE]) {
    const StripBoard *board = &layout->boards[index];
    char round[NUMBER_TEXT_SIZE];
    label_spell_number(board->round, round);
    if (layout->has_many_matches) {
        snprintf(text, HEADING_SIZE, "Match %" PRId64 ", round %s", board->scene->match->id, round);
    } else {
        snprintf(text, HEADING_SIZE, "Round %s", round);
    }
}

/* In the legend of one match, the letters stand beside the names. */
static double letter_width(const StripLayout *layout) {
    return layout->has_many_matches ? LETTER_WIDTH * page_of(layout)->em : 0;
}

static void paint_scores(const StripLayout *layout, const Scene *scene, Spot corner,
                         Canvas *canvas) {
    const Page *page = canvas->page;
    double line = label_line_height(page, FONT_BODY);
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        int row = seat / layout->score_columns;
        int column = seat % layout->score_columns;
        Spot at = {corner.x + column * (layout->score_width + SCORE_GAP * page->em),
                   corner.y + (row + 0.5) * line};
        marker_paint_robot(canvas, &scene->styles[seat], (Spot){at.x + 0.4 * page->em, at.y},
                           0.34 * page->em);
        at.x += MARKER_WIDTH * page->em;
        if (layout->has_many_matches) {
            label_paint(canvas, (char[]){seat_letter(seat), '\0'}, at,
                        label_axis_style(page, ALIGN_LEFT));
        }
        at.x += letter_width(layout);
        label_paint_number(canvas, scene->game.scores[seat], at,
                           (LabelStyle){.color = page->theme->ink});
    }
}

static void paint(const void *data, Canvas *canvas) {
    const StripLayout *layout = data;
    const Page *page = canvas->page;
    LabelStyle style = {FONT_STRONG, page->theme->ink, .wrap_width = layout->text_width};
    for (int i = 0; i < layout->count; i++) {
        Scene *scene = layout->boards[i].scene;
        BoardGrid grid = strip_layout_grid(layout, i);
        char heading[HEADING_SIZE];
        spell_heading(layout, i, heading);
        double rise = HEADING_GAP * page->em +
                      label_measure(page, heading, style.font, style.wrap_width).height;
        label_paint_block(canvas, heading, (Spot){grid.area.x, grid.area.y - rise}, style);
        board_grid_paint_x_axis(&grid, canvas);
        if (i % layout->columns == 0 || layout->has_many_sizes) {
            board_grid_paint_y_axis(&grid, canvas);
        }
        scene_seek(scene, layout->boards[i].round);
        scene_paint(scene, &grid, canvas);
        double drop = layout->board_height + layout->axes.height + SCORES_DROP * page->em;
        paint_scores(layout, scene, (Spot){grid.area.x, grid.area.y + drop}, canvas);
    }
    legend_paint(&layout->players, canvas, NULL);
    legend_paint(&layout->key, canvas, NULL);
}

/* The players of all the matches. A name stands as often as it does in any one of them. */
typedef struct {
    const char *names[MAX_SEATS];
    int count;
} StripPlayers;

/* Gives each seat its place among the players, adding those that are new. False if there is no
 * room. */
static bool find_places(StripPlayers *players, const Match *match, int places[MAX_SEATS]) {
    bool is_taken[MAX_SEATS] = {0};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        int place = 0;
        while (place < players->count &&
               (is_taken[place] || strcmp(players->names[place], name) != 0)) {
            place++;
        }
        if (place == MAX_SEATS) {
            return false;
        }
        players->names[place] = name;
        players->count = max_int(players->count, place + 1);
        is_taken[place] = true;
        places[seat] = place;
    }
    return true;
}

static bool share_styles(StripLayout *layout, Error *err) {
    StripPlayers players = {0};
    int places[MAX_STRIP_BOARDS][MAX_SEATS] = {{0}};
    for (int i = 0; i < layout->count; i++) {
        if (!find_places(&players, layout->boards[i].scene->match, places[i])) {
            return FAIL(err,
                        "these matches have more players than the %d that a strip can tell apart",
                        MAX_SEATS);
        }
    }
    SeatStyle by_place[MAX_SEATS];
    page_player_styles(page_of(layout), players.names, players.count, by_place);
    scene_legend_init(&layout->players);
    for (int i = 0; i < layout->count; i++) {
        Scene *scene = layout->boards[i].scene;
        SeatStyle by_seat[MAX_SEATS];
        for (int seat = 0; seat < scene->match->settings.seats; seat++) {
            by_seat[seat] = by_place[places[i][seat]];
            if (places[i][seat] == layout->players.count) {
                LegendEntry *entry = scene_legend_add_seat(scene, seat, &layout->players);
                entry->letter = layout->has_many_matches ? '\0' : seat_letter(seat);
            }
        }
        scene_set_styles(scene, by_seat);
    }
    return true;
}

static void compare_boards(StripLayout *layout) {
    const Page *page = page_of(layout);
    const Scene *first = layout->boards->scene;
    int highest = 0;
    for (int i = 0; i < layout->count; i++) {
        const Scene *scene = layout->boards[i].scene;
        Extent axes = board_grid_axes_room(page, scene->options.crop);
        layout->has_many_matches |= scene != first;
        layout->has_many_sizes |= scene->options.crop.bottom != first->options.crop.bottom;
        layout->axes = (Extent){fmax(layout->axes.width, axes.width), axes.height};
        for (int seat = 0; seat < scene->match->settings.seats; seat++) {
            highest = max_int(highest, scene->match->seats[seat].score);
        }
    }
    layout->score_width = MARKER_WIDTH * page->em + letter_width(layout) +
                          label_number_width(page, highest, FONT_BODY);
}

/* The least width that holds a board's text. */
static double min_text_width(const StripLayout *layout) {
    double least = layout->score_width;
    for (int i = 0; i < layout->count; i++) {
        char heading[HEADING_SIZE];
        spell_heading(layout, i, heading);
        const char *round = layout->has_many_matches ? strstr(heading, "round") : heading;
        least = fmax(least, label_width(page_of(layout), round, FONT_STRONG));
    }
    return least;
}

static double column_gap(const StripLayout *layout) {
    double em = page_of(layout)->em;
    return layout->has_many_sizes ? layout->axes.width + COLUMN_GAP * em : COLUMN_GAP * em;
}

static double row_width(const StripLayout *layout) {
    return page_inner_width(page_of(layout)) - layout->axes.width -
           scene_overhang(layout->boards->scene);
}

static double column_width(const StripLayout *layout) {
    return (row_width(layout) + column_gap(layout)) / layout->columns - column_gap(layout);
}

/* As few rows as hold `count` things at `max_columns` a row, filled evenly. */
static int even_columns(int count, int max_columns) {
    int rows = (count + max_columns - 1) / max_columns;
    return (count + rows - 1) / rows;
}

static int columns_that_fit(double width, double each, double gap) {
    return max_int(1, (int)((width + gap) / (each + gap)));
}

static double arrange_legends(StripLayout *layout, double y) {
    const Page *page = page_of(layout);
    int latest = 0;
    for (int i = 0; i < layout->count; i++) {
        latest = layout->boards[i].round > layout->boards[latest].round ? i : latest;
    }
    BoardGrid grid = strip_layout_grid(layout, latest);
    scene_key(layout->boards[latest].scene, &grid, !layout->has_many_matches, &layout->key);
    for (int i = 0; i < layout->count; i++) {
        const StripBoard *board = &layout->boards[i];
        scene_key_add_episodes(board->scene, &layout->key, board->round, board->round);
    }
    return legend_arrange_pair(&layout->players, &layout->key, page, (Spot){layout->corner.x, y},
                               row_width(layout));
}

static double arrange(void *data, double side) {
    StripLayout *layout = data;
    const Page *page = page_of(layout);
    double em = page->em;
    /* The fraction is slack, so that rounding never wraps a heading that was seen to fit. */
    layout->text_width = column_width(layout) + 0.01;
    layout->side = side;
    layout->board_height = 0;
    double heading = 0;
    int seats = 1;
    for (int i = 0; i < layout->count; i++) {
        const Scene *scene = layout->boards[i].scene;
        char text[HEADING_SIZE];
        spell_heading(layout, i, text);
        heading = fmax(heading, label_measure(page, text, FONT_STRONG, layout->text_width).height +
                                    HEADING_GAP * em);
        layout->board_height =
            fmax(layout->board_height, board_grid_fit(page, scene->options.crop, side).area.height);
        seats = max_int(seats, scene->match->settings.seats);
    }
    layout->score_columns = even_columns(
        seats, columns_that_fit(layout->text_width, layout->score_width, SCORE_GAP * em));
    int score_rows = (seats + layout->score_columns - 1) / layout->score_columns;
    double footing =
        layout->axes.height + SCORES_DROP * em + score_rows * label_line_height(page, FONT_BODY);
    layout->corner = (Spot){page_margin(page) + layout->axes.width, page_top(page) + heading};
    layout->pitch = (Extent){column_width(layout) + column_gap(layout),
                             heading + layout->board_height + footing + ROW_GAP * em};
    int rows = (layout->count + layout->columns - 1) / layout->columns;
    double bottom = page_top(page) + rows * layout->pitch.height;
    return page->is_legend_hidden ? bottom - ROW_GAP * em : arrange_legends(layout, bottom);
}

static void arrange_columns(StripLayout *layout, int columns) {
    const Page *page = page_of(layout);
    layout->columns = columns;
    double widest = fmin(column_width(layout), MAX_SIDE * page->em);
    SizeRange sides = {fmin(widest, MIN_SIDE * page->em), widest, widest};
    layout->figure = (Figure){page, page_fit_height(page, arrange, layout, sides), paint, layout};
}

/* On a page of a given height: those that give the largest boards, or failing that the most. */
static int columns_for_height(StripLayout *layout, int max_columns) {
    int best = min_int(max_columns, layout->count);
    double largest = 0;
    for (int columns = min_int(max_columns, layout->count); columns >= 1; columns--) {
        arrange_columns(layout, columns);
        if (figure_fits(&layout->figure) && layout->side > largest) {
            best = columns;
            largest = layout->side;
        }
    }
    return even_columns(layout->count, best);
}

bool strip_layout_init(StripLayout *layout, const StripBoard *boards, int count, int columns,
                       Error *err) {
    *layout = (StripLayout){.boards = boards, .count = count};
    const Page *page = page_of(layout);
    compare_boards(layout);
    if (!share_styles(layout, err)) {
        return false;
    }
    if (page->is_legend_hidden) {
        layout->players.count = 0;
    }
    double least = min_text_width(layout);
    int max_columns = columns_that_fit(row_width(layout), least, column_gap(layout));
    if (min_int(columns, count) > max_columns) {
        return FAIL_USAGE(err, "--columns: only %d fit%s; raise --width or lower --font-size",
                          max_columns, max_columns == 1 ? "s" : "");
    }
    if (columns == ANY_COLUMNS && page->height > 0) {
        columns = columns_for_height(layout, max_columns);
    } else if (columns == ANY_COLUMNS) {
        int roomy = columns_that_fit(row_width(layout), fmax(least, MIN_USUAL_SIDE * page->em),
                                     column_gap(layout));
        columns = even_columns(count, min_int(roomy, MAX_USUAL_COLUMNS));
    }
    arrange_columns(layout, min_int(columns, count));
    return true;
}
