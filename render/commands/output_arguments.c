#include "render/commands/output_arguments.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/path.h"
#include "render/output/encode.h"

enum { MIN_READABLE_POINTS = 6 };

bool output_path_from_args(const Args *args, const char **path, Error *err) {
    *path = args_text(args, "output");
    if (!*path || !**path) {
        return FAIL_USAGE(err, "name the file to write, with -o FILE");
    }
    if (path_is_same_file(*path, database_path_from_args(args))) {
        return FAIL_USAGE(err, "-o %s would overwrite the database", *path);
    }
    return true;
}

bool output_path_of_type(const Args *args, const char *extension, const char **path, Error *err) {
    if (!args_has(args, "output")) {
        return FAIL_USAGE(err, "name the file to write, as in -o match.%s", extension);
    }
    return output_path_from_args(args, path, err) &&
           (strcmp(*path, STANDARD_OUTPUT) == 0 || output_has_extension(*path, extension) ||
            FAIL_USAGE(err, "'%s' must end in .%s; -o - writes to standard output", *path,
                       extension));
}

bool output_save(const char *path, const Buffer *content, Error *err) {
    /* A named pipe whose reader has left is a failed write, and deserves a message. */
    if (strcmp(path, STANDARD_OUTPUT) != 0) {
        signal(SIGPIPE, SIG_IGN);
    }
    return output_write(path, content, err);
}

static void warn_of_missing_characters(const Typesetter *typesetter) {
    enum { MAX_LISTED = 5 };
    int count = 0;
    const uint32_t *characters = typesetter_missing(typesetter, &count);
    Buffer list = {0};
    for (int i = 0; i < count && i < MAX_LISTED; i++) {
        buffer_printf(&list, "%sU+%04" PRIX32, i > 0 ? ", " : "", characters[i]);
    }
    if (count > 0) {
        console_warn("no installed font has %s%s, so a box is drawn instead; "
                     "install a font for that script",
                     buffer_text(&list), count > MAX_LISTED ? " and others" : "");
    }
    buffer_destroy(&list);
}

void output_warn_of_text(const Page *page) {
    double smallest = typesetter_font_size(page->typesetter, FONT_SMALL);
    double points = smallest * POINTS_AN_INCH / page->dpi;
    if (points < MIN_READABLE_POINTS) {
        console_warn("the smallest text is %.1f pt, and under %d pt is hard to read; "
                     "give --font-size %.0f or more",
                     floor(10 * points) / 10, MIN_READABLE_POINTS,
                     ceil(MIN_READABLE_POINTS * page->em / smallest));
    }
    warn_of_missing_characters(page->typesetter);
}

bool figure_save_quietly(const Figure *figure, const char *path, Error *err) {
    Buffer content = {0};
    bool ok = figure_encode(figure, &content, err) && output_save(path, &content, err);
    buffer_destroy(&content);
    return ok;
}

bool figure_save(const Figure *figure, const char *path, Error *err) {
    bool ok = figure_save_quietly(figure, path, err);
    if (ok) {
        output_warn_of_text(figure->page);
    }
    return ok;
}
