#include "analyze/detect/pairing.h"

#include <string.h>

/* Most numbers here are 16 bits wide, and most loops of fixed length, so that the compiler can work
 * on several ticks or opponents with each instruction. */

enum {
    BLOCK = SHORTLIST_ROUNDS,
    PLACES = 8,     /* for candidates: the shortlist, the best of the last, and some unused */
    COST_PARTS = 8, /* SWITCH_COST's units in one of Model.step_costs */
    UNUSED_COST = INT16_MAX / (2 * PLACES)
};

_Static_assert((int)SHORTLIST_LENGTH < (int)PLACES, "the best of the last block needs a place");

/* The opponents worth trying as a robot's partner for one block of ticks. */
typedef struct {
    int16_t robots[SHORTLIST_LENGTH];
} Shortlist;

/* One robot's block: where each tick begins, and its moves from three ticks before the first. */
typedef struct {
    int16_t xs[BLOCK], ys[BLOCK], turns[BLOCK], moves[BLOCK + 3];
} Sighting;

typedef struct {
    Tracks *tracks;
    uint8_t step_costs[STEP_CASES];
    int all, blocks, list_length;
    Sighting *sightings;      /* by block, then robot */
    int16_t *xs, *ys;         /* by block from 0 to `blocks`, then robot: where the block begins */
    int16_t *ranks, *futures; /* by robot, in cells; the lower the likelier a target */
    Shortlist *lists;         /* by block, for the robot in hand */
    int *since;               /* by tick: from when the best partner so far has been so */
} Pairing;

static int16_t lesser(int16_t a, int16_t b) {
    return a < b ? a : b;
}

static int16_t greater(int16_t a, int16_t b) {
    return a > b ? a : b;
}

/* From 0 to 8: offsets of up to two cells have a band each, then up to five, then the rest. */
static int16_t band(int16_t offset) {
    return (int16_t)(lesser(greater(offset, -3), 3) + 4 + (offset > 5) - (offset < -5));
}

/* The target is this far east and south. Its moves are the latest last. */
static inline int16_t find_case(int16_t move, int16_t turns, int16_t east, int16_t south,
                                const int16_t their_moves[3]) {
    enum { BANDS = 9, MOVES = DIRECTIONS + 1 };
    int16_t facing_x = (int16_t)((move == 1) - (move == 3));
    int16_t facing_y = (int16_t)((move == 2) - ((move & 3) == 0));
    int16_t own = greater(turns, (int16_t)((move & STEP_STAYED) / 2));
    int16_t repeats = (int16_t)((their_moves[0] == move) | (their_moves[1] == move));
    int16_t turned = (int16_t)((their_moves[2] - move) & 3);
    int16_t theirs = greater(turned, (int16_t)(their_moves[2] & STEP_STAYED));
    int16_t ahead = band((int16_t)(east * facing_x + south * facing_y));
    int16_t aside = band((int16_t)(south * facing_x - east * facing_y));
    return (int16_t)((((own * 2 + repeats) * MOVES + theirs) * BANDS + ahead) * BANDS + aside);
}

int pairing_case(Point from, const Step *step, const Step *seen) {
    return find_case(step->move, step_has(step, STEP_TURNS), (int16_t)(seen->at.x - from.x),
                     (int16_t)(seen->at.y - from.y),
                     (const int16_t[]){seen[-2].move, seen[-1].move, seen->move});
}

static int16_t length_of(int16_t east, int16_t south) {
    return (int16_t)(greater(east, (int16_t)-east) + greater(south, (int16_t)-south));
}

static int16_t gap(Point from, int16_t x, int16_t y) {
    return length_of((int16_t)(x - from.x), (int16_t)(y - from.y));
}

/* An opponent ranks well if it is near, or if the robot closes on it until it is. `futures` holds
 * that second measure for the block after, and is left holding this one's. */
