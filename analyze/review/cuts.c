#include "analyze/review/cuts.h"

#include <string.h>

#include "common/number.h"

enum {
    DIRECTIONS = 4,
    FEW_CELLS = 2, /* a gap this small always counts as nearly closed */
    GAP_PARTS = 6  /* and so does one within this part of the outline */
};

static int cell_index(const Game *game, Point at) {
    return at.y * game->settings.size + at.x;
}

bool cut_finder_init(CutFinder *finder, const Match *match, const Phases *phases, Error *err) {
    size_t cells = (size_t)match->settings.size * (size_t)match->settings.size;
    *finder = (CutFinder){.match = match,
                          .phases = phases,
                          .changed_in = calloc(cells, sizeof *finder->changed_in),
                          .denied = calloc(cells, sizeof *finder->denied)};
    bool ok = (finder->changed_in && finder->denied) || FAIL_MEMORY(err);
    Settings alone = match->settings;
    alone.seats = 1;
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        ok = game_init(&finder->solos[seat], &alone, err);
    }
    return ok;
}

void cut_finder_destroy(CutFinder *finder) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        game_destroy(&finder->solos[seat]);
    }
    free(finder->changed_in);
    free(finder->denied);
    *finder = (CutFinder){0};
}

static bool is_pursuing(const CutFinder *finder, int seat, int round) {
    PhaseKind kind = phases_at(&finder->phases[seat], round).kind;
    return kind == PHASE_CHASING || kind == PHASE_PROWLING;
}

/* The cells of an outline that lack a seat's paint, and the one that has lacked it longest. */
typedef struct {
    int count;
    Point oldest;
} Gap;

/* False unless the outline lacks a few cells, and could still be closed. */
static bool find_small_gap(const CutFinder *finder, const Game *game, int seat, Box outline,
                           Gap *gap) {
    int length = box_perimeter(outline);
    int most = max_int(FEW_CELLS, length / GAP_PARTS);
    *gap = (Gap){0};
    for (int i = 0; i < length; i++) {
        Point at = box_outline_cell(outline, i);
        Cell cell = game_cell_at(game, at);
        if (cell == cell_painted_by(seat)) {
            continue;
        }
        if (cell_is_filled(cell) || gap->count == most) {
            return false;
        }
        if (gap->count++ == 0 || finder->changed_in[cell_index(game, at)] <
                                     finder->changed_in[cell_index(game, gap->oldest)]) {
            gap->oldest = at;
        }
    }
    return gap->count > 0;
}

static int count_unfilled_inside(const Game *game, Box box) {
    int count = 0;
    for (int y = box.top + 1; y < box.bottom; y++) {
        for (int x = box.left + 1; x < box.right; x++) {
            count += !cell_is_filled(game_cell(game, x, y));
        }
    }
    return count;
}

static Cut *smallest_kept(CutFinder *finder, int seat) {
    Cut *smallest = finder->largest[seat];
    for (int i = 1; i < CUTS_KEPT; i++) {
        if (finder->largest[seat][i].worth < smallest->worth) {
            smallest = &finder->largest[seat][i];
        }
    }
    return smallest;
}

