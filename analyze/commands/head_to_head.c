#include "common/cli/command.h"

static bool run(const Args *args, Error *err) {
    (void)args;
    return FAIL(err, "this command is not built yet");
}

const Command head_to_head_command = {.name = "head-to-head",
                                      .arguments = "",
                                      .summary = "Not built yet",
                                      .example = "rect analyze head-to-head",
                                      .run = run};
