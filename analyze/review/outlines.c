#include "analyze/review/outlines.h"

#include <string.h>

#include "analyze/review/cuts.h"

enum { STOLEN_PERCENT = 75 }; /* of an outline, for it to count as drawn by an opponent */

/* A cell's last two colours. A clash leaves them as they were. */
typedef struct {
    Cell latest, earlier;
} Coats;

static void note_paint(Coats *coats, const Game *game) {
    for (int i = 0; i < game->change_count; i++) {
        CellChange change = game->changes[i];
        Coats *cell = &coats[change.at.y * game->settings.size + change.at.x];
        if (cell_is_painted(change.after) && change.after != cell->latest) {
            *cell = (Coats){change.after, cell->latest};
        }
    }
}

static Rectangle describe_closing(const Coats *coats, const Game *game, Closing closing) {
    Rectangle rectangle = {.outline = closing.outline,
                           .round = game->round,
                           .seat = closing.seat,
                           .points = closing.points,
                           .drawn_by = NO_SEAT};
    const Point *team = game_team(game, closing.seat);
    while (rectangle.robot + 1 < game->settings.robots &&
           !point_equal(team[rectangle.robot], closing.closed_at)) {
        rectangle.robot++;
    }
    int length = box_perimeter(closing.outline);
    int replaced[MAX_SEATS + 1] = {0}; /* by colour */
    for (int i = 0; i < length; i++) {
        Point at = box_outline_cell(closing.outline, i);
        replaced[coats[at.y * game->settings.size + at.x].earlier]++;
    }
    for (int seat = 0; seat < game->settings.seats; seat++) {
        int cells = replaced[cell_painted_by(seat)];
        if (cells * 100 >= length * STOLEN_PERCENT) {
            rectangle.drawn_by = seat;
            rectangle.drawn_cells = cells;
        }
    }
    return rectangle;
}

static void note_closings(const Coats *coats, const Game *game, SeatOutlines *seats) {
    for (int i = 0; i < game->closing_count; i++) {
        Rectangle rectangle = describe_closing(coats, game, game->closings[i]);
        seats[rectangle.seat].rectangle_count++;
        Rectangle *record = rectangle.drawn_by == NO_SEAT ? &seats[rectangle.seat].largest
                                                          : &seats[rectangle.drawn_by].largest_loss;
        if (rectangle.points > record->points) {
            *record = rectangle;
        }
    }
}

bool outlines_survey(const Match *match, const Phases phases[MAX_SEATS],
                     SeatOutlines seats[MAX_SEATS], Error *err) {
    memset(seats, 0, MAX_SEATS * sizeof *seats);
    size_t size = (size_t)match->settings.size;
    Coats *coats = calloc(size * size, sizeof *coats);
    Game game = {0};
    CutFinder cuts = {0};
    bool ok = (coats || FAIL_MEMORY(err)) && game_start(&game, match, err) &&
              cut_finder_init(&cuts, match, phases, err);
    if (ok) {
        do {
            note_paint(coats, &game);
            note_closings(coats, &game, seats);
            cut_finder_watch(&cuts, &game);
        } while (game_advance(&game, match));
        cut_finder_report(&cuts, &game, seats);
    }
    cut_finder_destroy(&cuts);
    game_destroy(&game);
    free(coats);
    return ok;
}
