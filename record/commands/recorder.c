#include "record/commands/recorder.h"

#include <inttypes.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/console_observer.h"
#include "common/cli/signals.h"
#include "common/text.h"
#include "record/tournament/rescue.h"

enum { EXIT_PATIENCE_MS = 300 };

bool recorder_save(void *context, Match *match, Error *err) {
    Recorder *recorder = context;
    if (!recorder->store) {
        recorder->store = store_open_observed(recorder->path, STORE_CREATE, &console_observer, err);
    }
    return recorder->store && store_save(recorder->store, match, err);
}

void recorder_destroy(Recorder *recorder) {
    store_close(recorder->store);
}

/* A database that fails now may work by the end, and the match is worth finishing anyway. */
static bool save_progress(void *context, Match *match, Error *err) {
    Recorder *recorder = context;
    if (!recorder->has_failed && !recorder_save(recorder, match, err)) {
        recorder->has_failed = true;
        if (!interrupt_requested()) {
            console_warn("%s; playing on, to try again at the end", err->message);
        }
    }
    return true;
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
        if (seat->log.killed_after_ms > 0) {
            console_line(
                stderr,
                "     killed %d ms after the end, still running; --end-time gives it longer",
                seat->log.killed_after_ms);
        }
    }
}

static bool finish(Recorder *recorder, Match *match, Error *err) {
    if (!recorder_save(recorder, match, err)) {
        Rescue rescue = {0};
        rescue_add(&rescue, match);
        rescue_finish(&rescue, err);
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

bool record_match(MatchSetup setup, Match *match, const Args *args, Error *err) {
    Recorder recorder = {.path = database_path_from_args(args)};
    setup.exit_patience_ms = EXIT_PATIENCE_MS;
    setup.on_progress = save_progress;
    setup.context = &recorder;
    signals_catch();
    bool ok = referee_play(&setup, match, err) && finish(&recorder, match, err);
    recorder_destroy(&recorder);
    return ok;
}
