#include "record/commands/setting_lists.h"

#include <stdio.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/number.h"
#include "record/commands/match_options.h"

const Option setting_list_options[] = {
    {"size", "LIST", "board sides, as in 30,50 (default: 50)", 0},
    {"robots", "LIST", "robots a seat (default: 10)", 0},
    {"seats", "LIST", "seats a match (default: 2)", 0},
    {"settings", "LIST", "robots/seats/size, as in 10/2/40,2/6/50, in place of those three", 0},
    {0},
};

typedef ARRAY(int) Numbers;

static bool read_numbers(const Args *args, const char *option, int low, int high, int fallback,
                         Numbers *numbers, Error *err) {
    const char *list = args_text(args, option);
    if (!list) {
        return ARRAY_PUSH(numbers, fallback) || FAIL_MEMORY(err);
    }
    while (list) {
        char item[32];
        const char *end = strchrnul(list, ',');
        snprintf(item, sizeof item, "%.*s", (int)(end - list), list);
        list = *end ? end + 1 : NULL;
        int64_t value = 0;
        if (!number_parse_integer(item + strspn(item, " "), &value) || value < low ||
            value > high) {
            return FAIL_USAGE(err, "--%s must list whole numbers from %d to %d, not '%s'", option,
                              low, high, item);
        }
        if (!ARRAY_PUSH(numbers, (int)value)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

static bool cross_lists(const Args *args, Shapes *shapes, Error *err) {
    Numbers robots = {0};
    Numbers seats = {0};
    Numbers sizes = {0};
    bool ok = read_numbers(args, "robots", 1, MAX_ROBOTS, DEFAULT_ROBOTS, &robots, err) &&
              read_numbers(args, "seats", 1, MAX_SEATS, DUEL_SEATS, &seats, err) &&
              read_numbers(args, "size", MIN_SIZE, MAX_SIZE, DEFAULT_SIZE, &sizes, err);
    for (size_t i = 0; ok && i < robots.count; i++) {
        for (size_t j = 0; ok && j < seats.count; j++) {
            for (size_t k = 0; ok && k < sizes.count; k++) {
                Shape shape = {robots.items[i], seats.items[j], sizes.items[k]};
                ok = ARRAY_PUSH(shapes, shape) || FAIL_MEMORY(err);
            }
        }
    }
    ARRAY_DESTROY(&robots);
    ARRAY_DESTROY(&seats);
    ARRAY_DESTROY(&sizes);
    return ok;
}

static bool add_setting(SettingsList *list, const Args *args, Shape shape, Error *err) {
    for (size_t i = 0; i < list->count; i++) {
        if (shape_equal(settings_shape(&list->items[i]), shape)) {
            return true;
        }
    }
    Settings settings;
    return settings_from_args(args, shape, NO_SEED, &settings, err) &&
           (ARRAY_PUSH(list, settings) || FAIL_MEMORY(err));
}

static void warn_of_overridden_lists(const Args *args) {
    static const char *const lists[] = {"settings", "robots", "seats", "size"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (args_is_overridden(args, lists[i])) {
            console_warn("only the last --%s counts; to play several, list them with commas",
                         lists[i]);
        }
    }
}

bool settings_list_from_args(SettingsList *list, const Args *args, Error *err) {
    const char *text = args_text(args, "settings");
    Shapes shapes = {0};
    bool ok = text ? shapes_parse(text, &shapes, err) : cross_lists(args, &shapes, err);
    for (size_t i = 0; ok && i < shapes.count; i++) {
        ok = add_setting(list, args, shapes.items[i], err);
    }
    if (ok) {
        warn_of_overridden_lists(args);
    }
    ARRAY_DESTROY(&shapes);
    return ok;
}
