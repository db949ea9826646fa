/* Prose for people, laid out as wrapped text or as Markdown. It escapes all that it is given. */
#pragma once

#include "common/buffer.h"
#include "common/cli/args.h"

/* In the order of the --format choices. */
typedef enum { PROSE_TEXT, PROSE_MARKDOWN, PROSE_JSON } ProseFormat;

/* --format. */
extern const Option prose_options[];

typedef struct {
    Buffer out;
    bool is_markdown;
    int width; /* of a line of text, in columns */
    bool is_in_list;
} Sheet;

void sheet_init(Sheet *sheet, ProseFormat format);
/* Prints the sheet on standard output, and frees it. */
bool sheet_finish(Sheet *sheet, Error *err);

/* The first heading is the title. */
void sheet_heading(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2);
void sheet_paragraph(Sheet *sheet, const char *text);
/* In text the label is padded to `label_width`, and the rest hangs beside it. */
void sheet_item(Sheet *sheet, const char *label, int label_width, const char *text);
/* The command is already quoted for a shell, and is never wrapped. */
void sheet_command(Sheet *sheet, const char *purpose, const char *command);
