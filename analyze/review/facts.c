#include "analyze/review/facts.h"

#include "analyze/review/moments.h"
#include "common/number.h"

static void find_main_chaser(Facts *facts, int seat) {
    SeatFacts *own = &facts->seats[seat];
    const Settings *settings = &facts->match->settings;
    int most = 0;
    int total = 0;
    own->main_chaser = NO_SEAT;
    for (int other = 0; other < settings->seats; other++) {
        int rounds = facts->seats[other].chasing.rounds_by_target[seat];
        total += rounds;
        if (rounds > most) {
            most = rounds;
            own->main_chaser = other;
        }
    }
    own->chased_share = (double)total / settings->robots / max_int(1, facts->match->rounds);
    const Episodes *episodes = &facts->analysis->episodes;
    for (size_t i = 0; i < episodes->count && own->first_chased == 0; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->kind == EPISODE_CHASE && episode->seat == own->main_chaser &&
            episode->target_seat == seat) {
            own->first_chased = episode->first_round;
        }
    }
}

bool facts_gather(Facts *facts, const Match *match, const Analysis *analysis, Error *err) {
    *facts = (Facts){.match = match, .analysis = analysis};
    const Episodes *episodes = &analysis->episodes;
    RoundStretch whole = {1, match->rounds};
    moments_finishing_order(match, facts->order);
    bool ok = conduct_longest_halt(match, episodes, NO_SEAT, &facts->standstill, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        SeatFacts *own = &facts->seats[seat];
        own->chasing = conduct_activity(episodes, seat, EPISODE_CHASE, whole);
        own->answering = conduct_activity(episodes, seat, EPISODE_COUNTER_STOP, whole);
        own->prowling = conduct_activity(episodes, seat, EPISODE_PROWL, whole);
        ok = phases_find(match, episodes, seat, &facts->phases[seat], err) &&
             conduct_longest_halt(match, episodes, seat, &own->halt, err);
    }
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        find_main_chaser(facts, seat);
    }
    return ok && outlines_survey(match, facts->phases, facts->outlines, err);
}

void facts_destroy(Facts *facts) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        ARRAY_DESTROY(&facts->phases[seat]);
    }
}
