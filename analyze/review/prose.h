/* A text for people as a list of blocks, to be laid out as wrapped text, Markdown or HTML. All of
 * it is plain, and may hold users' names, so escape it for wherever it goes. */
#pragma once

#include <stdint.h>

#include "common/array.h"
#include "common/buffer.h"

/* A place to look. A match of 0 is none. */
typedef struct {
    int64_t match;
    int seat, round;
} Example;

/* The first heading is the title. */
typedef enum { PROSE_HEADING, PROSE_PARAGRAPH, PROSE_ITEM } ProseKind;

typedef struct {
    ProseKind kind;
    char *label; /* of an item; else NULL */
    char *text;
    char *command;   /* that a paragraph introduces, quoted for a shell; or NULL */
    Example example; /* that the text names */
} ProseBlock;

/* Owns its text. Zeroed is empty. */
typedef ARRAY(ProseBlock) Prose;

void prose_destroy(Prose *prose);

/* Fill in the parts of a block, then put it. Running out of memory is sticky. Start it as
 * `{.prose = prose}`. */
typedef struct {
    Prose *prose;
    Buffer label, text, command;
    Example example;
    bool is_out_of_memory;
} ProseWriter;

/* Appends the block, and empties the parts. */
void prose_put(ProseWriter *writer, ProseKind kind);
void prose_put_heading(ProseWriter *writer, const char *text);
/* Every block must have been put. */
bool prose_finish(const ProseWriter *writer, Error *err);
