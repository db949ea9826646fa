#include "analyze/facts/outlines.h"

#include "analyze/facts/laps.h"

/* A robot's latest chase, standoff or prowl. */
typedef struct {
    int target; /* a robot index */
    int last_round;
} Hunter;

/* A robot's present stay on the board's edge. */
typedef struct {
    int steps;
    int marked_until; /* a round */
} EdgeWalk;

typedef struct {
    Steps *steps;
    const Episodes *episodes;
    size_t next_episode;  /* the first that has not begun */
    Hunter *hunters;      /* by robot index */
    EdgeWalk *edge_walks; /* by robot index */
    Game game;
    PaintHistory history;
    LapFinder *laps; /* by robot index */
    CutFinder cuts;
    CutLoopFinder loops;
} Survey;

static void begin_episodes(Survey *survey) {
    int robots = survey->game.settings.robots;
    for (; survey->next_episode < survey->episodes->count; survey->next_episode++) {
        const Episode *episode = &survey->episodes->items[survey->next_episode];
        if (episode->first_round > survey->game.round) {
            break;
        }
        if (episode->kind == EPISODE_LOOP) {
            cut_loop_finder_begin(&survey->loops, episode);
        } else if (episode_kind_is_pursuit(episode->kind)) {
            survey->hunters[episode->seat * robots + episode->robot] = (Hunter){
                episode->target_seat * robots + episode->target_robot, episode->last_round};
        }
    }
}

static void mark_chase(Survey *survey, int chaser, int target) {
    const Game *game = &survey->game;
    Stroke target_step = {target, game->round};
    if (point_equal(game->robots[chaser], game->robots[target])) {
        steps_mark(survey->steps, target_step, STEP_ERASED);
    } else if (paint_history_painted_over(&survey->history, game, chaser) == target) {
        const CellHistory *cell = paint_history_at(&survey->history, game->robots[chaser]);
        steps_mark(survey->steps, cell->replaced, STEP_ERASED);
    }
}

/* A builder uses the edge too, and may round a corner, so a patrol is a walk along it of a side and
 * a half. Standing on it adds nothing. */
static void mark_patrol(Survey *survey, int robot) {
    const Game *game = &survey->game;
    int size = game->settings.size;
    EdgeWalk *walk = &survey->edge_walks[robot];
    if (box_contains((Box){1, 1, size - 2, size - 2}, game->robots[robot])) {
        *walk = (EdgeWalk){.marked_until = game->round};
        return;
    }
    walk->steps += match_moves(survey->steps->match, game->round)[robot] != MOVE_STAY;
    while (2 * walk->steps >= 3 * size && walk->marked_until < game->round) {
        steps_mark(survey->steps, (Stroke){robot, ++walk->marked_until}, STEP_ON_EDGE);
    }
}

static void mark_moves(Survey *survey) {
    const Game *game = &survey->game;
    for (int robot = 0; robot < settings_all_robots(&game->settings); robot++) {
        Cell cell = game_cell_at(game, game->robots[robot]);
        if (cell_is_filled(cell)) {
            steps_mark(survey->steps, (Stroke){robot, game->round}, STEP_ON_FILLED);
        } else if (cell != CELL_BLANK &&
                   paint_history_at(&survey->history, game->robots[robot])->first.round <
                       game->round) {
            steps_mark(survey->steps, (Stroke){robot, game->round}, STEP_RETRACE);
        }
        mark_patrol(survey, robot);
        Stroke replaced = paint_history_at(&survey->history, game->robots[robot])->replaced;
        if (paint_history_painted_over(&survey->history, game, robot) != NO_ROBOT) {
            bool is_fresh = game->round - replaced.round <= MAX_FRESH_ROUNDS;
            steps_mark(survey->steps, replaced, is_fresh ? STEP_PAINTED_OVER : STEP_COVERED);
        }
        if (survey->hunters[robot].last_round >= game->round) {
            mark_chase(survey, robot, survey->hunters[robot].target);
        }
    }
}

static void mark_outline(Survey *survey, Rectangle *rectangle) {
    const PaintHistory *history = &survey->history;
    bool has_drawn[MAX_ROBOTS] = {0};
    int length = box_perimeter(rectangle->outline);
    for (int i = 0; i < length; i++) {
        const CellHistory *cell =
            paint_history_at(history, box_outline_cell(rectangle->outline, i));
        rectangle->robots += !has_drawn[cell->first.robot % history->robots];
        has_drawn[cell->first.robot % history->robots] = true;
        bool is_theft = rectangle->victim != NO_SEAT;
        if (is_theft &&
            paint_history_is_taken_from(history, cell, rectangle->victim, rectangle->outline)) {
            steps_mark(survey->steps, cell->replaced, STEP_STOLEN);
        }
        if ((is_theft && steps_use(survey->steps, cell->first) == STEP_CHASE) ||
            !steps_mark(survey->steps, cell->first, STEP_SCORED)) {
            continue;
        }
        rectangle->began_round = min_int(rectangle->began_round, cell->first.round);
    }
    rectangle->began_round = max_int(rectangle->began_round, rectangle->round - length);
}

