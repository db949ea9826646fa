#include "record/referee/start_advice.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CRLF_ADVICE "a Windows line end (CRLF); save it with LF line ends"

/* The list is of words with a space on both sides of each. */
static bool is_among(const char *word, const char *list) {
    char spaced[16];
    return snprintf(spaced, sizeof spaced, " %s ", word) < (int)sizeof spaced && *word &&
           strstr(list, spaced);
}

static bool is_shell_syntax(const char *word, bool is_program) {
    if (is_program && (strcspn(word, "=") < strcspn(word, "/") ||
                       is_among(word, " cd source . export exec set ulimit "))) {
        return true;
    }
    size_t length = strlen(word);
    bool is_script = strpbrk(word, " \t\n") != NULL; /* as after sh -c or python3 -c */
    return length > 0 && !is_script &&
           (strchr("~$`<>|&", word[0]) || word[length - 1] == ';' || strstr(word, "2>") == word ||
            strstr(word, "&&") || strstr(word, "*."));
}

static bool advise_on_shell_syntax(const Player *player, Buffer *advice) {
    for (char **word = player->words; *word; word++) {
        bool is_program = word == player->words;
        if (!is_program && is_among(word[-1], " -c -e ")) {
            return false;
        }
        if (is_shell_syntax(*word, is_program)) {
            buffer_printf(advice,
                          "no shell runs the command, so '%s' stands for itself; use "
                          "cmd:sh -c '...'%s",
                          *word, strchr(*word, '=') ? " or cmd:env NAME=VALUE PROGRAM" : "");
            return true;
        }
    }
    return false;
}

/* Leaves the line empty unless the word names a regular file. */
static void read_first_line(const Player *player, const char *word, char *line, int size) {
    char path[PATH_MAX];
    struct stat status;
    player_locate(player, word, path, sizeof path);
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    if (!file || !fgets(line, size, file)) {
        line[0] = '\0';
    }
    if (file) {
        fclose(file);
    }
}

static bool advise_on_script(const Player *player, Buffer *advice) {
    const char *program = player->words[0];
    bool is_shell = is_among(basename(program), " sh bash dash ") && player->words[1];
    const char *script = is_shell ? player->words[1] : program;
    char line[256] = "";
    if (is_shell || strchr(program, '/')) {
        read_first_line(player, script, line, sizeof line);
    }
    bool has_interpreter = strstr(line, "#!") == line;
    if ((is_shell || has_interpreter) && strstr(line, "\r\n")) {
        buffer_printf(advice, "the %s line of %s has " CRLF_ADVICE,
                      has_interpreter ? "#!" : "first", script);
    } else if (!is_shell && strstr(line, "\xef\xbb\xbf#!") == line) {
        buffer_printf(advice, "a byte order mark hides the #! line of %s; save it without", script);
    } else if (!is_shell && !has_interpreter && *line && strstr(line, "\177ELF") != line) {
        buffer_printf(advice, "%s has no #! line; put its interpreter before it", script);
    }
    return advice->length > 0;
}

static bool program_exists(const Player *player) {
    char path[PATH_MAX];
    player_locate(player, player->words[0], path, sizeof path);
    return access(path, F_OK) == 0;
}

static void describe_cause(const Player *player, int cause, Buffer *text) {
    const char *program = player->words[0];
    bool is_path = strchr(program, '/') != NULL;
    if (cause == ENOENT && is_path && program_exists(player)) {
        Buffer advice = {0};
        bool is_explained = advise_on_script(player, &advice);
        buffer_printf(text, "its interpreter is missing; %s",
                      is_explained ? buffer_text(&advice) : "check its #! line");
        buffer_destroy(&advice);
    } else if (cause == EACCES) {
        buffer_add(text,
                   "Permission denied; a script needs chmod +x, or its interpreter before it");
    } else if (cause == ENOENT && advise_on_shell_syntax(player, text)) {
        return;
    } else if (cause == ENOENT && !is_path) {
        buffer_add(text, "it is not on PATH; a program in this folder needs ./");
    } else {
        buffer_add(text, strerrordesc_np(cause));
    }
}

void start_advice_explain(const Player *player, int cause, Error *err) {
    Buffer text = {0};
    describe_cause(player, cause, &text);
    error_set(err, STATUS_FAILED, "cannot start '%s': %s", player->words[0], buffer_text(&text));
    buffer_destroy(&text);
}

void start_advice_add(const Player *player, bool has_exited, Error *failure) {
    Buffer advice = {0};
    if ((has_exited && advise_on_script(player, &advice)) ||
        advise_on_shell_syntax(player, &advice)) {
        Error cause = *failure;
        error_set(failure, cause.status, "%s; %s", cause.message, buffer_text(&advice));
    }
    buffer_destroy(&advice);
}
