/* Finds closed rectangles through freshly painted cells.
 *
 * A fresh cell on an outline lies in a run of its colour along one side. From that run we walk
 * away line by line, keeping the set of positions whose paint is still unbroken: the possible
 * cross sides. Wherever a line's own run joins two of them, one on each side of the fresh cell,
 * a rectangle is closed. Only the widest matters, since the others lie within it. The same code
 * serves rows and columns. */
#include <string.h>

#include "common/number.h"
#include "replay/engine/bitboards.h"

typedef struct {
    int first, last;
} Span;

/* The unbroken run of set bits around `position`, which is set. */
SPECIALIZED Span run_around(const Word *line, int words, int position) {
    int word = word_of(words, position);
    Word gaps = ~line[word] & (bit_at(position) - 1);
    while (!gaps && word > 0) {
        gaps = ~line[--word];
    }
    int first = gaps ? (word + 1) * WORD_BITS - __builtin_clzll(gaps) : 0;

    word = word_of(words, position);
    gaps = ~line[word] & -bit_at(position);
    while (!gaps && word < words - 1) {
        gaps = ~line[++word];
    }
    return (Span){first, word * WORD_BITS + (gaps ? __builtin_ctzll(gaps) : WORD_BITS) - 1};
}

/* The outermost set bits within a span; first > last if there are none. */
SPECIALIZED Span outermost(const Word *line, int words, Span within) {
    Span found = {MAX_SIZE, -1};
    for (int word = word_of(words, within.first); word <= word_of(words, within.last); word++) {
        Word bits = line[word] & bits_between(words, word, within.first, within.last);
        if (bits) {
            found.first = min_int(found.first, word * WORD_BITS + __builtin_ctzll(bits));
            found.last = (word + 1) * WORD_BITS - 1 - __builtin_clzll(bits);
        }
    }
    return found;
}

static void keep_if_small(Bitboards *bitboards, Closing closing) {
    int area = box_inner_area(closing.outline);
    int place = bitboards->found_count;
    while (place > 0 && box_inner_area(bitboards->found[place - 1].outline) > area) {
        place--;
    }
    if (bitboards->found_count == bitboards->found_capacity) {
        bitboards->has_more = true;
        if (place == bitboards->found_count) {
            return;
        }
        bitboards->found_count--;
    }
    memmove(bitboards->found + place + 1, bitboards->found + place,
            (size_t)(bitboards->found_count++ - place) * sizeof closing);
    bitboards->found[place] = closing;
}

/* A fresh cell, seen along rows or along columns. */
typedef struct {
    Bitboards *bitboards;
    const CellChange *fresh;
    bool is_column;
    const Word *plane;
    int size, line, position;
} Side;

SPECIALIZED void report(const Side *side, int words, Span across, int far_line) {
    Span lines = {min_int(side->line, far_line), max_int(side->line, far_line)};
    Span xs = side->is_column ? lines : across;
    Span ys = side->is_column ? across : lines;
    Box box = {(int16_t)xs.first, (int16_t)ys.first, (int16_t)xs.last, (int16_t)ys.last};
    if (has_unfilled_inside(side->bitboards, words, box)) {
        keep_if_small(side->bitboards, (Closing){.outline = box,
                                                 .seat = cell_owner(side->fresh->after),
                                                 .closed_at = side->fresh->at});
    }
}

SPECIALIZED void walk_away(const Side *side, int words, Span run, int direction) {
    int position = side->position;
    int own_word = word_of(words, position);
    int first_word = word_of(words, run.first);
    int last_word = word_of(words, run.last);
    Word unbroken[MAX_WORDS];
    for (int word = first_word; word <= last_word; word++) {
        unbroken[word] = bits_between(words, word, run.first, run.last);
    }
    for (int line = side->line + direction; line >= 0 && line < side->size; line += direction) {
        const Word *paint = side->plane + line * words;
        Word before = 0;
        Word after = 0;
        for (int word = first_word; word <= last_word; word++) {
            unbroken[word] &= paint[word];
            before |= word < own_word ? unbroken[word] : 0;
            after |= word > own_word ? unbroken[word] : 0;
        }
        Word own = unbroken[own_word] & bit_at(position);
        before |= unbroken[own_word] & (bit_at(position) - 1);
        after |= unbroken[own_word] & -(2 * bit_at(position));
        if ((before != 0) + (own != 0) + (after != 0) < 2) {
            return;
        }
        if (!(paint[own_word] & bit_at(position)) || line == side->line + direction) {
            continue;
        }
        Span far = run_around(paint, words, position);
        far = (Span){max_int(far.first, run.first), min_int(far.last, run.last)};
        Span across = outermost(unbroken, words, far);
        if (across.last - across.first >= 2 && across.first <= position &&
            position <= across.last) {
            report(side, words, across, line);
        }
    }
}

SPECIALIZED void search_side(const Game *game, const CellChange *fresh, bool is_column, int words) {
    Bitboards *bitboards = game->bitboards;
    int size = game->settings.size;
    Side side = {.bitboards = bitboards,
                 .fresh = fresh,
                 .is_column = is_column,
                 .plane = plane_line(is_column ? bitboards->columns : bitboards->rows, size, words,
                                     fresh->after, 0),
                 .size = size,
                 .line = is_column ? fresh->at.x : fresh->at.y,
                 .position = is_column ? fresh->at.y : fresh->at.x};
    Span run = run_around(side.plane + side.line * words, words, side.position);
    if (run.last - run.first >= 2) {
        walk_away(&side, words, run, 1);
        walk_away(&side, words, run, -1);
    }
}

static void search(const Game *game, const CellChange *fresh, bool is_column) {
    if (game->bitboards->words == 1) {
        search_side(game, fresh, is_column, 1);
    } else {
        search_side(game, fresh, is_column, game->bitboards->words);
    }
}

/* An upright side through this cell passes through the fresh cell above or below it as well, so
 * one search serves a whole line of robots. */
static bool follows_in_column(const CellChange *fresh, const CellChange *previous) {
    return previous->after == fresh->after && previous->at.x == fresh->at.x &&
           abs(previous->at.y - fresh->at.y) == 1;
}

void outlines_find(Game *game, int paint_count) {
    game->bitboards->found_count = 0;
    game->bitboards->has_more = false;
    for (int i = 0; i < paint_count; i++) {
        const CellChange *fresh = &game->changes[i];
        const Cell *cell = &game->cells[fresh->at.y * game->stride + fresh->at.x];
        Cell paint = fresh->after;
        int beside = (cell[-1] == paint) + (cell[1] == paint);
        int upright = (cell[-game->stride] == paint) + (cell[game->stride] == paint);
        /* A cell of an outline has two neighbours on it. The head of a trail has one. */
        if (beside + upright < 2 || paint == CELL_BLANK) {
            continue;
        }
        if (beside > 0) {
            search(game, fresh, false); /* the north and south sides, with the corners */
        }
        if (upright == 2 && !(i > 0 && follows_in_column(fresh, fresh - 1))) {
            search(game, fresh, true);
        }
    }
}
