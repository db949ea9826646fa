/* Where the winner's margin over the subject came from, stretch by stretch. */
#include "analyze/review/wording/topics.h"

static void say_side(Story *story, int seat, const SeatAccount *account) {
    story_say(story, "%s %d", story->names[seat], account_points(account));
    if (account->points.stolen > 0) {
        story_say(story, " (%d by stealing)", account->points.stolen);
    }
}

static void tell_stretch(Story *story, RoundStretch stretch) {
    const Loss *loss = story->loss;
    if (stretch_length(stretch) == 0) {
        return;
    }
    SeatAccount own = facts_account(story->facts, loss->seat, stretch);
    SeatAccount theirs = facts_account(story->facts, loss->winner, stretch);
    int gain = account_points(&theirs) - account_points(&own);
    if (stretch.last < loss_first_round(story->facts, loss->seat, loss->winner)) {
        story_say(story, "%+d: before the branch.", gain);
    } else if (account_points(&own) + account_points(&theirs) == 0) {
        story_say(story, "+0: neither scored.");
    } else {
        story_say(story, "%+d: ", gain);
        say_side(story, loss->winner, &theirs);
        story_say(story, ", ");
        say_side(story, loss->seat, &own);
        bool is_settled = loss->settled_round != NO_ROUND && stretch.first > loss->settled_round;
        if (is_settled) {
            story_say(story, ", after %s's loss was settled", story->names[loss->seat]);
        }
        story_say(story, ".");
    }
    story_mark_round(story, stretch.last);
    story_state(story, STATEMENT_MARGIN, loss->seat, stretch.first, stretch.last);
}

void tell_margin(Story *story) {
    const Loss *loss = story->loss;
    if (!loss) {
        return;
    }
    /* The rounds after which a new stretch begins, of which some may be missing or the same. */
    int ends[] = {loss_first_round(story->facts, loss->seat, loss->winner) - 1,
                  loss->cause == LOSS_FAULT ? loss->round - 1 : loss->stretch.first - 1,
                  loss->stretch.last, loss->settled_round, story->match->rounds};
    int first = 1;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        tell_stretch(story, (RoundStretch){first, min_int(ends[i], story->match->rounds)});
        first = max_int(first, ends[i] + 1);
    }
}
