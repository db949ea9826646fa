#include "render/report/text.h"

#include <glib.h>
#include <inttypes.h>

#include "common/escape.h"
#include "common/text.h"
#include "render/report/template.h"

enum { MAX_NAMES_IN_TITLE = 3, MAX_ERROR_LINES = 20, MAX_ERROR_BYTES = 4000 };

/* Keeps a right-to-left name from reordering its neighbours, where no tag may stand. */
#define ISOLATED_START "&#x2068;"
#define ISOLATED_END "&#x2069;"

void report_text_title(const Report *report, Buffer *out) {
    const Match *match = report->match;
    if (report->page->title) {
        escape_html(out, report->page->title);
        return;
    }
    buffer_printf(out, "Match %" PRId64 ": ", match->id);
    if (match->settings.seats > MAX_NAMES_IN_TITLE) {
        buffer_printf(out, "%d players", match->settings.seats);
        return;
    }
    for (int seat = 0; seat < match->settings.seats; seat++) {
        buffer_add(out, seat > 0 ? " vs " ISOLATED_START : ISOLATED_START);
        escape_html(out, match->seats[seat].player);
        buffer_add(out, ISOLATED_END);
    }
}

void report_text_facts(const Report *report, Buffer *out) {
    const Match *match = report->match;
    const Settings *settings = &match->settings;
    buffer_printf(out, "%d × %d board · %d robot%s a seat · %d round%s · ending: %s · rules %d",
                  settings->size, settings->size, settings->robots, plural(settings->robots),
                  match->rounds, plural(match->rounds), ending_name(match->ending),
                  settings->rules);
    if (settings->seed != NO_SEED) {
        buffer_printf(out, " · seed %" PRId64, settings->seed);
    }
    if (match->scheduled.tournament) {
        buffer_add(out, " · tournament ");
        html_name(out, match->scheduled.tournament);
    }
}

/* A link to the moment that a mark speaks of. `number` is its place in the page's data. */
static void open_link(int first_round, int last_round, const Mark *mark, size_t number,
                      Buffer *out) {
    buffer_printf(out, "<a href=\"#round=%d", mark->round);
    if (mark->robot_count > 0 || mark->has_cell || mark->has_outline) {
        buffer_printf(out, "&amp;mark=%zu", number);
    }
    buffer_printf(out, "\" data-first=\"%d\" data-last=\"%d\">", first_round, last_round);
}

static void write_reason(const Review *review, size_t mark, Buffer *out) {
    for (ReasonPart part = 0; part < REASON_PARTS; part++) {
        Buffer text = {0};
        if (review_add_part(review, part, &text)) {
            buffer_add(out, part == PART_WHY ? "" : part == PART_COST ? " " : " <br>");
            escape_html(out, buffer_text(&text));
        }
        out->failed |= text.failed;
        buffer_destroy(&text);
    }
    if (review->decisive_round != NO_ROUND) {
        buffer_add(out, " ");
        open_link(review->decisive_round, review->decisive_round, &review->mark, mark, out);
        buffer_add(out, "See it on the board.</a>");
    }
}

static void write_folded_reason(const Report *report, const Review *review, size_t mark,
                                Buffer *out) {
    char letter = seat_letter(review->subject);
    buffer_printf(out, "<details data-seat=\"%c\"%s><summary>Why ", letter,
                  review == &report->review ? " open" : "");
    html_name(out, report->match->seats[review->subject].player);
    buffer_printf(out, " lost, in seat %c</summary><p>", letter);
    write_reason(review, mark, out);
    buffer_add(out, "</p></details>\n");
}

/* With several losers each reason folds away, so that a link can show any one of them alone. */
void report_text_verdict(const Report *report, Buffer *out) {
    size_t mark = report_reason_mark(report);
    buffer_add(out, "<p><strong>");
    escape_html(out, report->review.headline);
    buffer_add(out, "</strong> ");
    if (report->other_reviews.count == 0) {
        write_reason(&report->review, mark, out);
        buffer_add(out, "</p>\n");
        return;
    }
    buffer_add(out, "</p>\n");
    write_folded_reason(report, &report->review, mark, out);
    for (size_t i = 0; i < report->other_reviews.count; i++) {
        write_folded_reason(report, &report->other_reviews.items[i], ++mark, out);
    }
}

