/* For the position log's reader alone: who is in a log, and how they map to seats and robots. */
#pragma once

#include "schema/formats/draft.h"

/* What a log calls a player or a robot. */
typedef struct {
    char *text;
    bool is_number;
    int64_t number;
    LineNumber line; /* where it first appears */
} Label;

typedef struct {
    Label name;
    int seat;            /* as the seat column has it, or NO_SEAT_GIVEN */
    ARRAY(Label) robots; /* in order of appearance */
    size_t last_robot;   /* the one last looked up */
} LogTeam;

/* Zeroed is empty. */
typedef struct {
    LogTeam teams[MAX_SEATS]; /* in order of appearance */
    int team_count, robot_count;
} LogPlayers;

enum { NO_SEAT_GIVEN = -1, MAX_ACTORS = MAX_SEATS * MAX_ROBOTS };

void log_players_destroy(LogPlayers *cast);

/* Finds or adds a row's robot. An actor, below MAX_ACTORS, stands for it until all are seated. */
bool log_players_find(LogPlayers *cast, int seat, const char *player, const char *robot,
                      LineNumber line, int *actor, Error *err);

/* The order of seats and robots, once every row is read. Borrows from the cast. */
typedef struct {
    int seats, robots;
    const LogTeam *teams[MAX_SEATS]; /* by seat */
    const Label *labels[MAX_ACTORS]; /* by robot index */
    uint16_t indexes[MAX_ACTORS];    /* by actor */
} Seating;

/* Fails, naming a line, if the teams differ in size or a robot's number is skipped. */
bool log_players_seat(const LogPlayers *cast, Seating *seating, const LineReader *source,
                      Error *err);
