/* Score changes as they are stored: runs of fixed-width numbers, which plain SQL can unpack.
 * A row for each change would cost more time than all of the match's moves. */
#include <string.h>

#include "schema/store/store_parts.h"

enum { RUN_LENGTH = 64, MAX_NUMBER_WIDTH = 8 };

typedef struct {
    int rounds[RUN_LENGTH], scores[RUN_LENGTH];
    int count;
} Run;

/* The numbers rise, so the last is the widest. A space parts them, for people to read. */
static size_t format_numbers(const int *numbers, int count, char *text) {
    int width = 2;
    for (int rest = numbers[count - 1]; rest >= 10; rest /= 10) {
        width++;
    }
    memset(text, ' ', (size_t)count * (size_t)width);
    for (int i = 0; i < count; i++) {
        char *digit = text + (i + 1) * width;
        int rest = numbers[i];
        do {
            *--digit = (char)('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
    }
    return (size_t)count * (size_t)width;
}

static void save_run(Query *query, const Match *match, int seat, int number, const Run *run) {
    char rounds[RUN_LENGTH * MAX_NUMBER_WIDTH];
    char scores[RUN_LENGTH * MAX_NUMBER_WIDTH];
    query_bind_int(query, match->id);
    query_bind_int(query, seat);
    query_bind_int(query, number);
    query_bind_int(query, run->count);
    query_bind_letters(query, rounds, format_numbers(run->rounds, run->count, rounds));
    query_bind_letters(query, scores, format_numbers(run->scores, run->count, scores));
    query_run(query);
}

bool store_scores_save(Store *store, const Match *match, Error *err) {
    Query query = query_start(store, "INSERT INTO score_runs VALUES (?, ?, ?, ?, ?, ?)");
    for (int seat = 0; seat < match->settings.seats; seat++) {
        Run run = {.count = 0};
        int number = 0;
        for (size_t i = 0; i < match->score_changes.count; i++) {
            const ScoreChange *change = &match->score_changes.items[i];
            if (change->seat != seat) {
                continue;
            }
            if (run.count == RUN_LENGTH) {
                save_run(&query, match, seat, number++, &run);
                run.count = 0;
            }
            run.rounds[run.count] = change->round;
            run.scores[run.count++] = change->score;
        }
        if (run.count > 0) {
            save_run(&query, match, seat, number, &run);
        }
    }
    return query_finish(&query, err);
}

static bool read_numbers(Query *query, int count, int *numbers) {
    size_t length = 0;
    const char *text = query_bytes(query, &length);
    size_t width = length / (size_t)count;
    bool ok = width > 0 && width <= MAX_NUMBER_WIDTH && width * (size_t)count == length;
    for (int i = 0; ok && i < count; i++) {
        const char *end = text + width;
        while (text < end - 1 && *text == ' ') {
            text++;
        }
        for (numbers[i] = 0; ok && text < end; text++) {
            ok = *text >= '0' && *text <= '9';
            numbers[i] = numbers[i] * 10 + (*text - '0');
        }
    }
    return ok;
}

static bool take_run(Query *query, Match *match, Error *err) {
    int seat = query_int(query);
    Run run;
    run.count = query_int(query);
    if (seat < 0 || seat >= match->settings.seats || run.count < 1 || run.count > RUN_LENGTH ||
        !read_numbers(query, run.count, run.rounds) ||
        !read_numbers(query, run.count, run.scores)) {
        return FAIL(err, "the stored scores of seat %d cannot be read", seat);
    }
    ScoreChanges *changes = &match->score_changes;
    if (!ARRAY_RESERVE(changes, changes->count + (size_t)run.count)) {
        return FAIL_MEMORY(err);
    }
    /* Seats arrive in order, so merging from the back sorts by round and then by seat. */
    size_t earlier = changes->count;
    changes->count += (size_t)run.count;
    for (size_t left = (size_t)run.count; left > 0;) {
        size_t place = earlier + left - 1;
        if (earlier > 0 && changes->items[earlier - 1].round > run.rounds[left - 1]) {
            changes->items[place] = changes->items[--earlier];
        } else {
            left--;
            changes->items[place] = (ScoreChange){run.rounds[left], seat, run.scores[left]};
        }
    }
    return true;
}

bool store_scores_load(Store *store, Match *match, Error *err) {
    Query query = query_start(store, "SELECT seat, changes, rounds, scores FROM score_runs"
                                     " WHERE match_id = ? ORDER BY seat, run");
    query_bind_int(&query, match->id);
    bool ok = true;
    while (ok && query_next(&query)) {
        ok = take_run(&query, match, err);
    }
    return query_finish(&query, err) && ok;
}
