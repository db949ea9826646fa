#include "tests/accuracy/fit/lineups.h"

#include "schema/match/lead.h"
#include "tests/accuracy/fit/composite.h"
#include "tests/accuracy/fit/peaceful_mason.h"
#include "tests/accuracy/fit/textbook.h"
#include "tests/accuracy/variants.h"

/* The benchmark's matches come from other seeds. */
enum { CORPUS_SEED = 1 };

/* Mostly small matches, since each seat is one example of a bot however many robots it has. */
static Settings draw_settings(Random *random) {
    Settings settings = suite_settings(random_below(random, SUITE_SETTINGS), random);
    bool is_crowded = settings_all_robots(&settings) > 30;
    if (random_below(random, is_crowded ? 5 : 2) > 0) {
        settings.robots = 1 + random_below(random, 5);
        settings.seats = 2 + random_below(random, 2) * random_below(random, 4);
        settings.size = 12 + random_below(random, 40);
        settings.stall = default_stall(settings.size);
    }
    settings.rules = random_below(random, 10) == 0 ? RULES_2002 : RULES_2003;
    settings.max_rounds = 20 + random_below(random, random_below(random, 2) ? 280 : 600);
    return settings;
}

/* The first three are as the suites. Those from the textbook on gather what is hardest to tell. */
typedef enum {
    FROM_BUILT_IN,
    FROM_TUNING,
    FROM_FAMILIES,
    FROM_CROSSES, /* of the tuning variants */
    FROM_COMPOSITES,
    FROM_ANY,
    FROM_TEXTBOOK, /* in the shortest duels */
    FROM_SPELLS,   /* of chasing, between which the chaser builds */
    FROM_LOOPS,    /* that plain bots walk with a chaser at their heels */
    FROM_ARMIES,   /* that sweep the board, often one behind another */
    FROM_QUARRELS, /* builders on a small board, which fight over cells */
    FROM_SCRAMBLES /* good builders, which all make for the last open ground */
} Source;

static const LabelledSeat peaceful_mason = {
    .player = {"peaceful mason", &peaceful_mason_strategy, NULL}};

static LabelledSeat draw_builder(const Settings *settings, Random *random) {
    int lot = random_below(random, 6);
    return lot == 0   ? peaceful_mason
           : lot <= 2 ? suite_draw_seat(SUITE_SECOND_FAMILIES,
                                        lot == 1 ? FAMILY_PLAIN : FAMILY_REACTS, settings, random)
                      : (LabelledSeat){{"composite", &composite_strategy, NULL},
                                       {FAMILY_PLAIN, COMPOSITE_BUILDS_WELL},
                                       0};
}

static LabelledSeat draw_seat(Source source, FamilyKind kind, const Settings *settings,
                              Random *random) {
    static const Suite suites[] = {SUITE_BUILT_IN, SUITE_TUNING, SUITE_FIRST_FAMILIES,
                                   SUITE_TUNING};
    static const char *const armies[] = {"uber", "army", "forward-army"};
    static const char *const builders[] = {"repainter", "repainter", "surveyor", "mason"};
    if (source == FROM_TEXTBOOK) {
        return (LabelledSeat){{"textbook", &textbook_family, NULL}, {kind}, 0};
    }
    if (source == FROM_SCRAMBLES) {
        return draw_builder(settings, random);
    }
    if (source == FROM_LOOPS && kind == FAMILY_PLAIN) {
        return random_below(random, 2) ? labelled_seat_named("pacer")
                                       : (LabelledSeat){{"composite", &composite_strategy, NULL},
                                                        {kind, COMPOSITE_GETS_STUCK},
                                                        0};
    }
    if (source == FROM_ARMIES && kind != FAMILY_CHASES && random_below(random, 3) > 0) {
        return labelled_seat_named(armies[random_below(random, COUNT_OF(armies))]);
    }
    if ((source == FROM_SPELLS && kind == FAMILY_CHASES) ||
        (source == FROM_QUARRELS && random_below(random, 5) < 2)) {
        bool is_ambusher = source == FROM_SPELLS && random_below(random, 4) == 0;
        return is_ambusher ? labelled_seat_named("ambusher")
                           : (LabelledSeat){{"composite", &composite_strategy, NULL},
                                            {kind, COMPOSITE_IS_HARD},
                                            0};
    }
    if (source == FROM_QUARRELS && random_below(random, 6) > 0) {
        return labelled_seat_named(builders[random_below(random, COUNT_OF(builders))]);
    }
    static const Source any[] = {FROM_BUILT_IN, FROM_TUNING,     FROM_CROSSES,    FROM_FAMILIES,
                                 FROM_FAMILIES, FROM_COMPOSITES, FROM_COMPOSITES, FROM_COMPOSITES};
    source = source == FROM_ANY || source == FROM_SPELLS || source == FROM_LOOPS
                 ? any[random_below(random, COUNT_OF(any))]
             : source == FROM_ARMIES   ? FROM_BUILT_IN
             : source == FROM_QUARRELS ? FROM_COMPOSITES
                                       : source;
    if (source == FROM_COMPOSITES) {
        return (LabelledSeat){{"composite", &composite_strategy, NULL}, {kind}, 0};
    }
    int lot = random_below(random, 5);
    Suite suite = source == FROM_TUNING && lot < 2     ? SUITE_MORE_VARIANTS
                  : source == FROM_FAMILIES && lot < 2 ? SUITE_SECOND_FAMILIES
                  : source == FROM_FAMILIES && lot < 3 ? SUITE_THIRD_FAMILIES
                                                       : suites[source];
    LabelledSeat seat = suite_draw_seat(suite, kind, settings, random);
    seat.options[SPARRING_CROSSED] = source == FROM_CROSSES;
    return seat;
}

