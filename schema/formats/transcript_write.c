#include <inttypes.h>
#include <string.h>

#include "common/escape.h"
#include "common/text.h"
#include "schema/formats/text_writer.h"
#include "schema/formats/transcript.h"

static void add_settings(Buffer *out, const Settings *settings) {
    buffer_printf(out, "rectangles %d\nsize %d\nrules %d\n", TRANSCRIPT_VERSION, settings->size,
                  settings->rules);
    if (settings->stall != NO_LIMIT) {
        buffer_printf(out, "stall %d\n", settings->stall);
    }
    if (settings->max_rounds != NO_LIMIT) {
        buffer_printf(out, "max-rounds %d\n", settings->max_rounds);
    }
    if (settings->seed != NO_SEED) {
        buffer_printf(out, "seed %" PRId64 "\n", settings->seed);
    }
}

static void add_seats(Buffer *out, const Match *match) {
    const Settings *settings = &match->settings;
    for (int seat = 0; seat < settings->seats; seat++) {
        buffer_printf(out, "player %s\n", match->seats[seat].player);
    }
    const Point *start = match->starts;
    for (int seat = 0; seat < settings->seats; seat++) {
        buffer_add(out, "start");
        for (int robot = 0; robot < settings->robots; robot++, start++) {
            buffer_printf(out, " %d,%d", start->x, start->y);
        }
        buffer_add_char(out, '\n');
    }
}

static void add_round(TextWriter *sink, const Match *match, int round) {
    size_t robots = (size_t)match->settings.robots;
    text_writer_add_number(sink, round);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        buffer_add_char(&sink->text, ' ');
        buffer_append(&sink->text, match_moves(match, round) + seat * robots, robots);
    }
    buffer_add_char(&sink->text, '\n');
}

/* Whether a bare reason would be read back as something else. */
static bool needs_quotes(const char *reason) {
    return !*reason || strchr("\"# ", *reason) || reason[strlen(reason) - 1] == ' ' ||
           strstr(reason, " #") || !text_is_plain(reason);
}

static void add_fault(Buffer *out, const Match *match, int number) {
    const Seat *seat = &match->seats[number];
    Buffer reason = {0};
    escape_utf8(&reason, seat->fault);
    buffer_printf(out, "fault %d %d ", number, seat->fault_round);
    (needs_quotes(buffer_text(&reason)) ? escape_json : buffer_add)(out, buffer_text(&reason));
    buffer_add_char(out, '\n');
    out->failed |= reason.failed;
    buffer_destroy(&reason);
}

static void add_outcome(Buffer *out, const Match *match) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (match->seats[seat].fault) {
            add_fault(out, match, seat);
        }
    }
    buffer_printf(out, "ending %s\nresult", ending_name(match->ending));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        buffer_printf(out, " %d", match->seats[seat].score);
    }
    buffer_add_char(out, '\n');
}

bool transcript_write(const Match *match, FILE *stream, Error *err) {
    TextWriter sink = {.stream = stream};
    add_settings(&sink.text, &match->settings);
    add_seats(&sink.text, match);
    for (int round = 1; round <= match->rounds && text_writer_drain(&sink); round++) {
        add_round(&sink, match, round);
    }
    add_outcome(&sink.text, match);
    return text_writer_finish(&sink, err);
}
