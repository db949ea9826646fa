#include "common/cli/command.h"

extern const Command board_command;
extern const Command strip_command;
extern const Command scores_command;
extern const Command timeline_command;
extern const Command heatmap_command;
extern const Command standings_command;
extern const Command render_head_to_head_command;
extern const Command render_placings_command;
extern const Command render_trend_command;
extern const Command render_roles_command;
extern const Command animation_command;
extern const Command report_command;
extern const Command site_command;

static const Command *const commands[] = {
    &board_command,
    &strip_command,
    &scores_command,
    &timeline_command,
    &heatmap_command,
    &standings_command,
    &render_head_to_head_command,
    &render_placings_command,
    &render_trend_command,
    &render_roles_command,
    &animation_command,
    &report_command,
    &site_command,
    NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {"render", "Draw figures, animations and reports", commands};
    return tool_main(&tool, argc, argv);
}
