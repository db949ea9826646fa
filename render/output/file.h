/* Files that are written whole or not at all. */
#pragma once

#include "common/buffer.h"
#include "common/cli/args.h"

/* The path that means standard output. */
#define STANDARD_OUTPUT "-"

/* The value of --output, which the command must declare. Fails if it is absent, or if it names
 * the database. */
bool output_path_from_args(const Args *args, const char **path, Error *err);
/* Ignores case. Give the extension without its dot. */
bool output_has_extension(const char *path, const char *extension);

/* Replaces the file in one step, so that after a failure it is as it was. A symbolic link is
 * followed and kept; a pipe or device is written to directly. Fails if the buffer has failed.
 * From the first call on, Ctrl-C is caught (common/interrupt.h) and makes later calls fail. */
bool output_write(const char *path, const Buffer *content, Error *err);
