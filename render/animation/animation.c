#include "render/animation/animation.h"

#include <math.h>

#include "common/number.h"
#include "render/animation/gif.h"
#include "render/figures/board.h"
#include "schema/match/lead.h"

enum {
    ROUNDS_AFTER_LAST_FILL = 10,
    MAX_FRAMES_A_SECOND = 20,
    USUAL_SPEED = 10,
    MAX_USUAL_SECONDS = 30,
    LAST_FRAME_CENTISECONDS = 200,
    TEXT_SHADES = 16,
    PALETTE_SAMPLES = 3
};

int animation_usual_last_round(const Match *match) {
    int last_fill = score_last_round(match);
    if (last_fill == NO_ROUND) {
        return match->rounds;
    }
    return min_int(match->rounds, last_fill + ROUNDS_AFTER_LAST_FILL);
}

static void add_theme_colors(Palette *palette, const Scene *scene) {
    const Theme *theme = scene->page->theme;
    for (int shade = 0; shade <= TEXT_SHADES; shade++) {
        palette_add(palette, color_mix(theme->background, theme->ink, (double)shade / TEXT_SHADES));
    }
    palette_add(palette, theme->blank);
    palette_add(palette, theme->muted);
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        palette_add(palette, scene->styles[seat].color);
        palette_add(palette, scene->styles[seat].paint);
        palette_add(palette, scene->styles[seat].fill);
    }
}

/* The theme's colours exactly, then the blends that some frames along the way need most. */
static bool choose_palette(Palette *palette, Scene *scene, const Rounds *rounds,
                           const Figure *figure, cairo_surface_t *image, Error *err) {
    add_theme_colors(palette, scene);
    bool ok = true;
    for (int sample = 0; ok && sample < PALETTE_SAMPLES; sample++) {
        int share = (PALETTE_CAPACITY - palette->count) / (PALETTE_SAMPLES - sample);
        scene_seek(scene, rounds->items[(rounds->count - 1) * (sample + 1) / PALETTE_SAMPLES]);
        ok = figure_paint_image(figure, image, err) &&
             palette_add_commonest(palette, image, share, err);
    }
    return ok;
}

/* A delay is the difference of two rounded times, so that rounding does not add up. */
static int centiseconds_between(size_t from, size_t to, double speed) {
    return (int)(llround(100 * (double)to / speed) - llround(100 * (double)from / speed));
}

static bool add_frames(Gif *gif, const Animation *animation, const Figure *figure,
                       cairo_surface_t *image, Error *err) {
    const Rounds *rounds = animation->rounds;
    double speed = animation->speed;
    size_t stride = (size_t)ceil(speed / MAX_FRAMES_A_SECOND);
    size_t last = rounds->count - 1;
    int64_t total = (int64_t)rounds->count;
    bool ok = true;
    for (size_t i = 0; ok && i < last + stride; i += stride) {
        observer_progress(animation->observer, "drawing", (int64_t)i, total);
        int delay = i < last ? centiseconds_between(i, i + stride, speed)
                             : max_int(LAST_FRAME_CENTISECONDS, centiseconds_between(0, 1, speed));
        scene_seek(animation->scene, rounds->items[i < last ? i : last]);
        ok = figure_paint_image(figure, image, err) && gif_add_frame(gif, image, delay, err);
    }
    observer_progress(animation->observer, "drawing", total, total);
    return ok;
}

bool animation_encode(Animation animation, Buffer *out, Error *err) {
    Scene *scene = animation.scene;
    const Rounds *rounds = animation.rounds;
    if (animation.speed == AUTOMATIC_SPEED) {
        animation.speed = fmax(USUAL_SPEED, (double)rounds->count / MAX_USUAL_SECONDS);
    }
    RoundRange bounds = rounds_bounds(rounds);
    BoardLayout layout;
    Figure figure = board_figure(&layout, scene, bounds.first, bounds.last);
    cairo_surface_t *image = figure_create_image(&figure, err);
    Palette palette = {0};
    Gif *gif = NULL;
    if (image && choose_palette(&palette, scene, rounds, &figure, image, err)) {
        gif = gif_open(out, cairo_image_surface_get_width(image),
                       cairo_image_surface_get_height(image), &palette, err);
    }
    bool ok = gif && add_frames(gif, &animation, &figure, image, err);
    gif_close(gif);
    cairo_surface_destroy(image);
    return ok;
}
