#include "render/report/report.h"

#include <inttypes.h>

#include "render/report/accounts.h"
#include "render/report/colors.h"
#include "render/report/data.h"
#include "render/report/template.h"
#include "render/report/text.h"

enum { MAX_REPORT_MOVES = 20000000 };

extern const char report_html[];

static void write_seat_colors(const Page *page, const void *context, Buffer *out) {
    const Match *match = context;
    SeatStyle styles[MAX_SEATS];
    page_seat_styles(page, match, styles);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        char letter = seat_letter(seat);
        buffer_printf(out, ":root { --seat-%c: " CSS_COLOR ";", letter, styles[seat].color);
        buffer_printf(out, " --paint-%c: " CSS_COLOR "; --fill-%c: " CSS_COLOR "; }\n", letter,
                      styles[seat].paint, letter, styles[seat].fill);
    }
}

static void write_variables(const Report *report, Buffer *out) {
    colors_write(report->page, report->follows_dark_mode, write_seat_colors, report->original, out);
    for (int seat = 0; seat < report->match->settings.seats; seat++) {
        buffer_printf(out, ".seat-%c { --seat: var(--seat-%c); }\n", seat_letter(seat),
                      seat_letter(seat));
    }
    if (report->size.width > 0) {
        buffer_printf(out, ":root { --replay-width: %.0fpx; }\n", report->size.width);
    }
    if (report->size.em > 0) {
        buffer_printf(out, ":root { --text-size: %.2fpx; }\n", report->size.em);
    }
}

static void write_head(const Report *report, Buffer *out) {
    if (report->frame) {
        buffer_add(out, report->frame->head);
        return;
    }
    buffer_add(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n");
    buffer_printf(out, "<style>\n%s</style>", report_css);
}

static void write_navigation(const Report *report, Buffer *out) {
    buffer_add(out, report->frame ? report->frame->navigation : "");
}

static void write_script(const Report *report, Buffer *out) {
    if (report->frame) {
        buffer_add(out, report->frame->script);
    } else {
        buffer_printf(out, "<script>\n%s</script>", report_js);
    }
}

static const struct {
    const char *slot;
    void (*write)(const Report *report, Buffer *out);
} parts[] = {
    {"{{title}}", report_text_title},   {"{{head}}", write_head},
    {"{{variables}}", write_variables}, {"{{navigation}}", write_navigation},
    {"{{facts}}", report_text_facts},   {"{{verdict}}", report_text_verdict},
    {"{{faults}}", report_text_faults}, {"{{chances}}", report_text_chances},
    {"{{accounts}}", accounts_write},   {"{{review}}", report_text_review},
    {"{{script}}", write_script},
};

enum { PART_COUNT = COUNT_OF(parts) };

bool report_check_length(const Match *match, Error *err) {
    int64_t moves = (int64_t)match->rounds * settings_all_robots(&match->settings);
    return moves <= MAX_REPORT_MOVES ||
           FAIL(err,
                "match %" PRId64 " has %" PRId64 " moves, over a report's limit of %d; "
                "'rect replay watch' and 'rect analyze review' take any length",
                match->id, moves, MAX_REPORT_MOVES);
}

/* So that each player of a large match finds its own loss explained. */
static bool review_other_losers(Report *report, Error *err) {
    for (int place = 0; place < report->match->settings.seats; place++) {
        int seat = report->review.facts.order[place];
        if (!report->review.has_lost[seat] || seat == report->review.subject) {
            continue;
        }
        if (!ARRAY_PUSH(&report->other_reviews, (Review){0})) {
            return FAIL_MEMORY(err);
        }
        if (!review_make(&report->other_reviews.items[report->other_reviews.count - 1],
                         report->match, report->analysis, &(ReviewOptions){.seat = seat}, err)) {
            return false;
        }
    }
    return true;
}

bool report_review(Report *report, Error *err) {
    ReviewOptions options = {
        .seat = NO_SEAT, .experiments = report->experiments, .db_option = report->db_option};
    report->match = report->original;
    if (!report->shows_private) {
        public_match_init(&report->public, report->original);
        report->match = &report->public.match;
    }
    if (!report->shows_private && report->experiments) {
        report->public_experiments = *report->experiments;
        report->public_experiments.bot_options = (Buffer){0};
        error_set(&report->public_experiments.failure, STATUS_FAILED, "an opposing bot failed");
        options.experiments = &report->public_experiments;
    }
    return review_make(&report->review, report->match, report->analysis, &options, err) &&
           review_other_losers(report, err);
}

void report_destroy(Report *report) {
    review_destroy(&report->review);
    for (size_t i = 0; i < report->other_reviews.count; i++) {
        review_destroy(&report->other_reviews.items[i]);
    }
    ARRAY_DESTROY(&report->other_reviews);
}

bool report_write(const Report *report, Buffer *out, Error *err) {
    Buffer data = {0};
    Buffer html[PART_COUNT] = {0};
    TemplateSlot slots[PART_COUNT + 1] = {[PART_COUNT] = {"{{data}}", &data}};
    for (int i = 0; i < PART_COUNT; i++) {
        parts[i].write(report, &html[i]);
        slots[i] = (TemplateSlot){parts[i].slot, &html[i]};
    }
    bool ok = report_data_pack(report, &data, err);
    template_fill(report_html, slots, COUNT_OF(slots), out);
    for (int i = 0; i < PART_COUNT; i++) {
        buffer_destroy(&html[i]);
    }
    buffer_destroy(&data);
    return ok && (!out->failed || FAIL_MEMORY(err));
}
