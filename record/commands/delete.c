#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/signals.h"
#include "replay/commands/match_arguments.h"

static bool delete_all(const Selection *selection, Error *err) {
    signals_catch();
    if (!store_begin_write(selection->store, err)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < selection->ids.count; i++) {
        ok = (!interrupt_requested() || FAIL(err, "interrupted; nothing is deleted")) &&
             store_delete(selection->store, selection->ids.items[i], err);
    }
    return store_end(selection->store, ok, err);
}

static bool run(const Args *args, Error *err) {
    if (args->word_count == 0) {
        return FAIL_USAGE(err, "missing argument: name the matches, or pipe in the ids from "
                               "'rect replay list --ids' and give -");
    }
    Selection selection;
    bool ok = selection_open(&selection, args, STORE_UPDATE, WITH_BRANCHES, err) &&
              delete_all(&selection, err);
    if (ok) {
        size_t count = selection.ids.count;
        fprintf(stderr, "Deleted %zu %s.\n", count, count == 1 ? "match" : "matches");
    }
    selection_close(&selection);
    return ok;
}

const Command delete_command = {
    .name = "delete",
    .arguments = "MATCH...",
    .max_words = ANY_NUMBER,
    .summary = "Remove the matches named",
    .description = "MATCH is an id, 'last', a range such as 3-9, or - for ids on standard input. "
                   "If any is unknown, nothing is removed. Branches of a removed match stay, and "
                   "its id is never used again.",
    .example = "rect record delete last\n"
               "rect replay list --player chaser --ids | rect record delete -",
    .options = OPTION_TABLES(selection_options),
    .run = run,
};
