/* From a log's rows to a match: every robot once in every round, a step at a time. */
#include "schema/formats/position_log.h"
#include "schema/formats/words.h"

static bool finish_paths(LogMatch *logged, const LineReader *source, Error *err) {
    LogPlayers *players = &logged->players;
    if (logged->lowest_round > 1) {
        return FAIL_AT(source, players->teams[0].first_line, err,
                       "expected the placement in round 0 or 1, found no round before %d",
                       logged->lowest_round);
    }
    for (LogTeam *team = players->teams; team < players->teams + players->team_count; team++) {
        for (LogRobot *robot = team->robots; robot < team->robots + team->robot_count; robot++) {
            LogRow bad;
            if (!log_path_finish(&robot->path, logged->lowest_round, logged->highest_round, &bad,
                                 err)) {
                log_players_blame(team, robot, bad.round, err);
                if (*logged->key) {
                    error_prefix(err, "among the rows of match " FOUND, logged->key);
                }
                return line_reader_blame(source, bad.line, err);
            }
        }
    }
    return true;
}

static bool start_match(const LogMatch *logged, int origin, Match *match, Error *err) {
    const LogTeam *teams = logged->players.teams;
    Settings settings = {.size = logged->size.value,
                         .rules = logged->rules.value ? logged->rules.value : RULES_2003,
                         .seats = logged->players.team_count,
                         .robots = teams[0].robot_count,
                         .seed = NO_SEED};
    bool ok = match_init(match, &settings, err);
    for (int seat = 0; ok && seat < settings.seats; seat++) {
        ok = match_set_player(match, seat, teams[seat].name.text, NULL, err);
        for (int robot = 0; robot < settings.robots; robot++) {
            Point at = teams[seat].robots[robot].path.first.at;
            match->starts[seat * settings.robots + robot] = point_at(at.x - origin, at.y - origin);
        }
    }
    return ok;
}

static bool add_rounds(const LogMatch *logged, Draft *draft, Error *err) {
    const LogPlayers *players = &logged->players;
    bool ok = true;
    for (int round = logged->lowest_round + 1; ok && round <= logged->highest_round; round++) {
        char moves[MAX_SEATS * MAX_ROBOTS];
        char *move = moves;
        for (int seat = 0; seat < players->team_count; seat++) {
            for (int robot = 0; robot < players->teams[seat].robot_count; robot++) {
                *move++ = log_path_move(&players->teams[seat].robots[robot].path, round);
            }
        }
        ok = draft_add_round(draft, moves, err);
    }
    return ok;
}

bool position_log_draft(LogMatch *logged, int origin, const LineReader *source, Draft *draft,
                        Error *err) {
    bool ok = log_players_seat(&logged->players, source, err) &&
              finish_paths(logged, source, err) &&
              start_match(logged, origin, &draft->match, err) && add_rounds(logged, draft, err);
    log_players_destroy(&logged->players);
    return ok;
}
