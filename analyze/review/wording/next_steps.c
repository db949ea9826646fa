/* What to run next: figures of the match, and the retries that were played and did better. */
#include <inttypes.h>

#include "analyze/review/suggest.h"
#include "analyze/review/wording/topics.h"
#include "replay/protocol/protocol.h"

/* Takes what has been said as the purpose, and empties `command`. */
static void add_step(Story *story, Buffer *command) {
    suggest_db(command, story->db_option);
    NextStep step = {story_take(story), buffer_take(command)};
    if (!step.purpose || !step.command || !ARRAY_PUSH(&story->review->next_steps, step)) {
        free(step.purpose);
        free(step.command);
        story->is_out_of_memory = true;
    }
}

static void suggest_board(Story *story, int round) {
    int64_t id = story->match->id;
    Buffer command = {0};
    buffer_printf(&command,
                  "rect render board %" PRId64 " --round %d --episodes -o match-%" PRId64
                  "-round-%d.png",
                  id, round, id, round);
    add_step(story, &command);
}

static void suggest_figures(Story *story) {
    int last_chance = review_last_chance(story->review, story->subject);
    int round = story->loss ? story->loss->round : story->match->rounds;
    if (story->loss) {
        story_say(story, "See the board in round %d, for the evidence.", round);
    } else {
        story_say(story, "See the final board.");
    }
    suggest_board(story, round);
    if (last_chance != NO_ROUND && last_chance != round && !story->review->advice.is_near_end) {
        story_say(story, "See the last chance, round %d.", last_chance);
        suggest_board(story, last_chance);
    }
}

static void suggest_log(Story *story) {
    const Seat *seat = &story->match->seats[story->subject];
    if (seat->fault && seat->definition && definition_is_bot(seat->definition)) {
        Buffer command = {0};
        story_say(story, "Read what the bot wrote before its fault.");
        buffer_printf(&command, "rect replay log %" PRId64 " --seat %c", story->match->id,
                      seat_letter(story->subject));
        add_step(story, &command);
    }
}

static void suggest_retry(Story *story, const Playout *playout) {
    if (!playout) {
        return;
    }
    const Experiments *experiments = story->review->experiments;
    const char *stand_in = stand_in_definition(playout->stand_in);
    story_say(story, "Retry from round %d with %s in seat %c: ", playout->round, stand_in,
              seat_letter(story->subject));
    story_say(story, "it ");
    say_final_scores(story, playout);
    if (story->match->settings.seats > 2) {
        if (playout->seats_ahead == 0) {
            story_say(story, ", with no seat ahead of it");
        } else {
            story_say(story, ", with %d seat%s ahead of it", COUNTED(playout->seats_ahead));
        }
    }
    story_say(story, "%s",
              playout_margin(playout) < 0    ? ". That only narrows the loss."
              : playout_margin(playout) == 0 ? ". That only draws level."
                                             : ".");
    Buffer command = {0};
    buffer_printf(&command,
                  "rect record branch %" PRId64 " --round %d --seat %c=%s --seed %d --live%s",
                  story->match->id, playout->round, seat_letter(story->subject), stand_in,
                  playout->seed, buffer_text(&experiments->bot_options));
    add_step(story, &command);
}

static void suggest_test(Story *story) {
    const Experiments *experiments = story->review->experiments;
    bool has_stored = false;
    bool has_unknown = false;
    Buffer command = {0};
    buffer_printf(&command, "rect analyze review %" PRId64 " --seat %c%s", story->match->id,
                  seat_letter(story->review->seat), buffer_text(&experiments->bot_options));
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        const Seat *missing = &story->match->seats[seat];
        if (experiments->is_missing[seat]) {
            bool is_stored = missing->definition && definition_is_bot(missing->definition);
            has_stored |= is_stored;
            has_unknown |= !is_stored;
            buffer_add(&command, " --bot ");
            suggest_player(&command, missing->player,
                           is_stored ? missing->definition : BOT_PREFIX "COMMAND",
                           missing->directory);
        }
    }
    story_say(story, "Test what could have won.%s%s",
              has_unknown ? " In place of COMMAND, put the one that runs the bot." : "",
              has_stored ? SUGGEST_CAUTION : "");
    add_step(story, &command);
}

void tell_next_steps(Story *story) {
    const Review *review = story->review;
    suggest_figures(story);
    suggest_log(story);
    suggest_retry(story, review->advice.habit_retry);
    suggest_retry(story, review->advice.retry);
    if (review->experiments && review->experiments->status == EXPERIMENTS_MISSING_BOT) {
        suggest_test(story);
    }
}
