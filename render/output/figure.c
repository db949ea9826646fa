#include "render/output/figure.h"

#include <math.h>

#include "render/draw/label.h"
#include "render/limits.h"
#include "render/output/file.h"
#include "render/output/png.h"
#include "render/output/vector.h"

const Option figure_options[] = {
    {"output", "FILE", "the .png, .svg or .pdf file to write; - is standard output", 'o'},
    {"format", "png|svg|pdf", "the format, if the file's name does not give it", 0},
    {0},
};

static bool read_format(const Args *args, const char *path, int *format, Error *err) {
    static const char *const extensions[] = {
        [IMAGE_PNG] = "png", [IMAGE_SVG] = "svg", [IMAGE_PDF] = "pdf"};
    if (args_has(args, "format")) {
        return args_choice(args, "format", format, err);
    }
    for (*format = 0; *format < COUNT_OF(extensions); ++*format) {
        if (output_has_extension(path, extensions[*format])) {
            return true;
        }
    }
    return FAIL_USAGE(err,
                      "cannot tell the format of '%s'; end it in .png, .svg or .pdf, or give "
                      "--format",
                      path);
}

bool figure_page_init(Page *page, const Args *args, int usual_width, Error *err) {
    *page = (Page){0};
    const char *path = NULL;
    int format = IMAGE_PNG;
    return output_path_from_args(args, &path, err) && read_format(args, path, &format, err) &&
           page_init(page, args, (ImageFormat)format, usual_width, err);
}

double figure_height(const Figure *figure) {
    return ceil(figure->bottom + page_margin(figure->page));
}

void figure_paint(const Figure *figure, Canvas *canvas) {
    const Page *page = figure->page;
    canvas_fill(canvas, (Area){0, 0, page->width, figure_height(figure)}, page->theme->background);
    if (page->title) {
        LabelStyle style = {
            .font = FONT_TITLE, .color = page->theme->ink, .wrap_width = page_inner_width(page)};
        label_paint_block(canvas, page->title, (Spot){page_margin(page), page_margin(page)}, style);
    }
    figure->paint(figure->layout, canvas);
}

cairo_surface_t *figure_create_image(const Figure *figure, Error *err) {
    double height = figure_height(figure);
    if (height > MAX_IMAGE_PIXELS) {
        error_set(err, STATUS_FAILED,
                  "the figure would be %.0f pixels tall, over the limit of %d; "
                  "lower --width, --dpi or --font-size, or write a PDF",
                  height, MAX_IMAGE_PIXELS);
        return NULL;
    }
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)figure->page->width, (int)height);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS) {
        cairo_surface_destroy(image);
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    return image;
}

bool figure_paint_image(const Figure *figure, cairo_surface_t *image, Error *err) {
    Canvas canvas;
    canvas_init(&canvas, figure->page, image);
    figure_paint(figure, &canvas);
    bool ok = canvas_check(&canvas, err);
    canvas_destroy(&canvas);
    cairo_surface_flush(image);
    return ok;
}

bool figure_encode(const Figure *figure, Buffer *out, Error *err) {
    if (figure->page->format != IMAGE_PNG) {
        return vector_encode(figure, out, err);
    }
    cairo_surface_t *image = figure_create_image(figure, err);
    bool ok = image && figure_paint_image(figure, image, err) &&
              image_encode_png(image, figure->page->dpi, out, err);
    cairo_surface_destroy(image);
    return ok;
}

bool figure_save(const Figure *figure, const char *path, Error *err) {
    Buffer content = {0};
    bool ok = figure_encode(figure, &content, err) && output_write(path, &content, err);
    buffer_destroy(&content);
    return ok;
}
