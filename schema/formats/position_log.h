/* Position logs: CSV with a row for each robot and round. docs/files.md describes them. */
#pragma once

#include "schema/formats/draft.h"
#include "schema/formats/log_header.h"

/* What the user says about logs. Zeroed says nothing. */
typedef struct {
    int size, rules; /* where a log has the column too, they must agree */
    int origin;      /* the coordinate of the north-west corner: 0 or 1 */
} LogOptions;

/* Reads the rest of the source, which stands on the header. Memory grows with the rows read, never
 * with what they claim. The draft starts empty; destroy it whatever this returns. */
bool position_log_read(LineReader *source, const LogHeader *header, const LogOptions *options,
                       Draft *draft, Error *err);

/* The match needs LOAD_PLAY. */
bool position_log_write(const Match *match, FILE *stream, Error *err);
