#include "analyze/detect/pairing.h"

/* Ticks are taken in blocks of LANES. A robot changes partner at most once in a block. */
enum {
    PLACE_BITS = 3,
    PLACES = 1 << PLACE_BITS, /* for candidates: the shortlist, the last best, and some unused */
    COST_PARTS = 2            /* SWITCH_COST's units in one of Model.step_costs */
};

_Static_assert((int)SHORTLIST_LENGTH < (int)PLACES, "the best of the last block needs a place");
_Static_assert(MAX_ALL_ROBOTS % LANES == 0, "robots are ranked side by side");

/* One robot's block. It has no candidates if the robot has settled. */
typedef struct {
    Lanes cheapest; /* by tick: the place of the best partner up to the tick before */
    int count;
    int robots[PLACES];
    int since[PLACES]; /* of each as the block begins: see Choice */
} Block;

/* The cheapest way to have an opponent as partner at the start of a block. */
typedef struct {
    int turn;  /* that block's number among those with candidates */
    int cost;  /* above the cheapest of all */
    int since; /* the tick from which it has been the partner */
} Choice;

typedef struct {
    Tracks *tracks;
    uint8_t step_costs[STEP_CASES];
    int all, block_count;
    int16_t *xs, *ys;               /* by block, and one more, then robot: where the block begins */
    Block *blocks;                  /* for the robot in hand, as is the rest */
    Choice choices[MAX_ALL_ROBOTS]; /* by opponent */
    int16_t ranks[MAX_ALL_ROBOTS], futures[MAX_ALL_ROBOTS]; /* in cells; the lower the likelier */
} Pairing;

static Lanes gaps(int x, int y, const int16_t *xs, const int16_t *ys) {
    return lanes_abs(lanes_at(xs) - (int16_t)x) + lanes_abs(lanes_at(ys) - (int16_t)y);
}

/* An opponent ranks well if it is near, or if the robot closes on it until it is. `futures` holds
 * that second measure for the block after, and is left holding this one's. */
static void rank_opponents(Pairing *pairing, int robot, int block) {
    const int16_t *xs = pairing->xs + (size_t)block * (size_t)pairing->all;
    const int16_t *ys = pairing->ys + (size_t)block * (size_t)pairing->all;
    const int16_t *next_xs = xs + pairing->all;
    const int16_t *next_ys = ys + pairing->all;
    Point from = {xs[robot], ys[robot]};
    Point to = {next_xs[robot], next_ys[robot]};
    for (int i = 0; i < pairing->all; i += LANES) {
        Lanes before = gaps(from.x, from.y, xs + i, ys + i);
        Lanes after = gaps(to.x, to.y, next_xs + i, next_ys + i);
        Lanes strayed = (int16_t)point_distance(from, to) +
                        lanes_min(gaps(to.x, to.y, xs + i, ys + i) - before,
                                  after - gaps(from.x, from.y, next_xs + i, next_ys + i));
        Lanes distance = lanes_min(before, after);
        Lanes future =
            lanes_min(distance, lanes_at(pairing->futures + i) + 1) + STRAY_COST * strayed;
        Lanes rank = lanes_min(future, (STRAY_COST - 1) * distance);
        memcpy(pairing->futures + i, &future, sizeof future);
        memcpy(pairing->ranks + i, &rank, sizeof rank);
    }
}

static void pick_best(const Pairing *pairing, int robot, Block *block) {
    /* The robot is in the low half of a key, so that sorting needs no branch. */
    int keys[SHORTLIST_LENGTH];
    for (int i = 0; i < SHORTLIST_LENGTH; i++) {
        keys[i] = INT32_MAX;
    }
    int robots = pairing->tracks->settings.robots;
    int first_teammate = robot - robot % robots;
    for (int n = 0; n < pairing->all - robots; n++) {
        int other = n < first_teammate ? n : n + robots;
        int key = pairing->ranks[other] << 16 | other;
        for (int i = 0; i < SHORTLIST_LENGTH; i++) {
            int lower = min_int(key, keys[i]);
            key = max_int(key, keys[i]);
            keys[i] = lower;
        }
    }
    block->count = min_int(SHORTLIST_LENGTH, pairing->all - robots);
    for (int i = 0; i < SHORTLIST_LENGTH; i++) {
        block->robots[i] = keys[i] & INT16_MAX;
    }
}

