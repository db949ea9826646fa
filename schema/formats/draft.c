#include "schema/formats/draft.h"

#include <inttypes.h>

enum { CODE_BITS = 4, CODE_MASK = (1 << CODE_BITS) - 1 };

static size_t round_bytes(int all_robots) {
    return ((size_t)all_robots + 1) / 2;
}

void draft_destroy(Draft *draft) {
    match_destroy(&draft->match);
    ARRAY_DESTROY(&draft->packed_moves);
    *draft = (Draft){0};
}

bool draft_check_limits(int64_t round, int all_robots, Error *err) {
    if (round > MAX_ROUNDS) {
        return FAIL(err, "expected at most %d rounds, found round %" PRId64, MAX_ROUNDS, round);
    }
    if (round > 0 && round * all_robots > MAX_MOVES) {
        return FAIL(err, "expected at most %d moves in a match, found %" PRId64 " rounds of %d",
                    MAX_MOVES, round, all_robots);
    }
    return true;
}

bool draft_add_round(Draft *draft, const char *moves, Error *err) {
    /* Places in MOVE_LETTERS. */
    static const uint8_t codes[256] = {['N'] = 0, ['E'] = 1, ['S'] = 2, ['W'] = 3, ['.'] = 4};
    int robots = settings_all_robots(&draft->match.settings);
    if (!ARRAY_RESERVE(&draft->packed_moves, draft->packed_moves.count + round_bytes(robots))) {
        return FAIL_MEMORY(err);
    }
    uint8_t *packed = draft->packed_moves.items + draft->packed_moves.count;
    for (int i = 0; i < robots; i += 2) {
        int second = i + 1 < robots ? codes[(uint8_t)moves[i + 1]] : 0;
        packed[i / 2] = (uint8_t)(codes[(uint8_t)moves[i]] | second << CODE_BITS);
    }
    draft->packed_moves.count += round_bytes(robots);
    draft->rounds++;
    return true;
}

void draft_spell_round(const Draft *draft, int round, char *moves) {
    int robots = settings_all_robots(&draft->match.settings);
    const uint8_t *packed = draft->packed_moves.items + (size_t)(round - 1) * round_bytes(robots);
    for (int i = 0; i < robots; i++) {
        moves[i] = MOVE_LETTERS[packed[i / 2] >> (i % 2 * CODE_BITS) & CODE_MASK];
    }
}
