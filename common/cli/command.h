/* A tool is a table of commands. tool_main picks one, reads its options, runs it and reports. */
#pragma once

#include "common/cli/args.h"

enum { ANY_NUMBER = -1 };

typedef struct {
    const char *name;
    const char *arguments;    /* as the usage line shows them, such as "MATCH..." */
    int min_words, max_words; /* of arguments; the most may be ANY_NUMBER */
    const char *summary;      /* one line, no final stop */
    const char *description;  /* sentences; a newline starts a paragraph; may be NULL */
    const char *example;      /* whole commands, one a line */
    OptionTables options;     /* --db and --help are added; may be NULL */
    bool (*run)(const Args *args, Error *err);
} Command;

typedef struct {
    const char *name; /* "record" for rect-record */
    const char *summary;
    const Command *const *commands; /* ends with NULL */
} Tool;

enum { MAX_OPTION_TABLES = 24 };

/* The command's own tables and those that every command has, ending with NULL. */
void command_option_tables(const Command *command, const Option *tables[MAX_OPTION_TABLES]);

/* Returns the exit status. */
int tool_main(const Tool *tool, int argc, char **argv);
