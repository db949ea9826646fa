#include "record/players/mason/guard.h"

enum { SPARE_ROUNDS = 3, MOONS_TO_A_BOARD = 3 };
enum {
    CUTS_A_FORECAST = 3,
    PERCENT_SAVED_BY_A_CUT = 25, /* forecasts fail, and the ground can be fenced again */
    SIZE_FOR_A_ROUND_BETWEEN_FORECASTS = 64
};

void guard_init(Guard *guard, Team *team) {
    guard->posts = team_allocate(team, (size_t)team->settings.robots, sizeof *guard->posts);
    forecast_init(&guard->forecast, team);
}

/* After a takeover, the paint shows where each seat has been. */
static void begin_ranges(Guard *guard, const Game *game) {
    for (int seat = 0; seat < game->settings.seats; seat++) {
        guard->ranges[seat] = box_between(*game_team(game, seat), *game_team(game, seat));
    }
    for (int y = 0; y < game->settings.size; y++) {
        for (int x = 0; x < game->settings.size; x++) {
            Cell cell = game_cell(game, x, y);
            if (cell_is_painted(cell)) {
                Box *range = &guard->ranges[cell_owner(cell)];
                *range = box_widen(*range, point_at(x, y));
            }
        }
    }
}

static int count_walking_along(const Opponents *opponents, const Settings *settings, int seat,
                               Box outline) {
    int count = 0;
    for (int other = seat * settings->robots; other < (seat + 1) * settings->robots; other++) {
        count += opponents_has_moved(opponents, other) &&
                 outline_distance(outline, opponents->now[other]) == 0 &&
                 outline_distance(outline, opponents->before[other]) == 0;
    }
    return count;
}

static Point nearest_on_outline(Box outline, Point from) {
    int x = clamp_int(from.x, outline.left, outline.right);
    int y = clamp_int(from.y, outline.top, outline.bottom);
    const Point feet[4] = {point_at(x, outline.top), point_at(outline.right, y),
                           point_at(x, outline.bottom), point_at(outline.left, y)};
    Point nearest = feet[0];
    for (int side = 1; side < 4; side++) {
        if (point_distance(from, feet[side]) < point_distance(from, nearest)) {
            nearest = feet[side];
        }
    }
    return nearest;
}

static int nearest_robot(const Team *team, const Game *game, Box outline) {
    const Point *own = game_team(game, team->seat);
    int nearest = 0;
    for (int robot = 1; robot < team->settings.robots; robot++) {
        if (outline_distance(outline, own[robot]) < outline_distance(outline, own[nearest])) {
            nearest = robot;
        }
    }
    return nearest;
}

static void watch_for_moon(Guard *guard, Planner *planner, int seat) {
    const Game *game = planner->game;
    const Settings *settings = &game->settings;
    Box moon = guard->ranges[seat];
    for (int robot = 0; robot < settings->robots; robot++) {
        moon = box_widen(moon, game_team(game, seat)[robot]);
    }
    guard->ranges[seat] = moon;
    bool is_large = box_inner_area(moon) >= settings->size * settings->size / MOONS_TO_A_BOARD;
    int walkers =
        is_large ? count_walking_along(&planner->rivals->opponents, settings, seat, moon) : 0;
    if (walkers == 0 || !outline_has_inside(moon)) {
        return;
    }
    int robot = nearest_robot(planner->team, game, moon);
    Point at = game_team(game, planner->team->seat)[robot];
    int distance = outline_distance(moon, at);
    if (gaps_count(game, seat, moon) / walkers <= distance + SPARE_ROUNDS) {
        guard->posts[robot] = (Post){nearest_on_outline(moon, at), game->round + distance + 1};
    }
}

/* Posts the robot that loses least by going, if one can be there in time and the points repay it.
 * It stays until the opponent has passed, since only then is the cut for good. Returns the cell
 * that will be cut, or a corner if there is none. */
static Point cut(Guard *guard, const Planner *planner, const Crews *crews, Box outline) {
    const Game *game = planner->game;
    const Point *own = game_team(game, planner->team->seat);
    int closing = forecast_closing(&guard->forecast, outline);
    int64_t least_loss = (int64_t)filled_counts_worth(&planner->filled, outline) * CERTAIN *
                         PERCENT_SAVED_BY_A_CUT / 100;
    int sentry = NOBODY;
    Post post = {.cell = point_at(outline.left, outline.top)};
    for (int robot = 0; robot < game->settings.robots; robot++) {
        Point cell = nearest_on_outline(outline, own[robot]);
        int rounds =
            max_int(point_distance(own[robot], cell), *forecast_at(&guard->forecast, cell));
        int64_t loss = (int64_t)rounds * CERTAIN + crews_stake(crews, game, robot);
        bool is_engaged = crews->workers[robot].is_excused &&
                          opponents_touching(&planner->rivals->opponents, own[robot]) != NOBODY;
        if (rounds <= closing && loss < least_loss && !is_engaged &&
            !guard_holds(guard, game, robot)) {
            least_loss = loss;
            sentry = robot;
            post = (Post){cell, game->round + max_int(rounds, 1)};
        }
    }
    if (sentry != NOBODY) {
        guard->posts[sentry] = post;
    }
    return post.cell;
}

static bool is_building(const Rivals *rivals, const Team *team, int seat) {
    int robots = team->settings.robots;
    for (int other = seat * robots; other < (seat + 1) * robots; other++) {
        if (rivals_is_building(rivals, other)) {
            return true;
        }
    }
    return false;
}

static void watch_for_rectangles(Guard *guard, const Planner *planner, const Crews *crews,
                                 int seat) {
    Forecast *forecast = &guard->forecast;
    forecast_make(forecast, planner->rivals, planner->game, seat);
    for (int robot = 0; robot < planner->team->settings.robots; robot++) {
        if (guard_holds(guard, planner->game, robot)) {
            *forecast_at(forecast, guard->posts[robot].cell) = NEVER;
        }
    }
    Box outline;
    for (int i = 0; i < CUTS_A_FORECAST && forecast_best(forecast, &planner->filled, &outline);
         i++) {
        *forecast_at(forecast, cut(guard, planner, crews, outline)) = NEVER;
    }
}

void guard_update(Guard *guard, Planner *planner, const Crews *crews) {
    const Team *team = planner->team;
    if (planner->rivals->opponents.sightings == 1) {
        begin_ranges(guard, planner->game);
    }
    int period = 1 + team->settings.size / SIZE_FOR_A_ROUND_BETWEEN_FORECASTS;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        if (seat == team->seat) {
            continue;
        }
        watch_for_moon(guard, planner, seat);
        if (is_duel(team) && planner->game->round % period == 0 &&
            is_building(planner->rivals, team, seat)) {
            watch_for_rectangles(guard, planner, crews, seat);
        }
    }
}
