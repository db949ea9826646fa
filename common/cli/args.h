/* A command's options and arguments. Options are declared in tables, which also give the help,
 * and are read back by name. Asking for a name that the command did not declare is a bug. */
#pragma once

#include <stdint.h>

#include "common/array.h"
#include "common/error.h"

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* its placeholder, as "N" or "a|b|c"; NULL for a flag */
    const char *help;
    char letter; /* the short form, or 0 */
} Option;

/* A table of options ends with {0}; a list of tables ends with NULL. */
typedef const Option *const *OptionTables;
#define OPTION_TABLES(...) ((const Option *const[]){__VA_ARGS__, NULL})

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

/* Borrows its strings from argv. */
typedef struct {
    OptionTables tables;
    ARRAY(GivenOption) given;
    char **words; /* the arguments that are not options, in order */
    int word_count;
} Args;

/* argv[0] is skipped, and the rest may be reordered. Destroy the Args whatever this returns. */
bool args_parse(Args *args, OptionTables tables, int argc, char **argv, Error *err);
void args_destroy(Args *args);

bool args_has(const Args *args, const char *name);
/* The last value given, or NULL. */
const char *args_text(const Args *args, const char *name);
/* For an option that may be repeated: the value given at `index`, or NULL past the last. */
const char *args_nth(const Args *args, const char *name, int index);
/* True if the option was given with different values, of which args_text gives the last. */
bool args_is_overridden(const Args *args, const char *name);

/* These leave *value alone when the option is absent, so it should hold the default. */
bool args_int(const Args *args, const char *name, int low, int high, int *value, Error *err);
bool args_int64(const Args *args, const char *name, int64_t low, int64_t high, int64_t *value,
                Error *err);
bool args_real(const Args *args, const char *name, double low, double high, double *value,
               Error *err);
/* The position of the value among the choices in the option's "a|b|c" placeholder. */
bool args_choice(const Args *args, const char *name, int *value, Error *err);
/* "A-B" or "A". */
bool args_range(const Args *args, const char *name, int *first, int *last, Error *err);

/* Looks a word up among "a|b|c". The usage error names `what`, and suggests the nearest. */
bool choice_parse(const char *what, const char *choices, const char *word, int *value, Error *err);
