/* Transcripts: the exact text form of a match. docs/files.md describes them. */
#pragma once

#include "schema/formats/draft.h"

enum { TRANSCRIPT_VERSION = 1 };

typedef enum {
    TRANSCRIPT_NO_LINE,   /* anything else, such as a title */
    TRANSCRIPT_OPENING,   /* "rectangles 1" */
    TRANSCRIPT_OTHER_LINE /* reads as part of a transcript, so it must not pass for a title */
} TranscriptLine;

TranscriptLine transcript_classify(const char *line);

/* Reads one match. The source stands on its opening line, and is left on the next one's or at the
 * end. The draft starts empty; destroy it whatever this returns. */
bool transcript_read(LineReader *source, Draft *draft, Error *err);

/* The match needs LOAD_PLAY. */
bool transcript_write(const Match *match, FILE *stream, Error *err);
