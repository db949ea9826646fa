#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command render_placings_command = {.name = "placings",
                                         .arguments = "",
                                         .summary = "Not built yet",
                                         .example = "rect render placings",
                                         .run = run};
