/* Plays what `rect record tournament` would, and stores nothing.
 * Usage: unstored tournament OPTION... PLAYER... */
#include "common/cli/command.h"
#include "record/commands/tournament_request.h"

extern const Command tournament_command;

static bool run(const Args *args, Error *err) {
    Request request;
    TournamentProgress so_far;
    bool ok = request_init(&request, args, err) &&
              tournament_count_matches(&request.tournament, &so_far, err) &&
              tournament_play(&request.tournament, &so_far, err);
    request_destroy(&request);
    return ok;
}

int main(int argc, char **argv) {
    Command command = tournament_command;
    command.run = run;
    Tool tool = {"unstored", "A yardstick", (const Command *const[]){&command, NULL}};
    return tool_main(&tool, argc, argv);
}
