/* What the unseen families share: a short memory of every robot, and a way to walk rectangles.
 * Each family is one function, which decides the move of one robot. Whoever changes the detector
 * should not read this folder. */
#pragma once

#include "record/players/parts/steering.h"
#include "record/players/strategy.h"

enum { UNSEEN_NOBODY = -1, UNSEEN_MEMORY = 8 /* rounds, the present included */ };

typedef struct {
    Box box;         /* the rectangle being built */
    int place, turn; /* where on its outline the robot is due, and +1 or -1 for the way round */
    int lap_left;    /* steps; 0 when there is no rectangle */
    int laps;        /* begun so far */
    Point goal;
    int trip_left; /* steps towards the goal */
    char heading;

    int other; /* its target or its chaser, or UNSEEN_NOBODY */
    int suspect, evidence;
    int timer, count;
    bool is_prowling;
} UnseenRobot;

typedef struct {
    UnseenRobot *robots; /* its own */
    Point *past;         /* a ring of UNSEEN_MEMORY rounds of all robots' positions */
    int *still;          /* by robot index: rounds for which it has kept its cell */
    int rounds;          /* that it has seen */
} UnseenState;

/* One robot's view of one round. */
typedef struct {
    Team *team;
    const Game *game;
    UnseenState *state;
    UnseenRobot *me;
    int number, index; /* in its team, and among all robots */
    int size;
    Point at;
} UnseenTurn;

void unseen_init(Team *team);
void unseen_play(Team *team, const Game *game, char *moves, char (*decide)(UnseenTurn *));

/* Defines the strategy unseen_NAME from the function NAME. */
#define UNSEEN_STRATEGY(NAME, PLACE)                                                               \
    static void NAME##_move(Team *team, const Game *game, char *moves) {                           \
        unseen_play(team, game, moves, NAME);                                                      \
    }                                                                                              \
    const Strategy unseen_##NAME = {.name = #NAME,                                                 \
                                    .state_size = sizeof(UnseenState),                             \
                                    .init = unseen_init,                                           \
                                    .place = (PLACE),                                              \
                                    .move = NAME##_move}

void unseen_place_anywhere(Team *team, Point *starts);
void unseen_place_evenly(Team *team, Point *starts);
void unseen_place_in_row(Team *team, Point *starts);

/* The seat's habit of this number: from low to high inclusive, and the same all match. */
static inline int unseen_habit(const UnseenTurn *turn, int number, int low, int high) {
    Random random = {random_derive((uint64_t)turn->team->settings.seed, (uint64_t)number)};
    return low + random_below(&random, high - low + 1);
}

/* From low to high inclusive, drawn anew. */
static inline int unseen_roll(UnseenTurn *turn, int low, int high) {
    return low + random_below(&turn->team->random, high - low + 1);
}

/* Where a robot stood fewer than UNSEEN_MEMORY rounds ago; 0 is now. */
static inline Point unseen_was(const UnseenTurn *turn, int robot, int ago) {
    int slot = (turn->state->rounds + UNSEEN_MEMORY - ago) % UNSEEN_MEMORY;
    return turn->state->past[slot * settings_all_robots(&turn->team->settings) + robot];
}

/* The step that brought it to where it stood then. */
static inline char unseen_step_taken(const UnseenTurn *turn, int robot, int ago) {
    return steer_towards(unseen_was(turn, robot, ago + 1), unseen_was(turn, robot, ago));
}

static inline int unseen_distance(const UnseenTurn *turn, int robot) {
    return point_distance(turn->at, turn->game->robots[robot]);
}

static inline bool unseen_is_opponent(const UnseenTurn *turn, int robot) {
    return (unsigned)(robot - (turn->index - turn->number)) >=
           (unsigned)turn->team->settings.robots;
}

static inline Point unseen_clamp(const UnseenTurn *turn, int x, int y) {
    return point_at(max_int(0, min_int(x, turn->size - 1)), max_int(0, min_int(y, turn->size - 1)));
}

static inline bool unseen_can_step(const UnseenTurn *turn, char move) {
    return move != MOVE_STAY && point_on_board(point_step(turn->at, move), turn->size);
}

/* Declares the intent, with UnseenRobot.other as its target, and returns the move. */
static inline char unseen_declare(UnseenTurn *turn, IntentKind kind, char move) {
    turn->team->intents[turn->number] = (Intent){kind, turn->me->other};
    return move;
}

/* A quarter turn clockwise. Staying turns to north. */
char unseen_right_of(char move);
/* A random cell of the board, at most `reach` away along each axis. */
Point unseen_cell_near(UnseenTurn *turn, Point centre, int reach);
/* This move if it takes the robot to another cell, and otherwise a random one that does. */
char unseen_keep_moving(UnseenTurn *turn, char move);
/* A step of a random walk that draws a new heading once in `run` steps. It never stays. */
char unseen_wander(UnseenTurn *turn, int run);

/* A box of these sides in cells, shrunk and shifted to fit the board. */
Box unseen_box(const UnseenTurn *turn, int left, int top, int width, int height);
/* A box of random sides with a corner on this cell, if the walls allow. */
Box unseen_box_from(UnseenTurn *turn, Point corner, int longest_side);
/* The unfilled cells inside, estimated for a large box; 0 if a filled cell breaks the outline. */
int unseen_worth(const UnseenTurn *turn, Box box);
/* Sets the robot to walk to the nearest corner, and once round. */
void unseen_begin_lap(UnseenTurn *turn, Box box);
/* Its next step; MOVE_STAY once the lap is over or has met a filled cell. */
char unseen_lap_step(UnseenTurn *turn);
/* Laps one proposed box after another, and moves elsewhere when none is worth anything. It never
 * stays. */
char unseen_build(UnseenTurn *turn, Box (*propose)(UnseenTurn *));

/* Proposals for unseen_build. They use the habits from 100 up. */
Box unseen_propose_here(UnseenTurn *turn);
Box unseen_propose_tile(UnseenTurn *turn);
Box unseen_propose_next_door(UnseenTurn *turn);
Box unseen_propose_strip(UnseenTurn *turn);

extern const Strategy unseen_tipstaff, unseen_postilion, unseen_highwayman, unseen_posse,
    unseen_moonlighter, unseen_understudy, unseen_trapdoor, unseen_assessor;
extern const Strategy unseen_pillbug, unseen_comptroller, unseen_shop_steward, unseen_bittern,
    unseen_backoff, unseen_sentry_go, unseen_islander, unseen_hotspur, unseen_tipsy,
    unseen_woodcock;
extern const Strategy unseen_appraiser, unseen_hill_climber, unseen_seamster, unseen_slowcoach,
    unseen_seed_drill, unseen_whorl;
