#include "common/cli/args.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/number.h"
#include "common/text.h"

enum { MAX_OPTIONS = 64, FIRST_LONG_CODE = 256, MAX_NAME = 64 };

/* The option tables as getopt_long wants them. */
typedef struct {
    const Option *options[MAX_OPTIONS];
    struct option longs[MAX_OPTIONS + 1];
    char shorts[2 * MAX_OPTIONS + 3];
    int count;
} Grammar;

static void grammar_init(Grammar *grammar, OptionTables tables) {
    /* '-' returns arguments in place, whatever POSIXLY_CORRECT says; ':' tells a missing value
     * from an unknown option. */
    *grammar = (Grammar){.shorts = "-:"};
    char *letters = grammar->shorts + 2;
    for (; *tables; tables++) {
        for (const Option *option = *tables; option->name; option++) {
            assert(grammar->count < MAX_OPTIONS);
            int code = option->letter ? option->letter : FIRST_LONG_CODE + grammar->count;
            int takes = option->value ? required_argument : no_argument;
            grammar->longs[grammar->count] = (struct option){option->name, takes, NULL, code};
            grammar->options[grammar->count++] = option;
            if (option->letter) {
                *letters++ = option->letter;
            }
            if (option->letter && option->value) {
                *letters++ = ':';
            }
        }
    }
}

static const Option *grammar_find(const Grammar *grammar, int code) {
    for (int i = 0; i < grammar->count; i++) {
        if (grammar->longs[i].val == code) {
            return grammar->options[i];
        }
    }
    return NULL;
}

/* getopt_long takes abbreviations, but a script that used one would break on a new option. */
static bool is_abbreviated(const Option *option, const char *typed) {
    return strncmp(typed, "--", 2) == 0 && strcspn(typed + 2, "=") != strlen(option->name);
}

static bool fail_unknown(const Grammar *grammar, const char *typed, Error *err) {
    char word[MAX_NAME];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(typed, "="), typed);
    Suggestion suggestion = {.typed = word + strspn(word, "-")};
    for (const struct option *known = grammar->longs; known->name; known++) {
        suggestion_offer(&suggestion, known->name);
    }
    const char *nearest = strchr(suggestion.hint, '\'');
    return nearest ? FAIL_USAGE(err, "unknown option '%s'; did you mean '--%s", word, nearest + 1)
                   : FAIL_USAGE(err, "unknown option '%s'; --help lists the options", word);
}

bool args_parse(Args *args, OptionTables tables, int argc, char **argv, Error *err) {
    *args = (Args){.tables = tables, .words = argv + 1};
    Grammar grammar;
    grammar_init(&grammar, tables);
    optind = 0;
    for (;;) {
        const char *typed = argv[max_int(optind, 1)];
        int code = getopt_long(argc, argv, grammar.shorts, grammar.longs, NULL);
        if (code == -1) {
            break;
        }
        if (code == 1) {
            args->words[args->word_count++] = optarg;
            continue;
        }
        const Option *option = grammar_find(&grammar, code == ':' || code == '?' ? optopt : code);
        if (!option || is_abbreviated(option, typed)) {
            return fail_unknown(&grammar, typed, err);
        }
        if (code == ':') {
            return FAIL_USAGE(err, "--%s needs a value: %s", option->name, option->value);
        }
        if (code == '?') {
            return FAIL_USAGE(err, "--%s takes no value", option->name);
        }
        if (!ARRAY_PUSH(&args->given, (GivenOption){option, option->value ? optarg : ""})) {
            return FAIL_MEMORY(err);
        }
    }
    while (optind < argc) {
        args->words[args->word_count++] = argv[optind++];
    }
    return true;
}

void args_destroy(Args *args) {
    ARRAY_DESTROY(&args->given);
}

static const Option *declared(const Args *args, const char *name) {
    for (OptionTables table = args->tables; *table; table++) {
        for (const Option *option = *table; option->name; option++) {
            if (strcmp(option->name, name) == 0) {
                return option;
            }
        }
    }
    assert(!"the command does not declare this option");
    return NULL;
}

const char *args_nth(const Args *args, const char *name, int index) {
    const Option *option = declared(args, name);
    for (size_t i = 0; i < args->given.count; i++) {
        if (args->given.items[i].option == option && index-- == 0) {
            return args->given.items[i].value;
        }
    }
    return NULL;
}

const char *args_text(const Args *args, const char *name) {
    const Option *option = declared(args, name);
    for (size_t i = args->given.count; i-- > 0;) {
        if (args->given.items[i].option == option) {
            return args->given.items[i].value;
        }
    }
    return NULL;
}

bool args_is_overridden(const Args *args, const char *name) {
    const char *last = args_text(args, name);
    for (int i = 0; last && args_nth(args, name, i); i++) {
        if (strcmp(args_nth(args, name, i), last) != 0) {
            return true;
        }
    }
    return false;
}

bool args_has(const Args *args, const char *name) {
    return args_text(args, name) != NULL;
}

bool args_int64(const Args *args, const char *name, int64_t low, int64_t high, int64_t *value,
                Error *err) {
    const char *text = args_text(args, name);
    if (text && (!number_parse_integer(text, value) || *value < low || *value > high)) {
        return FAIL_USAGE(err,
                          "--%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                          name, low, high, text);
    }
    return true;
}

bool args_int(const Args *args, const char *name, int low, int high, int *value, Error *err) {
    int64_t wide = *value;
    if (!args_int64(args, name, low, high, &wide, err)) {
        return false;
    }
    *value = (int)wide;
    return true;
}

bool args_real(const Args *args, const char *name, double low, double high, double *value,
               Error *err) {
    const char *text = args_text(args, name);
    if (text && (!number_parse_real(text, value) || *value < low || *value > high)) {
        return FAIL_USAGE(err, "--%s must be a number from %g to %g, not '%s'", name, low, high,
                          text);
    }
    return true;
}

bool args_range(const Args *args, const char *name, int *first, int *last, Error *err) {
    const char *text = args_text(args, name);
    int64_t low = *first;
    int64_t high = *last;
    if (text && (!number_parse_range(text, &low, &high) || low > high || high > INT_MAX)) {
        return FAIL_USAGE(err, "--%s must be a rising range such as 40-60, not '%s'", name, text);
    }
    *first = (int)low;
    *last = (int)high;
    return true;
}

bool choice_parse(const char *what, const char *choices, const char *word, int *value, Error *err) {
    Suggestion suggestion = {.typed = word};
    const char *rest = choices;
    for (int index = 0; *rest; index++) {
        int length = (int)strcspn(rest, "|");
        char choice[MAX_NAME];
        snprintf(choice, sizeof choice, "%.*s", length, rest);
        if (strcmp(choice, word) == 0) {
            *value = index;
            return true;
        }
        suggestion_offer(&suggestion, choice);
        rest += length + (rest[length] == '|');
    }
    return FAIL_USAGE(err, "%s must be one of %s, not '%s'%s", what, choices, word,
                      suggestion.hint);
}

bool args_choice(const Args *args, const char *name, int *value, Error *err) {
    const char *text = args_text(args, name);
    char what[MAX_NAME];
    snprintf(what, sizeof what, "--%s", name);
    return !text || choice_parse(what, declared(args, name)->value, text, value, err);
}
