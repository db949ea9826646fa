#include "analyze/review/sheet.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"

enum { NARROWEST = 40, WIDEST = 100, INDENT = 2 };

const Option prose_options[] = {
    {"format", "text|markdown|json", "how to print it (default: text)", 0},
    {0},
};

void sheet_init(Sheet *sheet, ProseFormat format) {
    *sheet = (Sheet){.is_markdown = format == PROSE_MARKDOWN, .width = WIDEST};
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        sheet->width = clamp_int(window.ws_col, NARROWEST, WIDEST);
    }
}

bool sheet_finish(Sheet *sheet, Error *err) {
    bool ok = !sheet->out.failed || FAIL_MEMORY(err);
    if (ok) {
        fputs(buffer_text(&sheet->out), stdout);
    }
    buffer_destroy(&sheet->out);
    return ok;
}

/* Ends the line. The cursor is at `margin`, and so is the start of each further line. */
static void add_text(Sheet *sheet, const char *text, int margin) {
    if (sheet->is_markdown) {
        escape_markdown(&sheet->out, text);
        buffer_add_char(&sheet->out, '\n');
        return;
    }
    Buffer safe = {0};
    escape_terminal(&safe, text);
    int column = margin;
    for (char *rest = safe.bytes, *word; (word = strsep(&rest, " "));) {
        int width = text_width(word);
        if (column > margin && column + 1 + width > sheet->width) {
            buffer_printf(&sheet->out, "\n%*s", margin, "");
            column = margin;
        } else if (column > margin) {
            buffer_add_char(&sheet->out, ' ');
            column++;
        }
        buffer_add(&sheet->out, word);
        column += width;
    }
    buffer_add_char(&sheet->out, '\n');
    sheet->out.failed |= safe.failed;
    buffer_destroy(&safe);
}

/* Markdown needs a blank line between blocks; text has them only above headings. */
static void begin_block(Sheet *sheet, bool is_item) {
    if (sheet->is_markdown && !(is_item && sheet->is_in_list)) {
        buffer_add_char(&sheet->out, '\n');
    }
    sheet->is_in_list = is_item;
}

void sheet_heading(Sheet *sheet, const char *format, ...) {
    Buffer heading = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&heading, format, values);
    va_end(values);
    if (sheet->out.length > 0) {
        buffer_add(&sheet->out, sheet->is_markdown ? "\n## " : "\n");
    } else if (sheet->is_markdown) {
        buffer_add(&sheet->out, "# ");
    }
    add_text(sheet, buffer_text(&heading), 0);
    sheet->is_in_list = false;
    sheet->out.failed |= heading.failed;
    buffer_destroy(&heading);
}

void sheet_paragraph(Sheet *sheet, const char *text) {
    begin_block(sheet, false);
    buffer_printf(&sheet->out, "%*s", sheet->is_markdown ? 0 : INDENT, "");
    add_text(sheet, text, INDENT);
}

void sheet_item(Sheet *sheet, const char *label, int label_width, const char *text) {
    begin_block(sheet, true);
    if (sheet->is_markdown) {
        buffer_add(&sheet->out, "- **");
        escape_markdown(&sheet->out, label);
        buffer_add(&sheet->out, "** ");
    } else {
        buffer_printf(&sheet->out, "%*s", INDENT, "");
        escape_terminal(&sheet->out, label);
        buffer_printf(&sheet->out, "%*s", max_int(0, label_width - text_width(label)) + INDENT, "");
    }
    add_text(sheet, text, label_width + 2 * INDENT);
}

void sheet_command(Sheet *sheet, const char *purpose, const char *command) {
    sheet_paragraph(sheet, purpose);
    if (sheet->is_markdown) {
        buffer_printf(&sheet->out, "\n```sh\n%s\n```\n", command);
    } else {
        buffer_printf(&sheet->out, "%*s%s\n", 2 * INDENT, "", command);
    }
}
