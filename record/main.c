#include "common/cli/command.h"

extern const Command match_command;
extern const Command tournament_command;
extern const Command sweep_command;
extern const Command branch_command;
extern const Command import_command;
extern const Command merge_command;
extern const Command delete_command;
extern const Command players_command;

static const Command *const commands[] = {
    &match_command,  &tournament_command, &sweep_command,
    &branch_command, &import_command,     &merge_command,
    &delete_command, &players_command,    NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {
        "record", "Play matches and tournaments, or import them, and store every move", commands};
    return tool_main(&tool, argc, argv);
}
