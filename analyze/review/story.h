/* For analyze/review/ alone: a review while it is being written. Each tell_ function picks what is
 * worth saying on one topic. Running out of memory is sticky, and is checked once at the end. */
#pragma once

#include "analyze/review/losses.h"
#include "analyze/review/review.h"
#include "common/text.h"

/* The arguments for "%d point%s". */
#define COUNTED(count) (count), plural(count)

typedef struct {
    const Match *match;
    const Facts *facts;
    Review *review;
    const char *db_option;
    int winner;
    int subject;   /* the seat at the centre: a loser, if there is one */
    bool has_lost; /* the subject */
    Loss loss;     /* the subject's, if it has */
    char names[MAX_SEATS][MAX_NAME_BYTES + sizeof " (a)"]; /* lettered where a name is shared */
    Buffer text;                                           /* what is being said */
    bool is_out_of_memory;
} Story;

void story_say(Story *story, const char *format, ...) PRINTF_LIKE(2);
/* Says "a", "a and b" or "a, b and c". */
void story_say_names(Story *story, const int *seats, int count);
/* Says "once", "twice" or "3 times". */
void story_say_times(Story *story, int count);
/* Says "its robot", "1 of its 4 robots", "both its robots" or "all 4 of its robots". */
void story_say_robots(Story *story, int count);
/* Says "5x7 outline at 3,4", by its north-west corner. */
void story_say_box(Story *story, Box box, const char *noun);
/* Says a user's text in quotes, on one line, cut short if it is long. */
void story_say_quoted(Story *story, const char *text);

/* Hands over what has been said, to be freed; NULL if memory ran out. */
char *story_take(Story *story);
/* Makes a statement of what has been said. */
void story_state(Story *story, StatementKind kind, int seat, int first_round, int last_round);

/* Writes the seats whose weight is positive, and returns how many: the subject first, then the
 * heaviest, up to `most` in all. */
int story_pick_seats(const Story *story, const int *weights, int most, int *seats);

/* The seat's points in these rounds that its prowlers had a part in. */
int story_prowled_points(Story *story, int seat, RoundStretch rounds);

void tell_headline(Story *story);
void tell_reason(Story *story);
void tell_phases(Story *story);
void tell_leads(Story *story);
void tell_outlines(Story *story);
void tell_conduct(Story *story);
/* Branch point, faults, notes and ending. */
void tell_record(Story *story);
void tell_next_steps(Story *story);