static void rank_opponents(const Pairing *pairing, int robot, int block, int16_t *restrict ranks,
                           int16_t *restrict futures) {
    int all = pairing->all;
    const int16_t *xs = pairing->xs + (size_t)block * (size_t)all;
    const int16_t *ys = pairing->ys + (size_t)block * (size_t)all;
    const int16_t *next_xs = xs + all;
    const int16_t *next_ys = ys + all;
    Point from = {xs[robot], ys[robot]};
    Point to = {next_xs[robot], next_ys[robot]};
    int16_t travel = (int16_t)point_distance(from, to);
    for (int other = 0; other < all; other++) {
        int16_t before = gap(from, xs[other], ys[other]);
        int16_t after = gap(to, next_xs[other], next_ys[other]);
        int16_t closed = greater((int16_t)(before - gap(to, xs[other], ys[other])),
                                 (int16_t)(gap(from, next_xs[other], next_ys[other]) - after));
        int16_t distance = lesser(before, after);
        int16_t future = lesser(distance, (int16_t)(futures[other] + 1));
        futures[other] = (int16_t)(future + STRAY_COST * (travel - closed));
        ranks[other] = lesser(futures[other], (int16_t)((STRAY_COST - 1) * distance));
    }
}

static void pick_best(const int16_t *ranks, int count, Shortlist *list) {
    /* The robot is in the low half of a key, so that sorting needs no branch. */
    int keys[SHORTLIST_LENGTH];
    for (int i = 0; i < SHORTLIST_LENGTH; i++) {
        keys[i] = INT16_MAX << 16;
    }
    for (int other = 0; other < count; other++) {
        int key = ranks[other] << 16 | other;
        if (key < keys[SHORTLIST_LENGTH - 1]) {
            for (int i = 0; i < SHORTLIST_LENGTH; i++) {
                int lower = min_int(key, keys[i]);
                key = max_int(key, keys[i]);
                keys[i] = lower;
            }
        }
    }
    for (int i = 0; i < SHORTLIST_LENGTH; i++) {
        list->robots[i] = (int16_t)(keys[i] & INT16_MAX);
    }
}

/* Once a robot has stopped, its steps say no more about its partner. */
static bool is_settled(const Step *track, int tick) {
    return step_has(&track[tick], STEP_IN_STOP) &&
           step_has(&track[tick - MIN_EPISODE], STEP_IN_STOP) && !step_moved(&track[tick - 1]) &&
           !step_moved(&track[tick - 2]);
}

static int block_end(const Tracks *tracks, int block) {
    return min_int((block + 1) * BLOCK, tracks->ticks);
}

static void draw_up_shortlists(Pairing *pairing, int robot) {
    const Step *track = track_of(pairing->tracks, robot);
    int robots = pairing->tracks->settings.robots;
    for (int other = 0; other < pairing->all; other++) {
        pairing->futures[other] = 2 * MAX_SIZE;
    }
    for (int block = pairing->blocks - 1; block >= 0; block--) {
        int tick = block_end(pairing->tracks, block);
        while (tick > block * BLOCK && is_settled(track, tick)) {
            tick--;
        }
        pairing->lists[block].robots[0] = NO_ROBOT;
        if (tick > block * BLOCK) {
            rank_opponents(pairing, robot, block, pairing->ranks, pairing->futures);
            for (int i = 0, first = robot - robot % robots; i < robots; i++) {
                pairing->ranks[first + i] = INT16_MAX;
            }
            pick_best(pairing->ranks, pairing->all, &pairing->lists[block]);
        }
    }
}

/* For each, the cheapest choice of partners so far that ends with it. */
typedef struct {
    int robots[PLACES], since[PLACES];
    int16_t costs[PLACES]; /* above the cheapest of all */
    int count, best;
    /* By tick of the block, then place. */
    int16_t step_costs[BLOCK][PLACES], distances[BLOCK][PLACES];
} Candidates;

/* The new ones are the shortlist, and the best of the old. */
static void renew(const Pairing *pairing, const Shortlist *list, Candidates *candidates) {
    int robots[PLACES] = {0};
    int since[PLACES] = {0};
    int16_t costs[PLACES] = {0};
    int count = pairing->list_length;
    bool lacks_best = candidates->count > 0;
    for (int i = 0; i < count; i++) {
        robots[i] = list->robots[i];
        lacks_best &= robots[i] != candidates->robots[candidates->best];
    }
    robots[count] = candidates->robots[candidates->best];
    count += lacks_best;
    for (int i = 0; i < count; i++) {
        int old = NO_ROBOT;
        for (int j = 0; j < candidates->count; j++) {
            old = candidates->robots[j] == robots[i] ? j : old;
        }
        costs[i] = (int16_t)(old == NO_ROBOT ? SWITCH_COST : candidates->costs[old]);
        since[i] = candidates->since[max_int(old, 0)];
    }
    memcpy(candidates->robots, robots, sizeof robots);
    memcpy(candidates->since, since, sizeof since);
    memcpy(candidates->costs, costs, sizeof costs);
    candidates->count = count;
}

