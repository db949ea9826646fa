/* Reviews and profiles on standard output. */
#pragma once

#include <jansson.h>

#include "analyze/review/prose.h"
#include "common/cli/args.h"

/* In the order of the --format choices. */
typedef enum { PROSE_TEXT, PROSE_MARKDOWN, PROSE_JSON } ProseFormat;

/* --format. */
extern const Option prose_options[];

/* As text wrapped to the terminal, or as Markdown. It escapes all but the commands. */
bool prose_print(const Prose *prose, ProseFormat format, Error *err);
/* Prints the document, and frees it. NULL stands for running out of memory. */
bool json_print(json_t *document, Error *err);
