#include "render/board/scene.h"

#include <stdio.h>
#include <string.h>

#include "common/number.h"
#include "render/board/layers.h"
#include "render/draw/hatch.h"
#include "render/draw/marker.h"

/* A pale trail is lost when its cells are narrower than this many ems, so it is deepened. */
static const double FINE_CELL = 0.2;
static const double FINE_PAINT_DEEPENING = 0.45;

static const double OVERHANG = 0.3; /* in ems */

void scene_set_styles(Scene *scene, const SeatStyle *styles) {
    const Page *page = scene->page;
    Box shown = scene->options.crop;
    double cell = page->width / max_int(box_columns(shown), box_rows(shown));
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        SeatStyle style = styles[seat];
        if (cell < FINE_CELL * page->em && !page->theme->is_for_greyscale) {
            style.paint = color_mix(style.paint, style.color, FINE_PAINT_DEEPENING);
        }
        scene->styles[seat] = style;
    }
}

static void rewind_trails(Scene *scene) {
    size_t robots = (size_t)settings_all_robots(&scene->match->settings);
    memcpy(scene->trail_starts, scene->match->starts, robots * sizeof(Point));
    scene->trail_round = 0;
}

bool scene_init(Scene *scene, const Page *page, const Match *match, const BoardOptions *options,
                const Episodes *episodes, Error *err) {
    *scene = (Scene){.page = page, .match = match, .options = *options};
    scene->episodes = options->has_episodes ? episodes : NULL;
    scene->trail_starts = calloc((size_t)settings_all_robots(&match->settings), sizeof(Point));
    if (!scene->trail_starts) {
        return FAIL_MEMORY(err);
    }
    rewind_trails(scene);
    if (!board_options_resolve(&scene->options, match, err)) {
        return false;
    }
    SeatStyle styles[MAX_SEATS];
    page_seat_styles(page, match, styles);
    scene_set_styles(scene, styles);
    return game_start(&scene->game, match, err);
}

void scene_destroy(Scene *scene) {
    game_destroy(&scene->game);
    free(scene->trail_starts);
    *scene = (Scene){0};
}

void scene_seek(Scene *scene, int round) {
    game_seek(&scene->game, scene->match, round);
    if (scene->options.trail_rounds == 0) {
        return;
    }
    const Settings *settings = &scene->match->settings;
    int wanted = max_int(0, round - scene->options.trail_rounds);
    if (wanted < scene->trail_round) {
        rewind_trails(scene);
    }
    while (scene->trail_round < wanted) {
        const char *moves = match_moves(scene->match, ++scene->trail_round);
        for (int i = 0; i < settings_all_robots(settings); i++) {
            scene->trail_starts[i] = point_move(scene->trail_starts[i], moves[i], settings->size);
        }
    }
}

double scene_overhang(const Scene *scene) {
    return scene->episodes ? OVERHANG * scene->page->em : 0;
}

/* All that lies between the ground and the labels. */
static void paint_foreground(const SceneView *view, Canvas *canvas) {
    /* Lines may lead out of a crop. On a whole board, marks at the edge may overhang the frame. */
    Area frame = view->grid->area;
    cairo_save(canvas->cr);
    if (view->scene->options.is_cropped) {
        cairo_rectangle(canvas->cr, frame.x, frame.y, frame.width, frame.height);
        cairo_clip(canvas->cr);
    }
    trails_paint(view, canvas);
    routes_paint(view, canvas);
    overlay_paint(view, canvas);
    cairo_restore(canvas->cr);
    marks_paint(view, canvas);
    robots_paint(view, canvas);
}

void scene_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    ground_paint(scene, grid, canvas);
    board_grid_paint_frame(grid, canvas);
    RobotStacks stacks;
    if (stacks_init(&stacks, &scene->game, grid)) {
        SceneView view = {scene, grid, &stacks};
        paint_foreground(&view, canvas);
        labels_paint(&view, paint_foreground, canvas);
    } else {
        canvas->is_out_of_memory = true;
    }
    stacks_destroy(&stacks);
}

