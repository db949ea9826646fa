#include "replay/engine/game.h"

#include <string.h>

#include "common/random.h"
#include "replay/engine/bitboards.h"

enum { SPARE_FINDS = 4 };

static size_t padded_cell_count(const Game *game) {
    return (size_t)game->stride * (size_t)game->stride;
}

/* Everything that game_copy and game_place must cover lies in one block. */
static bool allocate_state(Game *game) {
    Bitboards *bitboards = game->bitboards;
    size_t plane_words = (size_t)game->settings.size * (size_t)bitboards->words;
    size_t paint_words = plane_words * (size_t)(game->settings.seats + 1);
    size_t robot_count = (size_t)settings_all_robots(&game->settings);
    bitboards->state_bytes = (2 * paint_words + plane_words) * sizeof(Word) +
                             robot_count * (sizeof(int) + sizeof(Point)) + padded_cell_count(game);
    bitboards->state = calloc(1, bitboards->state_bytes);
    if (!bitboards->state) {
        return false;
    }
    bitboards->rows = (Word *)bitboards->state;
    bitboards->columns = bitboards->rows + paint_words;
    bitboards->filled_rows = bitboards->columns + paint_words;
    bitboards->places = (int *)(bitboards->filled_rows + plane_words);
    game->robots = (Point *)(bitboards->places + robot_count);
    game->cells = (Cell *)(game->robots + robot_count) + game->stride + 1;
    return true;
}

static void mark_outside(Game *game) {
    int size = game->settings.size;
    for (int i = -1; i <= size; i++) {
        game->cells[-game->stride + i] = game->cells[size * game->stride + i] = CELL_OUTSIDE;
        game->cells[i * game->stride - 1] = game->cells[i * game->stride + size] = CELL_OUTSIDE;
    }
}

/* A second claim that the rules forbid turns the first into a clash. */
static void fill_tables(Game *game) {
    Bitboards *bitboards = game->bitboards;
    for (const char *move = MOVE_LETTERS; *move; move++) {
        Point step = point_step((Point){0, 0}, *move);
        bitboards->offsets[(uint8_t)*move] = (int16_t)(step.y * game->stride + step.x);
    }
    for (int seat = 0; seat < game->settings.seats; seat++) {
        Cell paint = cell_painted_by(seat);
        memset(bitboards->outcomes[seat], CLAIM_CLASH, sizeof bitboards->outcomes[seat]);
        bitboards->outcomes[seat][CELL_BLANK] = paint;
        bitboards->outcomes[seat][paint] = game->settings.rules == RULES_2003 ? paint : CLAIM_CLASH;
    }
}

bool game_init(Game *game, const Settings *settings, Error *err) {
    *game = (Game){.settings = *settings, .stride = settings->size + 2};
    Bitboards *bitboards = game->bitboards = calloc(1, sizeof *bitboards);
    if (!bitboards) {
        return FAIL_MEMORY(err);
    }
    size_t robot_count = (size_t)settings_all_robots(settings);
    size_t inner_cells = (size_t)(settings->size - 2) * (size_t)(settings->size - 2);
    bitboards->words = word_at(settings->size - 1) + 1;
    bitboards->found_capacity = (int)robot_count + SPARE_FINDS;
    bitboards->found = malloc((size_t)bitboards->found_capacity * sizeof *bitboards->found);
    bitboards->claims = calloc(padded_cell_count(game), 1);
    game->changes = malloc((robot_count + inner_cells) * sizeof *game->changes);
    game->closings = malloc(inner_cells * sizeof *game->closings);
    if (!bitboards->found || !bitboards->claims || !game->changes || !game->closings ||
        !allocate_state(game)) {
        return FAIL_MEMORY(err);
    }
    mark_outside(game);
    fill_tables(game);
    return true;
}

void game_destroy(Game *game) {
    if (game->bitboards) {
        free(game->bitboards->found);
        free(game->bitboards->claims);
        free(game->bitboards->state);
    }
    free(game->bitboards);
    free(game->changes);
    free(game->closings);
    *game = (Game){0};
}

/* The board's hash is the sum of each cell times its key, so a change updates it directly. */
static uint64_t hash_step(const CellChange *change) {
    uint64_t key = random_mix((uint64_t)change->at.y * MAX_SIZE + (uint64_t)change->at.x + 1);
    return key * (uint64_t)(change->after - change->before);
}

/* Flips the cell's bit in the row and column planes of one colour. */
SPECIALIZED void flip_paint(Word *rows, Word *columns, int size, int words, Point at, Cell paint) {
    plane_line(rows, size, words, paint, at.y)[word_of(words, at.x)] ^= bit_at(at.x);
    plane_line(columns, size, words, paint, at.x)[word_of(words, at.y)] ^= bit_at(at.y);
}

