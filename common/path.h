/* Questions about files, by their paths. */
#pragma once

#include <stdbool.h>

/* Whether both lead to one file that exists, through any links. */
bool path_is_same_file(const char *one, const char *other);
