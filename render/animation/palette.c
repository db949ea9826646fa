#include "render/animation/palette.h"

#include "common/array.h"
#include "common/number.h"

/* Colours whose squared distance is under this are not worth an index each. */
enum { MIN_DISTINCT_DISTANCE = 40 };

typedef struct {
    Color color;
    int64_t pixels;
} Tally;

typedef ARRAY(Tally) Tallies;

int palette_nearest(const Palette *palette, Color color) {
    int nearest = 0;
    int least = color_squared_distance(color, palette->colors[0]);
    for (int i = 1; i < palette->count; i++) {
        int distance = color_squared_distance(color, palette->colors[i]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void add_if_distinct(Palette *palette, Color color, int least_distance) {
    bool is_distinct =
        palette->count == 0 ||
        color_squared_distance(color, palette->colors[palette_nearest(palette, color)]) >=
            least_distance;
    if (is_distinct && palette->count < PALETTE_CAPACITY) {
        palette->colors[palette->count++] = color;
    }
}

void palette_add(Palette *palette, Color color) {
    add_if_distinct(palette, color, 1);
}

static int compare_colors(const void *a, const void *b) {
    return COMPARE(((const Tally *)a)->color, ((const Tally *)b)->color);
}

static int compare_commonest_first(const void *a, const void *b) {
    int order = COMPARE(((const Tally *)b)->pixels, ((const Tally *)a)->pixels);
    return order != 0 ? order : compare_colors(a, b);
}

/* One tally for each run of equal pixels. */
static bool tally_runs(cairo_surface_t *image, Tallies *tallies) {
    int width = cairo_image_surface_get_width(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const uint32_t *row = image_row(image, y);
        for (int start = 0, end = 0; start < width; start = end) {
            while (end < width && row[end] == row[start]) {
                end++;
            }
            if (!ARRAY_PUSH(tallies, (Tally){pixel_color(row[start]), end - start})) {
                return false;
            }
        }
    }
    return true;
}

static void merge_tallies(Tallies *tallies) {
    ARRAY_SORT(tallies, compare_colors);
    size_t kept = 0;
    for (size_t i = 0; i < tallies->count; i++) {
        if (kept > 0 && tallies->items[kept - 1].color == tallies->items[i].color) {
            tallies->items[kept - 1].pixels += tallies->items[i].pixels;
        } else {
            tallies->items[kept++] = tallies->items[i];
        }
    }
    tallies->count = kept;
}

bool palette_add_commonest(Palette *palette, cairo_surface_t *image, int max_added, Error *err) {
    Tallies tallies = {0};
    bool ok = tally_runs(image, &tallies) || FAIL_MEMORY(err);
    merge_tallies(&tallies);
    ARRAY_SORT(&tallies, compare_commonest_first);
    int goal = min_int(palette->count + max_added, PALETTE_CAPACITY);
    for (size_t i = 0; i < tallies.count && palette->count < goal; i++) {
        add_if_distinct(palette, tallies.items[i].color, MIN_DISTINCT_DISTANCE);
    }
    ARRAY_DESTROY(&tallies);
    return ok;
}
