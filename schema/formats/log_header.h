/* Recognises a position log's header: its separator, and which column is which. */
#pragma once

#include "common/error.h"

typedef enum {
    FIELD_ROUND,
    FIELD_PLAYER,
    FIELD_ROBOT,
    FIELD_X,
    FIELD_Y,
    FIELD_SEAT, /* this and the rest are optional; a seat can stand in for the player */
    FIELD_SIZE,
    FIELD_RULES,
    FIELD_COUNT
} Field;

enum { NEEDED_FIELD_COUNT = FIELD_SEAT, NO_COLUMN = -1, ANY_SEPARATOR = 0 };

typedef struct {
    char separator;
    int width;                /* in cells, unnamed ones too */
    int columns[FIELD_COUNT]; /* from 0, or NO_COLUMN */
    int rivals[FIELD_COUNT];  /* a second column with as good a claim, or NO_COLUMN */
    int needed_count;         /* how many of the needed fields it has */
} LogHeader;

/* Reads any line as a header, with the separator that suits it best unless one is given.
 * Fails only when memory runs out. */
bool log_header_guess(LogHeader *header, const char *line, char separator, Error *err);
/* Fails, saying why, unless every needed field has one column. */
bool log_header_check(const LogHeader *header, Error *err);

/* The separator that a spreadsheet's "sep=;" line declares, else ANY_SEPARATOR. */
char log_declared_separator(const char *line);
