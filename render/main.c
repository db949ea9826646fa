#include "common/command.h"

static const Command *const commands[] = {
    NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {"render", "Draw figures, animations and reports", commands};
    return tool_main(&tool, argc, argv);
}
