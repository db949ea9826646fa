#include "common/cli/manual.h"

#include <string.h>

#include "common/cli/console.h"

/* How one markup language writes each part of a page. */
typedef struct {
    void (*title)(Buffer *out, const Tool *tool);
    void (*heading)(Buffer *out, const char *text);
    void (*paragraphs)(Buffer *out, const char *text);
    void (*code)(Buffer *out, const char *lines);
    void (*option)(Buffer *out, const char *spelling, const char *help);
    const char *after_options, *ending;
} Markup;

static void add_roff(Buffer *out, const char *text, const char *line_break) {
    buffer_add(out, "\\&");
    for (; *text; text++) {
        static const char *const special[128] = {['-'] = "\\-", ['\\'] = "\\e", ['\''] = "\\(aq"};
        if (*text == '\n') {
            buffer_printf(out, "%s\\&", line_break);
        } else if (*text > 0 && special[(int)*text]) {
            buffer_add(out, special[(int)*text]);
        } else {
            buffer_add_char(out, *text);
        }
    }
    buffer_add_char(out, '\n');
}

static void roff_title(Buffer *out, const Tool *tool) {
    buffer_printf(out,
                  ".TH RECT\\-%s 1 \"\" \"rect %s\"\n.SH NAME\nrect\\-%s \\- %s\n.SH SYNOPSIS\n"
                  ".B rect %s\nCOMMAND [OPTIONS] [ARGUMENTS]\n.SH COMMANDS\n",
                  tool->name, RECT_VERSION, tool->name, tool->summary, tool->name);
}

static void roff_heading(Buffer *out, const char *text) {
    buffer_add(out, ".SS\n");
    add_roff(out, text, " ");
}

static void roff_paragraphs(Buffer *out, const char *text) {
    buffer_add(out, ".PP\n");
    add_roff(out, text, "\n.PP\n");
}

static void roff_code(Buffer *out, const char *lines) {
    buffer_add(out, ".PP\n.RS 4\n.nf\n");
    add_roff(out, lines, "\n");
    buffer_add(out, ".fi\n.RE\n");
}

static void roff_option(Buffer *out, const char *spelling, const char *help) {
    buffer_add(out, ".TP\n.B\n");
    add_roff(out, spelling, " ");
    add_roff(out, help, " ");
}

static void add_markdown(Buffer *out, const char *text) {
    for (; *text; text++) {
        buffer_add(out, strchr("*<", *text) ? "\\" : *text == '\n' ? "\n" : "");
        buffer_add_char(out, *text);
    }
    buffer_add_char(out, '\n');
}

static void markdown_title(Buffer *out, const Tool *tool) {
    buffer_printf(out, "## rect %s\n\n%s.\n\n", tool->name, tool->summary);
}

static void markdown_heading(Buffer *out, const char *text) {
    buffer_printf(out, "### %s\n\n", text);
}

static void markdown_paragraphs(Buffer *out, const char *text) {
    add_markdown(out, text);
    buffer_add_char(out, '\n');
}

static void markdown_code(Buffer *out, const char *lines) {
    buffer_printf(out, "```text\n%s\n```\n\n", lines);
}

static void markdown_option(Buffer *out, const char *spelling, const char *help) {
    buffer_printf(out, "- `%s`: ", spelling);
    add_markdown(out, help);
}

static const Markup markups[] = {
    {roff_title, roff_heading, roff_paragraphs, roff_code, roff_option, "",
     ".SH SEE ALSO\n.BR rect (1)\n"},
    {markdown_title, markdown_heading, markdown_paragraphs, markdown_code, markdown_option, "\n",
     ""},
};

typedef struct {
    const Tool *tool;
    const Markup *markup;
    Buffer page, line;
} Manual;

static const Command *first_taker(const Tool *tool, const Option *table) {
    for (const Command *const *command = tool->commands;; command++) {
        for (OptionTables own = (*command)->options; own && *own; own++) {
            if (*own == table) {
                return *command;
            }
        }
    }
}

static void add_options(Manual *manual, const Option *table) {
    for (const Option *option = table; option->name; option++) {
        buffer_clear(&manual->line);
        if (option->letter) {
            buffer_printf(&manual->line, "-%c, ", option->letter);
        }
        buffer_printf(&manual->line, "--%s%s%s", option->name, option->value ? " " : "",
                      option->value ? option->value : "");
        manual->markup->option(&manual->page, buffer_text(&manual->line), option->help);
    }
}

/* A table that several commands share is spelled out once, under the first of them. */
static void add_command_options(Manual *manual, const Command *command) {
    size_t length_before = manual->page.length;
    Buffer shared = {0};
    for (OptionTables table = command->options; table && *table; table++) {
        const Command *first = first_taker(manual->tool, *table);
        if (first == command) {
            add_options(manual, *table);
            continue;
        }
        buffer_add(&shared, shared.length ? ";" : "Also");
        for (const Option *option = *table; option->name; option++) {
            buffer_printf(&shared, "%s --%s", option == *table ? "" : ",", option->name);
        }
        buffer_printf(&shared, " as for %s", first->name);
    }
    if (manual->page.length > length_before) {
        buffer_add(&manual->page, manual->markup->after_options);
    }
    if (shared.length > 0) {
        buffer_add_char(&shared, '.');
        manual->markup->paragraphs(&manual->page, buffer_text(&shared));
    }
    manual->page.failed |= shared.failed;
    buffer_destroy(&shared);
}

static void add_command(Manual *manual, const Command *command) {
    const Markup *markup = manual->markup;
    buffer_clear(&manual->line);
    buffer_printf(&manual->line, "rect %s %s%s%s", manual->tool->name, command->name,
                  *command->arguments ? " " : "", command->arguments);
    markup->heading(&manual->page, buffer_text(&manual->line));

    buffer_clear(&manual->line);
    buffer_printf(&manual->line, "%s.%s%s", command->summary, command->description ? " " : "",
                  command->description ? command->description : "");
    markup->paragraphs(&manual->page, buffer_text(&manual->line));
    add_command_options(manual, command);
    markup->code(&manual->page, command->example);
}

bool manual_print(const Tool *tool, const char *format, Error *err) {
    int choice = 0;
    if (!choice_parse("--manual", "man|markdown", format, &choice, err)) {
        return false;
    }
    Manual manual = {.tool = tool, .markup = &markups[choice]};
    manual.markup->title(&manual.page, tool);
    for (const Command *const *command = tool->commands; *command; command++) {
        add_command(&manual, *command);
    }
    buffer_add(&manual.page, manual.markup->ending);
    bool ok = (!manual.page.failed && !manual.line.failed) || FAIL_MEMORY(err);
    if (ok) {
        console_data(&manual.page);
    }
    buffer_destroy(&manual.page);
    buffer_destroy(&manual.line);
    return ok;
}
