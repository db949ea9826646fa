/* The post-mortem of one match, as data: the findings, and their wording. All text is plain, on one
 * line, and may hold users' names and notes, so escape it for wherever it goes. Commands and flags
 * stand only in the next steps. */
#pragma once

#include "analyze/review/advice.h"
#include "analyze/review/loss.h"
#include "analyze/review/statement.h"

typedef struct {
    char *purpose; /* a sentence */
    char *command; /* for a shell, already quoted */
} NextStep;

typedef ARRAY(NextStep) NextSteps;

/* The reason is laid out in these parts, so that each can be found at a glance. */
typedef enum { PART_WHY, PART_HOW, PART_COST, PART_CHANCE, PART_HABITS, REASON_PARTS } ReasonPart;

/* It owns its text and facts, and borrows the match, the analysis and the experiments.
 * Zeroed, it may be destroyed. */
typedef struct {
    Facts facts;
    const Experiments *experiments; /* or NULL */
    int seat;                       /* that was asked about */
    int subject;                    /* whose result explains that seat's: result_explained_seat */
    bool has_lost[MAX_SEATS];
    Loss losses[MAX_SEATS]; /* for those that have */
    Advice advice;          /* for the subject */
    int decisive_round;     /* its last chance, else where its cause shows; or NO_ROUND */

    char *headline;                 /* the result, in a sentence */
    char *reason;                   /* why, in a few more */
    size_t part_ends[REASON_PARTS]; /* bytes into it; 0 for a part that it lacks */
    Mark mark;                      /* what the reason speaks of */
    Statements statements;          /* by section; the events by first round */
    NextSteps next_steps;
} Review;

typedef struct {
    int seat; /* to explain; NO_SEAT for the best-placed loser */
    /* Of result_explained_seat. With NULL, the review says nothing of experiments. */
    const Experiments *experiments;
    const char *db_option; /* the value of --db for the suggested commands to carry, or NULL */
} ReviewOptions;

/* Any thread. The match needs LOAD_ALL, or LOAD_PLAY to go without notes.
 * Destroy the review whatever this returns. */
bool review_make(Review *review, const Match *match, const Analysis *analysis,
                 const ReviewOptions *options, Error *err);
void review_destroy(Review *review);

/* Adds one part of the reason. False if there is no such part. */
bool review_add_part(const Review *review, ReasonPart part, Buffer *out);

/* The seat's last chance; NO_ROUND if it had none, or was not the one tested. */
static inline int review_last_chance(const Review *review, int seat) {
    return seat == review->subject && review->advice.last_chance ? review->advice.last_chance->round
                                                                 : NO_ROUND;
}
