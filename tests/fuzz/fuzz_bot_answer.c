/* An input is one line from a bot, read as each kind of answer in matches of several shapes. */
#include "replay/protocol/protocol.h"
#include "tests/fuzz/checks.h"

/* The answers get exactly the room they are promised, so that the sanitizer sees any overrun. */
static void check_places(const char *line, size_t length, const Settings *settings) {
    Error err = {0};
    Point *places = malloc((size_t)settings->robots * sizeof *places);
    check(places);
    if (protocol_read_places(line, length, settings, places, &err)) {
        for (int robot = 0; robot < settings->robots; robot++) {
            check(point_on_board(places[robot], settings->size));
        }
    } else {
        check(err.message[0] != '\0');
    }
    free(places);
}

static void check_moves(const char *line, size_t length, const Settings *settings) {
    Error err = {0};
    char *moves = malloc((size_t)settings->robots);
    check(moves);
    if (protocol_read_moves(line, length, settings, moves, &err)) {
        for (int robot = 0; robot < settings->robots; robot++) {
            check(move_is_valid(moves[robot]));
        }
    } else {
        check(err.message[0] != '\0');
    }
    free(moves);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Settings shapes[] = {
        {.size = MIN_SIZE, .seats = 1, .robots = 1},
        {.size = 50, .seats = 2, .robots = 4},
        {.size = MAX_SIZE, .seats = MAX_SEATS, .robots = MAX_ROBOTS},
    };
    const char *line = (const char *)data;
    size_t start = 0;
    size_t end = 0;
    if (protocol_read_note(line, size, &start, &end)) {
        check(start <= end && end <= size);
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        check_places(line, size, &shapes[i]);
        check_moves(line, size, &shapes[i]);
    }
    return 0;
}
