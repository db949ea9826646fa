#include "render/board/options.h"

#include "render/board/grid.h"

static bool resolve_route(Route *route, const BoardOptions *options, const Match *match,
                          Error *err) {
    const Settings *settings = &match->settings;
    if (route->seat >= settings->seats) {
        return FAIL(err, "there is no seat %c; the last is %c", seat_letter(route->seat),
                    seat_letter(settings->seats - 1));
    }
    if (route->robot >= settings->robots) {
        return FAIL(err, "there is no robot %c%d; the last is %c%d", seat_letter(route->seat),
                    route->robot, seat_letter(route->seat), settings->robots - 1);
    }
    if (route->first_round == NO_ROUND) {
        route->first_round = 0;
        route->last_round = options->do_routes_grow ? options->last_round_shown : match->rounds;
        route->ends_at_round_shown = options->do_routes_grow;
    }
    return match_check_round(match, route->last_round, err);
}

bool board_options_resolve(BoardOptions *options, const Match *match, Error *err) {
    int size = match->settings.size;
    if (!options->is_cropped) {
        options->crop = box_whole_board(size);
    }
    if (options->crop.right >= size || options->crop.bottom >= size) {
        return FAIL(err, "--crop goes off the board, whose last cell is %d,%d", size - 1, size - 1);
    }
    for (int i = 0; i < options->mark_count; i++) {
        Box cells = options->marks[i].cells;
        Box shown = options->crop;
        if (!box_contains(shown, point_at(cells.left, cells.top)) ||
            !box_contains(shown, point_at(cells.right, cells.bottom))) {
            return FAIL(err, "--mark goes outside the cells shown, which are %d,%d to %d,%d",
                        shown.left, shown.top, shown.right, shown.bottom);
        }
    }
    for (int i = 0; i < options->route_count; i++) {
        if (!resolve_route(&options->routes[i], options, match, err)) {
            return FAIL_IN(err, "--path");
        }
    }
    return true;
}
