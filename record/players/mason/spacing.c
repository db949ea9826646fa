#include "record/players/mason/spacing.h"

typedef struct {
    Point cells[MAX_ROBOTS];
    int count;
} Claims;

static bool is_claimed(const Claims *claims, Point cell) {
    for (int i = 0; i < claims->count; i++) {
        if (point_equal(claims->cells[i], cell)) {
            return true;
        }
    }
    return false;
}

static char free_move(const Claims *claims, Point at, char move, int size) {
    const char choices[] = {move, MOVE_STAY, MOVE_NORTH, MOVE_EAST, MOVE_SOUTH, MOVE_WEST};
    for (size_t i = 0; i < sizeof choices; i++) {
        if (!is_claimed(claims, point_move(at, choices[i], size))) {
            return choices[i];
        }
    }
    return move;
}

typedef enum { TURN_DECLARED, TURN_MOVING, TURN_RESTING, TURN_COUNT } Turn;

void spacing_keep(const Team *team, const Game *game, char *moves) {
    const Point *own = game_team(game, team->seat);
    int robots = team->settings.robots;
    Turn turns[MAX_ROBOTS];
    for (int robot = 0; robot < robots; robot++) {
        Turn playing = moves[robot] == MOVE_STAY ? TURN_RESTING : TURN_MOVING;
        turns[robot] = team->intents[robot].kind == INTENT_PLAY ? playing : TURN_DECLARED;
    }
    Claims claims = {0};
    for (Turn turn = TURN_DECLARED; turn < TURN_COUNT; turn++) {
        for (int robot = 0; robot < robots; robot++) {
            if (turns[robot] != turn) {
                continue;
            }
            if (turn != TURN_DECLARED) {
                moves[robot] = free_move(&claims, own[robot], moves[robot], team->settings.size);
            }
            claims.cells[claims.count++] =
                point_move(own[robot], moves[robot], team->settings.size);
        }
    }
}
