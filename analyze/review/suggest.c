#include "analyze/review/suggest.h"

#include <inttypes.h>
#include <string.h>

#include "common/escape.h"
#include "replay/protocol/protocol.h"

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
                       const Settings *like, const char *db_option) {
    buffer_printf(out, "rect record match --size %d --robots %d ", like->size, like->robots);
    if (like->rules != RULES_2003) {
        buffer_printf(out, "--rules %d ", like->rules);
    }
    suggest_player(out, "", name, definition);
    buffer_add(out, role == ROLE_COUNTER_CHASER ? " chaser" : " stopper:resume=never");
    suggest_db(out, db_option);
}

void suggest_role_purpose(Buffer *out, const char *name, const char *definition, Role role) {
    buffer_printf(out, "Test how %s answers %s.", name,
                  role == ROLE_COUNTER_CHASER ? "a chaser" : "a target that halts");
    suggest_caution(out, definition);
}

void suggest_caution(Buffer *out, const char *definition) {
    if (definition_is_bot(definition)) {
        buffer_add(out, " This runs a command from the database, so read it first.");
    }
}

void suggest_review(Buffer *out, int64_t match, int seat, const char *db_option) {
    buffer_printf(out, "rect analyze review %" PRId64 " --seat %c", match, seat_letter(seat));
    suggest_db(out, db_option);
}
