/* Splits a command into words as a POSIX shell would, but expands nothing and runs nothing. */
#pragma once

#include "common/error.h"

/* Honours blanks, '...', "..." and backslashes; every other character stands for itself.
 * Returns the words, ending with NULL, in one block for the caller to free. An unfinished quote
 * or escape is a usage error, and gives NULL. */
char **shell_words_split(const char *command, Error *err);
