/* What is fixed before a match begins. */
#pragma once

#include "common/array.h"
#include "common/error.h"
#include "schema/match/limits.h"

enum { RULES_2002 = 2002, RULES_2003 = 2003 };
enum { NO_LIMIT = 0, NO_SEED = -1, DEFAULT_MAX_ROUNDS = 10000 };

typedef struct {
    int size, rules, seats;
    int robots;            /* a seat */
    int stall, max_rounds; /* rounds, or NO_LIMIT */
    int64_t seed;          /* or NO_SEED */
} Settings;

/* Robots are indexed seat by seat: seat * robots + robot. */
static inline int settings_all_robots(const Settings *settings) {
    return settings->seats * settings->robots;
}

/* Long enough for one robot to lap the board. */
static inline int default_stall(int size) {
    return 4 * size;
}

static inline char seat_letter(int seat) {
    return (char)('a' + seat);
}

/* Names the first limit that is broken. */
bool settings_check(const Settings *settings, Error *err);
/* The seed of one seat's own random stream; at most MAX_SEED. */
int64_t settings_seat_seed(const Settings *settings, int seat);
/* A seed from the system's entropy. */
bool seed_draw(int64_t *seed, Error *err);

/* What users call a setting: robots/seats/size. */
typedef struct {
    int robots, seats, size;
} Shape;

typedef ARRAY(Shape) Shapes;

static inline Shape settings_shape(const Settings *settings) {
    return (Shape){settings->robots, settings->seats, settings->size};
}

static inline bool shape_equal(Shape a, Shape b) {
    return a.robots == b.robots && a.seats == b.seats && a.size == b.size;
}

/* Appends the shapes of a --settings list, such as "10/2/40,2/6/50". */
bool shapes_parse(const char *list, Shapes *shapes, Error *err);
