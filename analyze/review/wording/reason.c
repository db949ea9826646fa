/* The headline, and the reason for it. */
#include "analyze/review/wording/topics.h"
#include "schema/match/result.h"

static int final_score(const Story *story, int seat) {
    return story->match->seats[seat].score;
}

static int count_leaders(const Story *story) {
    int count = 1;
    while (count < story->match->settings.seats &&
           match_outcome(story->match, story->facts->order[count]) == OUTCOME_TIE) {
        count++;
    }
    return count;
}

static void say_win(Story *story) {
    int runner_up = story->facts->order[1];
    const char *winner = story->names[story->winner];
    const char *second = story->names[runner_up];
    int high = final_score(story, story->winner);
    int low = final_score(story, runner_up);
    bool is_over = story->match->ending != ENDING_INTERRUPTED;
    if (high <= low) {
        story_say(story, "%s %s on a fault, with %d to %s's %d", winner,
                  is_over ? "won" : "was ahead", high, second, low);
    } else if (!is_over) {
        story_say(story, "%s was ahead of %s, %d to %d", winner, second, high, low);
    } else if (story->match->settings.seats == 2) {
        story_say(story, "%s beat %s, %d to %d", winner, second, high, low);
    } else {
        story_say(story, "%s won with %d, ahead of %s with %d", winner, high, second, low);
    }
    const Seat *seats = story->match->seats;
    for (int place = 2; place < story->match->settings.seats; place++) {
        int seat = story->facts->order[place];
        if (seat == story->subject || (low > 0 && seats[seat].rank == seats[runner_up].rank)) {
            story_say(story, "; %s had %d", story->names[seat], final_score(story, seat));
        }
    }
}

void tell_headline(Story *story) {
    int seats = story->match->settings.seats;
    int leaders = count_leaders(story);
    int score = final_score(story, story->winner);
    bool is_over = story->match->ending != ENDING_INTERRUPTED;
    if (seats == 1) {
        story_say(story, "%s, playing alone, %s %d", story->names[0],
                  is_over ? "scored" : "had scored", score);
    } else if (leaders == 1) {
        say_win(story);
    } else {
        story_say_names(story, story->facts->order, leaders);
        story_say(story, " %s %s%d each", is_over ? "tied" : "were level",
                  leaders < seats && is_over ? "for first with " : "at ", score);
    }
    story_say(story, "%s.", is_over ? "" : ", when the recording was interrupted");
    story->review->headline = story_take(story);
}

static void say_building(Story *story, int seat) {
    SeatAccount account = facts_account(story->facts, seat, story->facts->seats[seat].rounds);
    story_say(story, "%s closed %d rectangle%s of its own for %d point%s", story->names[seat],
              COUNTED(account.own_rectangles), COUNTED(account.points.own));
    if (account.points.stolen > 0) {
        story_say(story, " and stole %d", account.points.stolen);
    }
}

static void say_main_use(Story *story, int seat) {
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
    story_mark_round(story, story->match->rounds);
}

void tell_reason(Story *story) {
    if (story->loss) {
        say_loss(story);
    } else {
        say_no_loss(story);
        story->review->mark = story->mark;
    }
    say_experiments(story);
    story->review->reason = story_take(story);
}
