#include "analyze/review/document.h"

#include <inttypes.h>

#include "analyze/review/json.h"
#include "common/text.h"

enum { SHARE_PARTS = 1000 }; /* json_figure has three decimals */

static void write_heading(ProseWriter *writer, Section section, const Settings *settings) {
    buffer_add(&writer->text, section_title(section));
    if (section == SECTION_SEATS) {
        buffer_printf(&writer->text, " (%d robot%s%s, size %d)", settings->robots,
                      plural(settings->robots), settings->seats > 1 ? " each" : "", settings->size);
    } else if (section == SECTION_EXPERIMENTS) {
        buffer_add(&writer->text, " (each stand-in's best round tried, by share of wins)");
    }
    prose_put(writer, PROSE_HEADING);
}

static void write_statement(ProseWriter *writer, const Statement *statement) {
    if (statement_section(statement->kind) == SECTION_SEATS) {
        buffer_add_char(&writer->label, seat_letter(statement->seat));
    } else if (statement->first_round == statement->last_round) {
        buffer_printf(&writer->label, "%d", statement->first_round);
    } else {
        buffer_printf(&writer->label, "%d-%d", statement->first_round, statement->last_round);
    }
    buffer_add(&writer->text, statement->text);
}

bool review_describe(const Review *review, Prose *prose, Error *err) {
    const Match *match = review->facts.match;
    const Statements *statements = &review->statements;
    ProseWriter writer = {.prose = prose};
    buffer_printf(&writer.text, "Match %" PRId64 ": %s", match->id, review->headline);
    prose_put(&writer, PROSE_HEADING);
    static const char *const labels[REASON_PARTS] = {"Why", "How", "Cost", "Chance", "Habits"};
    for (ReasonPart part = 0; part < REASON_PARTS; part++) {
        if (review_add_part(review, part, &writer.text)) {
            buffer_add(&writer.label, labels[part]);
            prose_put(&writer, PROSE_ITEM);
        }
    }
    for (size_t i = 0; i < statements->count; i++) {
        const Statement *statement = &statements->items[i];
        Section section = statement_section(statement->kind);
        if (i == 0 || section != statement_section(statement[-1].kind)) {
            write_heading(&writer, section, &match->settings);
        }
        write_statement(&writer, statement);
        if (i + 1 < statements->count && statement[1].kind == STATEMENT_TIME) {
            buffer_printf(&writer.text, " %s", statements->items[++i].text);
        }
        prose_put(&writer, PROSE_ITEM);
    }
    prose_put_heading(&writer, "Next");
    for (size_t i = 0; i < review->next_steps.count; i++) {
        buffer_add(&writer.text, review->next_steps.items[i].purpose);
        buffer_add(&writer.command, review->next_steps.items[i].command);
        prose_put(&writer, PROSE_PARAGRAPH);
    }
    return prose_finish(&writer, err);
}

static json_t *time_to_json(const SeatFacts *facts) {
    if (stretch_length(facts->rounds) == 0) {
        return json_null();
    }
    int parts[TIME_USE_COUNT];
    time_round_shares(facts->time, SHARE_PARTS, parts);
    json_t *time = json_object();
    for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
        json_put(&time, time_use_name(use), json_figure((double)parts[use] / SHARE_PARTS));
    }
    return time;
}

static json_t *seat_to_json(const Review *review, int seat) {
    const SeatFacts *facts = &review->facts.seats[seat];
    json_t *phases = json_array();
    for (size_t i = 0; i < facts->phases.count; i++) {
        Phase phase = facts->phases.items[i];
        json_push(&phases, json_pack("{ss si si so}", "kind", phase_kind_name(phase.kind),
                                     "first_round", phase.first_round, "last_round",
                                     phase.last_round, "share", json_figure(phase.share)));
    }
    const Seat *own = &review->facts.match->seats[seat];
    const Loss *loss = review->has_lost[seat] ? &review->losses[seat] : NULL;
    return json_pack("{si so si sf ss? so s{si si} si so so so so}", "seat", seat, "player",
                     json_text_or_null(own->player), "score", own->score, "rank", own->rank,
                     "cause", loss ? loss_cause_name(loss->cause) : NULL, "phases", phases,
                     "points", "own", facts->points.own, "stolen", facts->points.stolen,
                     "inherited_points", facts->points.inherited, "time", time_to_json(facts),
                     "cause_round", json_index(loss ? loss->round : NO_ROUND), "settled_round",
                     json_index(loss ? loss->settled_round : NO_ROUND), "last_chance",
                     json_index(review_last_chance(review, seat)));
}

static json_t *mark_to_json(const Mark *mark) {
    json_t *robots = json_array();
    for (int i = 0; i < mark->robot_count; i++) {
        json_push(&robots, json_pack("[ii]", mark->robots[i].seat, mark->robots[i].robot));
    }
    Box box = mark->outline;
    return json_pack(
        "{si so so so}", "round", mark->round, "robots", robots, "cell",
        mark->has_cell ? json_pack("[ii]", mark->cell.x, mark->cell.y) : json_null(), "outline",
        mark->has_outline ? json_pack("[iiii]", box.left, box.top, box.right, box.bottom)
                          : json_null());
}

json_t *review_to_json(const Review *review) {
    const Match *match = review->facts.match;
    json_t *seats = json_array();
    for (int seat = 0; seat < match->settings.seats; seat++) {
        json_push(&seats, seat_to_json(review, seat));
    }
    json_t *statements = json_array();
    for (size_t i = 0; i < review->statements.count; i++) {
        const Statement *statement = &review->statements.items[i];
        json_push(&statements,
                  json_pack("{ss so si si so so}", "kind", statement_kind_name(statement->kind),
                            "seat", json_index(statement->seat), "first_round",
                            statement->first_round, "last_round", statement->last_round, "text",
                            json_text_or_null(statement->text), "mark",
                            mark_to_json(&statement->mark)));
    }
    json_t *steps = json_array();
    for (size_t i = 0; i < review->next_steps.count; i++) {
        const NextStep *step = &review->next_steps.items[i];
        json_push(&steps, json_pack("{so so}", "purpose", json_text_or_null(step->purpose),
                                    "command", json_text_or_null(step->command)));
    }
    bool is_tested = experiments_are_done(review->experiments);
    return json_pack("{so so so so so so so so}", "match", json_integer(match->id), "headline",
                     json_text_or_null(review->headline), "reason",
                     json_text_or_null(review->reason), "decisive_round",
                     json_index(review->decisive_round), "tested_seat",
                     json_index(is_tested ? review->subject : NO_SEAT), "seats", seats,
                     "statements", statements, "next_steps", steps);
}
