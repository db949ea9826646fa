#include "render/output/png.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "render/draw/color.h"

enum { CHANNELS = 3, CHANNEL_BITS = 8, COMPRESSION_LEVEL = 3 };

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

static void write_header(png_structp png, png_infop info, cairo_surface_t *image, double dpi) {
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image),
                 (png_uint_32)cairo_image_surface_get_height(image), CHANNEL_BITS,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 density = (png_uint_32)lround(dpi * INCHES_A_METRE);
    png_set_pHYs(png, info, density, density, PNG_RESOLUTION_METER);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    /* Most rows of a figure repeat the one above, and this filter turns those into zeros. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_write_info(png, info);
}

static void write_rows(png_structp png, cairo_surface_t *image, png_bytep row) {
    int width = cairo_image_surface_get_width(image);
    int stride = cairo_image_surface_get_stride(image);
    const unsigned char *line = cairo_image_surface_get_data(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++, line += stride) {
        if (y == 0 || memcmp(line, line - stride, (size_t)stride) != 0) {
            const Color *pixels = (const Color *)line;
            for (int x = 0; x < width; x++) {
                Color pixel = pixels[x];
                row[CHANNELS * x] = (png_byte)color_red(pixel);
                row[CHANNELS * x + 1] = (png_byte)color_green(pixel);
                row[CHANNELS * x + 2] = (png_byte)color_blue(pixel);
            }
        }
        png_write_row(png, row);
    }
}

static bool write_file(png_structp png, png_infop info, cairo_surface_t *image, double dpi,
                       png_bytep row) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_header(png, info, image, dpi);
    write_rows(png, image, row);
    png_write_end(png, NULL);
    return true;
}

bool image_encode_png(cairo_surface_t *image, double dpi, Buffer *out, Error *err) {
    png_bytep row = malloc((size_t)cairo_image_surface_get_width(image) * CHANNELS);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, err, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    bool ok = (row && info) || FAIL_MEMORY(err);
    if (ok) {
        png_set_write_fn(png, out, on_bytes, on_flush);
        ok = write_file(png, info, image, dpi, row) && (!out->failed || FAIL_MEMORY(err));
    }
    png_destroy_write_struct(&png, &info);
    free(row);
    return ok;
}
