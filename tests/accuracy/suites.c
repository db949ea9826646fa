#include "tests/accuracy/suites.h"

#include <string.h>

#include "tests/accuracy/variants.h"

/* Long enough for every phase, and short enough that no one standstill outweighs the rest. */
enum { ROUND_LIMIT = 600 };

const char *suite_name(Suite suite) {
    static const char *const names[SUITE_COUNT] = {
        "built-in",       "tuning",          "more-variants",  "mason",
        "first-families", "second-families", "third-families", "held-out-families",
        "unseen-families"};
    return names[suite];
}

Families suite_families(Suite suite) {
    const Families families[SUITE_COUNT] = {
        [SUITE_FIRST_FAMILIES] = {first_families, first_family_count},
        [SUITE_SECOND_FAMILIES] = {second_families, second_family_count},
        [SUITE_THIRD_FAMILIES] = {third_families, third_family_count},
        [SUITE_HELD_OUT_FAMILIES] = {held_out_families, held_out_family_count},
        [SUITE_UNSEEN_FAMILIES] = {unseen_families, unseen_family_count}};
    return families[suite];
}

static const char *draw_built_in(Random *random, FamilyKind kind) {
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
    return kind == FAMILY_CHASES   ? chasers[random_below(random, COUNT_OF(chasers))]
           : kind == FAMILY_REACTS ? victims[random_below(random, COUNT_OF(victims))]
                                   : others[random_below(random, COUNT_OF(others))];
}

static FamilyKind kind_of(const Variant *variant) {
    return variant->chasers > 0    ? FAMILY_CHASES
           : variant->patience > 0 ? FAMILY_REACTS
                                   : FAMILY_PLAIN;
}

static int draw_variant(Random *random, const Variant *variants, FamilyKind kind) {
    int drawn = 0;
    for (int i = 0, met = 0; variants[i].name; i++) {
        if (kind_of(&variants[i]) == kind && random_below(random, ++met) == 0) {
            drawn = i;
        }
    }
    return drawn;
}

static const Family *draw_family(Random *random, Families families, FamilyKind kind) {
    const Family *drawn = families.items;
    for (int i = 0, met = 0; i < families.count; i++) {
        if (families.items[i].kind == kind && random_below(random, ++met) == 0) {
            drawn = &families.items[i];
        }
    }
    return drawn;
}

LabelledSeat suite_draw_seat(Suite suite, FamilyKind kind, const Settings *settings,
                             Random *random) {
    if (suite == SUITE_BUILT_IN || suite == SUITE_MASON) {
        return (LabelledSeat){.player.text = draw_built_in(random, kind)};
    }
    if (suite == SUITE_TUNING || suite == SUITE_MORE_VARIANTS) {
        const Variant *variants = suite == SUITE_MORE_VARIANTS ? more_variants : tuning_variants;
        int index = draw_variant(random, variants, kind);
        return (LabelledSeat){{variants[index].name, &sparring_strategy, NULL},
                              {suite == SUITE_MORE_VARIANTS, index},
                              variant_fault_round(&variants[index], settings)};
    }
    const Family *family = draw_family(random, suite_families(suite), kind);
    return (LabelledSeat){.player = {family->name, family->strategy, NULL}};
}

LabelledSeat labelled_seat_named(const char *name) {
    for (int i = 0; i < first_family_count; i++) {
        if (strcmp(first_families[i].name, name) == 0) {
            return (LabelledSeat){.player = {name, first_families[i].strategy, NULL}};
        }
    }
    return (LabelledSeat){.player.text = name};
}

FamilyKind suite_draw_kind(Random *random, bool has_chaser) {
    int tenths = random_below(random, 10);
    if (!has_chaser) {
        return tenths < 2 ? FAMILY_REACTS : FAMILY_PLAIN;
    }
    return tenths < 1 ? FAMILY_CHASES : tenths < 6 ? FAMILY_REACTS : FAMILY_PLAIN;
}

Settings suite_settings(int number, Random *random) {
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

static bool play_out(LabelledMatch *labelled, Error *err) {
    const Settings *settings = &labelled->played.match.settings;
    bool ok = true;
    while (ok && !referee_is_over(&labelled->played.referee)) {
        ok = referee_step(&labelled->played.referee, err);
        for (int i = 0; ok && i < settings_all_robots(settings); i++) {
            const Team *team = &labelled->played.referee.teams[i / settings->robots];
            Intent intent = team->intents[i % settings->robots];
            ok = ARRAY_PUSH(&labelled->intents, intent) || FAIL_MEMORY(err);
            labelled->is_calm = labelled->is_calm && intent.kind != INTENT_CHASE &&
                                intent.kind != INTENT_STANDOFF && intent.kind != INTENT_PROWL;
        }
    }
    return ok;
}

bool labelled_play_seats(LabelledMatch *labelled, const Settings *settings,
                         const LabelledSeat *seats, Error *err) {
    *labelled = (LabelledMatch){.is_calm = true};
    TestPlayer players[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < settings->seats; seat++) {
        players[seat] = seats[seat].player;
        players[seat].options = seats[seat].options;
    }
    bool ok = test_match_init(&labelled->played, settings, players, err) && play_out(labelled, err);
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        int round = seats[seat].fault_round;
        if (round > 0 && round <= labelled->played.match.rounds) {
            ok = match_set_fault(&labelled->played.match, seat, round, "exited", err);
        }
    }
    return ok;
}

