#include <string.h>

#include "common/escape.h"
#include "schema/formats/position_log.h"
#include "schema/formats/text_writer.h"

/* The cells that repeat from round to round, each with the commas around it. */
typedef struct {
    Buffer players[MAX_SEATS];
    Buffer tails[MAX_SEATS]; /* seat, size and rules */
} FixedCells;

static void add_round(TextWriter *sink, const Settings *settings, const FixedCells *fixed,
                      int round, const Point *at) {
    for (int seat = 0; seat < settings->seats; seat++) {
        for (int robot = 0; robot < settings->robots; robot++, at++) {
            text_writer_add_number(sink, round);
            buffer_add(&sink->text, buffer_text(&fixed->players[seat]));
            text_writer_add_number(sink, robot);
            buffer_add_char(&sink->text, ',');
            text_writer_add_number(sink, at->x);
            buffer_add_char(&sink->text, ',');
            text_writer_add_number(sink, at->y);
            buffer_add(&sink->text, buffer_text(&fixed->tails[seat]));
        }
    }
}

bool position_log_write(const Match *match, FILE *stream, Error *err) {
    const Settings *settings = &match->settings;
    TextWriter sink = {.stream = stream};
    FixedCells fixed = {0};
    for (int seat = 0; seat < settings->seats; seat++) {
        buffer_add_char(&fixed.players[seat], ',');
        escape_csv(&fixed.players[seat], match->seats[seat].player);
        buffer_add_char(&fixed.players[seat], ',');
        buffer_printf(&fixed.tails[seat], ",%d,%d,%d\n", seat, settings->size, settings->rules);
        sink.text.failed |= fixed.players[seat].failed || fixed.tails[seat].failed;
    }

    int all_robots = settings_all_robots(settings);
    Point positions[MAX_SEATS * MAX_ROBOTS];
    memcpy(positions, match->starts, (size_t)all_robots * sizeof *positions);
    buffer_add(&sink.text, "round,player,robot,x,y,seat,size,rules\n");
    add_round(&sink, settings, &fixed, 0, positions);
    for (int round = 1; round <= match->rounds && text_writer_drain(&sink); round++) {
        const char *moves = match_moves(match, round);
        for (int i = 0; i < all_robots; i++) {
            positions[i] = point_move(positions[i], moves[i], settings->size);
        }
        add_round(&sink, settings, &fixed, round, positions);
    }

    for (int seat = 0; seat < settings->seats; seat++) {
        buffer_destroy(&fixed.players[seat]);
        buffer_destroy(&fixed.tails[seat]);
    }
    return text_writer_finish(&sink, err);
}
