/* Moves as they are stored: a row of letters for each robot and block of rounds. */
#include <ctype.h>
#include <string.h>

#include "common/number.h"
#include "schema/store/store_parts.h"

enum { BLOCK_ROUNDS = 256, LOWER_CASE_BIT = 0x20 };

/* A track's key has four decimal digits for the robot index, four for the block, and then the
 * match's id. The views in views.sql take it apart in the same way. */
enum { KEYS_PER_BLOCK = 10000 };
#define KEYS_FROM(first) "track_id BETWEEN ?1 * 100000000 + " first " AND ?1 * 100000000 + 99999999"

_Static_assert(KEYS_PER_BLOCK >= MAX_SEATS * MAX_ROBOTS, "a key has four digits for the robot");
_Static_assert(KEYS_PER_BLOCK > MAX_ROUNDS / BLOCK_ROUNDS, "a key has four digits for the block");

static int block_count(const Match *match) {
    return max_int(1, (match->rounds + BLOCK_ROUNDS - 1) / BLOCK_ROUNDS);
}

static int block_length(const Match *match, int block) {
    return min_int(BLOCK_ROUNDS, match->rounds - block * BLOCK_ROUNDS);
}

/* A walk keeps x and y in the halves of one word, so that a step is an addition, and leaving the
 * board at any side sets a half's top bit in the position or in its distance from the far corner.
 */
typedef uint32_t PackedPoint;

enum { Y_SHIFT = 16, FAR_OFF = 0x4000 };

static PackedPoint pack_point(Point at) {
    return (PackedPoint)at.y << Y_SHIFT | (PackedPoint)at.x;
}

static Point unpack_point(PackedPoint packed) {
    return point_at((int)(packed & UINT16_MAX), (int)(packed >> Y_SHIFT));
}

/* Any letter but a move goes far off the board. */
static PackedPoint packed_step(PackedPoint packed, char letter) {
    static const int32_t steps[256] = {['N'] = FAR_OFF - (1 << Y_SHIFT),
                                       ['E'] = FAR_OFF + 1,
                                       ['S'] = FAR_OFF + (1 << Y_SHIFT),
                                       ['W'] = FAR_OFF - 1,
                                       ['.'] = FAR_OFF};
    return packed + (PackedPoint)(steps[(uint8_t)letter] - FAR_OFF);
}

static PackedPoint far_corner(const Match *match) {
    return pack_point(point_at(match->settings.size - 1, match->settings.size - 1));
}

static bool packed_on_board(PackedPoint packed, PackedPoint corner) {
    return ((packed | (corner - packed)) & UINT32_C(0x80008000)) == 0;
}

/* Writes the robot's stored letters for the block, and returns where they leave it. */
static Point encode_track(const Match *match, int block, int index, Point at, char *letters) {
    size_t stride = (size_t)settings_all_robots(&match->settings);
    size_t move = (size_t)block * BLOCK_ROUNDS * stride + (size_t)index;
    const char *moves = match->moves.items;
    PackedPoint corner = far_corner(match);
    PackedPoint packed = pack_point(at);
    for (int i = 0, length = block_length(match, block); i < length; i++, move += stride) {
        char letter = moves[move];
        PackedPoint to = packed_step(packed, letter);
        if (packed_on_board(to, corner)) {
            packed = to;
        } else {
            letter |= LOWER_CASE_BIT;
        }
        letters[i] = letter;
    }
    return unpack_point(packed);
}

/* Starting a statement costs as much as adding a row, so rows go in several at a time. */
enum { ROWS_AT_ONCE = 8 };

typedef struct {
    int64_t key;
    Point from;
    int length;
    char letters[BLOCK_ROUNDS];
} Row;

static bool insert_rows(Store *store, const Row *rows, int count, Error *err) {
#define ROW "(?, ?, ?, ?)"
#define FOUR_ROWS ROW ", " ROW ", " ROW ", " ROW
    /* A failure undoes the transaction. OR FAIL spares SQLite a journal for the statement. */
    static const char one[] = "INSERT INTO tracks VALUES " ROW;
    static const char several[] = "INSERT OR FAIL INTO tracks VALUES " FOUR_ROWS ", " FOUR_ROWS;
    bool is_full = count == ROWS_AT_ONCE;
    Query query = query_start(store, is_full ? several : one);
    for (int i = 0; i < count; i++) {
        query_bind_int(&query, rows[i].key);
        query_bind_int(&query, rows[i].from.x);
        query_bind_int(&query, rows[i].from.y);
        query_bind_letters(&query, rows[i].letters, (size_t)rows[i].length);
        if (!is_full || i == count - 1) {
            query_run(&query);
        }
    }
    return query_finish(&query, err);
}

bool store_moves_save(Store *store, const Match *match, Error *err) {
    if (match->id >= INT64_MAX / TRACK_KEYS_PER_MATCH) {
        return FAIL(err, "%s has run out of match ids", store->path);
    }
    int all_robots = settings_all_robots(&match->settings);
    Point positions[MAX_SEATS * MAX_ROBOTS];
    memcpy(positions, match->starts, (size_t)all_robots * sizeof *positions);

    Row rows[ROWS_AT_ONCE];
    int count = 0;
    for (int block = 0; block < block_count(match); block++) {
        for (int index = 0; index < all_robots; index++) {
            Row *row = &rows[count];
            row->key = match->id * TRACK_KEYS_PER_MATCH + block * KEYS_PER_BLOCK + index;
            row->from = positions[index];
            row->length = block_length(match, block);
            positions[index] = encode_track(match, block, index, row->from, row->letters);
            count += block >= match->stored_rounds / BLOCK_ROUNDS;
            if (count == ROWS_AT_ONCE && !insert_rows(store, rows, count, err)) {
                return false;
            }
            count %= ROWS_AT_ONCE;
        }
    }
    return insert_rows(store, rows, count, err);
}