/* Moves the robots, unless `moves` is NULL. Each then claims its cell. */
SPECIALIZED void move_and_claim(const Game *game, const char *moves) {
    const Bitboards *bitboards = game->bitboards;
    uint8_t *claims = bitboards->claims;
    int *places = bitboards->places;
    const Cell *cells = game->cells;
    Point *robots = game->robots;
    const Settings settings = game->settings;
    for (int seat = 0, i = 0; seat < settings.seats; seat++) {
        const uint8_t *outcomes = bitboards->outcomes[seat];
        for (int end = i + settings.robots; i < end; i++) {
            int place = places[i];
            if (moves && cells[place + bitboards->offsets[(uint8_t)moves[i]]] != CELL_OUTSIDE) {
                places[i] = place += bitboards->offsets[(uint8_t)moves[i]];
                robots[i] = point_step(robots[i], moves[i]);
            }
            claims[place] = outcomes[claims[place]];
        }
    }
}

/* Lists the cells that the claims change, and clears the claims. */
static void settle_claims(Game *game) {
    uint8_t *claims = game->bitboards->claims;
    const int *places = game->bitboards->places;
    const Cell *cells = game->cells;
    const Point *robots = game->robots;
    CellChange *change = game->changes;
    /* Whether a robot changes its cell is too hard to predict to be worth a branch. */
    for (int i = 0, all = settings_all_robots(&game->settings); i < all; i++) {
        int place = places[i];
        Cell claim = claims[place];
        Cell before = cells[place];
        Cell after = claim & CELL_OWNER_BITS;
        *change = (CellChange){robots[i], before, after};
        change += (claim != 0) & !cell_is_filled(before) & (after != before);
        claims[place] = 0;
    }
    game->change_count = (int)(change - game->changes);
}

/* Writes the changes from `first` on to the cells, the planes and the hash. */
SPECIALIZED void apply_changes(Game *game, int words, int first, bool is_paint) {
    Word *rows = game->bitboards->rows;
    Word *columns = game->bitboards->columns;
    Cell *cells = game->cells;
    int stride = game->stride;
    int size = game->settings.size;
    uint64_t hash = game->board_hash;
    const CellChange *end = game->changes + game->change_count;
    for (const CellChange *next = game->changes + first; next < end; next++) {
        CellChange change = *next;
        cells[change.at.y * stride + change.at.x] = change.after;
        flip_paint(rows, columns, size, words, change.at, change.before);
        if (is_paint) {
            flip_paint(rows, columns, size, words, change.at, change.after);
        }
        hash += hash_step(&change);
    }
    game->board_hash = hash;
}

/* Takes the unfilled cells inside, but leaves their paint for the search still to see. */
SPECIALIZED void take_inside(Game *game, int words, Closing closing) {
    Box box = closing.outline;
    CellChange *change = game->changes + game->change_count;
    Cell fill = cell_filled_by(closing.seat);
    for (int y = box.top + 1; y < box.bottom; y++) {
        Word *filled = game->bitboards->filled_rows + y * words;
        const Cell *row = game->cells + y * game->stride;
        for (int word = word_of(words, box.left + 1); word <= word_of(words, box.right - 1);
             word++) {
            Word open = ~filled[word] & bits_between(words, word, box.left + 1, box.right - 1);
            filled[word] |= open;
            for (; open; open &= open - 1) {
                int x = word * WORD_BITS + __builtin_ctzll(open);
                *change++ = (CellChange){point_at(x, y), row[x], fill};
            }
        }
    }
    closing.points = (int)(change - game->changes) - game->change_count;
    if (closing.points > 0) {
        game->change_count += closing.points;
        game->filled_count += closing.points;
        game->scores[closing.seat] += closing.points;
        game->closings[game->closing_count++] = closing;
        game->last_fill_round = game->round;
    }
}

/* Rectangles of different seats can only nest, so taking the smallest first gives each cell to
 * the innermost. The list of finds is bounded; if it overflowed, the next search finds the rest. */
SPECIALIZED void paint_and_fill_with(Game *game, int words) {
    settle_claims(game);
    apply_changes(game, words, 0, true);
    int paint_count = game->change_count;
    game->closing_count = 0;
    do {
        outlines_find(game, paint_count);
        for (int i = 0; i < game->bitboards->found_count; i++) {
            take_inside(game, words, game->bitboards->found[i]);
        }
    } while (game->bitboards->has_more);
    apply_changes(game, words, paint_count, false);
}