/* A robot, its paint and its fill. */
static void paint_seat_symbol(Canvas *canvas, Area area, const void *data, int seat) {
    (void)seat;
    const SeatStyle *style = data;
    double side = area.height;
    Area fill = {area_right(area) - side, area.y, side, side};
    hatch_fill(canvas, style->hatch, (Area){fill.x - side, area.y, side, side}, style->paint);
    canvas_fill(canvas, fill, style->fill);
    marker_paint_robot(canvas, style, (Spot){area.x + side / 2, area_center(area).y}, 0.42 * side);
}

void scene_legend_init(Legend *legend) {
    *legend = (Legend){.font = FONT_BODY, .symbol_ems = 2.85};
}

LegendEntry *scene_legend_add_seat(const Scene *scene, int seat, Legend *legend) {
    return legend_add(legend, scene->match->seats[seat].player, paint_seat_symbol,
                      &scene->styles[seat], seat);
}

void scene_seat_legend(const Scene *scene, Legend *legend) {
    scene_legend_init(legend);
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        scene_legend_add_seat(scene, seat, legend)->letter = seat_letter(seat);
    }
}

static void paint_cell_symbol(Canvas *canvas, Area area, const void *data, int color) {
    (void)data;
    canvas_fill(canvas, area_around(area_center(area), area.height, area.height), (Color)color);
}

static void add_route(const Route *route, const SeatStyle *style, Legend *key) {
    char robot[NUMBER_TEXT_SIZE] = "";
    if (route->robot != EVERY_ROBOT) {
        snprintf(robot, sizeof robot, "%d", route->robot);
    }
    char text[MAX_NAME_BYTES];
    snprintf(text, sizeof text, "%s%c%s, rounds %d\u2013%d", robot[0] ? "" : "seat ",
             seat_letter(route->seat), robot, route->first_round, route->last_round);
    legend_add(key, text, route_paint_symbol, style, 0);
}

void scene_key(const Scene *scene, const BoardGrid *grid, bool has_seat_colors, Legend *key) {
    const Theme *theme = scene->page->theme;
    SeatStyle neutral = theme_seat_style(theme, 0, theme->muted);
    bool has_lines = scene->episodes || scene->options.route_count > 0;
    *key = (Legend){.font = FONT_SMALL, .symbol_ems = has_lines ? 1.5 : 0.85};
    legend_add(key, "painted", paint_cell_symbol, NULL, (int)neutral.paint);
    legend_add(key, "filled", paint_cell_symbol, NULL, (int)neutral.fill);
    for (int i = 0; i < scene->options.route_count; i++) {
        const Route *route = &scene->options.routes[i];
        add_route(route, has_seat_colors ? &scene->styles[route->seat] : NULL, key);
    }
    for (int i = 0; i < scene->options.mark_count; i++) {
        int number = mark_number(&scene->options, i, grid);
        if (number > 0) {
            legend_add(key, scene->options.marks[i].text, mark_paint_symbol, NULL, number);
        }
    }
}

static bool key_has_kind(const Legend *key, EpisodeKind kind) {
    for (int i = 0; i < key->count; i++) {
        const LegendEntry *entry = &key->entries[i];
        if (entry->paint_symbol == overlay_paint_symbol && entry->variant == (int)kind) {
            return true;
        }
    }
    return false;
}

void scene_key_add_episodes(const Scene *scene, Legend *key, int first_round, int last_round) {
    for (EpisodeKind kind = 0; scene->episodes && kind < EPISODE_KIND_COUNT; kind++) {
        if (!key_has_kind(key, kind) && overlay_shows_kind(scene, kind, first_round, last_round)) {
            legend_add(key, episode_kind_name(kind), overlay_paint_symbol, NULL, (int)kind);
        }
    }
}
