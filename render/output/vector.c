#include "render/output/vector.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#include "common/escape.h"

static cairo_status_t on_bytes(void *buffer, const unsigned char *bytes, unsigned length) {
    buffer_append(buffer, bytes, length);
    return ((Buffer *)buffer)->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_surface(ImageFormat format, Extent points, Buffer *out) {
    if (format == IMAGE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(on_bytes, out, points.width, points.height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PT);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(on_bytes, out, points.width, points.height);
    /* Later versions make pdflatex warn. */
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4);
    /* Left alone, cairo writes the present time, and no two files are the same. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "rect");
    return pdf;
}

/* Unseen text over a label's outlines, for searching, selecting and screen readers. */
static void add_text_element(Buffer *out, const PaintedLabel *label, double scale) {
    const double baseline = 0.34; /* font sizes below the middle */
    Spot center = area_center(label->area);
    double length = label->is_upright ? label->area.height : label->area.width;
    buffer_printf(out,
                  "<text transform=\"translate(%.2f %.2f)%s\" x=\"%.2f\" y=\"%.2f\" "
                  "font-size=\"%.2f\" textLength=\"%.2f\" lengthAdjust=\"spacingAndGlyphs\">",
                  center.x * scale, center.y * scale, label->is_upright ? " rotate(-90)" : "",
                  -length / 2 * scale, baseline * label->font_size * scale,
                  label->font_size * scale, length * scale);
    escape_html(out, label->text);
    buffer_add(out, "</text>\n");
}

/* cairo draws letters as outlines, which look the same everywhere but are not text. It also
 * numbers its one group by the surfaces that the process has made, so that id is dropped. */
static bool finish_svg(const char *svg, const Canvas *canvas, double scale, Buffer *out,
                       Error *err) {
    const char *end = strstr(svg, "</svg>");
    if (!end) {
        return FAIL(err, "cairo wrote an incomplete SVG");
    }
    const char *group = strstr(svg, "<g id=\"surface");
    const char *after_id = group ? strchr(group, '>') : NULL;
    if (after_id) {
        buffer_append(out, svg, (size_t)(group - svg) + strlen("<g"));
        svg = after_id;
    }
    buffer_append(out, svg, (size_t)(end - svg));
    buffer_add(out, "<g fill-opacity=\"0\" font-family=\"sans-serif\">\n");
    for (size_t i = 0; i < canvas->labels.count; i++) {
        add_text_element(out, &canvas->labels.items[i], scale);
    }
    buffer_add(out, "</g>\n</svg>\n");
    return !out->failed || FAIL_MEMORY(err);
}

/* NULL if the text is not there, or if `from` is NULL. */
static char *find(char *from, const char *end, const char *text) {
    return from ? memmem(from, (size_t)(end - from), text, strlen(text)) : NULL;
}

/* pdflatex warns when two figures on a page each declare a transparency group. cairo always does,
 * and cannot be told not to, though a reader treats any page as one. Spaces take its place, which
 * keeps the file's offsets true. */
static void blank_page_group(char *pdf, size_t length) {
    char *end = pdf + length;
    char *group = find(find(pdf, end, "/Type /Page "), end, "/Group <<");
    char *close = find(group, end, ">>");
    if (close) {
        memset(group, ' ', (size_t)(close - group) + strlen(">>"));
    }
}

bool vector_encode(const Figure *figure, Buffer *out, Error *err) {
    const Page *page = figure->page;
    bool is_svg = page->format == IMAGE_SVG;
    double scale = POINTS_AN_INCH / page->dpi;
    Extent points = {page->width * scale, figure_height(figure) * scale};
    size_t start = out->length;
    Buffer svg = {0};
    cairo_surface_t *surface = create_surface(page->format, points, is_svg ? &svg : out);
    Canvas canvas;
    canvas_init(&canvas, page, surface);
    cairo_scale(canvas.cr, scale, scale);
    figure_paint(figure, &canvas);
    bool ok = canvas_check(&canvas, err);

    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    if (ok && status != CAIRO_STATUS_SUCCESS) {
        ok = FAIL(err, "cannot encode the figure: %s", cairo_status_to_string(status));
    }
    ok = ok && (!is_svg || finish_svg(buffer_text(&svg), &canvas, scale, out, err));
    if (ok && !is_svg) {
        blank_page_group(out->bytes + start, out->length - start);
    }
    canvas_destroy(&canvas);
    cairo_surface_destroy(surface);
    buffer_destroy(&svg);
    return ok;
}
