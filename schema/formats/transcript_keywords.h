/* For the transcript reader alone: the lines that start with a keyword. */
#pragma once

#include "schema/formats/draft.h"

/* What the lines of one match have said so far. */
typedef struct {
    Draft *draft;
    LineNumber line; /* the one being read */

    Settings settings; /* `seats` counts the player lines */
    char names[MAX_SEATS][MAX_NAME_BYTES + 1];
    ARRAY(Point) starts;
    int start_count, result_count;
    char *faults[MAX_SEATS];
    int fault_rounds[MAX_SEATS];

    /* Where each was said; 0 if it was not. */
    LineNumber size_line, rules_line, seed_line;
    LineNumber start_lines[MAX_SEATS], fault_lines[MAX_SEATS];
} TranscriptState;

void statements_init(TranscriptState *said, Draft *draft);
void statements_destroy(TranscriptState *said);

/* Once a round is read, the settings and seats are in the draft's match and cannot change. */
static inline bool statements_are_settled(const TranscriptState *said) {
    return said->draft->match.starts != NULL;
}

/* `rest` is the line after the keyword. A failure does not name the line. */
bool statements_read(TranscriptState *said, const char *keyword, char *rest, Error *err);

/* Cuts the text at a # that starts it or follows a space or a tab. */
char *comment_cut(char *text);
