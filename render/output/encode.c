#include "render/output/encode.h"

#include "render/output/png.h"
#include "render/output/vector.h"

bool figure_encode(const Figure *figure, Buffer *out, Error *err) {
    if (figure->page->format != IMAGE_PNG) {
        return figure_check_height(figure, err) && vector_encode(figure, out, err);
    }
    cairo_surface_t *image = figure_create_image(figure, err);
    bool ok = image && figure_paint_image(figure, image, err) &&
              image_encode_png(image, figure->page->dpi, out, err);
    cairo_surface_destroy(image);
    return ok;
}