static void draw_up_shortlists(Pairing *pairing, int robot) {
    Track track = track_of(pairing->tracks, robot);
    for (int other = 0; other < pairing->all; other++) {
        pairing->futures[other] = 2 * MAX_SIZE;
        pairing->choices[other].turn = -1;
    }
    for (int block = pairing->block_count - 1; block >= 0; block--) {
        int first = block * LANES + 1;
        pairing->blocks[block].count = 0;
        if (!track_has(track, first, STEP_SETTLED) ||
            track_end_of_run(track, STEP_SETTLED, first, first + LANES - 1) < first + LANES - 1) {
            rank_opponents(pairing, robot, block);
            pick_best(pairing, robot, &pairing->blocks[block]);
        }
    }
}

/* Sets `spent` to the cost of the ticks before each, and returns that of all. Once a robot has
 * settled, its steps say no more about its partner. */
static int price_steps(const Pairing *pairing, Lanes cases, Lanes distances, Lanes counts,
                       Lanes *spent) {
    cases &= counts;
    distances = counts & lanes_min(distances, (Lanes){0} + MAX_DISTANCE_COST);
    int total = 0;
    for (int i = 0; i < LANES; i++) {
        (*spent)[i] = (int16_t)total;
        total += COST_PARTS * pairing->step_costs[(uint16_t)cases[i]] + (uint16_t)distances[i];
    }
    return total;
}

/* One step of the Viterbi algorithm, the `turn`th for this robot. Of equal choices it takes the
 * later change of partner. Returns the best partner at the block's end. */
static int weigh_block(Pairing *pairing, Track track, int first, int turn, Block *block) {
    Lanes counts = ~lanes_have(lanes_at(track.flags + first), STEP_SETTLED) &
                   (LANE_NUMBERS <= (int16_t)min_int(pairing->tracks->ticks - first, LANES));
    /* These two hold a place as their remainder. */
    Lanes cheapest = (Lanes){0} + INT16_MAX;
    Lanes nearest = cheapest;
    Lanes spent[PLACES] = {{0}};
    int starts[PLACES] = {0};
    int totals[PLACES] = {0};
    for (int place = 0; place < block->count; place++) {
        Track other = track_of(pairing->tracks, block->robots[place]);
        const Choice *choice = &pairing->choices[block->robots[place]];
        Bearings b = track_bearings(track, other, first);
        totals[place] =
            price_steps(pairing, pairing_cases(b, other, first), b.distance, counts, &spent[place]);
        bool goes_on = (choice->turn == turn) & (choice->cost < SWITCH_COST);
        starts[place] = goes_on ? choice->cost : SWITCH_COST;
        block->since[place] = goes_on ? choice->since : first;
        nearest = lanes_min(nearest, b.distance * PLACES + (int16_t)place);
    }
    for (int place = 0; place < block->count; place++) {
        cheapest =
            lanes_min(cheapest, (spent[place] + (int16_t)starts[place]) * PLACES + (int16_t)place);
    }
    block->cheapest = cheapest & (PLACES - 1);
    int best = INT32_MAX;
    for (int place = 0; place < block->count; place++) {
        /* The cost of the block if it is entered in each tick, which is the remainder. */
        Lanes entries =
            (cheapest >> PLACE_BITS) + (int16_t)(SWITCH_COST + totals[place]) - spent[place];
        int entry = lanes_least(entries * LANES + (LANES - 1 - LANE_NUMBERS));
        bool stays = starts[place] + totals[place] < entry / LANES;
        totals[place] = min_int(starts[place] + totals[place], entry / LANES);
        pairing->choices[block->robots[place]] =
            (Choice){turn + 1, 0, stays ? block->since[place] : first + LANES - 1 - entry % LANES};
        best = min_int(best, totals[place] * PLACES + place);
    }
    for (int place = 0; place < block->count; place++) {
        pairing->choices[block->robots[place]].cost = totals[place] - best / PLACES;
    }
    for (int i = 0; i < LANES; i++) {
        track.nearest[first + i] = (int16_t)block->robots[nearest[i] & (PLACES - 1)];
    }
    return block->robots[best % PLACES];
}

