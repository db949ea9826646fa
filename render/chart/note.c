#include "render/chart/note.h"

#include "common/plural.h"

static const double GAP_EMS = 0.5;

void chart_note_add(ChartNote *note, const char *format, ...) {
    buffer_add(&note->text, note->text.length > 0 ? " " : "");
    va_list values;
    va_start(values, format);
    buffer_vprintf(&note->text, format, values);
    va_end(values);
}

void chart_note_add_matches(ChartNote *note, const char *lead, int64_t matches) {
    char number[NUMBER_TEXT_SIZE];
    label_spell_number(matches, number);
    chart_note_add(note, "%s over %s %s.", lead, number, plural_matches(matches));
}

void chart_note_add_shown(ChartNote *note, int shown, int players) {
    if (shown < players) {
        chart_note_add(note, "Showing %d of %d players.", shown, players);
    }
}

static bool is_shown(const ChartNote *note, const Page *page) {
    return note->text.length > 0 && !page->is_legend_hidden;
}

double chart_note_arrange(ChartNote *note, const Page *page, double top) {
    note->top = top + GAP_EMS * page->em;
    return is_shown(note, page) ? label_block_bottom(page, buffer_text(&note->text),
                                                     (Spot){page_margin(page), note->top},
                                                     label_note_style(page, page_inner_width(page)))
                                : top;
}

void chart_note_paint(const ChartNote *note, Canvas *canvas) {
    const Page *page = canvas->page;
    canvas->is_out_of_memory |= note->text.failed;
    if (is_shown(note, page)) {
        label_paint_block(canvas, buffer_text(&note->text), (Spot){page_margin(page), note->top},
                          label_note_style(page, page_inner_width(page)));
    }
}

void chart_note_destroy(ChartNote *note) {
    buffer_destroy(&note->text);
}
