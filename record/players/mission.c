/* Men on Mission, the forerunner of `localized`: it looks for rectangles all over the board.
 *
 * Our choices, where the report is silent: Robots start at random. A free one samples 32
 * rectangles with sides up to a quarter of the board, walks to the nearest corner of the best
 * and laps it. If none is worth a point, it strolls for 8 rounds. */
#include "common/number.h"
#include "record/players/parts/filled_counts.h"
#include "record/players/parts/placement.h"
#include "record/players/parts/tracing.h"

enum {
    RECTANGLES_SAMPLED = 32,
    SIDES_ACROSS_BOARD = 4,
    ROUNDS_BETWEEN_SEARCHES = 8 /* after one that found nothing */
};

typedef struct {
    Trace trace;
    int next_search; /* a round */
    Point stroll;    /* where it heads until then */
} Missionary;

typedef struct {
    FilledCounts filled;
    Missionary *robots;
} Mission;

static void init(Team *team) {
    Mission *self = team->state;
    filled_counts_init(&self->filled, team);
    self->robots = team_allocate(team, (size_t)team->settings.robots, sizeof *self->robots);
}

static Box random_outline(Team *team) {
    int size = team->settings.size;
    int side_choices = max_int(size / SIDES_ACROSS_BOARD - MIN_SIDE, 0) + 1;
    int width = MIN_SIDE + random_below(&team->random, side_choices);
    int height = MIN_SIDE + random_below(&team->random, side_choices);
    int left = random_below(&team->random, size - width + 1);
    int top = random_below(&team->random, size - height + 1);
    return box_between(point_at(left, top), point_at(left + width - 1, top + height - 1));
}

static Trace trace_from_nearest_corner(Box outline, Point at) {
    bool is_west = 2 * at.x <= outline.left + outline.right;
    bool is_north = 2 * at.y <= outline.top + outline.bottom;
    Point corner = {is_west ? outline.left : outline.right,
                    is_north ? outline.top : outline.bottom};
    Point opposite = {is_west ? outline.right : outline.left,
                      is_north ? outline.bottom : outline.top};
    return trace_begin(corner, opposite, AXIS_EAST_WEST);
}

/* The trace has nothing to do if no sample is worth anything. */
static Trace search(FilledCounts *filled, Team *team, const Game *game, Point at) {
    filled_counts_update(filled, game);
    Trace best = {0};
    int best_worth = 0;
    for (int sample = 0; sample < RECTANGLES_SAMPLED; sample++) {
        Box outline = random_outline(team);
        int worth = filled_counts_worth(filled, outline);
        if (worth > best_worth && filled_counts_can_close(filled, outline)) {
            best_worth = worth;
            best = trace_from_nearest_corner(outline, at);
        }
    }
    return best;
}

static char missionary_step(Mission *self, Team *team, const Game *game, int robot) {
    Missionary *missionary = &self->robots[robot];
    Point at = game_team(game, team->seat)[robot];
    char step = trace_step(&missionary->trace, game, at);
    if (step == MOVE_STAY && game->round >= missionary->next_search) {
        missionary->trace = search(&self->filled, team, game, at);
        step = trace_step(&missionary->trace, game, at);
        if (step == MOVE_STAY) {
            missionary->next_search = game->round + ROUNDS_BETWEEN_SEARCHES;
            missionary->stroll = random_cell(team);
        }
    }
    while (step == MOVE_STAY && point_equal(at, missionary->stroll)) {
        missionary->stroll = random_cell(team);
    }
    return step != MOVE_STAY ? step : steer_axis_first(at, missionary->stroll, AXIS_EAST_WEST);
}

static void move(Team *team, const Game *game, char *moves) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = missionary_step(team->state, team, game, robot);
    }
}

const Strategy mission_strategy = {
    .name = "mission",
    .summary = "Each robot samples the whole board for a rectangle, walks there and traces it",
    .state_size = sizeof(Mission),
    .init = init,
    .place = place_at_random,
    .move = move,
};
