#include "render/commands/output_arguments.h"

#include <signal.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/path.h"
#include "render/output/encode.h"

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

bool figure_save(const Figure *figure, const char *path, Error *err) {
    Buffer content = {0};
    bool ok = figure_encode(figure, &content, err) && output_save(path, &content, err);
    buffer_destroy(&content);
    return ok;
}