/* By tick of a block. */
typedef struct {
    int16_t cases[BLOCK], distances[BLOCK];
} Comparison;

static inline Comparison compare_block(const Pairing *pairing, int block, int robot, int other) {
    const Sighting *own = &pairing->sightings[(size_t)block * (size_t)pairing->all + robot];
    const Sighting *seen = own - robot + other;
    Comparison comparison;
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK; i++) {
        int16_t east = (int16_t)(seen->xs[i] - own->xs[i]);
        int16_t south = (int16_t)(seen->ys[i] - own->ys[i]);
        comparison.cases[i] =
            find_case(own->moves[i + 3], own->turns[i], east, south, &seen->moves[i]);
        comparison.distances[i] = length_of(east, south);
    }
    return comparison;
}

static void price_block(const Pairing *pairing, int robot, int block, Candidates *candidates) {
    for (int i = 0; i < BLOCK; i++) {
        for (int place = 0; place < PLACES; place++) {
            candidates->step_costs[i][place] = UNUSED_COST;
            candidates->distances[i][place] = UNUSED_COST;
        }
    }
    for (int place = 0; place < candidates->count; place++) {
        Comparison comparison = compare_block(pairing, block, robot, candidates->robots[place]);
        for (int i = 0; i < BLOCK; i++) {
            candidates->step_costs[i][place] =
                (int16_t)(COST_PARTS * pairing->step_costs[comparison.cases[i]]);
            candidates->distances[i][place] = comparison.distances[i];
        }
    }
}

/* One step of the Viterbi algorithm. Of equal choices it takes the later change of partner.
 * Returns the nearest candidate. */
static int weigh_step(Candidates *candidates, int tick) {
    static const int16_t places[PLACES] = {0, 1, 2, 3, 4, 5, 6, 7};
    int i = (tick - 1) % BLOCK;
    /* Each holds a place as its remainder. */
    int16_t cheapest = INT16_MAX;
    int16_t nearest = INT16_MAX;
#pragma GCC unroll 1
    for (int place = 0; place < PLACES; place++) {
        int16_t distance = candidates->distances[i][place];
        candidates->since[place] =
            candidates->costs[place] >= SWITCH_COST ? tick : candidates->since[place];
        int16_t cost = (int16_t)(lesser(candidates->costs[place], SWITCH_COST) +
                                 candidates->step_costs[i][place] +
                                 DISTANCE_COST * lesser(distance, MAX_COSTED_DISTANCE));
        candidates->costs[place] = cost;
        cheapest = lesser(cheapest, (int16_t)(cost * PLACES + places[place]));
        nearest = lesser(nearest, (int16_t)(distance * PLACES + places[place]));
    }
#pragma GCC unroll 1
    for (int place = 0; place < PLACES; place++) {
        candidates->costs[place] = (int16_t)(candidates->costs[place] - cheapest / PLACES);
    }
    candidates->best = cheapest % PLACES;
    return candidates->robots[nearest % PLACES];
}

static void pair_robot(Pairing *pairing, int robot) {
    Tracks *tracks = pairing->tracks;
    Step *track = track_of(tracks, robot);
    Candidates candidates = {0};
    for (int block = 0, tick = 1; block < pairing->blocks; block++) {
        if (pairing->lists[block].robots[0] != NO_ROBOT) {
            renew(pairing, &pairing->lists[block], &candidates);
            price_block(pairing, robot, block, &candidates);
        }
        for (int end = block_end(tracks, block); tick <= end; tick++) {
            if (is_settled(track, tick)) {
                track[tick].partner = track[tick - 1].partner;
                track[tick].nearest = track[tick - 1].nearest;
                pairing->since[tick] = pairing->since[tick - 1];
            } else {
                track[tick].nearest = (int16_t)weigh_step(&candidates, tick);
                track[tick].partner = (int16_t)candidates.robots[candidates.best];
                pairing->since[tick] = candidates.since[candidates.best];
            }
        }
    }
    for (int tick = tracks->ticks; tick > 0;) {
        int16_t partner = track[tick].partner;
        for (int first = pairing->since[tick]; tick >= first; tick--) {
            track[tick].partner = partner;
        }
    }
}

