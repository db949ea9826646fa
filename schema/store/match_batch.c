#include "schema/store/match_batch.h"

#include <string.h>

enum { FULL_BYTES = 3 << 20 };

static size_t match_bytes(const Match *match) {
    size_t bytes = sizeof *match + match->moves.capacity + match->checkpoints.capacity +
                   match->score_changes.capacity * sizeof(ScoreChange) +
                   (size_t)settings_all_robots(&match->settings) * sizeof *match->starts;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        bytes += log->standard_error.capacity + log->thinking.capacity * sizeof(uint32_t);
        for (size_t i = 0; i < log->notes.count; i++) {
            bytes += sizeof(Note) + strlen(log->notes.items[i].text);
        }
    }
    return bytes;
}

bool match_batch_take(MatchBatch *batch, Match *match, Error *err) {
    if (!ARRAY_PUSH(&batch->matches, *match)) {
        return FAIL_MEMORY(err);
    }
    batch->bytes += match_bytes(match);
    *match = (Match){0};
    return true;
}

bool match_batch_is_full(const MatchBatch *batch) {
    return batch->bytes >= FULL_BYTES;
}

void match_batch_clear(MatchBatch *batch) {
    for (size_t i = 0; i < batch->matches.count; i++) {
        match_destroy(&batch->matches.items[i]);
    }
    batch->matches.count = 0;
    batch->bytes = 0;
}

void match_batch_destroy(MatchBatch *batch) {
    match_batch_clear(batch);
    ARRAY_DESTROY(&batch->matches);
}
