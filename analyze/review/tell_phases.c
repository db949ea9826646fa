/* A statement a seat: its score, how it played, and in a crowd why it lost. */
#include "analyze/review/story.h"

enum { MAX_PHASES_TOLD = 4, MAX_PHASES_TOLD_IN_A_DUEL = 6 };

/* Below this share of its robot-rounds, a phase's kind was only the commonest of several. */
static const double CLEAR_SHARE = 0.5;
/* Below this share, a halted seat had enough robots on the move to go on scoring. */
static const double STILL_SHARE = 0.95;

static const char *qualify(Phase phase) {
    if (phase.share < CLEAR_SHARE) {
        return "partly ";
    }
    return phase.kind == PHASE_HALTED && phase.share < STILL_SHARE ? "mostly " : "";
}

static void say_phase(Story *story, Phase phase) {
    story_say(story, "%s%s %d", qualify(phase), phase_kind_name(phase.kind), phase.first_round);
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
    story_say(story, "mainly %s and %s %d-%d", phase_kind_name(first), phase_kind_name(second),
              mixture.items[0].first_round, mixture.items[mixture.count - 1].last_round);
}

/* The opening and the last phase are always told. */
static void say_phases(Story *story, const Phases *phases) {
    size_t most = story->match->settings.seats > 2 ? MAX_PHASES_TOLD : MAX_PHASES_TOLD_IN_A_DUEL;
    size_t opening = phases->count <= most ? phases->count : most - 2;
    for (size_t i = 0; i < opening; i++) {
        story_say(story, "%s", i == 0 ? ": " : ", ");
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

void tell_phases(Story *story) {
    const Match *match = story->match;
    for (int place = 0; place < match->settings.seats; place++) {
        int seat = story->facts->order[place];
        story_say(story, "%s, %d point%s", story->names[seat], COUNTED(match->seats[seat].score));
        say_phases(story, &story->facts->phases[seat]);
        if (seat != story->subject && match_outcome(match, seat) == OUTCOME_LOSS) {
            story_say(story, "; %s", loss_cause_phrase(loss_explain(story->facts, seat).cause));
        }
        story_say(story, ".");
        story_state(story, STATEMENT_PHASES, seat, 0, match->rounds);
    }
}
