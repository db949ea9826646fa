/* The rules engine: the one step function behind recording, replay, analysis and drawing.
 * It has no I/O, clock, floating point or globals, and allocates only in game_init.
 * Callers may read every public field, and write none. */
#pragma once

#include "schema/match/match.h"

/* Blank, or painted or filled by a seat. */
typedef uint8_t Cell;

enum {
    CELL_BLANK = 0,
    CELL_OWNER_BITS = 0x1f, /* the seat plus one */
    CELL_FILLED_BIT = 0x20,
    CELL_OUTSIDE = 0x40 /* the ring just beyond the board's edge */
};

static inline Cell cell_painted_by(int seat) {
    return (Cell)(seat + 1);
}

static inline Cell cell_filled_by(int seat) {
    return (Cell)(CELL_FILLED_BIT | (seat + 1));
}

static inline bool cell_is_filled(Cell cell) {
    return (cell & CELL_FILLED_BIT) != 0;
}

static inline bool cell_is_painted(Cell cell) {
    return cell != CELL_BLANK && cell < CELL_FILLED_BIT;
}

/* The seat that painted or filled it, else -1. */
static inline int cell_owner(Cell cell) {
    return (cell & CELL_OWNER_BITS) - 1;
}

/* '.' for blank, 'a' for painted by seat 0, 'A' for filled by seat 0. */
static inline char cell_letter(Cell cell) {
    return cell == CELL_BLANK ? '.' : (char)((cell_is_filled(cell) ? 'A' : 'a') + cell_owner(cell));
}

typedef struct {
    Point at;
    Cell before, after;
} CellChange;

/* A rectangle that scored. */
typedef struct {
    Box outline;
    int seat;
    int points;      /* the cells that it filled and no smaller rectangle of this round did */
    Point closed_at; /* a cell of the outline that was painted this round */
} Closing;

typedef struct {
    Settings settings;
    int round;
    Point *robots; /* by robot index: seat * settings.robots + robot */
    int scores[MAX_SEATS];
    int filled_count;
    int last_fill_round; /* 0 before the first */
    uint64_t board_hash;

    /* What the last round did, in order: first paint, then fills. A cell may appear in both. */
    CellChange *changes;
    int change_count;
    Closing *closings; /* smallest first */
    int closing_count;

    Cell *cells; /* cell x,y is cells[y * stride + x], for x and y from -1 to size */
    int stride;

    struct Bitboards *bitboards; /* private */
} Game;

/* A blank board with no robots yet. The settings must be valid. A zeroed Game may be destroyed,
 * and so may one whose game_init failed. */
bool game_init(Game *game, const Settings *settings, Error *err);
void game_destroy(Game *game);

/* Plays round 0 from a blank board, whatever the game held. The starts must be on the board. */
void game_place(Game *game, const Point *starts);
/* Plays the next round, from a letter for every robot. */
void game_step(Game *game, const char *moves);
/* Makes `to` the same as `from`, which has the same settings. */
void game_copy(Game *to, const Game *from);

/* True if the rules end the match after this round, and then how. */
bool game_is_over(const Game *game, Ending *ending);

/* x and y may be one step off the board, which gives CELL_OUTSIDE. */
static inline Cell game_cell(const Game *game, int x, int y) {
    return game->cells[y * game->stride + x];
}

static inline Cell game_cell_at(const Game *game, Point point) {
    return game_cell(game, point.x, point.y);
}

/* The seat's robots, settings.robots of them. */
static inline const Point *game_team(const Game *game, int seat) {
    return game->robots + seat * game->settings.robots;
}

/* The cells of an outline, at least 3 x 3 and on the board, that the seat has painted. It takes a
 * few word operations a side. */
int game_count_painted(const Game *game, int seat, Box outline);
/* Whether a box on the board would score if it were closed. */
bool game_has_unfilled_inside(const Game *game, Box box);

/* Writes settings.size letters, and no NUL. */
void game_spell_row(const Game *game, int y, char *letters);

/* game_init, then round 0 of the match. */
bool game_start(Game *game, const Match *match, Error *err);
/* Plays the match's next round; false if it has no more. */
bool game_advance(Game *game, const Match *match);
/* Goes to a round that the match has, starting over if that lies behind. */
void game_seek(Game *game, const Match *match, int round);
