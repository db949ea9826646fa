#include "analyze/facts/facts.h"

#include "schema/match/result.h"

static const struct {
    const char *name, *label, *phrase;
} time_uses[TIME_USE_COUNT] = {
    {"scored", "scored", "on outlines that scored"},
    {"cut_or_stolen", "cut or stolen", "laying paint that opponents cut, stole or wiped out"},
    {"travel", "travel", "travelling without adding to a scoring outline"},
    {"chasing", "chasing", "chasing"},
    {"stopped", "stopped", "standing still"},
    {"loop", "in a loop", "going round in loops"},
};

static const TimeUse time_of_step[STEP_USE_COUNT] = {
    [STEP_TRAVEL] = TIME_TRAVEL,
    [STEP_ON_FILLED] = TIME_TRAVEL,
    [STEP_COVERED] = TIME_TRAVEL,
    [STEP_RETRACE] = TIME_TRAVEL,
    [STEP_EVADE] = TIME_TRAVEL,
    [STEP_ERASED] = TIME_CUT_OR_STOLEN,
    [STEP_CUT] = TIME_CUT_OR_STOLEN,
    [STEP_STOLEN] = TIME_CUT_OR_STOLEN,
    [STEP_CHASE] = TIME_CHASING,
    [STEP_SCORED] = TIME_SCORED,
    [STEP_LOOP] = TIME_LOOP,
    [STEP_LOOP_CHASED] = TIME_LOOP,
    [STEP_LOOP_CHASING] = TIME_CHASING,
    [STEP_STOP] = TIME_STOPPED,
    [STEP_COUNTER_STOP] = TIME_STOPPED,
    [STEP_STANDOFF] = TIME_STOPPED,
    [STEP_LOOP_CUT] = TIME_LOOP,
    [STEP_ON_EDGE] = TIME_TRAVEL,
    [STEP_PAINTED_OVER] = TIME_TRAVEL,
    [STEP_FOLLOWED] = TIME_TRAVEL,
    [STEP_BLOCKED] = TIME_TRAVEL,
};

const char *time_use_name(TimeUse use) {
    return time_uses[use].name;
}

const char *time_use_label(TimeUse use) {
    return time_uses[use].label;
}

const char *time_use_phrase(TimeUse use) {
    return time_uses[use].phrase;
}

void time_round_shares(const double shares[TIME_USE_COUNT], int whole, int parts[TIME_USE_COUNT]) {
    int left = whole;
    for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
        parts[use] = (int)(shares[use] * whole);
        left -= parts[use];
    }
    for (left = left < whole ? left : 0; left > 0; left--) {
        TimeUse best = 0;
        for (TimeUse use = 1; use < TIME_USE_COUNT; use++) {
            if (shares[use] * whole - parts[use] > shares[best] * whole - parts[best]) {
                best = use;
            }
        }
        parts[best]++;
    }
}

int facts_score_before(const Facts *facts, int seat, RoundStretch stretch) {
    return stretch.first <= 1 ? 0 : score_after(facts->match, seat, stretch.first - 1);
}

int facts_lead_before(const Facts *facts, int seat, int other, int round) {
    return round <= 1 ? 0 : lead_margin(facts->match, seat, other, round - 1);
}

static void add_rectangle(SeatAccount *account, const Rectangle *rectangle) {
    if (rectangle->victim != NO_SEAT) {
        account->points.stolen += rectangle->points;
        account->stolen_from[rectangle->victim] += rectangle->points;
        account->owed_to[rectangle->victim] += rectangle->owes_victim ? rectangle->points : 0;
        return;
    }
    account->points.own += rectangle->points;
    account->own_rectangles++;
    if (rectangle->points > points_of(account->largest)) {
        account->second_largest = account->largest;
        account->largest = rectangle;
    } else if (rectangle->points > points_of(account->second_largest)) {
        account->second_largest = rectangle;
    }
}

