/* For the position log's reader alone: who is in one match, and their seats and robots. */
#pragma once

#include "schema/formats/log_path.h"

/* What a log calls a player or a robot. */
typedef struct {
    char *text;
    bool is_number;
    int64_t number;
} LogLabel;

typedef struct {
    LogLabel label;
    LogPath path;
} LogRobot;

typedef struct {
    LogLabel name;
    int seat; /* as the seat column has it, or NO_SEAT_GIVEN */
    LineNumber first_line, last_line;
    LogRobot *robots;
    int robot_count;
    int last_robot; /* the one last looked up */
} LogTeam;

/* Zeroed is empty. */
typedef struct {
    LogTeam *teams;
    int team_count, robot_count;
} LogPlayers;

enum { NO_SEAT_GIVEN = -1 };

void log_players_destroy(LogPlayers *players);

/* Finds or adds a row's team, and makes the row's robot that team's `last_robot`. */
bool log_players_find(LogPlayers *players, int seat, const char *player, const char *robot,
                      LineNumber line, LogTeam **team, Error *err);

/* Once every row is read, puts the teams in the order of their seats and the robots in theirs.
 * Fails, naming a line, if the teams differ in size or seem to be of different matches. */
bool log_players_seat(LogPlayers *players, const LineReader *source, Error *err);

/* Puts the robot and the round before the message, as the log names them. Always false. */
bool log_players_blame(const LogTeam *team, const LogRobot *robot, int round, Error *err);