static Source draw_source(Random *random) {
    static const int shares[] = {
        [FROM_BUILT_IN] = 9,    [FROM_TUNING] = 12,   [FROM_FAMILIES] = 20, [FROM_CROSSES] = 7,
        [FROM_COMPOSITES] = 13, [FROM_ANY] = 21,      [FROM_SPELLS] = 6,    [FROM_ARMIES] = 2,
        [FROM_QUARRELS] = 7,    [FROM_SCRAMBLES] = 3, [FROM_TEXTBOOK] = 8,  [FROM_LOOPS] = 5};
    Source source = 0;
    int total = 0;
    for (int i = 0; i < COUNT_OF(shares); i++) {
        total += shares[i];
    }
    for (int lot = random_below(random, total); lot >= shares[source]; source++) {
        lot -= shares[source];
    }
    return source;
}

static Settings suit_settings(Source source, Settings settings, Random *random) {
    if (source == FROM_ARMIES) {
        settings.seats = 5;
        settings.robots = 2 + random_below(random, 8);
    } else if (source == FROM_QUARRELS) {
        settings.seats = 2 + (random_below(random, 4) == 0);
        settings.robots = 1 + random_below(random, 4);
        settings.size = 10 + random_below(random, 14);
        settings.stall = default_stall(settings.size);
        settings.max_rounds = 60 + random_below(random, 100);
    } else if (source == FROM_TEXTBOOK) {
        settings.seats = 2;
        settings.robots = 1 + random_below(random, 2);
        settings.size = 12 + random_below(random, 24);
        settings.stall = default_stall(settings.size);
        settings.max_rounds = 25 + random_below(random, 110);
    } else if (source == FROM_SCRAMBLES) {
        settings.seats = 2 + random_below(random, 2) * random_below(random, 3);
        settings.robots = 2 + random_below(random, 9);
        settings.size = 20 + random_below(random, 30);
        settings.stall = default_stall(settings.size);
        settings.max_rounds = 300 + random_below(random, 300);
    }
    return settings;
}

bool lineup_play(LabelledMatch *labelled, int number, Error *err) {
    Random random = {random_derive(CORPUS_SEED, (uint64_t)number)};
    Settings settings = draw_settings(&random);
    Source source = draw_source(&random);
    settings = suit_settings(source, settings, &random);
    bool has_chaser = random_below(&random, 4) > 0 && source < FROM_QUARRELS;
    int chasing_seat = has_chaser ? random_below(&random, settings.seats) : NO_SEAT;
    LabelledSeat seats[MAX_SEATS];
    for (int seat = 0; seat < settings.seats; seat++) {
        FamilyKind kind =
            seat == chasing_seat ? FAMILY_CHASES : suite_draw_kind(&random, has_chaser);
        seats[seat] = draw_seat(source, kind, &settings, &random);
    }
    if ((source == FROM_BUILT_IN || source == FROM_ANY) &&
        random_below(&random, source == FROM_ANY ? 10 : 3) == 0) {
        seats[0] = labelled_seat_named("mason");
    } else if (source != FROM_ARMIES && source != FROM_TEXTBOOK && chasing_seat != 0 &&
               random_below(&random, 14) == 0) {
        seats[0] = peaceful_mason;
    }
    return labelled_play_seats(labelled, &settings, seats, err);
}