SeatAccount facts_account(const Facts *facts, int seat, RoundStretch stretch) {
    SeatAccount account = {0};
    for (size_t i = 0; i < facts->rectangles.count; i++) {
        const Rectangle *rectangle = &facts->rectangles.items[i];
        if (!stretch_contains(stretch, rectangle->round)) {
            continue;
        }
        if (rectangle->seat == seat) {
            add_rectangle(&account, rectangle);
        }
        account.points_lost += rectangle->victim == seat ? rectangle->points : 0;
    }
    steps_count(&facts->steps, seat, stretch, account.steps);
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        account.time[time_of_step[use]] += account.steps[use];
        account.robot_rounds += account.steps[use];
    }
    return account;
}

const Rectangle *facts_largest_theft(const Facts *facts, int victim, int thief,
                                     RoundStretch stretch) {
    const Rectangle *largest = NULL;
    for (size_t i = 0; i < facts->rectangles.count; i++) {
        const Rectangle *rectangle = &facts->rectangles.items[i];
        if (rectangle->victim != NO_SEAT && (victim == NO_SEAT || rectangle->victim == victim) &&
            (thief == NO_SEAT || rectangle->seat == thief) &&
            stretch_contains(stretch, rectangle->round) &&
            (!largest || rectangle->points > largest->points)) {
            largest = rectangle;
        }
    }
    return largest;
}

const Cut *facts_worst_cut(const Facts *facts, int seat, RoundStretch stretch) {
    const Cut *worst = NULL;
    for (size_t i = 0; i < facts->cuts.count; i++) {
        const Cut *cut = &facts->cuts.items[i];
        if (cut->seat == seat && stretch_contains(stretch, cut->round) &&
            (!worst || cut->lost > worst->lost)) {
            worst = cut;
        }
    }
    return worst;
}

const CutLoop *facts_longest_cut_loop(const Facts *facts, int seat, RoundStretch stretch) {
    const CutLoop *longest = NULL;
    int most = 0;
    for (size_t i = 0; i < facts->cut_loops.count; i++) {
        const CutLoop *loop = &facts->cut_loops.items[i];
        int length = stretch_length(stretch_overlap(loop->rounds, stretch));
        if (loop->episode->seat == seat && length > most) {
            longest = loop;
            most = length;
        }
    }
    return longest;
}

static bool sum_up_seat(Facts *facts, int seat, Error *err) {
    const Match *match = facts->match;
    const Episodes *episodes = &facts->analysis->episodes;
    SeatFacts *own = &facts->seats[seat];
    own->rounds = (RoundStretch){max_int(1, seat_first_answer(&match->seats[seat])), match->rounds};
    SeatAccount account = facts_account(facts, seat, own->rounds);
    own->points = account.points;
    own->points.inherited = facts_score_before(facts, seat, own->rounds);
    for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
        own->time[use] = (double)account.time[use] / max_int(1, account.robot_rounds);
    }
    return phases_find(match, episodes, seat, &own->phases, err) &&
           conduct_longest_stop(match, episodes, seat, &own->team_stop, err);
}

bool facts_gather(Facts *facts, const Match *match, const Analysis *analysis, Error *err) {
    *facts = (Facts){.match = match, .analysis = analysis};
    const Episodes *episodes = &analysis->episodes;
    result_finishing_order(match, facts->order);
    bool ok = steps_init(&facts->steps, match, episodes, err) &&
              outlines_survey(&facts->steps, episodes, &facts->rectangles, &facts->cuts,
                              &facts->cut_loops, err) &&
              conduct_longest_stop(match, episodes, NO_SEAT, &facts->standstill, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        ok = sum_up_seat(facts, seat, err);
    }
    return ok;
}

void facts_destroy(Facts *facts) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        ARRAY_DESTROY(&facts->seats[seat].phases);
    }
    ARRAY_DESTROY(&facts->rectangles);
    ARRAY_DESTROY(&facts->cuts);
    ARRAY_DESTROY(&facts->cut_loops);
    steps_destroy(&facts->steps);
}
