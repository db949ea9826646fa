#include "analyze/review/story.h"

#include <string.h>

#include "analyze/review/prowls.h"
#include "common/escape.h"
#include "common/number.h"

enum { MAX_QUOTED_CHARACTERS = 120 };

void story_say(Story *story, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_vprintf(&story->text, format, values);
    va_end(values);
}

void story_say_names(Story *story, const int *seats, int count) {
    for (int i = 0; i < count; i++) {
        story_say(story, "%s%s",
                  i == 0          ? ""
                  : i + 1 < count ? ", "
                                  : " and ",
                  story->names[seats[i]]);
    }
}

void story_say_times(Story *story, int count) {
    if (count == 1 || count == 2) {
        story_say(story, "%s", count == 1 ? "once" : "twice");
    } else {
        story_say(story, "%d times", count);
    }
}

void story_say_robots(Story *story, int count) {
    int robots = story->match->settings.robots;
    if (count < robots) {
        story_say(story, "%d of its %d robots", count, robots);
    } else if (robots > 2) {
        story_say(story, "all %d of its robots", robots);
    } else {
        story_say(story, "%s", robots == 1 ? "its robot" : "both its robots");
    }
}

void story_say_box(Story *story, Box box, const char *noun) {
    story_say(story, "%dx%d %s at %d,%d", box.right - box.left + 1, box.bottom - box.top + 1, noun,
              box.left, box.top);
}

/* How many bytes of a text to quote. A long one is cut after a line, or else after a word, unless
 * that would lose half of what fits. */
static size_t measure_excerpt(const char *text) {
    const char *end = text;
    const char *line_end = NULL;
    const char *word_end = NULL;
    for (int count = 1; *end && count <= MAX_QUOTED_CHARACTERS; count++) {
        text_next(&end);
        if (count * 2 >= MAX_QUOTED_CHARACTERS) {
            line_end = *end == '\n' ? end : line_end;
            word_end = *end == ' ' ? end : word_end;
        }
    }
    if (*end && (line_end || word_end)) {
        end = line_end ? line_end : word_end;
    }
    return (size_t)(end - text);
}

void story_say_quoted(Story *story, const char *text) {
    Buffer excerpt = {0};
    const char *end = text + measure_excerpt(text);
    for (; text < end; text++) {
        if (*text != '\n') {
            buffer_add_char(&excerpt, *text);
        } else if (text[1]) {
            buffer_add(&excerpt, " / ");
        }
    }
    story_say(story, "\"");
    escape_terminal(&story->text, buffer_text(&excerpt));
    story_say(story, "%s\"", end[strspn(end, "\n")] ? " ..." : "");
    story->is_out_of_memory |= excerpt.failed;
    buffer_destroy(&excerpt);
}

char *story_take(Story *story) {
    char *text = buffer_take(&story->text);
    story->is_out_of_memory |= !text;
    return text;
}

/* Statements of one round stay in the order of their kinds, and then as they were made. */
static bool comes_before(const Statement *a, const Statement *b) {
    if ((a->kind == STATEMENT_PHASES) != (b->kind == STATEMENT_PHASES)) {
        return a->kind == STATEMENT_PHASES;
    }
    return a->first_round < b->first_round ||
           (a->first_round == b->first_round && a->kind < b->kind);
}

void story_state(Story *story, StatementKind kind, int seat, int first_round, int last_round) {
    int rounds = story->match->rounds;
    Statement statement = {kind, seat, clamp_int(first_round, 0, rounds),
                           clamp_int(last_round, 0, rounds), story_take(story)};
    Statements *statements = &story->review->statements;
    if (!statement.text || !ARRAY_PUSH(statements, statement)) {
        free(statement.text);
        story->is_out_of_memory = true;
        return;
    }
    size_t place = statements->count - 1;
    for (; place > 0 && comes_before(&statement, &statements->items[place - 1]); place--) {
        statements->items[place] = statements->items[place - 1];
    }
    statements->items[place] = statement;
}

int story_pick_seats(const Story *story, const int *weights, int most, int *seats) {
    bool is_picked[MAX_SEATS] = {0};
    int count = 0;
    while (count < most) {
        int best = NO_SEAT;
        for (int seat = 0; seat < story->match->settings.seats; seat++) {
            if (!is_picked[seat] && weights[seat] > 0 && best != story->subject &&
                (best == NO_SEAT || seat == story->subject || weights[seat] > weights[best])) {
                best = seat;
            }
        }
        if (best == NO_SEAT) {
            break;
        }
        is_picked[best] = true;
        seats[count++] = best;
    }
    return count;
}

int story_prowled_points(Story *story, int seat, RoundStretch rounds) {
    int points = 0;
    Error err;
    story->is_out_of_memory |= !prowls_count_points(story->match, &story->facts->analysis->episodes,
                                                    seat, rounds, &points, &err);
    return points;
}
