#include "analyze/facts/cuts.h"

enum {
    DIRECTIONS = 4,
    FEW_CELLS = 2, /* a gap this small always counts as nearly closed */
    GAP_PARTS = 6, /* and so does one within this part of the outline */
    WORK_PARTS = 3 /* the seat drew this part of it lately, so it is no accident of old paint */
};

bool cut_finder_init(CutFinder *finder, Steps *steps, Error *err) {
    Settings alone = steps->match->settings;
    int seats = alone.seats;
    size_t cells = (size_t)alone.size * (size_t)alone.size;
    *finder = (CutFinder){.steps = steps, .visits = calloc(cells * (size_t)seats, sizeof(Stroke))};
    bool ok = finder->visits || FAIL_MEMORY(err);
    alone.seats = 1;
    for (int seat = 0; ok && seat < seats; seat++) {
        ok = game_init(&finder->solos[seat], &alone, err);
    }
    return ok;
}

void cut_finder_destroy(CutFinder *finder) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        game_destroy(&finder->solos[seat]);
    }
    free(finder->visits);
    *finder = (CutFinder){0};
}

static Stroke *visits_of(const CutFinder *finder, const Game *game, Point at) {
    return finder->visits + (size_t)(at.y * game->settings.size + at.x) * game->settings.seats;
}

Stroke cut_finder_last_visit(const CutFinder *finder, const Game *game, int seat, Point at) {
    Stroke visit = visits_of(finder, game, at)[seat];
    return (Stroke){visit.robot, visit.round - 1};
}

static bool is_recent(Stroke visit, const Game *game, Box outline) {
    return visit.round != NO_ROUND && game->round - visit.round <= box_perimeter(outline);
}

/* The cells of an outline that lack a seat's paint. */
typedef struct {
    int count;
    int lost;      /* those that it visited within the last lap */
    Point first;   /* of those, the one that an opponent has held longest */
    Stroke cutter; /* that opponent's visit; its robot is NO_ROBOT if teammates clashed */
} Gap;

static void note_lost_cell(const CutFinder *finder, const Game *game, int seat, Point at,
                           Gap *gap) {
    int own_round = cut_finder_last_visit(finder, game, seat, at).round;
    gap->lost++;
    for (int other = 0; other < game->settings.seats; other++) {
        Stroke visit = cut_finder_last_visit(finder, game, other, at);
        if (other != seat && visit.round >= own_round &&
            (gap->cutter.robot == NO_ROBOT || visit.round < gap->cutter.round)) {
            gap->cutter = visit;
            gap->first = at;
        }
    }
}

/* False unless an opponent has broken the outline, and it could still be closed. */
static bool find_gap(const CutFinder *finder, const Game *game, int seat, Box outline, Gap *gap) {
    *gap = (Gap){.cutter = {NO_ROBOT, NO_ROUND}};
    for (int i = 0, length = box_perimeter(outline); i < length; i++) {
        Point at = box_outline_cell(outline, i);
        Cell cell = game_cell_at(game, at);
        if (cell_is_filled(cell)) {
            return false;
        }
        if (cell != cell_painted_by(seat)) {
            gap->count++;
            if (is_recent(cut_finder_last_visit(finder, game, seat, at), game, outline)) {
                note_lost_cell(finder, game, seat, at, gap);
            }
        }
    }
    return gap->cutter.robot != NO_ROBOT;
}

static bool is_small(const Gap *gap, Box outline) {
    return gap->count <= max_int(FEW_CELLS, box_perimeter(outline) / GAP_PARTS);
}

/* Marks the steps that drew the outline. False if there are too few for it to have been meant. */
static bool mark_drawing(CutFinder *finder, const Game *game, int seat, Box outline) {
    int length = box_perimeter(outline);
    int drawn = 0;
    for (int i = 0; i < length; i++) {
        Stroke visit = cut_finder_last_visit(finder, game, seat, box_outline_cell(outline, i));
        drawn += is_recent(visit, game, outline) && steps_use(finder->steps, visit) <= STEP_STOLEN;
    }
    for (int i = 0; drawn * WORK_PARTS >= length && i < length; i++) {
        Stroke visit = cut_finder_last_visit(finder, game, seat, box_outline_cell(outline, i));
        if (is_recent(visit, game, outline) && steps_use(finder->steps, visit) != STEP_ERASED) {
            steps_mark(finder->steps, visit, STEP_CUT);
        }
    }
    return drawn * WORK_PARTS >= length;
}

typedef struct {
    int unfilled, owned;
} Inside;

static Inside count_inside(const Game *game, int seat, Box box) {
    Inside inside = {0};
    for (int y = box.top + 1; y < box.bottom; y++) {
        for (int x = box.left + 1; x < box.right; x++) {
            inside.unfilled += !cell_is_filled(game_cell(game, x, y));
            inside.owned += game_cell(game, x, y) == cell_filled_by(seat);
        }
    }
    return inside;
}