bool labelled_play(LabelledMatch *labelled, Suite suite, uint64_t seed, int number, Error *err) {
    Random random = {random_derive(random_derive(seed, suite), (uint64_t)number)};
    Settings settings = suite_settings(number, &random);
    bool has_chaser = number % 4 != 3;
    int chasing_seat = has_chaser ? random_below(&random, settings.seats) : -1;
    LabelledSeat seats[MAX_SEATS] = {{{0}, {0}, 0}};
    for (int seat = 0; seat < settings.seats; seat++) {
        FamilyKind kind =
            seat == chasing_seat ? FAMILY_CHASES : suite_draw_kind(&random, has_chaser);
        seats[seat] = suite == SUITE_MASON && seat == 0
                          ? (LabelledSeat){.player.text = "mason"}
                          : suite_draw_seat(suite, kind, &settings, &random);
    }
    return labelled_play_seats(labelled, &settings, seats, err);
}

void labelled_destroy(LabelledMatch *labelled) {
    test_match_destroy(&labelled->played);
    ARRAY_DESTROY(&labelled->intents);
}

int labelled_kind(const LabelledMatch *labelled, int robot, int round) {
    static const int kinds[] = {[INTENT_PLAY] = NO_KIND,
                                [INTENT_CHASE] = EPISODE_CHASE,
                                [INTENT_COUNTER_STOP] = EPISODE_COUNTER_STOP,
                                [INTENT_STANDOFF] = EPISODE_STANDOFF,
                                [INTENT_PROWL] = EPISODE_PROWL,
                                [INTENT_EVADE] = EPISODE_EVADE};
    return kinds[labelled_intent(labelled, robot, round).kind];
}

bool labelled_bears_out(const LabelledMatch *labelled, int robot, int first_round, int last_round,
                        EpisodeKind kind) {
    int balance = 0;
    for (int round = first_round; round <= last_round; round++) {
        balance += labelled_kind(labelled, robot, round) == (int)kind ? 1 : -1;
    }
    return balance > 0 && !labelled->is_calm;
}

/* The longest that the robot meant this kind without a break, with a target in `target_seat` unless
 * that is negative. */
static int longest_run(const LabelledMatch *labelled, int robot, int kind, int target_seat) {
    const Match *match = &labelled->played.match;
    int longest = 0;
    for (int round = 1, length = 0; round <= match->rounds; round++) {
        bool counts = labelled_kind(labelled, robot, round) == kind &&
                      (target_seat < 0 ||
                       labelled_intent(labelled, robot, round).target / match->settings.robots ==
                           target_seat);
        length = counts ? length + 1 : 0;
        longest = max_int(longest, length);
    }
    return longest;
}

enum { MIN_RUN = 3, SURE_RUN = 5 };

bool labelled_is_chased(const LabelledMatch *labelled, int seat) {
    bool is_chased = false;
    for (int robot = 0; !is_chased && robot < settings_all_robots(&labelled->played.match.settings);
         robot++) {
        is_chased = longest_run(labelled, robot, EPISODE_CHASE, seat) >= MIN_RUN;
    }
    return is_chased;
}

Verdict labelled_role(const LabelledMatch *labelled, int seat, Role role) {
    static const int kinds[ROLE_COUNT] = {EPISODE_CHASE, EPISODE_COUNTER_STOP, EPISODE_PROWL,
                                          EPISODE_EVADE};
    const Settings *settings = &labelled->played.match.settings;
    int longest = 0;
    for (int robot = seat * settings->robots; robot < (seat + 1) * settings->robots; robot++) {
        longest = max_int(longest, longest_run(labelled, robot, kinds[role], -1));
    }
    /* A seat that nobody chased has answered no chase, whatever it took for one. */
    bool counts = role == ROLE_CHASER || role == ROLE_COUNTER_COUNTER_CHASER ||
                  (longest > 0 && labelled_is_chased(labelled, seat));
    return !counts || longest < MIN_RUN ? VERDICT_NO
           : longest < SURE_RUN         ? VERDICT_UNTESTED
                                        : VERDICT_YES;
}
