/* What the parts of the test bot share. It plays duels only. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum { MAX_BOARD = 100, MAX_TEAM = 32 };

typedef struct {
    int x, y;
} Spot;

typedef struct {
    int size, robots, seat, round, lead;
    bool has_loose_dice;
    Spot own[MAX_TEAM], theirs[MAX_TEAM], before[MAX_TEAM]; /* `before` is theirs, a round ago */
    char board[MAX_BOARD][MAX_BOARD];
} World;

extern World world;

/* "" if it was not given. */
const char *setting(const char *key);
bool setting_is(const char *key, const char *value);
int number(const char *key, int fallback);
int draw(int bound);

void choose_moves(char *moves);
char build(int robot);
/* The robot has been away from its work, and needs a new plan. */
void drop_plan(int robot);

static inline int apart(Spot a, Spot b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Spot after(Spot at, char move) {
    return (Spot){at.x + (move == 'E') - (move == 'W'), at.y + (move == 'S') - (move == 'N')};
}

static inline bool is_inside(Spot at) {
    return at.x >= 0 && at.y >= 0 && at.x < world.size && at.y < world.size;
}

static inline char towards(Spot from, Spot to) {
    if (abs(to.x - from.x) > abs(to.y - from.y)) {
        return to.x > from.x ? 'E' : 'W';
    }
    return to.y == from.y ? '.' : to.y > from.y ? 'S' : 'N';
}

static inline bool is_filled(Spot at) {
    return world.board[at.y][at.x] == 'A' || world.board[at.y][at.x] == 'B';
}

static inline bool is_lost(Spot at) {
    return world.board[at.y][at.x] == 'b' - world.seat;
}

static inline int nearest_to(Spot at) {
    int nearest = 0;
    for (int i = 1; i < world.robots; i++) {
        nearest = apart(at, world.theirs[i]) < apart(at, world.theirs[nearest]) ? i : nearest;
    }
    return nearest;
}
