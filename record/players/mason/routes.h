/* Sharing one outline between robots. Only its gaps need a visit: the cells that are not yet in
 * the seat's colour. Each robot gets a stretch of them, to be walked from its nearer end. */
#pragma once

#include "record/players/mason/outline.h"
#include "record/players/strategy.h"

enum { MAX_HANDS = 24 };

/* A robot that may be put to work. */
typedef struct {
    int robot; /* an own robot */
    Point at;
    int most_rounds; /* that its stretch may take */
} Hand;

typedef struct {
    Hand items[MAX_HANDS];
    int count;
} Hands;

/* What is left of a robot's stretch. */
typedef struct {
    int place, places_left; /* on the outline */
    int direction;          /* 1 is clockwise, and -1 the other way */
} OutlineSpan;

typedef struct {
    int count;
    int robots[MAX_HANDS];
    OutlineSpan stretches[MAX_HANDS];
    int rounds; /* until the last gap is painted */
} Routes;

typedef struct {
    Point at;
    int place;
    int walk; /* steps from the first gap, by way of all those between */
} Gap;

typedef struct {
    Gap *list; /* clockwise, from the end of the longest painted part */
    int count;
    Gap *storage;
} Gaps;

void gaps_init(Gaps *gaps, Team *team);
/* How many gaps_find would list, at a fraction of its cost. */
static inline int gaps_count(const Game *game, int seat, Box outline) {
    return box_perimeter(outline) - game_count_painted(game, seat, outline);
}
void gaps_find(Gaps *gaps, const Game *game, int seat, Box outline);

/* Covers the gaps within `most_rounds`, with as few of the hands as it can. False if it cannot. */
bool routes_share(const Gaps *gaps, const Hands *hands, int most_rounds, Routes *routes);

/* The step towards the stretch's next gap; MOVE_STAY when it has none. */
char stretch_step(OutlineSpan *stretch, const Game *game, int seat, Box outline, Point at);
