#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command sweep_command = {.name = "sweep",
                               .arguments = "",
                               .summary = "Not built yet",
                               .example = "rect record sweep",
                               .run = run};