static void pair_robot(Pairing *pairing, int robot) {
    Track track = track_of(pairing->tracks, robot);
    int partner = NO_ROBOT;
    for (int number = 0, turn = 0; number < pairing->block_count; number++) {
        Block *block = &pairing->blocks[number];
        int first = number * LANES + 1;
        if (block->count == 0) {
            Lanes nearest = (Lanes){0} + track.nearest[first - 1];
            memcpy(track.nearest + first, &nearest, sizeof nearest);
            continue;
        }
        bool lacks_partner = partner != NO_ROBOT;
        for (int place = 0; place < SHORTLIST_LENGTH; place++) {
            lacks_partner &= block->robots[place] != partner;
        }
        block->robots[block->count] = partner;
        block->count += lacks_partner;
        partner = weigh_block(pairing, track, first, turn++, block);
    }
    for (int tick = pairing->tracks->ticks, since = tick ? pairing->choices[partner].since : 1;
         tick > 0;) {
        for (; tick >= since; tick--) {
            track.partner[tick] = (int16_t)partner;
        }
        const Block *block = &pairing->blocks[tick / LANES];
        partner = block->robots[block->cheapest[tick % LANES]];
        since = block->since[block->cheapest[tick % LANES]];
    }
}

/* A robot that has settled keeps no watch of its own, so those that come up to it tell it. */
static void note_visits(const Tracks *tracks, int robot) {
    Track track = track_of(tracks, robot);
    for (int tick = 1; tick <= tracks->ticks; tick++) {
        for (int i = track.nearest[tick] == track.partner[tick]; i < 2; i++) {
            Track other = track_of(tracks, i ? track.partner[tick] : track.nearest[tick]);
            if (track_has(other, tick, STEP_IN_STOP) &&
                track_distance(track, other, tick - 1) <= REACH) {
                other.flags[tick] |= STEP_VISITED;
                other.nearest[tick] =
                    track_has(other, tick, STEP_SETTLED) ? (int16_t)robot : other.nearest[tick];
            }
        }
    }
}

/* A settled robot whose partner is out of reach takes any visitor instead. */
static void pair_with_visitors(const Tracks *tracks, int robot) {
    Track track = track_of(tracks, robot);
    for (int tick = 1; tick <= tracks->ticks; tick++) {
        if (track_has(track, tick, STEP_SETTLED)) {
            bool changes =
                track_has(track, tick, STEP_VISITED) &&
                tracks_distance(tracks, robot, track.partner[tick - 1], tick - 1) > REACH;
            track.partner[tick] = changes ? track.nearest[tick] : track.partner[tick - 1];
        }
    }
}

VECTORIZED static void pair_all(Pairing *pairing) {
    const Tracks *tracks = pairing->tracks;
    for (int robot = 0; robot < pairing->all; robot++) {
        for (int block = 0; block <= pairing->block_count; block++) {
            size_t index = (size_t)block * (size_t)pairing->all + (size_t)robot;
            pairing->xs[index] = track_of(tracks, robot).x[(size_t)block * LANES];
            pairing->ys[index] = track_of(tracks, robot).y[(size_t)block * LANES];
        }
    }
    for (int robot = 0; robot < pairing->all; robot++) {
        draw_up_shortlists(pairing, robot);
        pair_robot(pairing, robot);
    }
    for (int robot = 0; robot < pairing->all; robot++) {
        note_visits(tracks, robot);
    }
    for (int robot = 0; robot < pairing->all; robot++) {
        pair_with_visitors(tracks, robot);
    }
}

bool pairing_run(Tracks *tracks, const Model *model, Error *err) {
    size_t all = (size_t)settings_all_robots(&tracks->settings);
    size_t blocks = ((size_t)tracks->ticks + LANES - 1) / LANES;
    Pairing pairing = {.tracks = tracks,
                       .all = (int)all,
                       .block_count = (int)blocks,
                       .xs = calloc((blocks + 1) * all + LANES, sizeof(int16_t)),
                       .ys = calloc((blocks + 1) * all + LANES, sizeof(int16_t)),
                       .blocks = calloc(blocks + 1, sizeof(Block))};
    bool ok = pairing.xs && pairing.ys && pairing.blocks;
    for (int i = 0; i < STEP_CASES; i++) {
        pairing.step_costs[i] = (uint8_t)model->step_costs[i];
    }
    if (ok) {
        pair_all(&pairing);
    }
    free(pairing.xs);
    free(pairing.ys);
    free(pairing.blocks);
    return ok || FAIL_MEMORY(err);
}
