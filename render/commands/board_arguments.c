#include "render/commands/board_arguments.h"

#include <ctype.h>
#include <string.h>

#include "common/number.h"
#include "render/commands/chart_arguments.h"
#include "replay/commands/match_arguments.h"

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

static bool board_options_from_args(BoardOptions *options, const Args *args, Error *err) {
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

bool subject_load_rounds(Subject *subject, const Page *page, const Args *args,
                         const RoundRanges *ranges, Error *err) {
    *subject = (Subject){0};
    BoardOptions options;
    if (!board_options_from_args(&options, args, err)) {
        return false;
    }
    Match *match = &subject->match;
    if (!selection_load_one(args, args->words[0], LOAD_PLAY, match, err) ||
        !round_ranges_expand(ranges, match, &subject->rounds, err)) {
        return false;
    }
    if (subject->rounds.count > 0) {
        options.routes_end = rounds_bounds(&subject->rounds).last;
    }
    return scene_init(&subject->scene, page, match, &options, &subject->analysis.episodes, err) &&
           (!options.has_episodes || episodes_load(args, match, &subject->analysis, err));
}

bool subject_load(Subject *subject, const Page *page, const Args *args, Error *err) {
    return subject_load_rounds(subject, page, args, &(RoundRanges){0}, err);
}

void subject_destroy(Subject *subject) {
    ARRAY_DESTROY(&subject->rounds);
    scene_destroy(&subject->scene);
    analysis_destroy(&subject->analysis);
    match_destroy(&subject->match);
}
