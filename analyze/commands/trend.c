#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command trend_command = {.name = "trend",
                               .arguments = "",
                               .summary = "Not built yet",
                               .example = "rect analyze trend",
                               .run = run};
