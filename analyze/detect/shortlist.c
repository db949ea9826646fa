#include "analyze/detect/shortlist.h"

#include "common/number.h"

/* An opponent's cost is in cells of distance. Everything is 16 bits wide, so that the compiler
 * can price several opponents with each instruction. */
enum {
    STRAY_COST = 4,  /* for each cell of the robot's travel that did not close on the opponent */
    DELAY_COST = 1,  /* for each block until they are near */
    NEAR_FACTOR = 3, /* however the robot moved, the cost is at most this times the distance */
    OUT_OF_REACH = 4 * MAX_SIZE * NEAR_FACTOR
};

bool shortlists_init(Shortlists *shortlists, const Trails *trails, Error *err) {
    const Settings *settings = &trails->settings;
    size_t all = (size_t)settings_all_robots(settings);
    size_t blocks = ((size_t)trails->rounds + BLOCK_ROUNDS - 1) / BLOCK_ROUNDS;
    *shortlists = (Shortlists){
        .trails = trails,
        .blocks = (int)blocks,
        .length = min_int(SHORTLIST_LENGTH, (int)all - settings->robots),
        .lists = malloc(blocks * (size_t)settings->robots * sizeof(Shortlist)),
        .xs = malloc((blocks + 1) * all * sizeof(int16_t)),
        .ys = malloc((blocks + 1) * all * sizeof(int16_t)),
        .costs = malloc(all * sizeof(int16_t)),
        .promises = malloc(all * sizeof(int16_t)),
    };
    if (!shortlists->lists || !shortlists->xs || !shortlists->ys || !shortlists->costs ||
        !shortlists->promises) {
        return FAIL_MEMORY(err);
    }
    for (size_t robot = 0; robot < all; robot++) {
        const Step *trail = trail_of(trails, (int)robot);
        for (size_t block = 0; block <= blocks; block++) {
            Point at = step_point(trail[min_int((int)block * BLOCK_ROUNDS, trails->rounds)]);
            shortlists->xs[block * all + robot] = at.x;
            shortlists->ys[block * all + robot] = at.y;
        }
    }
    return true;
}

void shortlists_destroy(Shortlists *shortlists) {
    free(shortlists->lists);
    free(shortlists->xs);
    free(shortlists->ys);
    free(shortlists->costs);
    free(shortlists->promises);
    *shortlists = (Shortlists){0};
}

static int16_t lesser(int16_t a, int16_t b) {
    return a < b ? a : b;
}

static int16_t greater(int16_t a, int16_t b) {
    return a > b ? a : b;
}

static int16_t gap(Point from, int16_t x, int16_t y) {
    int16_t east = (int16_t)(x - from.x);
    int16_t south = (int16_t)(y - from.y);
    return (int16_t)(greater(east, (int16_t)-east) + greater(south, (int16_t)-south));
}

/* `promises` holds the costs of the block after, and is left holding this one's. */
static void price_all(const Shortlists *shortlists, int robot, int block, int16_t *restrict costs,
                      int16_t *restrict promises) {
    int all = settings_all_robots(&shortlists->trails->settings);
    const int16_t *xs = shortlists->xs + (size_t)block * (size_t)all;
    const int16_t *ys = shortlists->ys + (size_t)block * (size_t)all;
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
        int16_t promise = lesser(distance, (int16_t)(promises[other] + DELAY_COST));
        promises[other] = (int16_t)(promise + STRAY_COST * (travel - closed));
        costs[other] = lesser(promises[other], (int16_t)(NEAR_FACTOR * distance));
    }
}

static void pick_cheapest(const int16_t *costs, int count, Shortlist *list) {
    int16_t cheapest[SHORTLIST_LENGTH];
    for (int i = 0; i < SHORTLIST_LENGTH; i++) {
        cheapest[i] = OUT_OF_REACH;
        list->targets[i] = 0;
    }
    for (int other = 0; other < count; other++) {
        int place = SHORTLIST_LENGTH - 1;
        if (costs[other] >= cheapest[place]) {
            continue;
        }
        for (; place > 0 && costs[other] < cheapest[place - 1]; place--) {
            cheapest[place] = cheapest[place - 1];
            list->targets[place] = list->targets[place - 1];
        }
        cheapest[place] = costs[other];
        list->targets[place] = (uint16_t)other;
    }
}

void shortlists_draw_up(Shortlists *shortlists, int seat) {
    int robots = shortlists->trails->settings.robots;
    int all = settings_all_robots(&shortlists->trails->settings);
    for (int member = 0; member < robots; member++) {
        for (int other = 0; other < all; other++) {
            shortlists->promises[other] = OUT_OF_REACH;
        }
        Shortlist *lists = shortlists->lists + (size_t)member * (size_t)shortlists->blocks;
        for (int block = shortlists->blocks - 1; block >= 0; block--) {
            price_all(shortlists, seat * robots + member, block, shortlists->costs,
                      shortlists->promises);
            for (int teammate = seat * robots; teammate < (seat + 1) * robots; teammate++) {
                shortlists->costs[teammate] = OUT_OF_REACH;
            }
            pick_cheapest(shortlists->costs, all, &lists[block]);
        }
    }
}
