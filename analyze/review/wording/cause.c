/* Why a seat lost, and how much that cost it. */
#include <math.h>

#include "analyze/review/wording/cause_phrases.h"
#include "analyze/review/wording/topics.h"

enum {
    TOLD_CHASE_PARTS = 4, /* of its time, for chases to be told though they are no reason */
    WHOLE_PERCENT = 95    /* of the gain, above which an estimate adds nothing to the exact count */
};

void say_causes(Story *story, const Loss *loss, const char *loser) {
    const char *winner = story->names[loss->winner];
    story_say(story, "%s", loss->is_partial ? "partly because " : "because ");
    if (loss->reason_count == 0) {
        cause_phrase_add(&story->text, loss->cause, loser, winner);
    }
    for (int i = 0; i < loss->reason_count; i++) {
        story_say(story, "%s",
                  i == 0                       ? ""
                  : !loss->is_partial          ? ", and also because "
                  : i + 1 < loss->reason_count ? ", partly because "
                                               : ", and partly because ");
        reason_phrase_add(&story->text, loss, &loss->reasons[i], loser, winner);
    }
    story_say(story, ".");
}

/* Says how the winner scored, unless the cause is about to. */
static void say_source(Story *story, const Loss *loss) {
    const SeatAccount *theirs = &loss->theirs;
    int best = points_of(theirs->largest);
    if (loss->cause == LOSS_BIG_RECTANGLE || loss->cause == LOSS_OUTBUILT ||
        reason_is_poor_pattern(&loss->reasons[0]) || account_points(theirs) == 0) {
        return;
    }
    int all = account_points(theirs);
    bool is_theft = 3 * theirs->points.stolen >= all && theirs->points.stolen > best;
    bool is_single = !is_theft && 3 * best >= all;
    int points = is_theft ? theirs->points.stolen : is_single ? best : theirs->points.own;
    if (points < all) {
        story_say(story, " (%d ", points);
    } else {
        story_say(story, " (all ");
    }
    if (is_theft || is_single) {
        story_say(story, "%s)",
                  is_theft       ? "by stealing"
                  : points < all ? "from its best rectangle"
                                 : "with one rectangle");
    } else {
        story_say(story, "with %d rectangles of its own)", theirs->own_rectangles);
    }
}

static void say_stretch(Story *story, const Loss *loss) {
    const char *loser = story->names[loss->seat];
    const char *winner = story->names[loss->winner];
    if (loss->had_lead) {
        story_say(story, " %s led %s by %d after round %d, but in ", loser, winner,
                  -loss->lead_before, loss->stretch.first - 1);
    } else {
        story_say(story, " In ");
    }
    story_say_rounds(story, loss->stretch);
    story_say(story, " %s scored %d", winner, account_points(&loss->theirs));
    say_source(story, loss);
    story_say(story, " to %s's %d", loser, account_points(&loss->own));
    story_say(story, ". ");
}

/* Thefts and walks over filled ground may hide that the seat was chased all the while. */
static void say_unnamed_chases(Story *story, const Loss *loss) {
    EpisodeQuery query = {EPISODE_CHASE, NO_SEAT, loss->seat, loss->stretch};
    int robot_rounds = conduct_count(story->episodes, query).robot_rounds;
    bool is_named = loss->cause != LOSS_TRAVEL && loss->cause != LOSS_STOLEN;
    for (int i = 0; i < loss->reason_count; i++) {
        is_named |= loss->reasons[i].cause == LOSS_CHASED;
    }
    if (!is_named && TOLD_CHASE_PARTS * robot_rounds >= loss->own.robot_rounds) {
        story_say(story, " Meanwhile opponents spent %d robot-round%s chasing %s.",
                  COUNTED(robot_rounds), story->names[loss->seat]);
    }
}

static void say_cost(Story *story, const Loss *loss) {
    int points = loss->gain;
    int large = loss->reasons[0].large_rectangles;
    if (large > 0) {
        points = loss_large_points(loss, large);
        story_say(story, " %s for", large == 1 ? "That rectangle accounts" : "Those two account");
    } else if (loss->cause == LOSS_STOLEN && loss_winner_stole_most(loss)) {
        points = loss->theirs.stolen_from[loss->seat];
        story_say(story, " What %s stole from %s there comes to", story->names[loss->winner],
                  story->names[loss->seat]);
    } else if (loss->reasons[0].share > WHOLE_PERCENT / 100.0) {
        story_say(story, " %s's gain in those rounds is", story->names[loss->winner]);
    } else {
        points = (int)lround(loss->gain * loss->reasons[0].share);
        story_say(
            story,
            " Sharing out that gain by what %s was doing at the time, the %s accounts for about",
            story->names[loss->seat], loss->reason_count > 1 ? "first reason" : "cause");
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
    } else if (loss->settled_round != NO_ROUND && 2 * points < loss->margin) {
        int gap = lead_margin(story->match, loss->winner, loss->seat, loss->settled_round);
        if (4 * gap < 3 * loss->margin) {
            story_say(story, "; the gap was only %d when the loss was settled, in round %d", gap,
                      loss->settled_round);
        }
    }
    story_say(story, ".");
}

static void say_later_waste(Story *story, const Loss *loss, const char *subject) {
    story_say(story, " %s then failed to catch up, in ", subject);
    story_say_rounds(story, loss->later);
    if (loss->reason_count == 1 && later_phrase_repeats(loss)) {
        story_say(story, ", for the same reason.");
        return;
    }
    story_say(story, ", because ");
    later_phrase_add(&story->text, &loss->later_reason);
    story_say(story, ".");
}

void say_loss(Story *story) {
    const Loss *loss = story->loss;
    const char *loser = story->names[loss->seat];
    const char *winner = story->names[loss->winner];
    bool is_over = story->match->ending != ENDING_INTERRUPTED;
    bool is_for_winner = story->review->seat == loss->winner;
    if (loss->was_in_reach) {
        story_say(story, "%s %s ", is_for_winner ? winner : loser,
                  is_for_winner ? "pulled ahead" : "fell behind");
    } else if (is_for_winner) {
        story_say(story, "%s %s ", winner, is_over ? "won" : "was ahead");
    } else {
        story_say(story, "%s %s ", loser, is_over ? "lost" : "was behind");
    }
    say_causes(story, loss, is_for_winner ? loser : NULL);
    if (loss->was_in_reach) {
        say_later_waste(story, loss, is_for_winner ? loser : "It");
    }
    if (loss->late_rectangle) {
        story_say(story, " %s widened the gap later with one large rectangle.", winner);
    }
    story_end_part(story, PART_WHY);
    if (loss->reason_count > 0) {
        say_stretch(story, loss);
        say_what_happened(story, &loss->reasons[0], loss->stretch);
        say_unnamed_chases(story, loss);
    }
    story_end_part(story, PART_HOW);
    if (loss->gain > 0 && loss->margin > 0) {
        say_cost(story, loss);
    }
    story_end_part(story, PART_COST);
    if (loss->could_still_win) {
        story_say(story, " The match could still be won later, but %s scored nothing in ", loser);
        story_say_rounds(story, loss->later);
        story_say(story, ".");
    }
    story_mark_round(story, loss->round);
}
