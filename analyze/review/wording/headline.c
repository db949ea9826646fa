/* The result, in one sentence. */
#include "analyze/review/wording/topics.h"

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
}

/* From this place on, it names the subject and any seat that scored as much as the last one named.
 */
static void say_others(Story *story, int first_place) {
    int least = max_int(1, final_score(story, story->facts->order[first_place - 1]));
    for (int place = first_place; place < story->match->settings.seats; place++) {
        int seat = story->facts->order[place];
        if (seat == story->subject || final_score(story, seat) >= least) {
            story_say(story, "; %s had %d%s", story->names[seat], final_score(story, seat),
                      story->match->seats[seat].fault ? " and faulted" : "");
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
    story_say(story, "%s", is_over ? "" : ", when the recording was interrupted");
    say_others(story, min_int(seats, max_int(2, leaders)));
    story_say(story, ".");
    story->review->headline = story_take(story);
}
