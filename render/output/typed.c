#include "render/output/typed.h"

#include <string.h>

bool output_path_of_type(const Args *args, const char *extension, const char **path, Error *err) {
    if (!args_has(args, "output")) {
        return FAIL_USAGE(err, "name the file to write, as in -o match.%s", extension);
    }
    return output_path_from_args(args, path, err) &&
           (strcmp(*path, STANDARD_OUTPUT) == 0 || output_has_extension(*path, extension) ||
            FAIL_USAGE(err, "'%s' must end in .%s; -o - writes to standard output", *path,
                       extension));
}
