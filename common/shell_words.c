#include "common/shell_words.h"

#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

/* Inside double quotes, a backslash escapes only these. */
static const char escapable_in_quotes[] = "\"\\$`";

/* Copies the word at *from, without its quoting and with a NUL, and advances both pointers. */
static bool copy_word(const char **from, char **to, Error *err) {
    const char *in = *from;
    char *out = *to;
    char quote = '\0';
    for (; *in && (quote || !strchr(blanks, *in)); in++) {
        if (*in == quote) {
            quote = '\0';
        } else if (!quote && (*in == '\'' || *in == '"')) {
            quote = *in;
        } else if (*in != '\\' || quote == '\'') {
            *out++ = *in;
        } else if (in[1] == '\0') {
            return FAIL_USAGE(err, "the command ends with a backslash");
        } else {
            in += !quote || strchr(escapable_in_quotes, in[1]);
            *out++ = *in;
        }
    }
    *out++ = '\0';
    *from = in;
    *to = out;
    return !quote || FAIL_USAGE(err, "the command has a %c that is never closed", quote);
}

char **shell_words_split(const char *command, Error *err) {
    /* Every word but the last takes a character and a blank at least. */
    size_t length = strlen(command);
    size_t most_pointers = length / 2 + 2;
    char **words = calloc(1, most_pointers * sizeof *words + length + 1);
    if (!words) {
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    char *text = (char *)(words + most_pointers);
    command += strspn(command, blanks);
    for (char **word = words; *command; word++) {
        *word = text;
        if (!copy_word(&command, &text, err)) {
            free(words);
            return NULL;
        }
        command += strspn(command, blanks);
    }
    return words;
}
