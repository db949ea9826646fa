#include "render/animation/gif.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "common/number.h"
#include "common/random.h"

enum { UNCHANGED = PALETTE_CAPACITY, INDEX_COUNT, INDEX_BITS = 8, CACHE_LENGTH = 1 << 14 };

/* A colour that was looked up, and its index. */
typedef struct {
    Color color;
    GifPixelType index;
} Lookup;

struct Gif {
    GifFileType *file;
    Palette palette;
    int width, height;
    uint32_t *shown; /* the last frame's pixels */
    bool has_frames;
    GifPixelType *line;
    Lookup cache[CACHE_LENGTH];
};

/* The right and bottom are past the last pixel. */
typedef struct {
    int left, top, right, bottom;
} Patch;

static int append_bytes(GifFileType *file, const GifByteType *bytes, int length) {
    Buffer *out = file->UserData;
    buffer_append(out, bytes, (size_t)length);
    return out->failed ? 0 : length;
}

static bool check(const Gif *gif, int result, Error *err) {
    const char *reason = GifErrorString(gif->file->Error);
    return result == GIF_OK || FAIL(err, "cannot encode the GIF: %s", reason ? reason : "failed");
}

static bool put_header(Gif *gif, Error *err) {
    GifColorType colors[INDEX_COUNT] = {{0}};
    for (int i = 0; i < gif->palette.count; i++) {
        Color color = gif->palette.colors[i];
        colors[i] = (GifColorType){color_red(color), color_green(color), color_blue(color)};
    }
    ColorMapObject map = {.ColorCount = INDEX_COUNT, .BitsPerPixel = INDEX_BITS, .Colors = colors};
    static const char looping[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    GifFileType *file = gif->file;
    EGifSetGifVersion(file, true);
    return check(gif, EGifPutScreenDesc(file, gif->width, gif->height, INDEX_BITS, 0, &map), err) &&
           check(gif, EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE), err) &&
           check(gif, EGifPutExtensionBlock(file, sizeof looping - 1, looping), err) &&
           check(gif, EGifPutExtensionBlock(file, sizeof for_ever, for_ever), err) &&
           check(gif, EGifPutExtensionTrailer(file), err);
}

Gif *gif_open(Buffer *out, int width, int height, const Palette *palette, Error *err) {
    Gif *gif = calloc(1, sizeof *gif);
    if (gif) {
        gif->palette = *palette;
        gif->width = width;
        gif->height = height;
        gif->shown = calloc((size_t)width * (size_t)height, sizeof *gif->shown);
        gif->line = malloc((size_t)width);
        gif->file = EGifOpen(out, append_bytes, NULL);
        for (int i = 0; i < CACHE_LENGTH; i++) {
            gif->cache[i].color = palette->colors[0];
        }
    }
    bool ok = (gif && gif->shown && gif->line && gif->file) || FAIL_MEMORY(err);
    if (!ok || !put_header(gif, err)) {
        gif_close(gif);
        return NULL;
    }
    return gif;
}

void gif_close(Gif *gif) {
    if (gif) {
        EGifCloseFile(gif->file, NULL);
        free(gif->shown);
        free(gif->line);
        free(gif);
    }
}

static GifPixelType index_of(Gif *gif, Color color) {
    Lookup *lookup = &gif->cache[random_mix(color) % CACHE_LENGTH];
    if (lookup->color != color) {
        *lookup = (Lookup){color, (GifPixelType)palette_nearest(&gif->palette, color)};
    }
    return lookup->index;
}

static uint32_t *shown_row(const Gif *gif, int y) {
    return gif->shown + (size_t)y * (size_t)gif->width;
}

/* A frame cannot be empty, so with no change this is one pixel. */
static Patch find_changes(const Gif *gif, cairo_surface_t *image) {
    Patch patch = {.left = gif->width, .top = gif->height};
    for (int y = 0; y < gif->height; y++) {
        const uint32_t *row = image_row(image, y);
        const uint32_t *shown = shown_row(gif, y);
        if (memcmp(row, shown, (size_t)gif->width * sizeof *row) == 0) {
            continue;
        }
        int left = 0;
        int right = gif->width;
        while (left < patch.left && row[left] == shown[left]) {
            left++;
        }
        while (right > patch.right && row[right - 1] == shown[right - 1]) {
            right--;
        }
        patch = (Patch){left, min_int(patch.top, y), right, y + 1};
    }
    return patch.bottom > 0 ? patch : (Patch){0, 0, 1, 1};
}

static int put_line(Gif *gif, cairo_surface_t *image, Patch patch, int y) {
    const uint32_t *row = image_row(image, y);
    uint32_t *shown = shown_row(gif, y);
    for (int x = patch.left; x < patch.right; x++) {
        bool is_same = gif->has_frames && row[x] == shown[x];
        gif->line[x] = is_same ? UNCHANGED : index_of(gif, pixel_color(row[x]));
    }
    memcpy(shown, row, (size_t)gif->width * sizeof *row);
    return EGifPutLine(gif->file, gif->line + patch.left, patch.right - patch.left);
}

bool gif_add_frame(Gif *gif, cairo_surface_t *image, int centiseconds, Error *err) {
    Patch patch =
        gif->has_frames ? find_changes(gif, image) : (Patch){0, 0, gif->width, gif->height};
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = UNCHANGED};
    GifByteType block[4];
    int length = (int)EGifGCBToExtension(&control, block);
    bool ok = check(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, block), err) &&
              check(gif,
                    EGifPutImageDesc(gif->file, patch.left, patch.top, patch.right - patch.left,
                                     patch.bottom - patch.top, false, NULL),
                    err);
    for (int y = patch.top; ok && y < patch.bottom; y++) {
        ok = check(gif, put_line(gif, image, patch, y), err);
    }
    gif->has_frames = true;
    return ok;
}
