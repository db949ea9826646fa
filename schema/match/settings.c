#include "schema/match/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include "common/number.h"
#include "common/random.h"

static bool check_range(const char *what, int64_t value, int64_t low, int64_t high, Error *err) {
    return (value >= low && value <= high) ||
           FAIL(err, "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, what, low, high,
                value);
}

static bool check_shape(int64_t robots, int64_t seats, int64_t size, Error *err) {
    return check_range("size", size, MIN_SIZE, MAX_SIZE, err) &&
           check_range("seats", seats, 1, MAX_SEATS, err) &&
           check_range("robots a seat", robots, 1, MAX_ROBOTS, err);
}

bool settings_check(const Settings *settings, Error *err) {
    if (settings->rules != RULES_2002 && settings->rules != RULES_2003) {
        return FAIL(err, "rules must be 2002 or 2003, not %d", settings->rules);
    }
    return check_shape(settings->robots, settings->seats, settings->size, err) &&
           (settings->stall == NO_LIMIT ||
            check_range("stall", settings->stall, 1, MAX_ROUNDS, err)) &&
           (settings->max_rounds == NO_LIMIT ||
            check_range("max-rounds", settings->max_rounds, 1, MAX_ROUNDS, err)) &&
           (settings->seed == NO_SEED || check_range("seed", settings->seed, 0, MAX_SEED, err));
}

int64_t settings_seat_seed(const Settings *settings, int seat) {
    return (int64_t)(random_derive((uint64_t)settings->seed, (uint64_t)seat) & MAX_SEED);
}

static bool shape_parse(const char *text, int length, Shape *shape, Error *err) {
    char copy[64];
    snprintf(copy, sizeof copy, "%.*s", length, text);
    char *rest = copy + strspn(copy, " ");
    int64_t parts[3];
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *part = strsep(&rest, "/");
        if (!part || !number_parse_integer(part, &parts[i]) || (i == 2 && rest)) {
            return FAIL_USAGE(err, "a setting is robots/seats/size, such as 10/2/50, not '%.*s'",
                              length, text);
        }
    }
    if (!check_shape(parts[0], parts[1], parts[2], err)) {
        err->status = STATUS_USAGE;
        return FAIL_IN(err, "setting %.*s", length, text);
    }
    *shape = (Shape){(int)parts[0], (int)parts[1], (int)parts[2]};
    return true;
}

bool shapes_parse(const char *list, Shapes *shapes, Error *err) {
    while (list) {
        int length = (int)strcspn(list, ",");
        Shape shape;
        if (!shape_parse(list, length, &shape, err)) {
            return false;
        }
        if (!ARRAY_PUSH(shapes, shape)) {
            return FAIL_MEMORY(err);
        }
        list = list[length] ? list + length + 1 : NULL;
    }
    return true;
}

bool seed_draw(int64_t *seed, Error *err) {
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) {
        return FAIL_ERRNO(err, "cannot draw a seed");
    }
    *seed = (int64_t)(bits & MAX_SEED);
    return true;
}
