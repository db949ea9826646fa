/* For commands that write one type of file. */
#pragma once

#include "render/output/file.h"

/* As output_path_from_args, but a file's name must end with the extension, given without a dot. */
bool output_path_of_type(const Args *args, const char *extension, const char **path, Error *err);
