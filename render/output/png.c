/* libpng writes the file. The rows are filtered here and compressed by ISA-L, since libpng's own
 * way, through zlib, takes several times as long as drawing the figure. */
#include "render/output/png.h"

#include <isa-l/igzip_lib.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "render/draw/color.h"
#include "render/limits.h"

enum { CHANNELS = 3, CHANNEL_BITS = 8, CHUNK_BYTES = 1 << 16 };

static const double INCHES_A_METRE = 1 / 0.0254;

typedef struct {
    struct isal_zstream stream;
    uint8_t workspace[ISAL_DEF_LVL1_DEFAULT];
    uint8_t row[1 + MAX_IMAGE_PIXELS * CHANNELS];
    uint8_t chunk[CHUNK_BYTES];
} Compressor;

/* PNG's "up" filter stores each byte's difference from the one above, which in a figure is mostly
 * zero. `above` is NULL for the first row. Returns the length of the filtered row. */
static size_t filter_row(const Color *pixels, const Color *above, int width, uint8_t *row) {
    size_t length = 1 + (size_t)width * CHANNELS;
    memset(row, 0, length);
    *row++ = PNG_FILTER_VALUE_UP;
    if (above && memcmp(pixels, above, (size_t)width * sizeof *pixels) == 0) {
        return length;
    }
    for (int x = 0; x < width; x++, row += CHANNELS) {
        Color pixel = pixels[x];
        Color base = above ? above[x] : COLOR_BLACK;
        if (pixel != base) {
            row[0] = (uint8_t)(color_red(pixel) - color_red(base));
            row[1] = (uint8_t)(color_green(pixel) - color_green(base));
            row[2] = (uint8_t)(color_blue(pixel) - color_blue(base));
        }
    }
    return length;
}

static void begin_chunk(Compressor *compressor) {
    compressor->stream.next_out = compressor->chunk;
    compressor->stream.avail_out = CHUNK_BYTES;
}

static void write_row(png_structp png, Compressor *compressor, size_t length, bool is_last) {
    struct isal_zstream *stream = &compressor->stream;
    stream->next_in = compressor->row;
    stream->avail_in = (uint32_t)length;
    stream->end_of_stream = is_last;
    bool is_finished = false;
    while (is_last ? !is_finished : stream->avail_in > 0) {
        if (isal_deflate(stream) != COMP_OK) {
            png_error(png, "compression failed");
        }
        is_finished = stream->internal_state.state == ZSTATE_END;
        if (stream->avail_out == 0 || is_finished) {
            png_write_chunk(png, (png_const_bytep) "IDAT", compressor->chunk,
                            CHUNK_BYTES - stream->avail_out);
            begin_chunk(compressor);
        }
    }
}

static void write_pixels(png_structp png, cairo_surface_t *image, Compressor *compressor) {
    struct isal_zstream *stream = &compressor->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = compressor->workspace;
    stream->level_buf_size = sizeof compressor->workspace;
    stream->gzip_flag = IGZIP_ZLIB;
    begin_chunk(compressor);

    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof(Color);
    const Color *pixels = (const Color *)cairo_image_surface_get_data(image);
    for (int y = 0; y < height; y++, pixels += stride) {
        size_t length = filter_row(pixels, y > 0 ? pixels - stride : NULL, width, compressor->row);
        write_row(png, compressor, length, y == height - 1);
    }
}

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

static bool write_file(png_structp png, png_infop info, cairo_surface_t *image, double dpi,
                       Compressor *compressor) {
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
    png_write_info(png, info);
    write_pixels(png, image, compressor);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

bool image_encode_png(cairo_surface_t *image, double dpi, Buffer *out, Error *err) {
    Compressor *compressor = calloc(1, sizeof *compressor);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, err, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    bool ok = (compressor && info) || FAIL_MEMORY(err);
    if (ok) {
        png_set_write_fn(png, out, on_bytes, on_flush);
        ok = write_file(png, info, image, dpi, compressor) && (!out->failed || FAIL_MEMORY(err));
    }
    png_destroy_write_struct(&png, &info);
    free(compressor);
    return ok;
}
