#include <inttypes.h>
#include <stdio.h>

#include "common/command.h"
#include "record/players/bout.h"
#include "schema/store.h"

static const Option options[] = {
    {"size", "N", "the board's side (default: 50)", 0},
    {"robots", "N", "robots a seat (default: 10)", 0},
    {"seed", "S", "the seed (default: 0)", 0},
    {0},
};

static bool run(const Args *args, Error *err) {
    Settings settings = {50, RULES_2003, args->word_count, 10, NO_LIMIT, DEFAULT_MAX_ROUNDS, 0};
    if (!args_int(args, "size", MIN_SIZE, MAX_SIZE, &settings.size, err) ||
        !args_int(args, "robots", 1, MAX_ROBOTS, &settings.robots, err) ||
        !args_int64(args, "seed", 0, MAX_SEED, &settings.seed, err)) {
        return false;
    }
    settings.stall = default_stall(settings.size);
    Contender contenders[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < settings.seats; seat++) {
        contenders[seat].text = args->words[seat];
    }
    Bout bout;
    bool ok = bout_init(&bout, &settings, contenders, err) && bout_finish(&bout, err);
    Store *store = ok ? store_open(store_path_from_args(args), STORE_CREATE, err) : NULL;
    ok = store && store_save(store, &bout.match, err);
    if (ok) {
        printf("%" PRId64 "\n", bout.match.id);
    }
    store_close(store);
    bout_destroy(&bout);
    return ok;
}

const Command match_command = {
    .name = "match",
    .arguments = "PLAYER...",
    .fewest_words = 1,
    .most_words = MAX_SEATS,
    .summary = "Play one match, store it, and print its id",
    .example = "rect record match --size 30 --seed 7 random idle",
    .options = OPTION_TABLES(options),
    .run = run,
};
