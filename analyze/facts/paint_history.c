#include "analyze/facts/paint_history.h"

#include <string.h>

bool paint_history_init(PaintHistory *history, const Settings *settings, Error *err) {
    size_t count = (size_t)settings->size * (size_t)settings->size;
    *history = (PaintHistory){.size = settings->size,
                              .robots = settings->robots,
                              .cells = malloc(count * sizeof *history->cells)};
    if (!history->cells) {
        return FAIL_MEMORY(err);
    }
    const Stroke none = {NO_ROBOT, NO_ROUND};
    for (size_t i = 0; i < count; i++) {
        history->cells[i] = (CellHistory){none, none, none};
    }
    return true;
}

void paint_history_destroy(PaintHistory *history) {
    free(history->cells);
    *history = (PaintHistory){0};
}

/* A cell that was painted and then filled in one round may still be on a smaller outline. */
static bool was_just_painted(const Game *game, Point at, Cell paint) {
    for (int i = 0; i < game->change_count && !cell_is_filled(game->changes[i].after); i++) {
        if (point_equal(game->changes[i].at, at)) {
            return game->changes[i].after == paint;
        }
    }
    return false;
}

void paint_history_update(PaintHistory *history, const Game *game) {
    bool has_nested_outlines = game->closing_count > 1;
    for (int seat = 0, robot = 0; seat < game->settings.seats; seat++) {
        Cell paint = cell_painted_by(seat);
        for (int first = robot, end = first + history->robots; robot < end; robot++) {
            Point at = game->robots[robot];
            if (game_cell_at(game, at) != paint &&
                !(has_nested_outlines && was_just_painted(game, at, paint))) {
                continue;
            }
            CellHistory *cell = &history->cells[at.y * history->size + at.x];
            Stroke stroke = {robot, game->round};
            if (cell->latest.robot < first || cell->latest.robot >= end) {
                cell->replaced = cell->latest;
                cell->first = stroke;
            }
            cell->latest = stroke;
        }
    }
}

static void find_thief(const PaintHistory *history, Box outline, Theft *theft) {
    int counts[MAX_ROBOTS];
    memset(counts, 0, (size_t)history->robots * sizeof *counts);
    int most = 0;
    int length = box_perimeter(outline);
    for (int i = 0; i < length; i++) {
        const CellHistory *cell = paint_history_at(history, box_outline_cell(outline, i));
        if (paint_history_is_taken_from(history, cell, theft->victim_seat, outline) &&
            ++counts[cell->first.robot % history->robots] > most) {
            most++;
            theft->thief = cell->first.robot;
        }
    }
    for (int i = 0; i < length; i++) {
        const CellHistory *cell = paint_history_at(history, box_outline_cell(outline, i));
        if (cell->first.robot == theft->thief && cell->first.round > theft->round &&
            paint_history_is_taken_from(history, cell, theft->victim_seat, outline)) {
            theft->victim = cell->replaced.robot;
            theft->round = cell->first.round;
        }
    }
}

Theft paint_history_theft(const PaintHistory *history, const Closing *closing) {
    Theft theft = {NO_SEAT, 0, NO_ROBOT, NO_ROBOT, NO_ROUND};
    int taken[MAX_SEATS] = {0};
    int length = box_perimeter(closing->outline);
    for (int i = 0; i < length; i++) {
        const CellHistory *cell = paint_history_at(history, box_outline_cell(closing->outline, i));
        int seat = cell->replaced.robot / history->robots;
        if (paint_history_is_taken_from(history, cell, seat, closing->outline) &&
            ++taken[seat] > theft.cells) {
            theft.cells++;
            theft.victim_seat = seat;
        }
    }
    if (2 * theft.cells < length) {
        theft.victim_seat = NO_SEAT;
    } else {
        find_thief(history, closing->outline, &theft);
    }
    return theft;
}
