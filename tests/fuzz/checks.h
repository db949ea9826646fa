/* What the fuzz targets share. Besides not crashing, each holds its subject to some properties. */
#pragma once

#include "schema/formats/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void check_failed(const char *file, int line, const char *why);

#define check(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))
/* For a call that takes `&err`. */
#define check_ok(call) ((call) ? (void)0 : check_failed(__FILE__, __LINE__, err.message))

typedef bool (*MatchWriter)(const Match *match, FILE *stream, Error *err);

/* The caller frees the text. */
char *write_to_text(MatchWriter write, const Match *match);

/* Imports any bytes. A refusal must name a line. Each match taken must verify, come back the same
 * from its transcript, and come back with the same names and positions from its position log. */
void check_import(const uint8_t *data, size_t size, LogOptions options);
