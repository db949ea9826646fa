/* One thing that a review says, and what it speaks of on the board. */
#pragma once

#include "common/array.h"
#include "schema/match/grid.h"

/* Events of one round are told in this order. */
typedef enum {
    STATEMENT_BRANCH,
    STATEMENT_RECTANGLE,
    STATEMENT_STEAL,
    STATEMENT_LEAD,
    STATEMENT_CUT,
    STATEMENT_CHASE,
    STATEMENT_REACTION,
    STATEMENT_TEAM_STOP,
    STATEMENT_STANDSTILL,
    STATEMENT_PROWL,
    STATEMENT_WASTE,
    STATEMENT_LAST_CHANCE,
    STATEMENT_SETTLED,
    STATEMENT_FAULT,
    STATEMENT_NOTE,
    STATEMENT_ENDING,
    STATEMENT_PHASES,     /* how one seat played, from start to end */
    STATEMENT_TIME,       /* where its robots' time went */
    STATEMENT_MARGIN,     /* what one stretch added to the margin */
    STATEMENT_EXPERIMENT, /* one stand-in's best record */
    STATEMENT_EVIDENCE,   /* what shows the cause */
    STATEMENT_KIND_COUNT
} StatementKind;

/* As JSON spells it, such as "team-halt". */
const char *statement_kind_name(StatementKind kind);

typedef enum {
    SECTION_EVIDENCE,
    SECTION_SEATS,
    SECTION_MARGIN,
    SECTION_EVENTS,
    SECTION_EXPERIMENTS,
    SECTION_COUNT
} Section;

Section statement_section(StatementKind kind);
const char *section_title(Section section);

enum { MAX_MARKED_ROBOTS = 2 };

/* With no robot, cell or outline, it is only a round to look at. */
typedef struct {
    int round; /* in which to show it */
    int robot_count;
    struct {
        int seat, robot;
    } robots[MAX_MARKED_ROBOTS];
    bool has_cell, has_outline;
    Point cell;
    Box outline;
} Mark;

typedef struct {
    StatementKind kind;
    int seat;                    /* whom it is chiefly about, or NO_SEAT */
    int first_round, last_round; /* inclusive, and always rounds that the match has */
    char *text;                  /* whole sentences; the rounds above are not repeated in it */
    Mark mark;
} Statement;

typedef ARRAY(Statement) Statements;
