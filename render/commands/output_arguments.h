/* The file that -o names, and writing it. */
#pragma once

#include "common/cli/args.h"
#include "render/output/figure.h"
#include "render/output/file.h"

/* The value of --output, which the command must declare. Fails if it is absent, or if it names
 * the database. */
bool output_path_from_args(const Args *args, const char **path, Error *err);
/* As output_path_from_args, but a file's name must end with the extension, given without a dot. */
bool output_path_of_type(const Args *args, const char *extension, const char **path, Error *err);

/* output_write, for a command. */
bool output_save(const char *path, const Buffer *content, Error *err);
/* Encodes the figure in its page's format, saves it, and warns of text that cannot be read. */
bool figure_save(const Figure *figure, const char *path, Error *err);
/* Its two halves, for a command that paints many times and should warn once. */
bool figure_save_quietly(const Figure *figure, const char *path, Error *err);
void output_warn_of_text(const Page *page);
