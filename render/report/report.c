#include "render/report/report.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "render/report/data.h"
#include "render/report/prose.h"

enum { MAX_REPORT_MOVES = 20000000 };

/* From page/, by way of the build. */
extern const char report_html[], report_css[], report_js[];

static void write_colors(const Report *report, Buffer *out) {
    const Theme *theme = report->page->theme;
    buffer_printf(out, ":root { color-scheme: %s;",
                  color_on(theme->background) == COLOR_WHITE ? "dark" : "light");
    buffer_printf(out, " --paper: " CSS_COLOR "; --ink: " CSS_COLOR ";", theme->background,
                  theme->ink);
    buffer_printf(out, " --muted: " CSS_COLOR "; --rule: " CSS_COLOR "; }", theme->muted,
                  theme->rule);
    for (int seat = 0; seat < report->match->settings.seats; seat++) {
        buffer_printf(out, "\n.seat-%c { --seat: " CSS_COLOR "; }", seat_letter(seat),
                      report->styles[seat].color);
    }
}

static void write_sizes(const Report *report, Buffer *out) {
    if (report->size.width > 0) {
        buffer_printf(out, ":root { --replay-width: %.0fpx; }", report->size.width);
    }
    if (report->size.em > 0) {
        buffer_printf(out, ":root { --text-size: %.2fpx; }", report->size.em);
    }
}

/* Writes what a {{slot}} of page.html stands for, and returns the text after the slot. */
static const char *fill_slot(const Report *report, const char *slot, const Buffer *data,
                             Buffer *out) {
    const struct {
        const char *name;
        void (*write)(const Report *report, Buffer *out);
        const char *text; /* if there is nothing to call */
    } slots[] = {
        {"{{title}}", prose_write_title, NULL},
        {"{{facts}}", prose_write_facts, NULL},
        {"{{verdict}}", prose_write_verdict, NULL},
        {"{{review}}", prose_write_review, NULL},
        {"{{colors}}", write_colors, NULL},
        {"{{sizes}}", write_sizes, NULL},
        {"{{style}}", NULL, report_css},
        {"{{script}}", NULL, report_js},
        {"{{data}}", NULL, buffer_text(data)},
    };
    int i = 0;
    while (strncmp(slot, slots[i].name, strlen(slots[i].name)) != 0) {
        i++;
        assert(i < COUNT_OF(slots));
    }
    if (slots[i].write) {
        slots[i].write(report, out);
    } else {
        buffer_add(out, slots[i].text);
    }
    return slot + strlen(slots[i].name);
}

bool report_check_length(const Match *match, Error *err) {
    int64_t moves = (int64_t)match->rounds * settings_all_robots(&match->settings);
    return moves <= MAX_REPORT_MOVES ||
           FAIL(err,
                "match %" PRId64 " has %" PRId64 " moves, over a report's limit of %d; "
                "'rect replay watch' and 'rect analyze review' take any length",
                match->id, moves, MAX_REPORT_MOVES);
}

bool report_write(const Report *report, Buffer *out, Error *err) {
    Buffer data = {0};
    bool ok = report_data_pack(report, &data, err);
    if (ok) {
        const char *rest = report_html;
        for (const char *slot = strstr(rest, "{{"); slot; slot = strstr(rest, "{{")) {
            buffer_append(out, rest, (size_t)(slot - rest));
            rest = fill_slot(report, slot, &data, out);
        }
        buffer_add(out, rest);
    }
    buffer_destroy(&data);
    return ok && (!out->failed || FAIL_MEMORY(err));
}
