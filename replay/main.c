#include "common/cli/command.h"

extern const Command list_command;
extern const Command show_command;
extern const Command watch_command;
extern const Command verify_command;
extern const Command export_command;
extern const Command feed_command;
extern const Command log_command;
extern const Command diff_command;

static const Command *const commands[] = {
    &list_command, &show_command, &watch_command, &verify_command, &export_command, &feed_command,
    &log_command,  &diff_command, NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {"replay", "List, show, watch, verify and export stored matches",
                              commands};
    return tool_main(&tool, argc, argv);
}
