#include "render/commands/board_arguments.h"

#include <ctype.h>
#include <string.h>

#include "common/number.h"
#include "render/commands/chart_arguments.h"

const Option board_options[] = {
    {"trails", "N", "draw each robot's last N moves", 0},
    {"labels", NULL, "name the robots, as in a3", 0},
    {"episodes", NULL, "draw arrows from chasers to targets, and mark other episodes", 0},
    {"crop", "X,Y,X,Y", "show only the cells from one corner to the other, as in 10,10,29,24", 0},
    {"path", "ROBOT[:A-B]",
     "draw the route of a robot (a3:40-60) or a whole seat (a:40-60); may be repeated", 0},
    {"mark", "X,Y[,X,Y][:TEXT]", "point out a cell or a rectangle; may be repeated", 0},
    {0},
};

/* Reads the digits at *text, and steps past them. False if there are none, or too many. */
static bool take_number(const char **text, int max, int *number) {
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    *number = (int)value;
    return value <= max;
}

static bool take_char(const char **text, char wanted) {
    bool is_there = **text == wanted;
    *text += is_there;
    return is_there;
}

static bool take_cell(const char **text, Point *cell) {
    int x = 0;
    int y = 0;
    bool ok = take_number(text, INT16_MAX, &x) && take_char(text, ',') &&
              take_number(text, INT16_MAX, &y);
    *cell = point_at(x, y);
    return ok;
}

static Box box_between(Point one, Point other) {
    Point low = point_at(min_int(one.x, other.x), min_int(one.y, other.y));
    Point high = point_at(max_int(one.x, other.x), max_int(one.y, other.y));
    return (Box){low.x, low.y, high.x, high.y};
}

static bool parse_crop(const char *text, Box *crop) {
    Point one = {0};
    Point other = {0};
    bool ok = take_cell(&text, &one) && take_char(&text, ',') && take_cell(&text, &other);
    *crop = box_between(one, other);
    return ok && *text == '\0';
}

static bool parse_mark(const char *text, BoardMark *mark) {
    Point one = {0};
    bool ok = take_cell(&text, &one);
    Point other = one;
    ok = ok && (!take_char(&text, ',') || take_cell(&text, &other)) &&
         (*text == '\0' || take_char(&text, ':'));
    *mark = (BoardMark){box_between(one, other), *text ? text : NULL};
    return ok;
}

static bool read_marks(BoardOptions *options, const Args *args, Error *err) {
    for (int i = 0; args_nth(args, "mark", i); i++) {
        const char *text = args_nth(args, "mark", i);
        if (i == MAX_MARKS) {
            return FAIL_USAGE(err, "--mark can be given at most %d times", MAX_MARKS);
        }
        BoardMark *mark = &options->marks[options->mark_count++];
        if (!parse_mark(text, mark)) {
            return FAIL_USAGE(err,
                              "--mark takes a cell or two corners, then any text, as in 4,7 "
                              "or '4,7,9,12:stolen', not '%s'",
                              text);
        }
        if (mark->text && strlen(mark->text) > MAX_NAME_BYTES) {
            return FAIL_USAGE(err, "--mark: the text is over the limit of %d bytes",
                              MAX_NAME_BYTES);
        }
    }
    return true;
}

static bool parse_route(const char *text, Route *route) {
    *route = (Route){text[0] - 'a', EVERY_ROBOT, NO_ROUND, NO_ROUND, false};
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
    return read_marks(options, args, err) &&
           args_int(args, "trails", 0, MAX_ROUNDS, &options->trail_rounds, err);
}

bool loaded_scene_start(LoadedScene *loaded, const Page *page, const BoardOptions *options,
                        const Args *args, Error *err) {
    const Match *match = &loaded->match;
    return scene_init(&loaded->scene, page, match, options, &loaded->analysis.episodes, err) &&
           (!options->has_episodes || episodes_load(args, match, &loaded->analysis, err));
}

void loaded_scene_destroy(LoadedScene *loaded) {
    scene_destroy(&loaded->scene);
    analysis_destroy(&loaded->analysis);
    match_destroy(&loaded->match);
}