static void paint_and_fill(Game *game) {
    if (game->bitboards->words == 1) {
        paint_and_fill_with(game, 1);
    } else {
        paint_and_fill_with(game, game->bitboards->words);
    }
}

void game_place(Game *game, const Point *starts) {
    memset(game->bitboards->state, 0, game->bitboards->state_bytes);
    memset(game->scores, 0, sizeof game->scores);
    game->round = game->filled_count = game->last_fill_round = 0;
    game->board_hash = 0;
    mark_outside(game);
    for (int i = 0; i < settings_all_robots(&game->settings); i++) {
        game->robots[i] = starts[i];
        game->bitboards->places[i] = starts[i].y * game->stride + starts[i].x;
    }
    move_and_claim(game, NULL);
    paint_and_fill(game);
}

void game_step(Game *game, const char *moves) {
    game->round++;
    /* Robots that all stay make the claims that they made last round, which change nothing. */
    if (moves_are_all_stays(moves, settings_all_robots(&game->settings))) {
        game->change_count = game->closing_count = 0;
        return;
    }
    move_and_claim(game, moves);
    paint_and_fill(game);
}

void game_copy(Game *to, const Game *from) {
    memcpy(to->bitboards->state, from->bitboards->state, from->bitboards->state_bytes);
    memcpy(to->changes, from->changes, (size_t)from->change_count * sizeof *to->changes);
    memcpy(to->closings, from->closings, (size_t)from->closing_count * sizeof *to->closings);
    Game copy = *from;
    copy.robots = to->robots;
    copy.changes = to->changes;
    copy.closings = to->closings;
    copy.cells = to->cells;
    copy.bitboards = to->bitboards;
    *to = copy;
}

bool game_is_over(const Game *game, Ending *ending) {
    const Settings *settings = &game->settings;
    if (game->filled_count == (settings->size - 2) * (settings->size - 2)) {
        *ending = ENDING_FULL;
    } else if (settings->stall != NO_LIMIT &&
               game->round - game->last_fill_round >= settings->stall) {
        *ending = ENDING_STALL;
    } else if (settings->max_rounds != NO_LIMIT && game->round >= settings->max_rounds) {
        *ending = ENDING_MAX_ROUNDS;
    } else {
        return false;
    }
    return true;
}

/* As __builtin_popcountll, which is a library call unless the build names a processor. */
static int count_bits(Word bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* Of two lines of a plane, from `first` to `last` along each. */
SPECIALIZED int count_sides(const Word *one, const Word *other, int words, int first, int last) {
    int count = 0;
    for (int word = word_of(words, first); word <= word_of(words, last); word++) {
        Word within = bits_between(words, word, first, last);
        count += count_bits(one[word] & within) + count_bits(other[word] & within);
    }
    return count;
}

SPECIALIZED int count_painted_with(const Game *game, int words, Cell paint, Box box) {
    int size = game->settings.size;
    const Word *rows = plane_line(game->bitboards->rows, size, words, paint, 0);
    const Word *columns = plane_line(game->bitboards->columns, size, words, paint, 0);
    return count_sides(rows + box.top * words, rows + box.bottom * words, words, box.left,
                       box.right) +
           count_sides(columns + box.left * words, columns + box.right * words, words, box.top + 1,
                       box.bottom - 1);
}

int game_count_painted(const Game *game, int seat, Box outline) {
    int words = game->bitboards->words;
    return words == 1 ? count_painted_with(game, 1, cell_painted_by(seat), outline)
                      : count_painted_with(game, words, cell_painted_by(seat), outline);
}

bool game_has_unfilled_inside(const Game *game, Box box) {
    return box_inner_area(box) > 0 &&
           has_unfilled_inside(game->bitboards, game->bitboards->words, box);
}

void game_spell_row(const Game *game, int y, char *letters) {
    const Cell *row = game->cells + y * game->stride;
    for (int x = 0, size = game->settings.size; x < size; x++) {
        letters[x] = cell_letter(row[x]);
    }
}

bool game_start(Game *game, const Match *match, Error *err) {
    if (!game_init(game, &match->settings, err)) {
        return false;
    }
    game_place(game, match->starts);
    return true;
}

bool game_advance(Game *game, const Match *match) {
    if (game->round >= match->rounds) {
        return false;
    }
    game_step(game, match_moves(match, game->round + 1));
    return true;
}

void game_seek(Game *game, const Match *match, int round) {
    if (round < game->round) {
        game_place(game, match->starts);
    }
    while (game->round < round && game_advance(game, match)) {
    }
}