/* A robot that has stopped keeps no watch of its own, so those that come up to it tell it. */
static void note_visits(const Tracks *tracks, int robot) {
    const Step *track = track_of(tracks, robot);
    for (int tick = 1; tick <= tracks->ticks; tick++) {
        for (int i = track[tick].nearest == track[tick].partner; i < 2; i++) {
            Step *other = track_of(tracks, i ? track[tick].partner : track[tick].nearest);
            if (point_distance(track[tick - 1].at, other[tick - 1].at) <= REACH) {
                other[tick].flags |= STEP_VISITED;
                other[tick].nearest =
                    is_settled(other, tick) ? (int16_t)robot : other[tick].nearest;
            }
        }
    }
}

/* A stopped robot whose partner is out of reach takes any visitor instead. */
static void finish_pairing(const Pairing *pairing, int robot) {
    const Tracks *tracks = pairing->tracks;
    Step *track = track_of(tracks, robot);
    Comparison comparison = {{0}, {0}};
    for (int tick = 1; tick <= tracks->ticks; tick++) {
        Step *step = &track[tick];
        if (is_settled(track, tick)) {
            bool changes = step_has(step, STEP_VISITED) &&
                           tracks_distance(tracks, robot, step[-1].partner, tick - 1) > REACH;
            step->partner = changes ? step->nearest : step[-1].partner;
        }
        int i = (tick - 1) % BLOCK;
        if (i == 0 || step->partner != step[-1].partner) {
            comparison = compare_block(pairing, (tick - 1) / BLOCK, robot, step->partner);
        }
        step->cost = pairing->step_costs[comparison.cases[i]];
    }
}

static void note_sightings(Pairing *pairing, int robot) {
    const Tracks *tracks = pairing->tracks;
    const Step *track = track_of(tracks, robot);
    for (int block = 0; block <= pairing->blocks; block++) {
        size_t index = (size_t)block * (size_t)pairing->all + (size_t)robot;
        int start = block_end(tracks, block - 1);
        Sighting *sighting = &pairing->sightings[index];
        pairing->xs[index] = track[start].at.x;
        pairing->ys[index] = track[start].at.y;
        sighting->moves[0] = track[start - 2].move;
        sighting->moves[1] = track[start - 1].move;
        sighting->moves[2] = track[start].move;
        for (int i = 0; i < BLOCK; i++) {
            const Step *step = &track[min_int(start + i, tracks->ticks)];
            sighting->xs[i] = step->at.x;
            sighting->ys[i] = step->at.y;
            sighting->moves[i + 3] = step[1].move;
            sighting->turns[i] = step_has(&step[1], STEP_TURNS);
        }
    }
}

bool pairing_run(Tracks *tracks, const Model *model, Error *err) {
    size_t all = (size_t)settings_all_robots(&tracks->settings);
    size_t blocks = ((size_t)tracks->ticks + BLOCK - 1) / BLOCK;
    Pairing pairing = {.tracks = tracks,
                       .all = (int)all,
                       .blocks = (int)blocks,
                       .list_length = min_int(SHORTLIST_LENGTH, (int)all - tracks->settings.robots),
                       .sightings = malloc((blocks + 1) * all * sizeof(Sighting)),
                       .xs = calloc((blocks + 1) * all, sizeof(int16_t)),
                       .ys = calloc((blocks + 1) * all, sizeof(int16_t)),
                       .ranks = calloc(all, sizeof(int16_t)),
                       .futures = calloc(all, sizeof(int16_t)),
                       .lists = calloc(blocks + 1, sizeof(Shortlist)),
                       .since = calloc((size_t)tracks->ticks + 1, sizeof(int))};
    bool ok = pairing.sightings && pairing.xs && pairing.ys && pairing.ranks && pairing.futures &&
              pairing.lists && pairing.since;
    for (int i = 0; i < STEP_CASES; i++) {
        pairing.step_costs[i] = (uint8_t)model->step_costs[i];
    }
    for (int robot = 0; ok && robot < pairing.all; robot++) {
        note_sightings(&pairing, robot);
    }
    for (int robot = 0; ok && robot < pairing.all; robot++) {
        draw_up_shortlists(&pairing, robot);
        pair_robot(&pairing, robot);
    }
    for (int robot = 0; ok && robot < pairing.all; robot++) {
        note_visits(tracks, robot);
    }
    for (int robot = 0; ok && robot < pairing.all; robot++) {
        finish_pairing(&pairing, robot);
    }
    free(pairing.sightings);
    free(pairing.xs);
    free(pairing.ys);
    free(pairing.ranks);
    free(pairing.futures);
    free(pairing.lists);
    free(pairing.since);
    return ok || FAIL_MEMORY(err);
}
