#include "analyze/commands/print_prose.h"

#include <float.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"

enum { MIN_WIDTH = 40, MAX_WIDTH = 100, INDENT = 2 };

const Option prose_options[] = {
    {"format", "text|markdown|json", "how to print it (default: text)", 0},
    {0},
};

typedef struct {
    Buffer out;
    bool is_markdown;
    int width; /* of a line of text, in columns */
    bool is_in_list;
} Layout;

/* Ends the line. The cursor is at `margin`, and so is the start of each further line. */
static void add_text(Layout *layout, const char *text, int margin) {
    if (layout->is_markdown) {
        escape_markdown(&layout->out, text);
        buffer_add_char(&layout->out, '\n');
        return;
    }
    Buffer safe = {0};
    escape_terminal(&safe, text);
    int column = margin;
    for (char *rest = safe.bytes, *word; (word = strsep(&rest, " "));) {
        int width = text_width(word);
        if (column > margin && column + 1 + width > layout->width) {
            buffer_printf(&layout->out, "\n%*s", margin, "");
            column = margin;
        } else if (column > margin) {
            buffer_add_char(&layout->out, ' ');
            column++;
        }
        buffer_add(&layout->out, word);
        column += width;
    }
    buffer_add_char(&layout->out, '\n');
    layout->out.failed |= safe.failed;
    buffer_destroy(&safe);
}

/* Markdown needs a blank line between blocks; text has them only above headings. */
static void begin_block(Layout *layout, bool is_item) {
    if (layout->is_markdown && !(is_item && layout->is_in_list)) {
        buffer_add_char(&layout->out, '\n');
    }
    layout->is_in_list = is_item;
}

static void add_heading(Layout *layout, const char *text) {
    if (layout->out.length > 0) {
        buffer_add(&layout->out, layout->is_markdown ? "\n## " : "\n");
    } else if (layout->is_markdown) {
        buffer_add(&layout->out, "# ");
    }
    add_text(layout, text, 0);
    layout->is_in_list = false;
}

static void add_paragraph(Layout *layout, const char *text) {
    begin_block(layout, false);
    buffer_printf(&layout->out, "%*s", layout->is_markdown ? 0 : INDENT, "");
    add_text(layout, text, INDENT);
}

/* In text the label is padded to `label_width`, and the rest hangs beside it. */
static void add_item(Layout *layout, const char *label, int label_width, const char *text) {
    begin_block(layout, true);
    if (layout->is_markdown) {
        buffer_add(&layout->out, "- **");
        escape_markdown(&layout->out, label);
        buffer_add(&layout->out, "** ");
    } else {
        buffer_printf(&layout->out, "%*s", INDENT, "");
        escape_terminal(&layout->out, label);
        buffer_printf(&layout->out, "%*s", max_int(0, label_width - text_width(label)) + INDENT,
                      "");
    }
    add_text(layout, text, label_width + 2 * INDENT);
}

static void add_command(Layout *layout, const char *command) {
    if (layout->is_markdown) {
        buffer_printf(&layout->out, "\n```sh\n%s\n```\n", command);
    } else {
        buffer_printf(&layout->out, "%*s%s\n", 2 * INDENT, "", command);
    }
}

/* Of the items up to the next heading. */
static int widest_label(const Prose *prose, size_t heading) {
    int width = 0;
    for (size_t i = heading + 1; i < prose->count && prose->items[i].kind != PROSE_HEADING; i++) {
        width = max_int(width, prose->items[i].label ? text_width(prose->items[i].label) : 0);
    }
    return width;
}

bool prose_print(const Prose *prose, ProseFormat format, Error *err) {
    Layout layout = {.is_markdown = format == PROSE_MARKDOWN, .width = MAX_WIDTH};
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        layout.width = clamp_int(window.ws_col, MIN_WIDTH, MAX_WIDTH);
    }
    int label_width = 0;
    for (size_t i = 0; i < prose->count; i++) {
        const ProseBlock *block = &prose->items[i];
        if (block->kind == PROSE_HEADING) {
            add_heading(&layout, block->text);
            label_width = widest_label(prose, i);
        } else if (block->kind == PROSE_ITEM) {
            add_item(&layout, block->label, label_width, block->text);
        } else {
            add_paragraph(&layout, block->text);
        }
        if (block->command) {
            add_command(&layout, block->command);
        }
    }
    bool ok = !layout.out.failed || FAIL_MEMORY(err);
    if (ok) {
        fputs(buffer_text(&layout.out), stdout);
    }
    buffer_destroy(&layout.out);
    return ok;
}

bool json_print(json_t *document, Error *err) {
    /* ASCII alone, so that no name or note can act on a terminal. */
    size_t flags = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(DBL_DIG);
    char *text = document ? json_dumps(document, flags) : NULL;
    json_decref(document);
    if (!text) {
        return FAIL_MEMORY(err);
    }
    puts(text);
    free(text);
    return true;
}
