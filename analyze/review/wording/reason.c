/* The reason for the result. */
#include "analyze/review/wording/topics.h"
#include "schema/match/result.h"

static void say_building(Story *story, int seat) {
    SeatAccount account = facts_account(story->facts, seat, story->facts->seats[seat].rounds);
    story_say(story, "%s closed %d rectangle%s of its own for %d point%s", story->names[seat],
              COUNTED(account.own_rectangles), COUNTED(account.points.own));
    if (account.points.stolen > 0) {
        story_say(story, " and stole %d", account.points.stolen);
    }
}

static void say_main_use(Story *story, int seat) {
    SeatAccount account = facts_account(story->facts, seat, story->facts->seats[seat].rounds);
    if (account.steps[STEP_STANDOFF] > 0 && 2 * account_pursuit(&account) > account.robot_rounds) {
        story_say(story,
                  " %s's robots spent %d%% of their time going after opponents or waiting beside "
                  "them, instead of building.",
                  story->names[seat], percent_of(account_pursuit(&account), account.robot_rounds));
        return;
    }
    const double *time = story->facts->seats[seat].time;
    int percents[TIME_USE_COUNT];
    time_round_shares(time, 100, percents);
    TimeUse most = 0;
    for (TimeUse use = 0; use < TIME_USE_COUNT; use++) {
        most = time[use] > time[most] ? use : most;
    }
    if (percents[most] > 0) {
        story_say(story, " %s's robots spent %d%% of their time %s.", story->names[seat],
                  percents[most], time_use_phrase(most));
    }
}

/* For a subject that tied or played alone. */
static void say_no_loss(Story *story) {
    int rival = result_rival(story->match, story->subject);
    if (story->match->score_changes.count == 0) {
        story_say(story, "No rectangle was closed.");
    } else {
        say_building(story, story->subject);
        if (rival != NO_SEAT) {
            story_say(story, ", and ");
            say_building(story, rival);
        }
        story_say(story, ".");
    }
    say_main_use(story, story->subject);
    if (rival != NO_SEAT) {
        say_main_use(story, rival);
    }
    RoundStretch standstill = story->facts->standstill;
    if (stretch_contains(standstill, story->match->rounds)) {
        story_say(story, " No robot moved from round %d on.", standstill.first);
    }
    story_end_part(story, PART_WHY);
    story_mark_round(story, story->match->rounds);
}

void tell_reason(Story *story) {
    if (story->loss) {
        say_loss(story);
    } else {
        say_no_loss(story);
    }
    story->review->mark = story->mark;
    say_chances(story);
    story_end_part(story, PART_CHANCE);
    say_habits(story);
    story_end_part(story, PART_HABITS);
    story->review->reason = story_take(story);
}
