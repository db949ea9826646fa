#include "render/draw/typesetter.h"

#include <fontconfig/fontconfig.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "common/array.h"
#include "common/text.h"

/* If it is missing, fontconfig's own aliases lead to Arial and then to any sans-serif. */
#define USUAL_FAMILY "Liberation Sans"

enum {
    REPLACEMENT_CHARACTER = 0xfffd,
    ZERO_WIDTH_SPACE = 0x200b,
    MAX_STACKED_MARKS = 3 /* more accents on one letter would reach into the next line */
};

/* In font sizes. The baseline centres digits and capitals in their line. */
static const double LINE_HEIGHT = 1.22;
static const double BASELINE = 0.95;

static const struct {
    double ems;
    PangoWeight weight;
} fonts[FONT_COUNT] = {
    [FONT_BODY] = {1, PANGO_WEIGHT_NORMAL},
    [FONT_SMALL] = {0.875, PANGO_WEIGHT_NORMAL},
    [FONT_STRONG] = {1, PANGO_WEIGHT_BOLD},
    [FONT_TITLE] = {1.25, PANGO_WEIGHT_BOLD},
};

struct Typesetter {
    double em;
    PangoContext *context;
    PangoLayout *layouts[FONT_COUNT];
    Font font;       /* of the text last set */
    Extent extent;   /* likewise */
    GString *text;   /* likewise */
    GArray *missing; /* of uint32_t */
};

static PangoContext *open_context(bool is_for_pixels) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    /* Spelled out, so that the desktop's settings do not change the picture. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, is_for_pixels ? CAIRO_HINT_STYLE_SLIGHT
                                                             : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, is_for_pixels ? CAIRO_HINT_METRICS_ON
                                                               : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, is_for_pixels);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

static PangoLayout *open_layout(PangoContext *context, const char *family, Font font, double em) {
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, family);
    pango_font_description_set_weight(description, fonts[font].weight);
    pango_font_description_set_absolute_size(description, fonts[font].ems * em * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);

    /* A name broken over two lines must not gain a hyphen. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static bool offer_family(Suggestion *suggestion, const char *name) {
    suggestion_offer(suggestion, name);
    return FcStrCmpIgnoreCase((const FcChar8 *)name, (const FcChar8 *)suggestion->typed) == 0;
}

/* Pango would put another typeface in the place of a missing one without a word. Its own list of
 * families has only the first of a font's names, so fontconfig is asked. */
static bool check_family(const char *wanted, Error *err) {
    static const char *const generic[] = {"sans-serif", "sans", "serif", "monospace", "system-ui"};
    Suggestion suggestion = {.typed = wanted};
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(generic) && !is_found; i++) {
        is_found = offer_family(&suggestion, generic[i]);
    }
    const FcFontSet *installed = FcConfigGetFonts(NULL, FcSetSystem);
    for (int i = 0; installed && i < installed->nfont && !is_found; i++) {
        FcChar8 *name = NULL;
        for (int nth = 0; !is_found && FcPatternGetString(installed->fonts[i], FC_FAMILY, nth,
                                                          &name) == FcResultMatch;
             nth++) {
            is_found = offer_family(&suggestion, (const char *)name);
        }
    }
    return is_found || FAIL_USAGE(err, "--font: '%s' is not installed%s", wanted, suggestion.hint);
}

