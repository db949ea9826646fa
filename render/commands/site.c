#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command site_command = {.name = "site",
                              .arguments = "",
                              .summary = "Not built yet",
                              .example = "rect render site",
                              .run = run};
