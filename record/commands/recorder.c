#include "record/commands/recorder.h"

#include <inttypes.h>

#include "common/cli/console.h"
#include "common/text.h"

bool recorder_save(void *context, Match *match, Error *err) {
    Recorder *recorder = context;
    if (!recorder->store) {
        recorder->store = store_open(recorder->path, STORE_CREATE, err);
    }
    return recorder->store && store_save(recorder->store, match, err);
}

static void print_result(const Match *match) {
    static const char *const outcomes[] = {
        [OUTCOME_WIN] = " (wins)", [OUTCOME_TIE] = " (ties)", [OUTCOME_LOSS] = ""};
    console_line(stderr, "match %" PRId64 ": %d round%s (%s), seed %" PRId64, match->id,
                 match->rounds, plural(match->rounds), ending_name(match->ending),
                 match->settings.seed);
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        console_line(stderr, "  %c: %s, score %d%s", seat_letter(i), seat->player, seat->score,
                     match->settings.seats > 1 ? outcomes[match_outcome(match, i)] : "");
        if (seat->fault) {
            console_line(stderr, "     faulted in round %d: %s", seat->fault_round, seat->fault);
        }
    }
}

bool recorder_finish(Recorder *recorder, Match *match, Error *err) {
    if (!recorder_save(recorder, match, err)) {
        return false;
    }
    printf("%" PRId64 "\n", match->id);
    if (!console_flush(err)) {
        return FAIL_IN(err, "match %" PRId64 " is stored", match->id);
    }
    if (match->ending == ENDING_INTERRUPTED) {
        return FAIL(err, "interrupted; match %" PRId64 " is kept up to round %d", match->id,
                    match->rounds);
    }
    print_result(match);
    return true;
}

void recorder_destroy(Recorder *recorder) {
    store_close(recorder->store);
}
