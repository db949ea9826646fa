/* A review while it is being put in words. Nothing here judges the match: each tell_ function picks
 * what is worth saying of the facts and findings on one topic. Running out of memory is sticky,
 * and is checked once at the end. */
#pragma once

#include "analyze/facts/whereabouts.h"
#include "analyze/review/review.h"
#include "common/text.h"

/* The arguments for "%d point%s". */
#define COUNTED(count) (count), plural(count)

typedef struct {
    Review *review;
    const Match *match;
    const Facts *facts;
    const Episodes *episodes;
    const char *db_option;
    int winner, subject;
    const Loss *loss;    /* the subject's, or NULL if it did not lose */
    RoundStretch rounds; /* that all the present players played, which on a branch is not all */
    char names[MAX_SEATS][MAX_NAME_BYTES + sizeof " (a)"]; /* lettered if shared or long */
    Buffer text;                                           /* what is being said */
    Mark mark;                                             /* what that speaks of */
    bool is_marked;
    bool is_out_of_memory;
} Story;

/* For a review that has its findings. The story's buffer is the caller's to destroy. */
void story_init(Story *story, Review *review, const char *db_option);

/* From now on, a seat with a long name goes by its letter. */
void story_shorten_names(Story *story);

void story_say(Story *story, const char *format, ...) PRINTF_LIKE(2);
/* Says "a", "a and b" or "a, b and c". */
void story_say_names(Story *story, const int *seats, int count);
/* Says "once", "twice" or "3 times". */
void story_say_times(Story *story, int count);
/* Says "its robot", "1 of its 4 robots", "both its robots" or "all 4 of its robots". */
void story_say_robots(Story *story, int count);
/* Says "round 4" or "rounds 4-9". */
void story_say_rounds(Story *story, RoundStretch rounds);
/* Says a user's text in quotes, on one line, cut short if it is long. */
void story_say_quoted(Story *story, const char *text);
/* Follows the name of the outline. The cut may have come long before most of it was drawn. */
void story_say_worth(Story *story, const Cut *cut);

/* These four mark what they name, too. */
/* Says "b3". */
void story_say_robot(Story *story, int seat, int robot);
/* Says "3,4". */
void story_say_cell(Story *story, Point cell);
/* Says "5x7 outline at 3,4", by its north-west corner. */
void story_say_box(Story *story, Box box, const char *noun);
/* Says what the robot did and where, as in "b3 stood on 3,4 for 20 rounds". */
void story_say_waste(Story *story, const Waste *waste);
void story_mark_robot(Story *story, int seat, int robot);
/* Without this, a statement is shown at its first round. */
void story_mark_round(Story *story, int round);

/* What has been said since the last part of the reason is this one. */
void story_end_part(Story *story, ReasonPart part);
/* Hands over what has been said, to be freed; NULL if memory ran out. It clears the mark. */
char *story_take(Story *story);
/* Makes a statement of what has been said. */
void story_state(Story *story, StatementKind kind, int seat, int first_round, int last_round);

/* Writes the seats whose weight is positive, and returns how many: the subject first, then the
 * heaviest, up to `most` in all. */
int story_pick_seats(const Story *story, const int *weights, int most, int *seats);

/* Episodes of one kind within the story's rounds. Either seat may be NO_SEAT for any. */
EpisodeTotals story_conduct(const Story *story, EpisodeKind kind, int seat, int target_seat);

/* Rounded. */
static inline int percent_of(int64_t part, int64_t whole) {
    return whole > 0 ? (int)((200 * part + whole) / (2 * whole)) : 0;
}
