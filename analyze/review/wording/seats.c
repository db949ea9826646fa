/* Each seat: its points, how it played, why it lost, and where its robots' time went. */
#include "analyze/review/wording/topics.h"

enum { MAX_PHASES_TOLD = 4, MAX_PHASES_TOLD_IN_A_DUEL = 6 };

/* A phase's kind is only the commonest of several, unless it has most of the robot-rounds. The
 * shape of a route takes as many moves to show as the board is wide. */
static int weigh_phase(Phase phase, int size) {
    int length = phase.last_round - phase.first_round + 1;
    bool is_shape =
        phase.kind != PHASE_CHASING && phase.kind != PHASE_PROWLING && phase.kind != PHASE_STOPPED;
    return phase.share > 0.5 && (!is_shape || length >= size) ? length : 0;
}

/* Whether it is one of the `most` heaviest. Of equals, the earlier goes first. */
static bool is_phase_told(const Phases *phases, size_t place, int most, int size) {
    int weight = weigh_phase(phases->items[place], size);
    int heavier = 0;
    for (size_t i = 0; weight > 0 && heavier < most && i < phases->count; i++) {
        heavier += weigh_phase(phases->items[i], size) + (i < place) > weight;
    }
    return weight > 0 && heavier < most;
}

/* A route may have a builder's shape and build nothing. */
static void say_if_looping(Story *story, int seat, Phase phase) {
    SeatAccount account =
        facts_account(story->facts, seat, (RoundStretch){phase.first_round, phase.last_round});
    if (phase.kind != PHASE_PACING && 2 * account.time[TIME_LOOP] > account.robot_rounds) {
        story_say(story, " (mostly in loops)");
    }
}

static void say_phases(Story *story, int seat) {
    const Phases *phases = &story->facts->seats[seat].phases;
    int most = story->match->settings.seats > 2 ? MAX_PHASES_TOLD : MAX_PHASES_TOLD_IN_A_DUEL;
    const char *separator = ". Stretches with one main pattern of moves: ";
    for (size_t i = 0; i < phases->count; i++) {
        Phase phase = phases->items[i];
        if (is_phase_told(phases, i, most, story->match->settings.size)) {
            story_say(story, "%s%s %d-%d", separator, phase_kind_label(phase.kind),
                      phase.first_round, phase.last_round);
            say_if_looping(story, seat, phase);
            separator = ", ";
        }
    }
}

/* The cause is that of one stretch, and the shares of time that follow are of the whole match. */
static void say_why_behind(Story *story, const Loss *loss) {
    if (stretch_length(loss->stretch) > 0) {
        story_say(story, " It lost ground to %s in ", story->names[loss->winner]);
        story_say_rounds(story, loss->stretch);
        story_say(story, " ");
    } else {
        story_say(story, " It ranks behind %s ", story->names[loss->winner]);
    }
    say_causes(story, loss, NULL);
}

static void tell_phases(Story *story, int seat) {
    const SeatFacts *facts = &story->facts->seats[seat];
    Points points = facts->points;
    story_say(story, "%s, %d point%s", story->names[seat], COUNTED(points.own + points.stolen));
    if (points.stolen > 0) {
        story_say(story, " (it stole %d)", points.stolen);
    }
    if (points.inherited > 0) {
        story_say(story, " on top of the %d that it took over", points.inherited);
    }
    say_phases(story, seat);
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
    story_say(story, "Time in ");
    story_say_rounds(story, facts->rounds);
    const char *separator = ": ";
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
