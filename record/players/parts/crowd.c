#include "record/players/parts/crowd.h"

#include <string.h>

void crowd_init(Crowd *crowd, Team *team) {
    size_t robots = (size_t)settings_all_robots(&team->settings);
    size_t size = (size_t)team->settings.size;
    *crowd = (Crowd){.size = team->settings.size};
    crowd->now = team_allocate(team, robots, sizeof *crowd->now);
    crowd->before = team_allocate(team, robots, sizeof *crowd->before);
    crowd->first_on = team_allocate(team, size * size, sizeof *crowd->first_on);
    crowd->next = team_allocate(team, robots, sizeof *crowd->next);
}

static int16_t *first_on(Crowd *crowd, Point cell) {
    return &crowd->first_on[cell.y * crowd->size + cell.x];
}

static void enter_robots(Crowd *crowd, int first, int end) {
    for (int robot = first; robot < end; robot++) {
        int16_t *head = first_on(crowd, crowd->now[robot]);
        crowd->next[robot] = (int16_t)(*head - 1);
        *head = (int16_t)(robot + 1);
    }
}

void crowd_update(Crowd *crowd, const Team *team, const Game *game) {
    int count = settings_all_robots(&team->settings);
    for (int robot = 0; robot < count; robot++) {
        *first_on(crowd, crowd->now[robot]) = 0;
    }
    Point *spare = crowd->before;
    crowd->before = crowd->now;
    crowd->now = memcpy(spare, game->robots, (size_t)count * sizeof *spare);
    crowd->sightings++;

    int own = team->seat * team->settings.robots;
    enter_robots(crowd, 0, own);
    enter_robots(crowd, own + team->settings.robots, count);
}

int crowd_touching(const Crowd *crowd, Point cell) {
    int found = crowd_first_on(crowd, cell);
    for (const char *move = "NESW"; found == NOBODY && *move; move++) {
        found = crowd_first_on(crowd, point_move(cell, *move, crowd->size));
    }
    return found;
}
