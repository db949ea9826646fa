/* Help text, made from the command tables, and the words that ask for it. */
#pragma once

#include <stdio.h>

#include "common/cli/command.h"

void help_print_tool(const Tool *tool, FILE *stream);
void help_print_command(const Tool *tool, const Command *command);

bool help_is_help_word(const char *word);
bool help_is_version_word(const char *word);
/* The index of the first argument after any leading --db options; argc or more if none. */
int help_skip_db_option(int argc, char **argv);
