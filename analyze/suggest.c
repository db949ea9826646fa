#include "analyze/suggest.h"

#include <string.h>

#include "common/escape.h"

void suggest_db(Buffer *out, const char *db_option) {
    if (db_option) {
        buffer_add(out, " --db ");
        escape_shell(out, db_option);
    }
}

/* A word that starts with a dash would be an option, and ':' and '=' end a PLAYER's parts. */
static bool can_be_typed(const char *name) {
    return name[0] != '-' && !strpbrk(name, ":=");
}

void suggest_player(Buffer *out, const char *prefix, const char *name, const char *definition) {
    Buffer word = {0};
    buffer_add(&word, prefix);
    if (strcmp(name, definition) != 0 && can_be_typed(name)) {
        buffer_printf(&word, "%s=", name);
    }
    buffer_add(&word, definition);
    escape_shell(out, buffer_text(&word));
    out->failed |= word.failed;
    buffer_destroy(&word);
}

void suggest_role_test(Buffer *out, const char *name, const char *definition, Role role,
                       const char *db_option) {
    buffer_add(out, "rect record match ");
    suggest_player(out, "", name, definition);
    buffer_add(out, role == ROLE_COUNTER_CHASER ? " chaser" : " stopper:resume=never");
    suggest_db(out, db_option);
}
