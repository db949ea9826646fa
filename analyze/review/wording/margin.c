/* Where the winner's margin over the subject came from, stretch by stretch. */
#include <math.h>

#include "analyze/review/wording/cause_phrases.h"
#include "analyze/review/wording/topics.h"

/* A cause is listed from this part of the gain. */
enum { LISTED_PARTS = 10 };

static void say_side(Story *story, int seat, const SeatAccount *account) {
    story_say(story, "%s %d", story->names[seat], account_points(account));
    if (account->points.stolen > 0) {
        story_say(story, " (%d stolen)", account->points.stolen);
    }
}

/* The large parts of the gain, largest first, and one figure for the rest. */
static void say_parts(Story *story, const Loss *loss) {
    bool is_said[LOSS_CAUSE_COUNT] = {0};
    int rest = loss->gain;
    for (int count = 0;; count++) {
        LossCause best = LOSS_FAULT;
        for (LossCause cause = 0; cause < LOSS_CAUSE_COUNT; cause++) {
            best = !is_said[cause] && fabs(loss->parts[cause]) > fabs(loss->parts[best]) ? cause
                                                                                         : best;
        }
        int points = (int)lround(loss->parts[best]);
        if (points == 0 || abs(points) * LISTED_PARTS < loss->gain) {
            if (count > 0 && rest != 0) {
                story_say(story, ", the rest %+d", rest);
            }
            story_say(story, "%s", count > 0 ? "." : "");
            return;
        }
        story_say(story, "%s%s %+d", count == 0 ? " Estimated by cause: " : ", ",
                  cause_part_label(best), points);
        if (points < 0) {
            story_say(story, " (in %s's favour)", story->names[loss->seat]);
        }
        is_said[best] = true;
        rest -= points;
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
        story_say(story, "%s.", is_settled ? ", after the match was settled" : "");
    }
    if (stretch.first == loss->stretch.first && loss->cause == LOSS_BIG_RECTANGLE) {
        story_say(story, " By cause: one rectangle %+d, the rest %+d.", loss->points,
                  loss->gain - loss->points);
    } else if (stretch.first == loss->stretch.first) {
        say_parts(story, loss);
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
