/* What the experiments showed. */
#include <math.h>
#include <string.h>

#include "analyze/review/wording/topics.h"

static const char *habit_words(StandIn stand_in, bool is_first_word) {
    static const char *const words[STAND_IN_COUNT][2] = {
        {"the built-in mason", "The built-in mason"},
        {"building without a pause", "Building without a pause"},
        {"stopping when chased", "Stopping when chased"},
        {"chasing like the built-in chaser", "Chasing like the built-in chaser"}};
    return words[stand_in][is_first_word];
}

/* Says "wins 7 of 8 playouts". */
static void say_wins(Story *story, const Chance *chance) {
    if (story->match->settings.seats == 2) {
        story_say(story, "wins");
    } else {
        const char *rival = story->names[story->review->experiments->rival];
        bool is_namesake = strcmp(rival, stand_in_definition(chance->stand_in)) == 0;
        story_say(story, "finishes ahead of %s%s in", is_namesake ? "the original " : "", rival);
    }
    story_say(story, " %d of %d playouts", chance->wins, chance->playouts);
}

static void say_record(Story *story, const Chance *chance) {
    const Experiments *experiments = story->review->experiments;
    if (experiments_ignore_seeds(experiments, chance)) {
        const Playout *only = &experiments->playouts.items[chance->first_playout];
        story_say(story, "%s with %d to %s's %d, whatever its seed.",
                  playout_margin(only) == 0 ? "ties," : "ends", only->score,
                  story->names[experiments->rival], only->rival_score);
    } else if (chance->wins == 0) {
        story_say(story, "finishes %ld behind %s, on average over %d playout%s.",
                  lround(-chance->mean_margin), story->names[experiments->rival],
                  COUNTED(chance->playouts));
    } else {
        say_wins(story, chance);
        story_say(story, ", with a mean margin of %+ld.", lround(chance->mean_margin));
    }
}

static void say_habit(Story *story, const Chance *chance) {
    bool wins = chance_wins_half(chance);
    const char *lead_in = !wins ? "No simple habit wins half the time, but "
                          : story->review->advice.last_winning ? ""
                                                               : "Yet ";
    story_say(story, " %s%s from round %d %s", lead_in, habit_words(chance->stand_in, !*lead_in),
              chance->round, wins ? "" : "narrows the margin: it ");
    say_record(story, chance);
}

static void say_last_chance(Story *story) {
    const Chance *last = story->review->advice.last_winning;
    const Chance *after = story->review->advice.after;
    const char *name = story->names[story->subject];
    if (!last && after->wins == 0) {
        story_say(story,
                  " No last chance was found: in %s's place, the built-in mason does not finish "
                  "ahead from any round tried",
                  name);
    } else if (!last) {
        story_say(story,
                  " No last chance was found: in %s's place, from its best round (%d), the "
                  "built-in mason ",
                  name, after->round);
        say_wins(story, after);
    } else if (!story->review->advice.last_chance) {
        story_say(story, " No sharp last chance was found: in %s's place, the built-in mason ",
                  name);
        say_wins(story, last);
        story_say(story, " from as late as round %d", last->round);
    } else {
        bool is_near_stall = story->match->ending == ENDING_STALL &&
                             last->round + story->match->settings.size >= story->match->rounds;
        story_say(story, " %s's last chance was round %d%s: taking over there, the built-in mason ",
                  name, last->round, is_near_stall ? ", just before the match stalled" : "");
        say_wins(story, last);
    }
    const Chance *soon = story->review->advice.after_fall;
    if (soon) {
        story_say(story, ", %d of %d from round %d", soon->wins, soon->playouts, soon->round);
    }
    if (last && after && after->wins == 0) {
        story_say(story, ", and from round %d none of %d", after->round, after->playouts);
    } else if (last && after) {
        story_say(story, ", and from round %d only %d of %d", after->round, after->wins,
                  after->playouts);
    }
    story_say(story, ".");
}

/* A chaser's author will ask whether it should have built instead. */
static void say_if_building_pays(Story *story, const Loss *loss) {
    const Chance *building = experiments_first_of(story->review->experiments, STAND_IN_BUILD);
    SeatAccount account = facts_account(story->facts, loss->seat, story->rounds);
    bool is_chaser = 2 * account_pursuit(&account) > account.robot_rounds;
    const Chance *habit = story->review->advice.habit;
    if (loss->cause == LOSS_IDLE_CHASE && !(habit && habit->stand_in == STAND_IN_BUILD)) {
        story_say(story, " Building instead, from round %d, ", building->round);
        say_record(story, building);
    } else if (is_chaser && loss->margin > 0 && -building->mean_margin > 2 * loss->margin) {
        story_say(story,
                  " Chasing kept the loss small: from round %d, building instead loses by %ld on "
                  "average.",
                  building->round, lround(-building->mean_margin));
    }
}

static void say_advice(Story *story) {
    if (story->review->advice.habit) {
        say_habit(story, story->review->advice.habit);
    } else {
        story_say(story, " No simple habit did better on average from the rounds tried.");
    }
    if (story->loss) {
        say_if_building_pays(story, story->loss);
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
        story_say(story, "%s ", habit_words(stand_in, true));
        say_record(story, best);
        story_state(story, STATEMENT_EXPERIMENT, story->subject, best->round, best->round);
    }
}
