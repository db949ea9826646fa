#include "record/players/parts/opponents.h"

#include <string.h>

void opponents_init(Opponents *opponents, Team *team) {
    size_t robots = (size_t)settings_all_robots(&team->settings);
    size_t size = (size_t)team->settings.size;
    *opponents = (Opponents){.size = team->settings.size};
    opponents->now = team_allocate(team, robots, sizeof *opponents->now);
    opponents->before = team_allocate(team, robots, sizeof *opponents->before);
    opponents->first_on = team_allocate(team, size * size, sizeof *opponents->first_on);
    opponents->next = team_allocate(team, robots, sizeof *opponents->next);
}

static int16_t *first_on(Opponents *opponents, Point cell) {
    return &opponents->first_on[cell.y * opponents->size + cell.x];
}

static void enter_robots(Opponents *opponents, int first, int end) {
    for (int robot = first; robot < end; robot++) {
        int16_t *head = first_on(opponents, opponents->now[robot]);
        opponents->next[robot] = (int16_t)(*head - 1);
        *head = (int16_t)(robot + 1);
    }
}

void opponents_update(Opponents *opponents, const Team *team, const Game *game) {
    int count = settings_all_robots(&team->settings);
    for (int robot = 0; robot < count; robot++) {
        *first_on(opponents, opponents->now[robot]) = 0;
    }
    Point *spare = opponents->before;
    opponents->before = opponents->now;
    opponents->now = memcpy(spare, game->robots, (size_t)count * sizeof *spare);
    opponents->sightings++;

    int own = team->seat * team->settings.robots;
    enter_robots(opponents, 0, own);
    enter_robots(opponents, own + team->settings.robots, count);
}

int opponents_touching(const Opponents *opponents, Point cell) {
    int found = opponents_first_on(opponents, cell);
    for (const char *move = "NESW"; found == NOBODY && *move; move++) {
        found = opponents_first_on(opponents, point_move(cell, *move, opponents->size));
    }
    return found;
}
