#include "render/board/options.h"

#include <ctype.h>
#include <string.h>

#include "common/number.h"
#include "render/board/grid.h"

const Option board_options[] = {
    {"trails", "N", "draw each robot's last N moves", 0},
    {"labels", NULL, "name the robots, as in a3", 0},
    {"episodes", NULL, "draw arrows from chasers to their targets, and mark halted robots", 0},
    {"crop", "X,Y,X,Y", "show only the cells from one corner to the other, as in 10,10,29,24", 0},
    {"path", "ROBOT[:A-B]",
     "draw the route of a robot (a3:40-60) or a whole seat (a:40-60); may be repeated", 0},
    {0},
};

/* Reads the digits at *text, and steps past them. False if there are none, or too many. */
static bool take_number(const char **text, int most, int *number) {
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    *number = (int)value;
    return value <= most;
}

static bool take_char(const char **text, char wanted) {
    bool is_there = **text == wanted;
    *text += is_there;
    return is_there;
}

static bool parse_crop(const char *text, Box *crop) {
    int corners[4] = {0};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if ((i > 0 && !take_char(&text, ',')) || !take_number(&text, INT16_MAX, &corners[i])) {
            return false;
        }
    }
    Point low = point_at(min_int(corners[0], corners[2]), min_int(corners[1], corners[3]));
    Point high = point_at(max_int(corners[0], corners[2]), max_int(corners[1], corners[3]));
    *crop = (Box){low.x, low.y, high.x, high.y};
    return *text == '\0';
}

static bool parse_route(const char *text, Route *route) {
    *route = (Route){text[0] - 'a', EVERY_ROBOT, NO_ROUND, NO_ROUND};
    if (route->seat < 0 || route->seat > 'z' - 'a') {
        return false;
    }
    text++;
    if (isdigit((unsigned char)*text) && !take_number(&text, INT32_MAX, &route->robot)) {
        return false;
    }
    if (take_char(&text, ':') &&
        !(take_number(&text, INT32_MAX, &route->first_round) && take_char(&text, '-') &&
          take_number(&text, INT32_MAX, &route->last_round))) {
        return false;
    }
    return *text == '\0' && route->first_round <= route->last_round;
}

bool board_options_from_args(BoardOptions *options, const Args *args, Error *err) {
    const char *crop = args_text(args, "crop");
    *options = (BoardOptions){.has_labels = args_has(args, "labels"),
                              .has_episodes = args_has(args, "episodes"),
                              .is_cropped = crop != NULL};
    if (crop && !parse_crop(crop, &options->crop)) {
        return FAIL_USAGE(err, "--crop takes two corners, as in 10,10,29,24, not '%s'", crop);
    }
    for (int i = 0; args_nth(args, "path", i); i++) {
        const char *route = args_nth(args, "path", i);
        if (i == MAX_ROUTES) {
            return FAIL_USAGE(err, "--path can be given at most %d times", MAX_ROUTES);
        }
        if (!parse_route(route, &options->routes[options->route_count++])) {
            return FAIL_USAGE(err, "--path takes a robot and its rounds, as in a3:40-60, not '%s'",
                              route);
        }
    }
    return args_int(args, "trails", 0, MAX_ROUNDS, &options->trail_rounds, err);
}

static bool resolve_route(Route *route, int usual_end, const Match *match, Error *err) {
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
        route->last_round = usual_end;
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
    int usual_end = options->routes_end > 0 ? options->routes_end : match->rounds;
    for (int i = 0; i < options->route_count; i++) {
        if (!resolve_route(&options->routes[i], usual_end, match, err)) {
            return FAIL_IN(err, "--path");
        }
    }
    return true;
}
