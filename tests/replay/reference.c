#include "tests/replay/reference.h"

#include <string.h>

typedef struct {
    int area, seat;
    bool is_contested;
} Enclosure;

static Enclosure innermost[REFERENCE_SIZE][REFERENCE_SIZE];

static bool is_filled(char cell) {
    return cell >= 'A' && cell <= 'Z';
}

static void paint(Reference *reference) {
    int count = settings_all_robots(&reference->settings);
    int team = reference->settings.robots;
    for (int i = 0; i < count; i++) {
        Point at = reference->robots[i];
        bool is_clash = false;
        for (int j = 0; j < count; j++) {
            is_clash |= j != i && point_equal(reference->robots[j], at) &&
                        (reference->settings.rules == 2002 || j / team != i / team);
        }
        if (!is_filled(reference->board[at.y][at.x])) {
            reference->board[at.y][at.x] = is_clash ? '.' : (char)('a' + i / team);
        }
    }
}

static void enclose_if_closed(const Reference *reference, int left, int top, int right,
                              int bottom) {
    char colour = reference->board[top][left];
    for (int x = left; x <= right; x++) {
        if (reference->board[bottom][x] != colour) {
            return;
        }
    }
    int area = (right - left + 1) * (bottom - top + 1);
    for (int y = top + 1; y < bottom; y++) {
        for (int x = left + 1; x < right; x++) {
            Enclosure *best = &innermost[y][x];
            best->is_contested |= best->area > 0 && best->seat != colour - 'a';
            if (best->area == 0 || area < best->area) {
                best->area = area;
                best->seat = colour - 'a';
            }
        }
    }
}

/* Tries every rectangle with this north-west corner whose north, west and east sides hold. */
static void enclose_from(const Reference *reference, int left, int top) {
    int size = reference->settings.size;
    char colour = reference->board[top][left];
    for (int right = left + 1; right < size && reference->board[top][right] == colour; right++) {
        for (int bottom = top + 1; bottom < size && reference->board[bottom][left] == colour &&
                                   reference->board[bottom][right] == colour;
             bottom++) {
            enclose_if_closed(reference, left, top, right, bottom);
        }
    }
}

static void fill(Reference *reference) {
    int size = reference->settings.size;
    for (int y = 0; y < size; y++) {
        memset(innermost[y], 0, (size_t)size * sizeof innermost[y][0]);
    }
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (reference->board[y][x] >= 'a') {
                enclose_from(reference, x, y);
            }
        }
    }
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (innermost[y][x].area > 0 && !is_filled(reference->board[y][x])) {
                reference->board[y][x] = (char)('A' + innermost[y][x].seat);
                reference->scores[innermost[y][x].seat]++;
                reference->contested += innermost[y][x].is_contested;
            }
        }
    }
}

void reference_place(Reference *reference, const Settings *settings, const Point *starts) {
    *reference = (Reference){.settings = *settings};
    memset(reference->board, '.', sizeof reference->board);
    memcpy(reference->robots, starts, (size_t)settings_all_robots(settings) * sizeof *starts);
    paint(reference);
    fill(reference);
}

void reference_step(Reference *reference, const char *moves) {
    int last = reference->settings.size - 1;
    for (int i = 0; i < settings_all_robots(&reference->settings); i++) {
        Point *robot = &reference->robots[i];
        *robot = point_at(
            robot->x + (moves[i] == 'E' && robot->x < last) - (moves[i] == 'W' && robot->x > 0),
            robot->y + (moves[i] == 'S' && robot->y < last) - (moves[i] == 'N' && robot->y > 0));
    }
    paint(reference);
    fill(reference);
}
