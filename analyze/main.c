#include <malloc.h>

#include "common/cli/command.h"

extern const Command profile_command;
extern const Command review_command;
extern const Command chances_command;
extern const Command probe_command;
extern const Command episodes_command;
extern const Command roles_command;
extern const Command standings_command;
extern const Command head_to_head_command;
extern const Command placings_command;
extern const Command scores_command;
extern const Command trend_command;
extern const Command compare_command;

static const Command *const commands[] = {
    &episodes_command,
    &roles_command,
    &review_command,
    &chances_command,
    &probe_command,
    &profile_command,
    &standings_command,
    &head_to_head_command,
    &placings_command,
    &scores_command,
    &trend_command,
    &compare_command,
    NULL,
};

int main(int argc, char **argv) {
    static const Tool tool = {"analyze", "Find chases and stops, explain a match, and rank players",
                              commands};
    /* Each match needs the memory that the last one freed, so it is not handed back in between. */
    enum { KEPT_BYTES = 8 << 20 };
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES / 2);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    return tool_main(&tool, argc, argv);
}
