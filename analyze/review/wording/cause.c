/* Why a seat lost, and how much that cost it. */
#include <math.h>

#include "analyze/review/wording/cause_phrases.h"
#include "analyze/review/wording/topics.h"

enum { WASTE_PARTS = 3 }; /* of its time, from which stops or loops are always told */

/* Travel alone would only restate the score, so say where most of it went. */
static const char *describe_travel(const SeatAccount *account) {
    int all = account->time[TIME_TRAVEL];
    return 2 * account->steps[STEP_ON_FILLED] > all ? ", mostly by crossing filled cells"
           : 2 * account->steps[STEP_RETRACE] > all ? ", mostly by retracing its own paint"
           : 2 * account->steps[STEP_TRAVEL] > all
               ? ", mostly by leaving trails that it did not close"
               : "";
}

static void say_clause(Story *story, const Loss *loss, LossCause cause, const char *loser) {
    cause_phrase_add(&story->text, cause, loser, story->names[loss->winner]);
    if (cause == LOSS_TRAVEL && loss->seat == story->subject) {
        story_say(story, "%s", describe_travel(&loss->own));
    } else if (cause == LOSS_OVERTAKEN && loss->part == LOSS_CHASED) {
        story_say(story, ", often for chasers");
    }
}

static int share_of_gain(const Loss *loss, LossCause part) {
    return (int)lround(100 * loss->parts[part] / max_int(1, loss->gain));
}

void say_causes(Story *story, const Loss *loss, const char *loser) {
    story_say(story, "%s", loss->is_partial ? "for several reasons: " : "because ");
    say_clause(story, loss, loss->cause, loser);
    if (loss->is_partial) {
        story_say(story, " (about %d%% of %s's gain)", share_of_gain(loss, loss->part),
                  story->names[loss->winner]);
    }
    for (int i = 0; i < loss->lesser_count; i++) {
        story_say(story, "%s",
                  !loss->is_partial            ? ", and also because "
                  : i + 1 < loss->lesser_count ? "; "
                                               : "; and ");
        say_clause(story, loss, loss->lesser[i], loser);
        if (loss->is_partial) {
            story_say(story, " (%d%%)", share_of_gain(loss, loss->lesser[i]));
        }
    }
    story_say(story, ".");
}

/* The parts compare two seats, so they hide a waste that the winner matched with one of its own. */
static void say_unnamed_waste(Story *story, const Loss *loss) {
    for (TimeUse use = TIME_STOPPED; use <= TIME_LOOP; use++) {
        if (WASTE_PARTS * loss->own.time[use] > loss->own.robot_rounds &&
            !loss_names_time_use(loss, use)) {
            story_say(
                story, ", and %s's robots spent %d%% of their time %s", story->names[loss->seat],
                percent_of(loss->own.time[use], loss->own.robot_rounds), time_use_phrase(use));
        }
    }
}

static void say_stretch(Story *story, const Loss *loss) {
    const char *loser = story->names[loss->seat];
    const char *winner = story->names[loss->winner];
    if (loss->lead_before < 0) {
        story_say(story, " %s led %s by %d after round %d, but in ", loser, winner,
                  -loss->lead_before, loss->stretch.first - 1);
    } else {
        story_say(story, " In ");
    }
    story_say_rounds(story, loss->stretch);
    story_say(story, " %s scored %d", winner, account_points(&loss->theirs));
    if (loss->has_large_rectangle) {
        story_say(story, " (%d with one rectangle)", loss->theirs.largest->points);
    }
    story_say(story, " to %s's %d", loser, account_points(&loss->own));
    say_unnamed_waste(story, loss);
    story_say(story, ".");
}

/* An estimate may exceed the gain, because other parts count against it. It is not credited with
 * more. */
static void say_cost(Story *story, const Loss *loss) {
    int points = loss->is_partial ? loss->gain
                 : loss->is_exact ? loss->points
                                  : min_int(loss->points, loss->gain);
    const char *cause = loss->lesser_count > 0 ? "first cause" : "cause";
    if (loss->is_partial) {
        story_say(story, " That gain is");
    } else if (points < loss->points) {
        story_say(story, " By estimate, the %s is enough to account for that gain of", cause);
    } else {
        story_say(story, " The %s accounts for%s", cause, loss->is_exact ? "" : " about");
    }
    story_say(story, " %d point%s, ", COUNTED(points));
    if (points < loss->margin) {
        story_say(story, "%d%% of", percent_of(points, loss->margin));
    } else {
        story_say(story, "%s", points == loss->margin ? "as much as" : "more than");
    }
    story_say(story, " the final margin of %d", loss->margin);
    const Rectangle *late = loss->late_rectangle;
    if (late) {
        story_say(story, "; %s was already %d behind %s before the %d-point rectangle of round %d",
                  story->names[loss->seat],
                  lead_margin(story->match, loss->winner, loss->seat, late->round - 1),
                  story->names[loss->winner], late->points, late->round);
    }
    story_say(story, ".");
}

static void say_deadlock(Story *story, const Loss *loss) {
    TimeUse use = loss->deadlock.use;
    story_say(story, " The match could still be won after round %d, but in ",
              loss->deadlock.rounds.first - 1);
    story_say_rounds(story, loss->deadlock.rounds);
    story_say(story, " %s scored nothing and mostly %s.", story->names[loss->seat],
              use == TIME_STOPPED  ? "stood still"
              : use == TIME_LOOP   ? "went round in loops"
              : use == TIME_TRAVEL ? "travelled"
                                   : "chased");
}

void say_loss(Story *story) {
    const Loss *loss = story->loss;
    const char *loser = story->names[loss->seat];
    bool is_over = story->match->ending != ENDING_INTERRUPTED;
    bool is_for_winner = story->review->seat == loss->winner;
    if (is_for_winner) {
        story_say(story, "%s %s ", story->names[loss->winner], is_over ? "won" : "was ahead");
    } else {
        story_say(story, "%s %s ", loser, is_over ? "lost" : "was behind");
    }
    say_causes(story, loss, is_for_winner ? loser : NULL);
    if (stretch_length(loss->stretch) > 0) {
        say_stretch(story, loss);
        say_cost(story, loss);
    }
    if (loss->deadlock.is_decisive && !loss_names_time_use(loss, loss->deadlock.use)) {
        say_deadlock(story, loss);
    }
}
