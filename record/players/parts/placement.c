#include "record/players/parts/placement.h"

Point random_cell(Team *team) {
    int x = random_below(&team->random, team->settings.size);
    return point_at(x, random_below(&team->random, team->settings.size));
}

void place_at_random(Team *team, Point *starts) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] = random_cell(team);
    }
}

void place_in_pairs(Team *team, Point *starts) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] = robot % 2 == 0 ? random_cell(team) : starts[robot - 1];
    }
}

/* The first size * size cells of this spiral cover the board exactly. */
static Point spiral_cell(int size, int steps) {
    Point at = point_at((size - 1) / 2, (size - 1) / 2);
    for (int leg = 0; steps > 0; leg++) {
        for (int length = leg / 2 + 1; length > 0 && steps > 0; length--, steps--) {
            at = point_step(at, "ESWN"[leg % 4]);
        }
    }
    return at;
}

void place_half_central(Team *team, Point *starts) {
    int size = team->settings.size;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] =
            robot % 2 == 0 ? spiral_cell(size, robot / 2 % (size * size)) : random_cell(team);
    }
}
