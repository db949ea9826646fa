/* The post-mortem of one match, as data. All text is plain, on one line, and may hold users' names
 * and notes, so escape it for wherever it goes. */
#pragma once

#include "analyze/detect/analysis.h"
#include "analyze/review/phases.h"
#include "schema/match/lead.h"

typedef enum {
    STATEMENT_BRANCH,
    STATEMENT_RECTANGLE,
    STATEMENT_STEAL,
    STATEMENT_LEAD,
    STATEMENT_CUT,
    STATEMENT_CHASE,
    STATEMENT_REACTION,
    STATEMENT_TEAM_HALT,
    STATEMENT_STANDSTILL,
    STATEMENT_PROWL,
    STATEMENT_FAULT,
    STATEMENT_NOTE,
    STATEMENT_ENDING,
    STATEMENT_UNTESTED, /* roles that the match gave no occasion for; it stands at the last round */
    STATEMENT_PHASES,   /* how one seat played, from start to end */
    STATEMENT_KIND_COUNT
} StatementKind;

/* As JSON spells it, such as "team-halt". */
const char *statement_kind_name(StatementKind kind);

typedef struct {
    StatementKind kind;
    int seat;                    /* whom it is chiefly about, or NO_SEAT */
    int first_round, last_round; /* inclusive, and always rounds that the match has */
    char *text;                  /* whole sentences; the rounds above are not repeated in it */
} Statement;

typedef ARRAY(Statement) Statements;

typedef struct {
    char *purpose; /* a sentence */
    char *command; /* for a shell, already quoted */
} NextStep;

typedef ARRAY(NextStep) NextSteps;

/* Owns its text. Zeroed, it may be destroyed. */
typedef struct {
    char *headline;        /* the result, in a sentence */
    char *reason;          /* why, in a few more; may be empty */
    int decisive_round;    /* or NO_ROUND */
    Statements statements; /* by first round, so each seat's phases come first */
    NextSteps next_steps;
    Phases phases[MAX_SEATS];
    const char *causes[MAX_SEATS]; /* static: the name of why each seat lost, or NULL */
} Review;

/* The match needs LOAD_ALL, or LOAD_PLAY to go without notes. `db_option` is the value of --db for
 * the suggested commands to carry, or NULL. Destroy the review whatever this returns. */
bool review_make(Review *review, const Match *match, const Analysis *analysis,
                 const char *db_option, Error *err);
/* The same with one seat at its centre, where review_make has the best-placed loser. */
bool review_make_for_seat(Review *review, const Match *match, const Analysis *analysis, int seat,
                          const char *db_option, Error *err);
void review_destroy(Review *review);
