#include "common/command.h"

extern const Command board_command;
extern const Command animation_command;
extern const Command report_command;

static const Command *const commands[] = {
    &board_command,
    &animation_command,
    &report_command,
    NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {"render", "Draw figures, animations and reports", commands};
    return tool_main(&tool, argc, argv);
}