static void write_statement(const Review *review, size_t number, Buffer *out) {
    const Statement *statement = &review->statements.items[number];
    if (statement->seat == NO_SEAT) {
        buffer_add(out, "<li>");
    } else {
        buffer_printf(out, "<li class=\"seat-%c\">", seat_letter(statement->seat));
    }
    open_link(statement->first_round, statement->last_round, &statement->mark, number, out);
    buffer_add(out, "<span class=\"when\">");
    if (statement->first_round == statement->last_round) {
        buffer_printf(out, "Round %d", statement->first_round);
    } else {
        buffer_printf(out, "Rounds %d–%d", statement->first_round, statement->last_round);
    }
    buffer_add(out, "</span> <span>");
    escape_html(out, statement->text);
    buffer_add(out, "</span></a></li>\n");
}

/* Nothing if the section has no statement. Where the time went is left to the accounts. */
static void write_section(const Review *review, Section section, Buffer *out) {
    int count = 0;
    for (size_t i = 0; i < review->statements.count; i++) {
        StatementKind kind = review->statements.items[i].kind;
        if (statement_section(kind) != section || kind == STATEMENT_TIME) {
            continue;
        }
        if (count++ == 0) {
            buffer_printf(out, "<section>\n<h2>%s</h2>\n<ol class=\"statements\">\n",
                          section_title(section));
        }
        write_statement(review, i, out);
    }
    buffer_add(out, count > 0 ? "</ol>\n</section>\n" : "");
}

static void write_next_steps(const NextSteps *steps, Buffer *out) {
    buffer_add(out, "<section>\n<h2>What to try next</h2>\n<ul class=\"steps\">\n");
    for (size_t i = 0; i < steps->count; i++) {
        buffer_add(out, "<li>");
        escape_html(out, steps->items[i].purpose);
        buffer_add(out, " <code>");
        escape_html(out, steps->items[i].command);
        buffer_add(out, "</code></li>\n");
    }
    buffer_add(out, "</ul>\n</section>\n");
}

/* Where the last lines start, or as much of them as fits. */
static const char *find_error_tail(const char *start, const char *end) {
    const char *tail = end;
    int lines = 1;
    while (tail > start && end - tail < MAX_ERROR_BYTES &&
           (tail[-1] != '\n' || lines++ < MAX_ERROR_LINES)) {
        tail--;
    }
    return tail;
}

/* Tabs and line ends are laid out, and any other control code is spelled out. */
static void write_error_lines(const char *at, const char *end, Buffer *out) {
    while (at < end) {
        size_t length = MIN(strcspn(at, "\t\r\n"), (size_t)(end - at));
        char *text = g_strndup(at, length);
        escape_html(out, text);
        g_free(text);
        at += length;
        if (at < end) {
            buffer_add(out, *at == '\0' ? "\\x00" : *at == '\t' ? "    " : *at == '\n' ? "\n" : "");
            at++;
        }
    }
}

static void write_standard_error(const Seat *seat, Buffer *out) {
    const char *start = buffer_text(&seat->log.standard_error);
    const char *end = start + seat->log.standard_error.length;
    while (end > start && g_ascii_isspace(end[-1])) {
        end--;
    }
    if (end == start) {
        return;
    }
    const char *tail = find_error_tail(start, end);
    buffer_add(out, "<section>\n<h2>The last standard error of ");
    html_name(out, seat->player);
    buffer_add(out, ", which faulted</h2>\n<pre class=\"errors\">");
    buffer_add(out, tail > start || seat->log.dropped_error_bytes > 0 ? "…\n" : "");
    write_error_lines(tail, end, out);
    buffer_add(out, "</pre>\n</section>\n");
}

void report_text_faults(const Report *report, Buffer *out) {
    for (int seat = 0; seat < report->match->settings.seats; seat++) {
        if (report->match->seats[seat].fault) {
            write_standard_error(&report->match->seats[seat], out);
        }
    }
}

void report_text_chances(const Report *report, Buffer *out) {
    const Experiments *experiments = report->experiments;
    if (!report_has_chances(report)) {
        return;
    }
    buffer_add(out, "<section>\n<h2>Chances</h2>\n<p class=\"key\">At each dot, the built-in mason "
                    "took over from ");
    html_name(out, report->match->seats[experiments->seat].player);
    buffer_add(out, ". This is how often it then finished ahead of ");
    html_name(out, report->match->seats[experiments->rival].player);
    buffer_add(out, ".</p>\n<svg id=\"chances\" class=\"chart\" role=\"img\" "
                    "aria-label=\"The share of playouts won, against the round\"></svg>\n"
                    "</section>\n");
}

void report_text_review(const Report *report, Buffer *out) {
    const Review *review = &report->review;
    for (int section = 0; section < SECTION_COUNT; section++) {
        write_section(review, (Section)section, out);
    }
    if (report->shows_private && review->next_steps.count > 0) {
        write_next_steps(&review->next_steps, out);
    }
}
