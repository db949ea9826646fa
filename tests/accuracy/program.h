/* The `main` of the benchmark and of the fitting program. */
#pragma once

#include "common/cli/args.h"

/* Runs the program with these options, --jobs and --help, and returns its exit status. */
int program_main(const Option *options, bool (*run)(const Args *args, Error *err), int argc,
                 char **argv);
