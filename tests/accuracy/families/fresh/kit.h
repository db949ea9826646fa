/* What the fresh families share: a short memory of every robot, and a way to walk rectangles.
 * Each family is one function, which decides the move of one robot. Whoever changes the detector
 * should not read this folder. */
#pragma once

#include "record/players/parts/steering.h"
#include "record/players/strategy.h"

enum { FRESH_NOBODY = -1, FRESH_MEMORY = 8 /* rounds, the present included */ };

typedef struct {
    Box box;         /* the rectangle being built */
    int place, turn; /* where on its outline the robot is due, and +1 or -1 for the way round */
    int lap_left;    /* steps; 0 when there is no rectangle */
    int laps;        /* begun so far */
    Point goal;
    int trip_left; /* steps towards the goal */
    char heading;

    int other; /* its target or its chaser, or FRESH_NOBODY */
    int suspect, evidence;
    int timer, count;
    bool is_prowling;
} FreshRobot;

typedef struct {
    FreshRobot *robots; /* its own */
    Point *past;        /* a ring of FRESH_MEMORY rounds of all robots' positions */
    int *still;         /* by robot index: rounds for which it has kept its cell */
    int rounds;         /* that it has seen */
} FreshState;

/* One robot's view of one round. */
typedef struct {
    Team *team;
    const Game *game;
    FreshState *state;
    FreshRobot *me;
    int number, index; /* in its team, and among all robots */
    int size;
    Point at;
} FreshTurn;

void fresh_init(Team *team);
void fresh_play(Team *team, const Game *game, char *moves, char (*decide)(FreshTurn *));

/* Defines the strategy fresh_NAME from the function NAME. */
#define FRESH_STRATEGY(NAME, PLACE)                                                                \
    static void NAME##_move(Team *team, const Game *game, char *moves) {                           \
        fresh_play(team, game, moves, NAME);                                                       \
    }                                                                                              \
    const Strategy fresh_##NAME = {.name = #NAME,                                                  \
                                   .state_size = sizeof(FreshState),                               \
                                   .init = fresh_init,                                             \
                                   .place = (PLACE),                                               \
                                   .move = NAME##_move}

void fresh_place_anywhere(Team *team, Point *starts);
void fresh_place_evenly(Team *team, Point *starts);
void fresh_place_in_row(Team *team, Point *starts);

/* The seat's habit of this number: from low to high inclusive, and the same all match. */
static inline int fresh_habit(const FreshTurn *turn, int number, int low, int high) {
    Random random = {random_derive((uint64_t)turn->team->settings.seed, (uint64_t)number)};
    return low + random_below(&random, high - low + 1);
}

/* From low to high inclusive, drawn anew. */
static inline int fresh_roll(FreshTurn *turn, int low, int high) {
    return low + random_below(&turn->team->random, high - low + 1);
}

/* Where a robot stood fewer than FRESH_MEMORY rounds ago; 0 is now. */
static inline Point fresh_was(const FreshTurn *turn, int robot, int ago) {
    int slot = (turn->state->rounds + FRESH_MEMORY - ago) % FRESH_MEMORY;
    return turn->state->past[slot * settings_all_robots(&turn->team->settings) + robot];
}

/* The step that brought it to where it stood then. */
static inline char fresh_step_taken(const FreshTurn *turn, int robot, int ago) {
    return steer_towards(fresh_was(turn, robot, ago + 1), fresh_was(turn, robot, ago));
}

static inline int fresh_distance(const FreshTurn *turn, int robot) {
    return point_distance(turn->at, turn->game->robots[robot]);
}

static inline bool fresh_is_opponent(const FreshTurn *turn, int robot) {
    return (unsigned)(robot - (turn->index - turn->number)) >=
           (unsigned)turn->team->settings.robots;
}

static inline Point fresh_clamp(const FreshTurn *turn, int x, int y) {
    return point_at(max_int(0, min_int(x, turn->size - 1)), max_int(0, min_int(y, turn->size - 1)));
}

static inline bool fresh_can_step(const FreshTurn *turn, char move) {
    return move != MOVE_STAY && point_on_board(point_step(turn->at, move), turn->size);
}

/* Declares the intent, with FreshRobot.other as its target, and returns the move. */
static inline char fresh_declare(FreshTurn *turn, IntentKind kind, char move) {
    turn->team->intents[turn->number] = (Intent){kind, turn->me->other};
    return move;
}

/* A quarter turn clockwise. Staying turns to north. */
char fresh_right_of(char move);
/* A random cell of the board, at most `reach` away along each axis. */
Point fresh_cell_near(FreshTurn *turn, Point centre, int reach);
/* This move if it takes the robot to another cell, and otherwise a random one that does. */
char fresh_keep_moving(FreshTurn *turn, char move);
/* A step of a random walk that draws a new heading once in `run` steps. It never stays. */
char fresh_wander(FreshTurn *turn, int run);

/* A box of these sides in cells, shrunk and shifted to fit the board. */
Box fresh_box(const FreshTurn *turn, int left, int top, int width, int height);
/* A box of random sides with a corner on this cell, if the walls allow. */
Box fresh_box_from(FreshTurn *turn, Point corner, int longest_side);
/* The unfilled cells inside, estimated for a large box; 0 if a filled cell breaks the outline. */
int fresh_worth(const FreshTurn *turn, Box box);
/* Sets the robot to walk to the nearest corner, and once round. */
void fresh_begin_lap(FreshTurn *turn, Box box);
/* Its next step; MOVE_STAY once the lap is over or has met a filled cell. */
char fresh_lap_step(FreshTurn *turn);
/* Laps one proposed box after another, and moves elsewhere when none is worth anything. It never
 * stays. */
char fresh_build(FreshTurn *turn, Box (*propose)(FreshTurn *));

/* Proposals for fresh_build. They use the habits from 100 up. */
Box fresh_propose_here(FreshTurn *turn);
Box fresh_propose_tile(FreshTurn *turn);
Box fresh_propose_next_door(FreshTurn *turn);
Box fresh_propose_strip(FreshTurn *turn);

extern const Strategy fresh_tipstaff, fresh_postilion, fresh_highwayman, fresh_posse,
    fresh_moonlighter, fresh_understudy, fresh_trapdoor, fresh_assessor;
extern const Strategy fresh_pillbug, fresh_comptroller, fresh_shop_steward, fresh_bittern,
    fresh_backoff, fresh_sentry_go, fresh_islander, fresh_hotspur, fresh_tipsy, fresh_woodcock;
extern const Strategy fresh_appraiser, fresh_hill_climber, fresh_seamster, fresh_slowcoach,
    fresh_seed_drill, fresh_whorl;
