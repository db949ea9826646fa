/* A tool's reference pages, made from its command table so that they cannot drift from --help.
 * The build gets them from `rect-TOOL --manual man|markdown`. */
#pragma once

#include "common/cli/command.h"

bool manual_print(const Tool *tool, const char *format, Error *err);
