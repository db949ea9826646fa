/* The test bot's ways to build: build=laps|far|mend|nearest|replan|lanes|comb|rim. */
#include "tests/probe/subject.h"

typedef struct {
    Spot corner;
    int width, height;
    int place; /* along the outline; -1 before the robot has reached the corner */
    bool is_set;
    char across, along; /* for lanes */
} Site;

static Site sites[MAX_TEAM];

void drop_plan(int robot) {
    sites[robot].is_set = false;
}

static int outline_length(const Site *site) {
    return 2 * (site->width + site->height);
}

static Spot outline_spot(const Site *site, int place) {
    int half = site->width + site->height;
    int along = place % half;
    int x = along < site->width ? along : site->width;
    int y = along - x;
    return place / half % 2 == 0
               ? (Spot){site->corner.x + x, site->corner.y + y}
               : (Spot){site->corner.x + site->width - x, site->corner.y + site->height - y};
}

static bool is_open(const Site *site) {
    if (!is_inside(site->corner) || !is_inside(outline_spot(site, site->width + site->height))) {
        return false;
    }
    for (int place = 0; place < outline_length(site); place++) {
        if (is_filled(outline_spot(site, place))) {
            return false;
        }
    }
    return !is_filled((Spot){site->corner.x + 1, site->corner.y + 1});
}

static void choose_site(Site *site, Spot at) {
    int side = number("side", 5);
    for (int tries = 0; tries < 40; tries++) {
        int reach = setting_is("build", "far") ? 15 : tries;
        *site = (Site){.width = side, .height = side, .place = -1, .is_set = true};
        if (number("varied", 0)) {
            site->width = 2 + draw(side - 1);
            site->height = 2 + draw(side - 1);
        }
        site->corner.x = at.x + draw(2 * reach + 1) - reach;
        site->corner.y = at.y + draw(2 * reach + 1) - reach;
        if (is_open(site)) {
            return;
        }
    }
    site->corner.x = draw(world.size - site->width);
    site->corner.y = draw(world.size - site->height);
}

static char lap(Site *site, Spot at) {
    if (apart(at, outline_spot(site, site->place < 0 ? 0 : site->place)) == 0) {
        site->place = site->place < 0 ? 1 : site->place + 1;
    }
    site->is_set = site->place < outline_length(site);
    return towards(at, outline_spot(site, site->place < 0 ? 0 : site->place));
}

/* Makes for the first cell of the outline that is not its own, or for the nearest such. */
static char mend(Site *site, Spot at, bool takes_nearest) {
    Spot aim = at;
    for (int place = 0; place < outline_length(site); place++) {
        Spot spot = outline_spot(site, place);
        if (world.board[spot.y][spot.x] != 'a' + world.seat && apart(at, spot) > 0 &&
            (apart(at, aim) == 0 || (takes_nearest && apart(at, spot) < apart(at, aim)))) {
            aim = spot;
        }
    }
    return apart(at, aim) > 0 ? towards(at, aim) : "NESW"[draw(4)];
}

static bool is_spoiled(const Site *site) {
    for (int place = 0; place < site->place; place++) {
        if (is_lost(outline_spot(site, place))) {
            return true;
        }
    }
    return false;
}

/* Crosses the board to and fro, some robots by rows and some by columns. */
static char cross(Site *site, int robot, Spot at) {
    if (!site->across) {
        site->across = robot % 2 ? 'E' : 'S';
        site->along = robot % 2 ? 'S' : 'E';
    }
    if (site->place == 0 && !is_inside(after(at, site->across))) {
        site->across = towards(after(at, site->across), at);
        site->place = number("side", 5);
    }
    if (site->place == 0) {
        return site->across;
    }
    site->place--;
    if (!is_inside(after(at, site->along))) {
        site->along = towards(after(at, site->along), at);
    }
    return site->along;
}

/* Each lap shares a side with the last, and so the row grows eastwards until it meets something. */
static void extend_row(Site *site, Spot at) {
    site->corner.x += site->width;
    site->place = -1;
    site->is_set = site->width > 0 && is_open(site);
    if (!site->is_set) {
        choose_site(site, at);
    }
}

static char round_the_rim(Spot at) {
    int last = world.size - 1;
    if (at.y == 0 && at.x < last) {
        return 'E';
    }
    if (at.x == last && at.y < last) {
        return 'S';
    }
    return at.y == last && at.x > 0 ? 'W' : at.x == 0 ? 'N' : 'W';
}

char build(int robot) {
    Site *site = &sites[robot];
    Spot at = world.own[robot];
    if (setting_is("build", "rim") && robot % 2 == 1) {
        return round_the_rim(at);
    }
    if (setting_is("build", "comb") && !site->is_set) {
        extend_row(site, at);
    }
    if (setting_is("build", "lanes")) {
        return cross(site, robot, at);
    }
    bool mends = setting_is("build", "mend") || setting_is("build", "nearest");
    if (!site->is_set || (mends && !is_open(site)) ||
        (setting_is("build", "replan") && is_spoiled(site))) {
        choose_site(site, at);
    }
    return mends ? mend(site, at, setting_is("build", "nearest")) : lap(site, at);
}