Typesetter *typesetter_open(const char *family, double em, bool is_for_pixels, Error *err) {
    if (family && !check_family(family, err)) {
        return NULL;
    }
    Typesetter *typesetter = calloc(1, sizeof *typesetter);
    if (!typesetter) {
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    typesetter->em = em;
    typesetter->text = g_string_new(NULL);
    typesetter->missing = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    typesetter->context = open_context(is_for_pixels);
    for (Font font = 0; font < FONT_COUNT; font++) {
        typesetter->layouts[font] =
            open_layout(typesetter->context, family ? family : USUAL_FAMILY, font, em);
    }
    return typesetter;
}

void typesetter_close(Typesetter *typesetter) {
    if (!typesetter) {
        return;
    }
    for (Font font = 0; font < FONT_COUNT; font++) {
        g_object_unref(typesetter->layouts[font]);
    }
    g_object_unref(typesetter->context);
    g_string_free(typesetter->text, TRUE);
    g_array_free(typesetter->missing, TRUE);
    free(typesetter);
}

double typesetter_font_size(const Typesetter *typesetter, Font font) {
    return fonts[font].ems * typesetter->em;
}

double typesetter_line_height(const Typesetter *typesetter, Font font) {
    return LINE_HEIGHT * typesetter_font_size(typesetter, font);
}

/* Unicode's noncharacters are valid UTF-8, but put a cairo context in an error state. */
static bool is_noncharacter(int32_t character) {
    return (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
}

static void make_showable(GString *shown, const char *text) {
    g_string_truncate(shown, 0);
    int marks = 0;
    while (*text) {
        int32_t character = text_next(&text);
        if (character == TEXT_INVALID || text_is_control(character) || is_noncharacter(character)) {
            character = REPLACEMENT_CHARACTER;
        }
        marks = g_unichar_ismark((gunichar)character) ? marks + 1 : 0;
        if (marks <= MAX_STACKED_MARKS) {
            g_string_append_unichar(shown, (gunichar)character);
        }
    }
}

/* A name such as uber:tie=prowl,target=higher is one word to pango, and would break anywhere. */
static void set_text_with_breaks(PangoLayout *layout, const char *text) {
    GString *broken = g_string_new(NULL);
    for (; *text; text++) {
        g_string_append_c(broken, *text);
        if (strchr(":,=_", *text) && g_ascii_isalpha(text[1])) {
            g_string_append_unichar(broken, ZERO_WIDTH_SPACE);
        }
    }
    pango_layout_set_text(layout, broken->str, -1);
    g_string_free(broken, TRUE);
}

static double line_width(PangoLayoutLine *line) {
    PangoRectangle logical;
    pango_layout_line_get_extents(line, NULL, &logical);
    return pango_units_to_double(logical.width);
}

static void note_missing(GArray *missing, uint32_t character) {
    for (unsigned i = 0; i < missing->len; i++) {
        if (g_array_index(missing, uint32_t, i) == character) {
            return;
        }
    }
    g_array_append_val(missing, character);
}

/* In place of a glyph that no font has, pango keeps the character with a flag. */
static void find_missing(GArray *missing, const PangoLayoutLine *line) {
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
                note_missing(missing, glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
            }
        }
    }
}

const uint32_t *typesetter_missing(const Typesetter *typesetter, int *count) {
    *count = (int)typesetter->missing->len;
    return (const uint32_t *)(const void *)typesetter->missing->data;
}

Extent typesetter_set(Typesetter *typesetter, const char *text, Font font, double wrap_width) {
    PangoLayout *layout = typesetter->layouts[font];
    pango_layout_set_width(layout, wrap_width > 0 ? (int)ceil(wrap_width * PANGO_SCALE) : -1);
    make_showable(typesetter->text, text);
    pango_layout_set_text(layout, typesetter->text->str, -1);
    if (pango_layout_is_wrapped(layout)) {
        set_text_with_breaks(layout, typesetter->text->str);
    }
    Extent extent = {0};
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        extent.width = fmax(extent.width, line_width(line->data));
        extent.height += typesetter_line_height(typesetter, font);
    }
    typesetter->font = font;
    typesetter->extent = extent;
    return extent;
}

const char *typesetter_text(const Typesetter *typesetter) {
    return typesetter->text->str;
}

/* Lines are placed here and not by pango, whose spacing changes with each fallback typeface. */
static void draw_lines(const Typesetter *typesetter, cairo_t *cr, double alignment,
                       void (*draw)(cairo_t *, PangoLayoutLine *)) {
    Font font = typesetter->font;
    double y = BASELINE * typesetter_font_size(typesetter, font);
    GSList *lines = pango_layout_get_lines_readonly(typesetter->layouts[font]);
    for (GSList *line = lines; line; line = line->next) {
        cairo_move_to(cr, alignment * (typesetter->extent.width - line_width(line->data)), y);
        draw(cr, line->data);
        find_missing(typesetter->missing, line->data);
        y += typesetter_line_height(typesetter, font);
    }
}

void typesetter_show(const Typesetter *typesetter, cairo_t *cr, double alignment) {
    draw_lines(typesetter, cr, alignment, pango_cairo_show_layout_line);
    cairo_new_path(cr);
}

void typesetter_trace(const Typesetter *typesetter, cairo_t *cr, double alignment) {
    draw_lines(typesetter, cr, alignment, pango_cairo_layout_line_path);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* Fontconfig keeps its configuration for the life of the process, behind offsets that
 * LeakSanitizer cannot follow as pointers. */
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
#endif
