/* Files that are written whole or not at all. */
#pragma once

#include "common/buffer.h"
#include "common/error.h"

/* The path that means standard output. */
#define STANDARD_OUTPUT "-"

/* Ignores case. Give the extension without its dot. */
bool output_has_extension(const char *path, const char *extension);

/* Replaces the file in one step, so that after a failure it is as it was. A symbolic link is
 * followed and kept; a pipe or device is written to directly. Fails if the buffer has failed.
 * Ctrl-C waits until the file is in place. */
bool output_write(const char *path, const Buffer *content, Error *err);
