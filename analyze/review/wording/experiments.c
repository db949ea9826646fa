/* What the experiments showed. */
#include "analyze/review/wording/topics.h"

/* From this share of its time, a loser is told whether its chasing was to blame. */
static const double CHASER_SHARE = 0.25;

static const char *habit_words(StandIn stand_in) {
    static const char *const words[STAND_IN_COUNT] = {
        "Playing as mason does", "Building without a pause", "Building, and stopping when chased,",
        "Chasing"};
    return words[stand_in];
}

/* Says "wins 7 of 8 playouts" or "loses by 20 on average". */
static void say_record(Story *story, const Chance *chance) {
    const Experiments *experiments = story->review->experiments;
    bool is_duel = story->match->settings.seats == 2;
    const char *rival = story->names[experiments->rival];
    if (experiments_ignore_seeds(experiments, chance)) {
        const Playout *only = &experiments->playouts.items[chance->first_playout];
        int margin = playout_margin(only);
        story_say(story, "%s %s, %d to %d, with any seed",
                  margin > 0   ? "beats"
                  : margin < 0 ? "loses to"
                               : "ties with",
                  rival, only->score, only->rival_score);
    } else if (is_duel) {
        story_say(story, "wins %d of %d playouts, with a mean margin of %+.0f", chance->wins,
                  chance->playouts, chance->mean_margin);
    } else {
        story_say(story, "beats %s in %d of %d playouts, with a mean margin of %+.0f", rival,
                  chance->wins, chance->playouts, chance->mean_margin);
    }
}

static void say_habit(Story *story, const Chance *chance) {
    story_say(story, "%s from round %d ", habit_words(chance->stand_in), chance->round);
    say_record(story, chance);
    story_say(story, ".");
}

static void say_last_chance(Story *story) {
    const Advice *advice = &story->review->advice;
    const Chance *last = advice->last_chance;
    const Chance *after = advice->after;
    const char *name = story->names[story->subject];
    const char *rival = story->names[story->review->experiments->rival];
    if (!last) {
        story_say(story,
                  " No chance was found for %s: in its seat a strong stand-in (mason) beats %s in "
                  "at best %d of %d playouts, from round %d.",
                  name, rival, after->wins, after->playouts, after->round);
        return;
    }
    story_say(story,
              " %s's last chance was round %d: taking over there, a strong stand-in (mason) beats "
              "%s in %d of %d playouts",
              name, last->round, rival, last->wins, last->playouts);
    if (after) {
        story_say(story, ", and from round %d in %d of %d", after->round, after->wins,
                  after->playouts);
    }
    story_say(story, ".");
}

static void say_advice(Story *story) {
    const Review *review = story->review;
    const Loss *loss = story->loss;
    const Chance *habit = review->advice.habit;
    const Chance *building = experiments_best_of(review->experiments, STAND_IN_BUILD);
    if (loss && loss->cause == LOSS_IDLE_CHASE && habit != building) {
        story_say(story, " ");
        say_habit(story, building);
    }
    if (habit) {
        story_say(story, " ");
        say_habit(story, habit);
    } else {
        story_say(story, " None of the three simple habits that were tried helps.");
    }
    if (loss && loss->own.time[TIME_CHASING] >= CHASER_SHARE * max_int(1, loss->own.robot_rounds) &&
        building->wins == 0 && -building->mean_margin > loss->margin) {
        story_say(story, " Chasing was not the mistake: only building loses by %.0f, not %d.",
                  -building->mean_margin, loss->margin);
    }
}

void say_experiments(Story *story) {
    const Experiments *experiments = story->review->experiments;
    if (!experiments || story->match->settings.seats == 1) {
        return;
    }
    if (experiments->status != EXPERIMENTS_DONE) {
        story_say(story, " Nothing was tested: ");
        experiments_explain_status(experiments, story->match, &story->text);
        story_say(story, ".");
        return;
    }
    say_last_chance(story);
    say_advice(story);
}

void tell_experiments(Story *story) {
    const Experiments *experiments = story->review->experiments;
    if (!experiments || experiments->status != EXPERIMENTS_DONE) {
        return;
    }
    const Chance *last = story->review->advice.last_chance;
    if (last) {
        story_say(story, "%s's last chance.", story->names[story->subject]);
        story_state(story, STATEMENT_LAST_CHANCE, story->subject, last->round, last->round);
    }
    for (StandIn stand_in = 0; stand_in < STAND_IN_COUNT; stand_in++) {
        const Chance *best = experiments_best_of(experiments, stand_in);
        story_say(story, "%s ", habit_words(stand_in));
        say_record(story, best);
        story_say(story, ".");
        story_state(story, STATEMENT_EXPERIMENT, story->subject, best->round, best->round);
    }
}
