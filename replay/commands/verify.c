#include <inttypes.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/jobs.h"
#include "replay/commands/match_arguments.h"
#include "replay/engine/verify.h"
#include "schema/store/scan.h"

static bool verify_visit(const void *unused, Visit *visit, Error *err) {
    (void)unused;
    return verify_match(&visit->match, &visit->damage, err);
}

static bool run(const Args *args, Error *err) {
    static const Scan scan = {
        .label = "verifying", .parts = LOAD_ALL, .accepts_damage = true, .work = verify_visit};
    Selection selection = {0};
    int threads = 0;
    int64_t bad_count = 0;
    bool ok = jobs_from_args(args, &threads, err) &&
              selection_open(&selection, args, STORE_READ, WITH_BRANCHES, err) &&
              scan_run(&selection, &scan, threads, &bad_count, err);
    size_t count = selection.ids.count;
    selection_close(&selection);
    if (ok && bad_count > 0) {
        return FAIL(err, "%" PRId64 " of %zu failed verification", bad_count, count);
    }
    if (ok) {
        printf("%zu %s verified\n", count, count == 1 ? "match" : "matches");
    }
    return ok;
}

const Command verify_command = {
    .name = "verify",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Replay from the moves alone, and compare with what was stored",
    .description = "Names each match that disagrees, with the first round in which it does, "
                   "and then exits with status 1.\n" MATCHES_HELP,
    .example = "rect replay verify",
    .options = OPTION_TABLES(selection_options, jobs_options),
    .run = run,
};
