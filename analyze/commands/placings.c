#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command placings_command = {.name = "placings",
                                  .arguments = "",
                                  .summary = "Not built yet",
                                  .example = "rect analyze placings",
                                  .run = run};
