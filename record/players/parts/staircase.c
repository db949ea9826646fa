#include "record/players/parts/staircase.h"

#include "common/number.h"
#include "record/players/parts/filled_counts.h"
#include "record/players/parts/steering.h"

enum { LEGS_ACROSS_BOARD = 5, TEAM_ROBOTS = 4 };

/* A team of four: where each starts, in legs from the team's corner, and which way it sets out. */
static const struct {
    int east, south;
    char heading;
} members[TEAM_ROBOTS] = {
    {0, 0, MOVE_SOUTH},
    {0, 0, MOVE_EAST},
    {1, 0, MOVE_EAST},
    {0, 1, MOVE_SOUTH},
};

static int leg_length(int size) {
    return max_int(size / LEGS_ACROSS_BOARD, MIN_SIDE - 1);
}

void staircase_init(Staircase *staircase, Team *team) {
    *staircase = (Staircase){0};
    staircase->robots = team_allocate(team, (size_t)team->settings.robots, sizeof(Climber));
    for (int robot = 0; staircase->robots && robot < team->settings.robots; robot++) {
        staircase->robots[robot] =
            (Climber){members[robot % TEAM_ROBOTS].heading, leg_length(team->settings.size)};
    }
}

void staircase_place(Team *team, Point *starts) {
    int last = team->settings.size - 1;
    int leg = leg_length(team->settings.size);
    int teams_that_fit = (last + leg - 1) / leg;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        /* Teams that do not fit start down the diagonal again, two cells further on. */
        int number = robot / TEAM_ROBOTS;
        int corner = (number % teams_that_fit * leg + number / teams_that_fit * 2) % last;
        starts[robot] = point_at(min_int(corner + members[robot % TEAM_ROBOTS].east * leg, last),
                                 min_int(corner + members[robot % TEAM_ROBOTS].south * leg, last));
    }
}

/* The other leg of the same zigzag. */
static char turn(char heading) {
    static const char turns[256] = {['E'] = 'S', ['S'] = 'E', ['N'] = 'W', ['W'] = 'N'};
    return turns[(unsigned char)heading];
}

static char climber_step(Staircase *staircase, Climber *climber, Point at, int size) {
    if (climber->leg_left == 0) {
        *climber = (Climber){turn(climber->heading), leg_length(size)};
    }
    if (steps_to_wall(at, climber->heading, size) == 0) {
        /* A rebound is a leg of one step, back the way it came. */
        *climber = (Climber){move_opposite(climber->heading), 1};
        if (staircase->rebound_time == 0 && staircase->rounds >= leg_length(size) - 1) {
            staircase->rebound_time = staircase->rounds;
        }
    }
    climber->leg_left--;
    return climber->heading;
}

void staircase_move(Staircase *staircase, const Team *team, const Game *game,
                    const bool *is_excused, char *moves) {
    const Point *own = game_team(game, team->seat);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!is_excused || !is_excused[robot]) {
            moves[robot] =
                climber_step(staircase, &staircase->robots[robot], own[robot], team->settings.size);
        }
    }
    staircase->rounds++;
}

bool staircase_is_blocked(const Staircase *staircase, const Team *team, const Game *game,
                          int robot) {
    const Climber *climber = &staircase->robots[robot];
    return path_is_blocked(game, game_team(game, team->seat)[robot], climber->heading,
                           climber->leg_left + 1);
}