bool store_moves_forget_after(Store *store, int64_t id, int round, Error *err) {
    return sql_run_for_pair(store, "DELETE FROM tracks WHERE " KEYS_FROM("?2"), id,
                            max_int(round, 0) / BLOCK_ROUNDS * KEYS_PER_BLOCK, err);
}

typedef struct {
    int block, seat, robot, x, y;
    const char *letters;
    size_t length;
} Track;

static Track read_track(Query *query, int robots) {
    int key = (int)(query_int64(query) % TRACK_KEYS_PER_MATCH);
    Track track = {.block = key / KEYS_PER_BLOCK,
                   .seat = key % KEYS_PER_BLOCK / robots,
                   .robot = key % KEYS_PER_BLOCK % robots};
    track.x = query_int(query);
    track.y = query_int(query);
    track.letters = query_bytes(query, &track.length);
    return track;
}

/* The move that a letter stands for when it is no plain step on the board: one that a wall
 * stopped, or damage. Moves *at along, as the rules would. */
static char read_odd_letter(const Track *track, size_t offset, int size, Point *at,
                            Damage *damage) {
    char letter = track->letters[offset];
    char move = (char)toupper((unsigned char)letter);
    bool is_stopped = !point_on_board(point_step(*at, move), size);
    if (!is_stopped || letter == move) {
        damage_note(damage, track->block * BLOCK_ROUNDS + (int)offset + 1,
                    "the stored move of %c%d is not possible where it stands",
                    seat_letter(track->seat), track->robot);
    }
    *at = point_move(*at, move, size);
    return move_is_valid(move) ? move : (char)MOVE_STAY;
}

/* Copies the letters into the match, walking them from *at to check the marks at walls. */
static void take_letters(const Track *track, Match *match, Point *at, Damage *damage) {
    size_t stride = (size_t)settings_all_robots(&match->settings);
    size_t place = (size_t)track->block * BLOCK_ROUNDS * stride +
                   (size_t)(track->seat * match->settings.robots + track->robot);
    char *moves = match->moves.items;
    const char *letters = track->letters;
    PackedPoint corner = far_corner(match);
    for (size_t i = 0, length = track->length; i < length;) {
        PackedPoint packed = pack_point(*at);
        for (; i < length && packed_on_board(packed_step(packed, letters[i]), corner);
             i++, place += stride) {
            packed = packed_step(packed, letters[i]);
            moves[place] = letters[i];
        }
        *at = unpack_point(packed);
        if (i < length) {
            moves[place] = read_odd_letter(track, i++, match->settings.size, at, damage);
            place += stride;
        }
    }
}

static bool take_track(const Track *track, int row, Match *match, Point *positions, Damage *damage,
                       Error *err) {
    int robots = match->settings.robots;
    int block = row / settings_all_robots(&match->settings);
    int index = row % settings_all_robots(&match->settings);
    int first_round = block * BLOCK_ROUNDS + 1;
    if (block >= block_count(match)) {
        return FAIL(err, "it has moves after its last round, %d", match->rounds);
    }
    if (track->block != block || track->seat != index / robots || track->robot != index % robots ||
        track->length != (size_t)block_length(match, block)) {
        return FAIL(err, "the moves of %c%d from round %d are missing or of the wrong length",
                    seat_letter(index / robots), index % robots, first_round);
    }
    if (block == 0) {
        int size = match->settings.size;
        if (track->x < 0 || track->x >= size || track->y < 0 || track->y >= size) {
            return FAIL(err, "%c%d is off the board in round 0", seat_letter(track->seat),
                        track->robot);
        }
        match->starts[index] = positions[index] = point_at(track->x, track->y);
    } else if (track->x != positions[index].x || track->y != positions[index].y) {
        damage_note(damage, first_round - 1, "the stored position of %c%d is not where it moved to",
                    seat_letter(track->seat), track->robot);
    }
    take_letters(track, match, &positions[index], damage);
    return true;
}

bool store_moves_load(Store *store, Match *match, Damage *damage, Error *err) {
    int all_robots = settings_all_robots(&match->settings);
    size_t move_count = (size_t)match->rounds * (size_t)all_robots;
    if (!ARRAY_RESERVE(&match->moves, move_count)) {
        return FAIL_MEMORY(err);
    }
    match->moves.count = move_count;

    Point positions[MAX_SEATS * MAX_ROBOTS];
    memset(positions, 0, (size_t)all_robots * sizeof *positions);
    Query query = query_start(store, "SELECT track_id, x, y, letters FROM tracks"
                                     " WHERE " KEYS_FROM("0") " ORDER BY track_id");
    query_bind_int(&query, match->id);
    bool ok = true;
    int row = 0;
    for (; ok && query_next(&query); row++) {
        Track track = read_track(&query, match->settings.robots);
        ok = take_track(&track, row, match, positions, damage, err);
    }
    return query_finish(&query, err) && ok &&
           (row == block_count(match) * all_robots ||
            FAIL(err, "moves from round %d are missing", row / all_robots * BLOCK_ROUNDS + 1));
}