static bool is_same_outline(Box a, Box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

/* Of several cuts to one outline, the first is the one that counts. */
static void keep_if_large(CutFinder *finder, const Game *game, Cut cut, const Gap *gap) {
    Cut *kept = finder->largest[cut.seat];
    int smallest = 0;
    for (int i = 0; i < CUTS_KEPT; i++) {
        if (is_same_outline(kept[i].outline, cut.outline)) {
            return;
        }
        smallest = kept[i].worth < kept[smallest].worth ? i : smallest;
    }
    if (box_inner_area(cut.outline) <= kept[smallest].worth) {
        return;
    }
    Inside inside = count_inside(game, cut.seat, cut.outline);
    if (inside.unfilled > kept[smallest].worth) {
        cut.worth = inside.unfilled;
        cut.at = gap->first;
        cut.round = gap->cutter.round;
        cut.drawn_until = game->round;
        cut.cutter_seat = gap->cutter.robot / game->settings.robots;
        cut.cutter_robot = gap->cutter.robot % game->settings.robots;
        kept[smallest] = cut;
        finder->owned[cut.seat][smallest] = inside.owned;
    }
}

static void watch_solo(CutFinder *finder, const Game *game, int seat) {
    const Match *match = finder->steps->match;
    Game *solo = &finder->solos[seat];
    int first_robot = seat * game->settings.robots;
    if (game->round == 0) {
        game_place(solo, match->starts + first_robot);
    } else {
        game_step(solo, match_moves(match, game->round) + first_robot);
    }
    for (int i = 0; i < solo->closing_count; i++) {
        Box outline = solo->closings[i].outline;
        Gap gap;
        if (find_gap(finder, game, seat, outline, &gap) && gap.lost == gap.count &&
            mark_drawing(finder, game, seat, outline) && is_small(&gap, outline)) {
            Cut cut = {.outline = outline, .seat = seat};
            keep_if_large(finder, game, cut, &gap);
        }
    }
}

static bool has_paint_ahead(const Game *game, Cell paint, Point from, int direction) {
    return game_cell_at(game, point_step(from, MOVE_LETTERS[direction % DIRECTIONS])) == paint;
}

/* Widens the box over a line of paint, turning the same way at each end, for at most one lap. */
static void follow_paint(const Game *game, Cell paint, Point at, int direction, int turn,
                         Box *box) {
    for (int side = 0; side <= DIRECTIONS && has_paint_ahead(game, paint, at, direction); side++) {
        while (has_paint_ahead(game, paint, at, direction)) {
            at = point_step(at, MOVE_LETTERS[direction % DIRECTIONS]);
        }
        *box = box_widen(*box, at);
        direction += turn;
    }
}

/* True if one of the seat's robots is on the outline, and heading for a cell that it lacks. */
static bool is_being_drawn(const CutFinder *finder, const Game *game, int seat, Box outline) {
    const char *moves =
        match_moves(finder->steps->match, game->round) + seat * game->settings.robots;
    const Point *team = game_team(game, seat);
    for (int robot = 0; robot < game->settings.robots; robot++) {
        Point next = point_step(team[robot], moves[robot]);
        if (box_has_on_outline(outline, team[robot]) && box_has_on_outline(outline, next) &&
            game_cell_at(game, next) != cell_painted_by(seat)) {
            return true;
        }
    }
    return false;
}

/* Looks for an outline that leaves the cut cell clockwise one way and anticlockwise the other. */
static void watch_lost_cell(CutFinder *finder, const Game *game, CellChange change) {
    int seat = cell_owner(change.before);
    Point at = change.at;
    for (int ahead = 0; ahead < DIRECTIONS; ahead++) {
        if (!has_paint_ahead(game, change.before, at, ahead)) {
            continue;
        }
        /* The way back is at a right angle from a corner, and opposite from a side. */
        for (int back = ahead + 1; back <= ahead + 2; back++) {
            if (!has_paint_ahead(game, change.before, at, back)) {
                continue;
            }
            Box box = {at.x, at.y, at.x, at.y};
            follow_paint(game, change.before, at, ahead, 1, &box);
            follow_paint(game, change.before, at, back, DIRECTIONS - 1, &box);
            Gap gap;
            if (box_has_on_outline(box, at) && box.right > box.left + 1 &&
                box.bottom > box.top + 1 && is_being_drawn(finder, game, seat, box) &&
                find_gap(finder, game, seat, box, &gap) && gap.count > 1 && is_small(&gap, box) &&
                gap.cutter.round == game->round && mark_drawing(finder, game, seat, box)) {
                Cut cut = {.outline = box, .seat = seat};
                keep_if_large(finder, game, cut, &gap);
            }
        }
    }
}

void cut_finder_watch(CutFinder *finder, const Game *game) {
    for (int seat = 0, robot = 0; seat < game->settings.seats; seat++) {
        for (int end = robot + game->settings.robots; robot < end; robot++) {
            visits_of(finder, game, game->robots[robot])[seat] = (Stroke){robot, game->round + 1};
        }
    }
    for (int i = 0; i < game->change_count && !cell_is_filled(game->changes[i].after); i++) {
        if (game->changes[i].before != CELL_BLANK) {
            watch_lost_cell(finder, game, game->changes[i]);
        }
    }
    for (int seat = 0; seat < game->settings.seats; seat++) {
        watch_solo(finder, game, seat);
    }
}

bool cut_finder_report(const CutFinder *finder, const Game *game, Cuts *cuts, Error *err) {
    for (int seat = 0; seat < game->settings.seats; seat++) {
        for (int i = 0; i < CUTS_KEPT; i++) {
            Cut cut = finder->largest[seat][i];
            int regained = count_inside(game, seat, cut.outline).owned - finder->owned[seat][i];
            cut.lost = cut.worth - regained;
            if (cut.lost > 0 && !ARRAY_PUSH(cuts, cut)) {
                return FAIL_MEMORY(err);
            }
        }
    }
    return true;
}
