#include "render/output/figure.h"

#include <math.h>

#include "render/draw/label.h"
#include "render/limits.h"

static double needed_height(const Figure *figure) {
    return figure->bottom + page_margin(figure->page);
}

double figure_height(const Figure *figure) {
    return figure->page->height > 0 ? figure->page->height : ceil(needed_height(figure));
}

bool figure_fits(const Figure *figure) {
    return needed_height(figure) <= figure_height(figure) + page_hairline(figure->page);
}

bool figure_check_height(const Figure *figure, Error *err) {
    const double millimetres_an_inch = 25.4;
    const Page *page = figure->page;
    double needed = needed_height(figure);
    return figure_fits(figure) ||
           FAIL_USAGE(err,
                      "this figure needs a --height of at least %.0fmm (%.0f pixels); "
                      "lower --font-size%s to make room",
                      ceil(needed / page->dpi * millimetres_an_inch), ceil(needed),
                      page->is_legend_hidden ? "" : " or give --no-legend");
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
    if (!figure_check_height(figure, err)) {
        return NULL;
    }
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