static Rectangle describe_closing(Survey *survey, const Closing *closing) {
    int round = survey->game.round;
    Theft theft = paint_history_theft(&survey->history, closing);
    int closer = paint_history_at(&survey->history, closing->closed_at)->latest.robot;
    int robot = theft.victim_seat == NO_SEAT ? closer : theft.thief;
    Rectangle rectangle = {.outline = closing->outline,
                           .round = round,
                           .seat = closing->seat,
                           .robot = robot % survey->history.robots,
                           .points = closing->points,
                           .began_round = round,
                           .victim = theft.victim_seat,
                           .stolen_cells = theft.cells};
    Hunter hunter = survey->hunters[robot];
    bool is_hunted = hunter.target / survey->history.robots == theft.victim_seat &&
                     hunter.last_round >= max_int(1, theft.round - MAX_FRESH_ROUNDS);
    rectangle.owes_victim = is_hunted || closing->points >= survey->game.settings.size;
    mark_outline(survey, &rectangle);
    return rectangle;
}

static bool is_within(Box inner, Box outer) {
    return box_contains(outer, point_at(inner.left, inner.top)) &&
           box_contains(outer, point_at(inner.right, inner.bottom));
}

/* To the eye, the rectangles that close inside another in the same round are part of it. */
static void absorb_inner(Rectangles *rectangles, size_t first, Rectangle *outer) {
    size_t kept = first;
    for (size_t i = first; i < rectangles->count; i++) {
        Rectangle inner = rectangles->items[i];
        if (inner.seat != outer->seat || inner.victim != outer->victim ||
            !is_within(inner.outline, outer->outline)) {
            rectangles->items[kept++] = inner;
            continue;
        }
        outer->points += inner.points;
        outer->began_round = min_int(outer->began_round, inner.began_round);
    }
    rectangles->count = kept;
}

static bool watch_round(Survey *survey, Rectangles *rectangles, Error *err) {
    const Game *game = &survey->game;
    if (game->round > 0) {
        begin_episodes(survey);
        mark_moves(survey);
    }
    size_t first = rectangles->count;
    for (int i = 0; i < game->closing_count; i++) {
        Rectangle rectangle = describe_closing(survey, &game->closings[i]);
        absorb_inner(rectangles, first, &rectangle);
        if (!ARRAY_PUSH(rectangles, rectangle)) {
            return FAIL_MEMORY(err);
        }
    }
    for (int robot = 0; robot < settings_all_robots(&game->settings); robot++) {
        lap_finder_watch(&survey->laps[robot], survey->steps, game, robot);
    }
    bool ok = cut_loop_finder_watch(&survey->loops, game, err);
    cut_finder_watch(&survey->cuts, game);
    return ok;
}

/* Nobody moved and no cell changed, so every step is a stop or a pause, and stays one. */
static bool is_idle(const Game *game, const Match *match) {
    return game->round > 0 && game->change_count == 0 &&
           moves_are_all_stays(match_moves(match, game->round),
                               settings_all_robots(&match->settings));
}

bool outlines_survey(Steps *steps, const Episodes *episodes, Rectangles *rectangles, Cuts *cuts,
                     CutLoops *cut_loops, Error *err) {
    const Match *match = steps->match;
    size_t robots = (size_t)settings_all_robots(&match->settings);
    Survey survey = {.steps = steps,
                     .episodes = episodes,
                     .hunters = calloc(robots, sizeof *survey.hunters),
                     .edge_walks = calloc(robots, sizeof *survey.edge_walks),
                     .laps = calloc(robots, sizeof *survey.laps)};
    bool ok = ((survey.hunters && survey.edge_walks && survey.laps) || FAIL_MEMORY(err)) &&
              game_start(&survey.game, match, err) &&
              paint_history_init(&survey.history, &match->settings, err) &&
              cut_finder_init(&survey.cuts, steps, err) &&
              cut_loop_finder_init(&survey.loops, &survey.cuts, cut_loops, err);
    for (bool has_round = ok; has_round; has_round = ok && game_advance(&survey.game, match)) {
        paint_history_update(&survey.history, &survey.game);
        ok = is_idle(&survey.game, match) || watch_round(&survey, rectangles, err);
    }
    ok = ok && cut_finder_report(&survey.cuts, &survey.game, cuts, err);
    cut_loop_finder_destroy(&survey.loops);
    cut_finder_destroy(&survey.cuts);
    paint_history_destroy(&survey.history);
    game_destroy(&survey.game);
    free(survey.hunters);
    free(survey.edge_walks);
    free(survey.laps);
    return ok;
}
