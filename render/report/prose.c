#include "render/report/prose.h"

#include <inttypes.h>

#include "common/escape.h"
#include "common/text.h"

enum { MAX_NAMES_IN_TITLE = 3 };

/* Keeps a right-to-left name from reordering its neighbours, where no tag may stand. */
#define ISOLATED_START "&#x2068;"
#define ISOLATED_END "&#x2069;"

void prose_write_title(const Report *report, Buffer *out) {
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

void prose_write_facts(const Report *report, Buffer *out) {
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
        buffer_add(out, " · tournament <bdi>");
        escape_html(out, match->scheduled.tournament);
        buffer_add(out, "</bdi>");
    }
}

static void open_link(int first_round, int last_round, Buffer *out) {
    buffer_printf(out, "<a href=\"#round=%d\" data-first=\"%d\" data-last=\"%d\">", first_round,
                  first_round, last_round);
}

void prose_write_verdict(const Report *report, Buffer *out) {
    const Review *review = report->review;
    buffer_add(out, "<strong>");
    escape_html(out, review->headline);
    buffer_add(out, "</strong> ");
    escape_html(out, review->reason);
    if (review->decisive_round != NO_ROUND) {
        buffer_add(out, " ");
        open_link(review->decisive_round, review->decisive_round, out);
        buffer_printf(out, "See round %d.</a>", review->decisive_round);
    }
}

static void write_statement(const Statement *statement, Buffer *out) {
    if (statement->seat == NO_SEAT) {
        buffer_add(out, "<li>");
    } else {
        buffer_printf(out, "<li class=\"seat-%c\">", seat_letter(statement->seat));
    }
    open_link(statement->first_round, statement->last_round, out);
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

static bool is_event(const Statement *statement) {
    return statement->kind != STATEMENT_PHASES && statement->kind != STATEMENT_UNTESTED;
}

/* A section of the statements that are events, or of those that are not; nothing if none is. */
static void write_statements(const Review *review, bool are_events, const char *heading,
                             Buffer *out) {
    int count = 0;
    for (size_t i = 0; i < review->statements.count; i++) {
        const Statement *statement = &review->statements.items[i];
        if (is_event(statement) != are_events) {
            continue;
        }
        if (count++ == 0) {
            buffer_printf(out, "<section>\n<h2>%s</h2>\n<ol class=\"statements\">\n", heading);
        }
        write_statement(statement, out);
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

void prose_write_review(const Report *report, Buffer *out) {
    const Review *review = report->review;
    write_statements(review, true, "What happened", out);
    write_statements(review, false, "How each seat played", out);
    if (review->next_steps.count > 0) {
        write_next_steps(&review->next_steps, out);
    }
}
