#include "analyze/review/print.h"

#include <inttypes.h>

#include "analyze/review/json.h"
#include "common/number.h"
#include "common/text.h"

typedef struct {
    char text[32];
} Label;

static Label label_rounds(const Statement *statement) {
    Label label;
    if (statement->first_round == statement->last_round) {
        snprintf(label.text, sizeof label.text, "%d", statement->first_round);
    } else {
        snprintf(label.text, sizeof label.text, "%d-%d", statement->first_round,
                 statement->last_round);
    }
    return label;
}

static bool is_event(const Statement *statement) {
    return statement->kind != STATEMENT_PHASES && statement->kind != STATEMENT_UNTESTED;
}

static void write_events(Sheet *sheet, const Statements *statements) {
    int width = 0;
    for (size_t i = 0; i < statements->count; i++) {
        Label label = label_rounds(&statements->items[i]);
        width = max_int(width, is_event(&statements->items[i]) ? text_width(label.text) : 0);
    }
    sheet_heading(sheet, "Round by round");
    for (size_t i = 0; i < statements->count; i++) {
        Label label = label_rounds(&statements->items[i]);
        if (is_event(&statements->items[i])) {
            sheet_item(sheet, label.text, width, statements->items[i].text);
        }
    }
}

static void write_review(Sheet *sheet, const Review *review, const Match *match) {
    const Settings *settings = &match->settings;
    const Statements *statements = &review->statements;
    sheet_heading(sheet, "Match %" PRId64 ": %s", match->id, review->headline);
    sheet_paragraph(sheet, review->reason);

    sheet_heading(sheet, "Seats (%d robot%s%s, size %d)", settings->robots,
                  plural(settings->robots), settings->seats > 1 ? " each" : "", settings->size);
    for (size_t i = 0; i < statements->count; i++) {
        if (statements->items[i].kind == STATEMENT_PHASES) {
            char letter[] = {seat_letter(statements->items[i].seat), '\0'};
            sheet_item(sheet, letter, 1, statements->items[i].text);
        }
    }
    for (size_t i = 0; i < statements->count; i++) {
        if (statements->items[i].kind == STATEMENT_UNTESTED) {
            sheet_paragraph(sheet, statements->items[i].text);
        }
    }
    write_events(sheet, statements);

    sheet_heading(sheet, "Next");
    for (size_t i = 0; i < review->next_steps.count; i++) {
        sheet_command(sheet, review->next_steps.items[i].purpose,
                      review->next_steps.items[i].command);
    }
}

static json_t *seat_to_json(const Review *review, const Match *match, int seat) {
    json_t *phases = json_array();
    for (size_t i = 0; i < review->phases[seat].count; i++) {
        Phase phase = review->phases[seat].items[i];
        json_push(&phases, json_pack("{ss si si so}", "kind", phase_kind_name(phase.kind),
                                     "first_round", phase.first_round, "last_round",
                                     phase.last_round, "share", json_figure(phase.share)));
    }
    const Seat *own = &match->seats[seat];
    return json_pack("{si so si sf ss? so}", "seat", seat, "player", json_text(own->player),
                     "score", own->score, "rank", own->rank, "cause", review->causes[seat],
                     "phases", phases);
}

static json_t *review_to_json(const Review *review, const Match *match) {
    json_t *seats = json_array();
    for (int seat = 0; seat < match->settings.seats; seat++) {
        json_push(&seats, seat_to_json(review, match, seat));
    }
    json_t *statements = json_array();
    for (size_t i = 0; i < review->statements.count; i++) {
        const Statement *statement = &review->statements.items[i];
        json_push(&statements,
                  json_pack("{ss so si si so}", "kind", statement_kind_name(statement->kind),
                            "seat", json_index(statement->seat), "first_round",
                            statement->first_round, "last_round", statement->last_round, "text",
                            json_text(statement->text)));
    }
    json_t *steps = json_array();
    for (size_t i = 0; i < review->next_steps.count; i++) {
        const NextStep *step = &review->next_steps.items[i];
        json_push(&steps, json_pack("{so so}", "purpose", json_text(step->purpose), "command",
                                    json_text(step->command)));
    }
    return json_pack("{so so so so so so so}", "match", json_integer(match->id), "headline",
                     json_text(review->headline), "reason", json_text(review->reason),
                     "decisive_round", json_index(review->decisive_round), "seats", seats,
                     "statements", statements, "next_steps", steps);
}

bool review_print(const Review *review, const Match *match, ProseFormat format, Error *err) {
    if (format == PROSE_JSON) {
        return json_print(review_to_json(review, match), err);
    }
    Sheet sheet;
    sheet_init(&sheet, format);
    write_review(&sheet, review, match);
    return sheet_finish(&sheet, err);
}
