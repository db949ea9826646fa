#include "tests/accuracy/suites.h"

#include "tests/accuracy/variants.h"

/* Long enough for every phase, and short enough that no one standstill outweighs the rest. */
enum { ROUND_LIMIT = 600 };

typedef enum { PART_CHASER, PART_VICTIM, PART_LOOK_ALIKE } Part;

const char *suite_name(Suite suite) {
    static const char *const names[] = {"built-in", "tuning", "held-out", "mason"};
    return names[suite];
}

static const char *draw_built_in(Random *random, Part part) {
    static const char *const chasers[] = {
        "chaser", "grid-chaser",    "diagonal-chaser",    "forward-army",
        "uber",   "uber:tie=prowl", "uber:target=nearest"};
    static const char *const victims[] = {"stopper", "stopper:resume=never", "stopper:scope=team",
                                          "localized:anti-chase=1"};
    static const char *const others[] = {"localized", "localized:relocate=1",
                                         "mission",   "moon",
                                         "diagonal",  "grid",
                                         "army",      "random",
                                         "idle"};
    return part == PART_CHASER   ? chasers[random_below(random, COUNT_OF(chasers))]
           : part == PART_VICTIM ? victims[random_below(random, COUNT_OF(victims))]
                                 : others[random_below(random, COUNT_OF(others))];
}

static Part part_of(const Variant *variant) {
    return variant->chasers > 0    ? PART_CHASER
           : variant->patience > 0 ? PART_VICTIM
                                   : PART_LOOK_ALIKE;
}

static int draw_variant(Random *random, const Variant *variants, Part part) {
    int drawn = 0;
    for (int i = 0, met = 0; variants[i].name; i++) {
        if (part_of(&variants[i]) == part && random_below(random, ++met) == 0) {
            drawn = i;
        }
    }
    return drawn;
}

/* Besides the one sure chaser: a tenth chasers, half victims and the rest look-alikes. */
static Part draw_part(Random *random, bool has_chaser) {
    int tenths = random_below(random, 10);
    if (!has_chaser) {
        return tenths < 2 ? PART_VICTIM : PART_LOOK_ALIKE;
    }
    return tenths < 1 ? PART_CHASER : tenths < 6 ? PART_VICTIM : PART_LOOK_ALIKE;
}

static Settings settings_for(int number, Random *random) {
    static const Shape shapes[SUITE_SETTINGS] = {
        {10, 2, 30}, {10, 2, 40}, {10, 2, 50}, {20, 2, 50}, {5, 2, 50}, {3, 2, 50}, {10, 4, 30},
        {2, 4, 40},  {20, 6, 50}, {10, 6, 50}, {5, 6, 50},  {3, 6, 50}, {2, 6, 50}};
    Shape shape = shapes[number % SUITE_SETTINGS];
    return (Settings){.size = shape.size,
                      .rules = RULES_2003,
                      .seats = shape.seats,
                      .robots = shape.robots,
                      .stall = default_stall(shape.size),
                      .max_rounds = ROUND_LIMIT,
                      .seed = (int64_t)(random_next(random) & MAX_SEED)};
}

static bool play_out(Trial *trial, Error *err) {
    const Settings *settings = &trial->played.match.settings;
    bool ok = true;
    while (ok && !referee_is_over(&trial->played.referee)) {
        ok = referee_step(&trial->played.referee, err);
        for (int i = 0; ok && i < settings_all_robots(settings); i++) {
            const Team *team = &trial->played.referee.teams[i / settings->robots];
            ok = ARRAY_PUSH(&trial->intents, team->intents[i % settings->robots]) ||
                 FAIL_MEMORY(err);
        }
    }
    return ok;
}

bool trial_play(Trial *trial, Suite suite, uint64_t seed, int number, Error *err) {
    *trial = (Trial){0};
    Random random = {random_derive(random_derive(seed, suite), (uint64_t)number)};
    Settings settings = settings_for(number, &random);
    bool has_chaser = number % 4 != 3;
    int chasing_seat = has_chaser ? random_below(&random, settings.seats) : -1;
    const Variant *variants = suite == SUITE_HELD_OUT ? held_out_variants : tuning_variants;
    TestPlayer seated[MAX_SEATS] = {{0}};
    double options[MAX_SEATS][MAX_STRATEGY_OPTIONS] = {{0}};
    int fault_rounds[MAX_SEATS] = {0};
    for (int seat = 0; seat < settings.seats; seat++) {
        Part part = seat == chasing_seat ? PART_CHASER : draw_part(&random, has_chaser);
        if (suite == SUITE_BUILT_IN || suite == SUITE_MASON) {
            seated[seat].text =
                suite == SUITE_MASON && seat == 0 ? "mason" : draw_built_in(&random, part);
            continue;
        }
        int index = draw_variant(&random, variants, part);
        options[seat][0] = suite == SUITE_HELD_OUT;
        options[seat][1] = index;
        seated[seat] = (TestPlayer){variants[index].name, &sparring_strategy, options[seat]};
        fault_rounds[seat] = variant_fault_round(&variants[index], &settings);
    }
    bool ok = test_match_init(&trial->played, &settings, seated, err) && play_out(trial, err);
    for (int seat = 0; ok && seat < settings.seats; seat++) {
        if (fault_rounds[seat] > 0 && fault_rounds[seat] <= trial->played.match.rounds) {
            ok = match_set_fault(&trial->played.match, seat, fault_rounds[seat], "exited", err);
        }
    }
    return ok;
}

void trial_destroy(Trial *trial) {
    test_match_destroy(&trial->played);
    ARRAY_DESTROY(&trial->intents);
}
