/* Moves as they are stored: a row of letters for each robot and block of rounds. */
#include <ctype.h>
#include <string.h>

#include "common/number.h"
#include "schema/store/store_parts.h"

enum { BLOCK_ROUNDS = 256, LOWER_CASE_BIT = 0x20 };

/* A track's key has four decimal digits for the robot index, four for the block, and then the
 * match's id. The views in views.sql take it apart in the same way. */
enum { KEYS_PER_BLOCK = 10000 };

_Static_assert(KEYS_PER_BLOCK >= MAX_SEATS * MAX_ROBOTS, "a key has four digits for the robot");
_Static_assert(KEYS_PER_BLOCK > MAX_ROUNDS / BLOCK_ROUNDS, "a key has four digits for the block");

static int block_count(const Match *match) {
    return max_int(1, (match->rounds + BLOCK_ROUNDS - 1) / BLOCK_ROUNDS);
}

static int block_length(const Match *match, int block) {
    return min_int(BLOCK_ROUNDS, match->rounds - block * BLOCK_ROUNDS);
}

/* A robot's distances from the west, north, east and south edges, in four fields of one word, and
 * above them a count of its moves. A move is then one addition, and leaving the board at any side
 * sets the top bit of a field. */
typedef uint64_t Walk;

enum { FIELD_BITS = 13, FIELD_SIGN = 1 << (FIELD_BITS - 1) };

_Static_assert(MAX_SIZE + BLOCK_ROUNDS < FIELD_SIGN, "a field holds any distance");

#define WALK(west, north, east, south, moves)                                                      \
    ((Walk)(west) + ((Walk)(north) << FIELD_BITS) + ((Walk)(east) << 2 * FIELD_BITS) +             \
     ((Walk)(south) << 3 * FIELD_BITS) + ((Walk)(moves) << 4 * FIELD_BITS))

static Walk walk_from(Point at, int size) {
    return WALK(at.x, at.y, size - 1 - at.x, size - 1 - at.y, 0);
}

/* A letter that is no move changes nothing, not even the count. */
static Walk walk_step(Walk walk, char letter) {
    static const Walk steps[256] = {['N'] = WALK(0, -1, 0, 1, 1),
                                    ['E'] = WALK(1, 0, -1, 0, 1),
                                    ['S'] = WALK(0, 1, 0, -1, 1),
                                    ['W'] = WALK(-1, 0, 1, 0, 1),
                                    ['.'] = WALK(0, 0, 0, 0, 1)};
    return walk + steps[(uint8_t)letter];
}

static bool walk_is_on_board(Walk walk) {
    return (walk & WALK(FIELD_SIGN, FIELD_SIGN, FIELD_SIGN, FIELD_SIGN, 0)) == 0;
}

static Point walk_position(Walk walk) {
    return point_at((int)(walk % FIELD_SIGN), (int)((walk >> FIELD_BITS) % FIELD_SIGN));
}

static size_t walk_move_count(Walk walk) {
    return walk >> 4 * FIELD_BITS;
}

/* Writes the robot's stored letters for the block, and returns where they leave it. */
static Point encode_track(const Match *match, int block, int index, Point at, char *letters) {
    size_t stride = (size_t)settings_all_robots(&match->settings);
    size_t move = (size_t)block * BLOCK_ROUNDS * stride + (size_t)index;
    const char *moves = match->moves.items;
    Walk walk = walk_from(at, match->settings.size);
    for (int i = 0, length = block_length(match, block); i < length; i++, move += stride) {
        char letter = moves[move];
        Walk next = walk_step(walk, letter);
        if (walk_is_on_board(next)) {
            walk = next;
        } else {
            letter |= LOWER_CASE_BIT;
        }
        letters[i] = letter;
    }
    return walk_position(walk);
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
    return sql_run_for_pair(store,
                            "DELETE FROM tracks WHERE track_id"
                            " BETWEEN ?1 * 100000000 + ?2 AND ?1 * 100000000 + 99999999",
                            id, max_int(round, 0) / BLOCK_ROUNDS * KEYS_PER_BLOCK, err);
}

typedef struct {
    int block, seat, robot, x, y;
    const char *letters;
    size_t length;
} Track;

static Track read_track(Query *query, int key, int robots) {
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
    size_t first = (size_t)track->block * BLOCK_ROUNDS * stride +
                   (size_t)(track->seat * match->settings.robots + track->robot);
    char *moves = match->moves.items;
    const char *letters = track->letters;
    size_t length = track->length;
    int size = match->settings.size;

    /* Most tracks never meet a wall, and for those one test at the end will do. */
    Walk walk = walk_from(*at, size);
    Walk all_places = walk;
#pragma GCC unroll 8
    for (size_t i = 0; i < length; i++) {
        char letter = moves[first + i * stride] = letters[i];
        walk = walk_step(walk, letter);
        all_places |= walk;
    }
    if (!walk_is_on_board(all_places) || walk_move_count(walk) != length) {
        walk = walk_from(*at, size);
        for (size_t i = 0; i < length; i++) {
            Walk next = walk_step(walk, letters[i]);
            if (next == walk || !walk_is_on_board(next)) {
                Point here = walk_position(walk);
                moves[first + i * stride] = read_odd_letter(track, i, size, &here, damage);
                next = walk_from(here, size);
            }
            walk = next;
        }
    }
    *at = walk_position(walk);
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
    /* The loop finds the end itself: with stale statistics, SQLite would look on past an upper
     * bound. */
    Query query = query_start(store, "SELECT track_id, x, y, letters FROM tracks"
                                     " WHERE track_id >= ? * 100000000 ORDER BY track_id");
    query_bind_int(&query, match->id);
    bool ok = true;
    int row = 0;
    for (; ok && query_next(&query); row++) {
        int64_t key = query_int64(&query);
        if (key / TRACK_KEYS_PER_MATCH != match->id) {
            break;
        }
        Track track = read_track(&query, (int)(key % TRACK_KEYS_PER_MATCH), match->settings.robots);
        ok = take_track(&track, row, match, positions, damage, err);
    }
    return query_finish(&query, err) && ok &&
           (row == block_count(match) * all_robots ||
            FAIL(err, "moves from round %d are missing", row / all_robots * BLOCK_ROUNDS + 1));
}
