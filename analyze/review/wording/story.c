#include "analyze/review/wording/story.h"

#include <stdio.h>
#include <string.h>

#include "common/escape.h"
#include "common/number.h"

enum { MAX_QUOTED_CHARACTERS = 120, MAX_NAME_WIDTH = 30 };

static void name_seats(Story *story) {
    const Match *match = story->match;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        int namesakes = 0;
        for (int other = 0; other < match->settings.seats; other++) {
            namesakes += other != seat && strcmp(match->seats[other].player, name) == 0;
        }
        if (namesakes > 0 || text_width(name) > MAX_NAME_WIDTH) {
            snprintf(story->names[seat], sizeof story->names[seat], "%s (%c)", name,
                     seat_letter(seat));
        } else {
            snprintf(story->names[seat], sizeof story->names[seat], "%s", name);
        }
    }
}

void story_shorten_names(Story *story) {
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        if (text_width(story->match->seats[seat].player) > MAX_NAME_WIDTH) {
            snprintf(story->names[seat], sizeof story->names[seat], "seat %c", seat_letter(seat));
        }
    }
}

void story_init(Story *story, Review *review, const char *db_option) {
    const Facts *facts = &review->facts;
    int subject = review->subject;
    *story = (Story){.review = review,
                     .match = facts->match,
                     .facts = facts,
                     .episodes = &facts->analysis->episodes,
                     .db_option = db_option,
                     .winner = facts->order[0],
                     .subject = subject,
                     .loss = review->has_lost[subject] ? &review->losses[subject] : NULL,
                     .rounds = {1, facts->match->rounds}};
    for (int seat = 0; seat < facts->match->settings.seats; seat++) {
        story->rounds = stretch_overlap(story->rounds, facts->seats[seat].rounds);
    }
    name_seats(story);
}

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

void story_say_rounds(Story *story, RoundStretch rounds) {
    if (rounds.first == rounds.last) {
        story_say(story, "round %d", rounds.first);
    } else {
        story_say(story, "rounds %d-%d", rounds.first, rounds.last);
    }
}

void story_mark_robot(Story *story, int seat, int robot) {
    Mark *mark = &story->mark;
    if (mark->robot_count < MAX_MARKED_ROBOTS) {
        mark->robots[mark->robot_count].seat = seat;
        mark->robots[mark->robot_count++].robot = robot;
    }
}

void story_mark_round(Story *story, int round) {
    story->mark.round = clamp_int(round, 0, story->match->rounds);
    story->is_marked = true;
}

void story_say_robot(Story *story, int seat, int robot) {
    story_say(story, "%c%d", seat_letter(seat), robot);
    story_mark_robot(story, seat, robot);
}

void story_say_cell(Story *story, Point cell) {
    story_say(story, "%d,%d", cell.x, cell.y);
    story->mark.has_cell = true;
    story->mark.cell = cell;
}

void story_say_box(Story *story, Box box, const char *noun) {
    story_say(story, "%dx%d %s at %d,%d", box.right - box.left + 1, box.bottom - box.top + 1, noun,
              box.left, box.top);
    story->mark.has_outline = true;
    story->mark.outline = box;
}

void story_say_worth(Story *story, const Cut *cut) {
    if (cut->drawn_until > cut->round) {
        story_say(story, ", which %s had walked in full by round %d", story->names[cut->seat],
                  cut->drawn_until);
    }
    story_say(story, ", then worth at least %d point%s", COUNTED(cut->worth));
}

static bool is_filled_before(const Facts *facts, Point cell, int round) {
    const Rectangles *rectangles = &facts->rectangles;
    for (size_t i = 0; i < rectangles->count && rectangles->items[i].round < round; i++) {
        Box box = rectangles->items[i].outline;
        if (cell.x > box.left && cell.x < box.right && cell.y > box.top && cell.y < box.bottom) {
            return true;
        }
    }
    return false;
}

void story_say_waste(Story *story, const Waste *waste) {
    /* A filled cell takes no paint, so robots that meet on one contest nothing. */
    bool is_contested = waste->other_seat != NO_SEAT &&
                        !is_filled_before(story->facts, waste->at, waste->rounds.last);
    story_say_robot(story, waste->seat, waste->robot);
    if (waste->use == TIME_STOPPED) {
        story_say(story, " stood on ");
    } else if (waste->use == TIME_TRAVEL) {
        story_say(story, " walked over nothing but filled cells, starting at ");
    } else if (waste->route_cells == 2) {
        story_say(story, " paced on and off %s", is_contested ? "the contested cell " : "");
    } else {
        story_say(story, " walked a loop, closing nothing, through %s",
                  is_contested ? "the contested cell " : "");
    }
    story_say_cell(story, waste->at);
    story_say(story, "%s for %d round%s", waste->use == TIME_TRAVEL ? "," : "",
              COUNTED(stretch_length(waste->rounds)));
    if (waste->other_seat != NO_SEAT) {
        story_say(story, "; %s's ", story->names[waste->other_seat]);
        story_say_robot(story, waste->other_seat, waste->other_robot);
        story_say(story, " visited that cell too");
    }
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

void story_end_part(Story *story, ReasonPart part) {
    story->review->part_ends[part] = story->text.length;
}

char *story_take(Story *story) {
    char *text = buffer_take(&story->text);
    story->is_out_of_memory |= !text;
    story->mark = (Mark){0};
    story->is_marked = false;
    return text;
}

/* Events go by round and then by kind. All else stays as it was made. */
static bool comes_before(const Statement *a, const Statement *b) {
    Section section = statement_section(a->kind);
    if (section != statement_section(b->kind) || section != SECTION_EVENTS) {
        return section < statement_section(b->kind);
    }
    return a->first_round < b->first_round ||
           (a->first_round == b->first_round && a->kind < b->kind);
}

void story_state(Story *story, StatementKind kind, int seat, int first_round, int last_round) {
    int rounds = story->match->rounds;
    if (!story->is_marked) {
        story_mark_round(story, first_round);
    }
    Statement statement = {.kind = kind,
                           .seat = seat,
                           .first_round = clamp_int(first_round, 0, rounds),
                           .last_round = clamp_int(last_round, 0, rounds),
                           .mark = story->mark};
    statement.text = story_take(story);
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

EpisodeTotals story_conduct(const Story *story, EpisodeKind kind, int seat, int target_seat) {
    return conduct_count(story->episodes, (EpisodeQuery){kind, seat, target_seat, story->rounds});
}
