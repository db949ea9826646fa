/* Each seat: its points, how it played, why it lost, and where its robots' time went. */
#include "analyze/review/wording/topics.h"

enum { MAX_PHASES_TOLD = 4, MAX_PHASES_TOLD_IN_A_DUEL = 6 };

/* Below this share of its robot-rounds, a phase's kind was only the commonest of several. */
static const double CLEAR_SHARE = 0.5;

static void say_phase(Story *story, Phase phase) {
    story_say(story, "%s%s %d", phase.share < CLEAR_SHARE ? "partly " : "",
              phase_kind_label(phase.kind), phase.first_round);
    if (phase.last_round > phase.first_round) {
        story_say(story, "-%d", phase.last_round);
    }
}

/* Sums up a run of phases by its two commonest kinds. */
static void say_mixture(Story *story, Phases mixture) {
    int rounds[PHASE_KIND_COUNT];
    PhaseKind first = PHASE_ROAMING;
    for (PhaseKind kind = 0; kind < PHASE_KIND_COUNT; kind++) {
        rounds[kind] = phases_count_rounds(&mixture, kind);
        first = rounds[kind] > rounds[first] ? kind : first;
    }
    rounds[first] = -1;
    PhaseKind second = PHASE_ROAMING;
    for (PhaseKind kind = 0; kind < PHASE_KIND_COUNT; kind++) {
        second = rounds[kind] > rounds[second] ? kind : second;
    }
    story_say(story, "a mix with %s and %s %d-%d", phase_kind_label(first),
              phase_kind_label(second), mixture.items[0].first_round,
              mixture.items[mixture.count - 1].last_round);
}

/* The opening and the last phase are always told. */
static void say_phases(Story *story, const Phases *phases) {
    size_t most = story->match->settings.seats > 2 ? MAX_PHASES_TOLD : MAX_PHASES_TOLD_IN_A_DUEL;
    size_t opening = phases->count <= most ? phases->count : most - 2;
    for (size_t i = 0; i < opening; i++) {
        story_say(story, "%s", i == 0 ? ". Main pattern of its routes: " : ", ");
        say_phase(story, phases->items[i]);
    }
    if (opening < phases->count) {
        story_say(story, ", ");
        say_mixture(story, (Phases){.items = phases->items + opening,
                                    .count = phases->count - opening - 1});
        story_say(story, ", ");
        say_phase(story, phases->items[phases->count - 1]);
    }
}

/* The cause is that of one stretch, and the shares of time that follow are of the whole match. */
static void say_why_behind(Story *story, const Loss *loss) {
    if (stretch_length(loss->stretch) > 0) {
        story_say(story, " It lost ground to %s in ", story->names[loss->winner]);
        story_say_rounds(story, loss->stretch);
        story_say(story, " ");
    } else {
        story_say(story, " It is behind ");
    }
    say_causes(story, loss, NULL);
}

static void tell_phases(Story *story, int seat) {
    const SeatFacts *facts = &story->facts->seats[seat];
    Points points = facts->points;
    story_say(story, "%s, %d point%s", story->names[seat], COUNTED(points.own + points.stolen));
    if (points.stolen > 0) {
        story_say(story, " (%d stolen)", points.stolen);
    }
    if (points.inherited > 0) {
        story_say(story, " on top of the %d that it took over", points.inherited);
    }
    say_phases(story, &facts->phases);
    story_say(story, ".");
    if (seat != story->subject && story->review->has_lost[seat]) {
        say_why_behind(story, &story->review->losses[seat]);
    }
    story_state(story, STATEMENT_PHASES, seat, facts->rounds.first > 1 ? facts->rounds.first : 0,
                facts->rounds.last);
}

static void tell_time(Story *story, int seat) {
    const SeatFacts *facts = &story->facts->seats[seat];
    int percents[TIME_USE_COUNT];
    time_round_shares(facts->time, 100, percents);
    const char *separator = "Time overall: ";
    for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
        if (percents[use] > 0) {
            story_say(story, "%s%d%% %s", separator, percents[use], time_use_label(use));
            separator = ", ";
        }
    }
    story_say(story, ".");
    story_state(story, STATEMENT_TIME, seat, facts->rounds.first, facts->rounds.last);
}

void tell_seats(Story *story) {
    for (int place = 0; place < story->match->settings.seats; place++) {
        int seat = story->facts->order[place];
        tell_phases(story, seat);
        if (stretch_length(story->facts->seats[seat].rounds) > 0) {
            tell_time(story, seat);
        }
    }
}
