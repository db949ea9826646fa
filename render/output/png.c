#include "render/output/png.h"

#include <assert.h>
#include <math.h>
#include <png.h>
#include <stdint.h>
#include <zlib.h>

#include "render/limits.h"

enum { CHANNELS = 3, CHANNEL_BITS = 8 };

/* A smaller hash table than zlib's usual 8 is quicker to keep, and flat colours never fill it. */
enum { MEMORY_LEVEL = 6 };

static const double INCHES_A_METRE = 1 / 0.0254;

static void on_bytes(png_structp png, png_bytep bytes, size_t length) {
    buffer_append(png_get_io_ptr(png), bytes, length);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), STATUS_FAILED, "cannot encode the PNG: %s", message);
    png_longjmp(png, 1);
}

/* A pixel of cairo's is the word 0x00RRGGBB, in the machine's byte order. */
static void write_pixels(png_structp png, cairo_surface_t *image) {
    png_byte rgb[CHANNELS * MAX_IMAGE_PIXELS];
    int width = cairo_image_surface_get_width(image);
    assert(width <= MAX_IMAGE_PIXELS);
    const unsigned char *row = cairo_image_surface_get_data(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const uint32_t *pixels = (const void *)row;
        png_byte *channel = rgb;
        for (int x = 0; x < width; x++) {
            uint32_t pixel = pixels[x];
            *channel++ = (png_byte)(pixel >> 2 * CHANNEL_BITS);
            *channel++ = (png_byte)(pixel >> CHANNEL_BITS);
            *channel++ = (png_byte)pixel;
        }
        png_write_row(png, rgb);
        row += cairo_image_surface_get_stride(image);
    }
}

static bool write_file(png_structp png, png_infop info, cairo_surface_t *image, double dpi) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image),
                 (png_uint_32)cairo_image_surface_get_height(image), CHANNEL_BITS,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 density = (png_uint_32)lround(dpi * INCHES_A_METRE);
    png_set_pHYs(png, info, density, density, PNG_RESOLUTION_METER);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    /* Most rows of a figure repeat the one above, so trying the other filters gains nothing. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_set_compression_mem_level(png, MEMORY_LEVEL);
    png_write_info(png, info);
    write_pixels(png, image);
    png_write_end(png, NULL);
    return true;
}

bool image_encode_png(cairo_surface_t *image, double dpi, Buffer *out, Error *err) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, err, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    bool ok = info || FAIL_MEMORY(err);
    if (ok) {
        png_set_write_fn(png, out, on_bytes, on_flush);
        ok = write_file(png, info, image, dpi) && (!out->failed || FAIL_MEMORY(err));
    }
    png_destroy_write_struct(&png, &info);
    return ok;
}
