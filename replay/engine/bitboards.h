/* For the engine alone: the board again as bit sets, in which a rectangle's side is a few word
 * operations. */
#pragma once

#include "replay/engine/game.h"

/* The compiler makes a copy for each constant argument: above all for boards of one word a line,
 * which need no loops over words. */
#define SPECIALIZED static inline __attribute__((always_inline))

typedef uint64_t Word;

enum { WORD_BITS = 64, MAX_WORDS = MAX_SIZE / WORD_BITS, CLAIM_CLASH = CELL_FILLED_BIT };

typedef struct Bitboards {
    int words; /* in one line: a row or a column */
    /* For each seat, a plane of `size` lines with a bit where it has paint. Plane 0 stands for
     * blank and is never read; it lets a clash be painted like any colour. */
    Word *rows, *columns;
    Word *filled_rows;
    int *places;     /* each robot's index into the cells */
    uint8_t *claims; /* laid out as the cells; zero between rounds */

    /* Tables, which spare a move the branches that could not be predicted. */
    int16_t offsets[256];                         /* by move letter: the change in a place */
    uint8_t outcomes[MAX_SEATS][CLAIM_CLASH + 1]; /* of a seat's claim, by the claim before it */

    Closing *found; /* the smallest closed rectangles still to fill, smallest first */
    int found_count, found_capacity;
    bool has_more; /* than `found` could hold */

    char *state; /* the one block that holds the cells, robots and planes */
    size_t state_bytes;
} Bitboards;

static inline Word *plane_line(Word *planes, int size, int words, Cell paint, int line) {
    return planes + ((size_t)paint * (size_t)size + (size_t)line) * (size_t)words;
}

static inline Word bit_at(int position) {
    return (Word)1 << ((unsigned)position % WORD_BITS);
}

static inline int word_at(int position) {
    return (int)((unsigned)position / WORD_BITS);
}

/* As word_at, but a constant where lines have one word. */
SPECIALIZED int word_of(int words, int position) {
    return words == 1 ? 0 : word_at(position);
}

/* The bits of this word of a line whose positions are from `first` to `last`. The word must
 * hold at least one of them. */
SPECIALIZED Word bits_between(int words, int word, int first, int last) {
    Word from_first = word == word_of(words, first) ? -bit_at(first) : ~(Word)0;
    Word to_last = word == word_of(words, last) ? 2 * bit_at(last) - 1 : ~(Word)0;
    return from_first & to_last;
}

/* The box is at least 3 x 3. */
SPECIALIZED bool has_unfilled_inside(const Bitboards *bitboards, int words, Box box) {
    for (int y = box.top + 1; y < box.bottom; y++) {
        const Word *filled = bitboards->filled_rows + y * words;
        for (int word = word_of(words, box.left + 1); word <= word_of(words, box.right - 1);
             word++) {
            if (~filled[word] & bits_between(words, word, box.left + 1, box.right - 1)) {
                return true;
            }
        }
    }
    return false;
}

/* Sets `found` and `has_more` to the closed rectangles with unfilled cells inside, whose outlines
 * pass through one of the first `paint_count` changes. No other can be new this round. */
void outlines_find(Game *game, int paint_count);