static bool box_equal(Box a, Box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

/* Of several cuts to one outline, the first is the one that counts. */
static void keep_if_large(CutFinder *finder, const Game *game, int seat, Cut cut) {
    for (int i = 0; i < CUTS_KEPT; i++) {
        if (box_equal(finder->largest[seat][i].outline, cut.outline)) {
            return;
        }
    }
    Cut *smallest = smallest_kept(finder, seat);
    if (box_inner_area(cut.outline) > smallest->worth) {
        cut.worth = count_unfilled_inside(game, cut.outline);
        if (cut.worth > smallest->worth) {
            *smallest = cut;
        }
    }
}

/* Marks the cells that a solo closing filled and the real game did not. False if there are none. */
static bool deny_cells(CutFinder *finder, const Game *game, int seat, const CellChange *fills,
                       int count) {
    bool is_any = false;
    for (int i = 0; i < count; i++) {
        if (!cell_is_filled(game_cell_at(game, fills[i].at))) {
            finder->denied[cell_index(game, fills[i].at)] |= 1U << seat;
            is_any = true;
        }
    }
    return is_any;
}

static void watch_solo(CutFinder *finder, const Game *game, int seat) {
    Game *solo = &finder->solos[seat];
    int first_robot = seat * game->settings.robots;
    if (game->round == 0) {
        game_place(solo, finder->match->starts + first_robot);
    } else {
        game_step(solo, match_moves(finder->match, game->round) + first_robot);
    }
    if (solo->closing_count == 0 || is_pursuing(finder, seat, game->round)) {
        return;
    }
    const CellChange *fills = solo->changes + solo->change_count;
    for (int i = solo->closing_count - 1; i >= 0; i--) {
        Closing closing = solo->closings[i];
        fills -= closing.points;
        Gap gap;
        if (find_small_gap(finder, game, seat, closing.outline, &gap) &&
            deny_cells(finder, game, seat, fills, closing.points)) {
            finder->counts[seat]++;
            Cut cut = {.outline = closing.outline,
                       .round = finder->changed_in[cell_index(game, gap.oldest)],
                       .at = gap.oldest,
                       .finished_round = game->round};
            /* An older cut was made before the outline was anywhere near closed. */
            if (game->round - cut.round <= box_perimeter(cut.outline) / 2) {
                keep_if_large(finder, game, seat, cut);
            }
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

static bool is_on_outline(Box box, Point at) {
    return box_contains(box, at) &&
           (at.x == box.left || at.x == box.right || at.y == box.top || at.y == box.bottom);
}

/* True if one of the seat's robots is on the outline, and heading for a cell that it lacks. */
static bool is_being_drawn(const CutFinder *finder, const Game *game, int seat, Box outline) {
    const char *moves = match_moves(finder->match, game->round) + seat * game->settings.robots;
    const Point *team = game_team(game, seat);
    for (int robot = 0; robot < game->settings.robots; robot++) {
        Point next = point_step(team[robot], moves[robot]);
        if (is_on_outline(outline, team[robot]) && is_on_outline(outline, next) &&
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
            if (is_on_outline(box, at) && box.right > box.left &&
                box_inner_area(box) > smallest_kept(finder, seat)->worth &&
                is_being_drawn(finder, game, seat, box) &&
                find_small_gap(finder, game, seat, box, &gap) && gap.count > 1) {
                keep_if_large(finder, game, seat,
                              (Cut){.outline = box,
                                    .round = game->round,
                                    .at = at,
                                    .finished_round = NO_ROUND,
                                    .missing = gap.count - 1});
            }
        }
    }
}

void cut_finder_watch(CutFinder *finder, const Game *game) {
    for (int i = 0; i < game->change_count; i++) {
        finder->changed_in[cell_index(game, game->changes[i].at)] = game->round;
    }
    for (int i = 0; i < game->change_count && !cell_is_filled(game->changes[i].after); i++) {
        Cell before = game->changes[i].before;
        if (before != CELL_BLANK && !is_pursuing(finder, cell_owner(before), game->round)) {
            watch_lost_cell(finder, game, game->changes[i]);
        }
    }
    for (int seat = 0; seat < game->settings.seats; seat++) {
        watch_solo(finder, game, seat);
    }
}

static int count_regained(const CutFinder *finder, const Game *game, int seat, const Cut *cut) {
    int counted_in = cut->finished_round == NO_ROUND ? cut->round : cut->finished_round;
    int count = 0;
    for (int y = cut->outline.top + 1; y < cut->outline.bottom; y++) {
        for (int x = cut->outline.left + 1; x < cut->outline.right; x++) {
            count += game_cell(game, x, y) == cell_filled_by(seat) &&
                     finder->changed_in[cell_index(game, point_at(x, y))] > counted_in;
        }
    }
    return count;
}

/* False if no opponent was there, as when teammates clash under the 2002 rules. */
static bool name_cutter(const Match *match, int seat, Cut *cut) {
    int robots = match->settings.robots;
    for (int other = 0; other < match->settings.seats; other++) {
        Point team[MAX_ROBOTS];
        memcpy(team, match->starts + other * robots, (size_t)robots * sizeof *team);
        for (int round = 1; round <= cut->round; round++) {
            const char *moves = match_moves(match, round) + other * robots;
            for (int robot = 0; robot < robots; robot++) {
                team[robot] = point_move(team[robot], moves[robot], match->settings.size);
            }
        }
        for (int robot = 0; robot < robots; robot++) {
            if (other != seat && point_equal(team[robot], cut->at)) {
                cut->cutter_seat = other;
                cut->cutter_robot = robot;
                return true;
            }
        }
    }
    return false;
}

static Cut worst_cut(const CutFinder *finder, const Game *game, int seat) {
    Cut worst = {0};
    for (int i = 0; i < CUTS_KEPT; i++) {
        Cut cut = finder->largest[seat][i];
        cut.regained = count_regained(finder, game, seat, &cut);
        if (cut.worth - cut.regained > worst.worth - worst.regained) {
            worst = cut;
        }
    }
    return worst.worth > 0 && name_cutter(finder->match, seat, &worst) ? worst : (Cut){0};
}

void cut_finder_report(const CutFinder *finder, const Game *game, SeatOutlines *seats) {
    int size = game->settings.size;
    for (int seat = 0; seat < game->settings.seats; seat++) {
        seats[seat].worst_cut = worst_cut(finder, game, seat);
        seats[seat].cut_count = finder->counts[seat];
        for (int cell = 0; finder->counts[seat] > 0 && cell < size * size; cell++) {
            seats[seat].cut_points +=
                (finder->denied[cell] >> seat & 1) &&
                game_cell(game, cell % size, cell / size) != cell_filled_by(seat);
        }
    }
}
