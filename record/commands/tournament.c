#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/setting_lists.h"
#include "record/commands/tournament_run.h"

static bool run(const Args *args, Error *err) {
    Request request;
    bool ok = request_init(&request, args, err) && request_run(&request, args, err);
    request_destroy(&request);
    return ok;
}

const Command tournament_command = {
    .name = "tournament",
    .arguments = "--name NAME PLAYER...",
    .max_words = ANY_NUMBER,
    .summary = "Play every group of entrants in every setting, and store the matches",
    .description =
        "Run again, it plays only what is missing. More games, entrants or settings extend it; a "
        "changed entrant or setting is refused. A bot counts as changed when a file that its "
        "command names has. By default, --jobs leaves each bot a core.\n"
        "With --like and --replace, it plays one entrant's matches in an older tournament again, "
        "on the same seeds and seats, for 'rect analyze compare'. Any other bots must be given "
        "again.\n" PLAYER_HELP,
    .example =
        "rect record tournament --name first --size 20,30 --games 4 localized chaser random\n"
        "rect record tournament --name second --like first --replace random=stopper",
    .options = OPTION_TABLES(schedule_options, setting_list_options, tournament_options,
                             rules_options, time_options, roster_options, jobs_options),
    .run = run,
};
