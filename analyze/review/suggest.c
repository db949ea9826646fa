#include "analyze/review/suggest.h"

#include <inttypes.h>

#include "common/escape.h"
#include "record/players/player.h"
#include "replay/protocol/protocol.h"

void suggest_db(Buffer *out, const char *db_option) {
    if (db_option) {
        buffer_add(out, " --db ");
        escape_shell(out, db_option);
    }
}

void suggest_player(Buffer *out, const char *name, const char *definition, const char *directory) {
    Buffer word = {0};
    player_spell(&word, name, definition, directory);
    escape_shell(out, buffer_text(&word));
    out->failed |= word.failed;
    buffer_destroy(&word);
}

void suggest_probe(Buffer *out, const char *name, const char *definition, const char *directory,
                   const char *db_option) {
    buffer_add(out, "rect analyze probe");
    suggest_db(out, db_option);
    buffer_add(out, name[0] == '-' ? " -- " : " ");
    suggest_player(out, name, definition, directory);
}

void suggest_caution(Buffer *out, const char *definition) {
    if (definition_is_bot(definition)) {
        buffer_add(out, SUGGEST_CAUTION);
    }
}

void suggest_review(Buffer *out, int64_t match, int seat, const char *db_option) {
    buffer_printf(out, "rect analyze review %" PRId64 " --seat %c", match, seat_letter(seat));
    suggest_db(out, db_option);
}
