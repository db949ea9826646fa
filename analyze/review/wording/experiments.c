/* What the experiments showed. */
#include <math.h>
#include <string.h>

#include "analyze/review/wording/topics.h"

static const char *habit_words(StandIn stand_in) {
    static const char *const words[STAND_IN_COUNT] = {
        "the built-in mason", "building without a pause", "building but stopping when chased",
        "chasing like the built-in chaser"};
    return words[stand_in];
}

/* Says "wins 7 of 8 playouts". */
static void say_wins(Story *story, StandIn stand_in, int wins, int playouts) {
    if (story->match->settings.seats == 2) {
        story_say(story, "wins");
    } else {
        const char *rival = story->names[story->review->experiments->rival];
        bool is_namesake = strcmp(rival, stand_in_definition(stand_in)) == 0;
        story_say(story, "finishes ahead of %s%s in", is_namesake ? "the original " : "", rival);
    }
    story_say(story, " %d of %d playouts", wins, playouts);
}

/* A playout that was cut short has no final margin. */
static bool is_played_out(const Experiments *experiments, const Chance *chance) {
    for (int i = 0; i < chance->playouts; i++) {
        if (!experiments->playouts.items[chance->first_playout + (size_t)i].is_complete) {
            return false;
        }
    }
    return true;
}

static void say_record(Story *story, const Chance *chance) {
    const Experiments *experiments = story->review->experiments;
    bool has_margin = is_played_out(experiments, chance);
    if (has_margin && experiments_ignore_seeds(experiments, chance)) {
        const Playout *only = &experiments->playouts.items[chance->first_playout];
        story_say(story, "%s with %d to %s's %d, whatever its seed",
                  playout_margin(only) == 0 ? "ties," : "ends", only->score,
                  story->names[experiments->rival], only->rival_score);
    } else {
        say_wins(story, chance->stand_in, chance->wins, chance->playouts);
        if (has_margin) {
            story_say(story, ", with a mean margin of %+ld", lround(chance->mean_margin));
        }
    }
}

/* Says "; the real margin was -40 (10 to 50)". */
static void say_real_margin(Story *story) {
    int own = story->match->seats[story->subject].score;
    int theirs = story->match->seats[story->review->experiments->rival].score;
    story_say(story, "; the real margin was %+d (%d to %d)", own - theirs, own, theirs);
}

static void say_trial(Story *story, const Chance *chance) {
    story_say(story, "From round %d, %s ", chance->round, habit_words(chance->stand_in));
    say_record(story, chance);
}

static void say_habit(Story *story, const Chance *chance) {
    bool wins = chance_wins_half(chance);
    story_say(story, " %s", wins ? "" : "No habit tried won half of its playouts. ");
    say_trial(story, chance);
    if (!wins || chance->mean_margin < 0) {
        say_real_margin(story);
    }
    story_say(story, ".");
}

/* Gives the counts by which it was judged to be sharp. */
static void say_sharp_last_chance(Story *story, int round) {
    bool is_near_stall = story->match->ending == ENDING_STALL &&
                         round + story->match->settings.size >= story->match->rounds;
    story_say(story,
              " %s's last chance was round %d%s, the last round tried with at least even odds: "
              "in its place, the built-in mason ",
              story->names[story->subject], round,
              is_near_stall ? " (shortly before the match stalled)" : "");
    PooledChance before = experiments_before_fall(story->review->experiments);
    say_wins(story, STAND_IN_MASON, before.wins, before.playouts);
    story_say(story, " from ");
    story_say_rounds(story, (RoundStretch){before.first_round, before.last_round});
    PooledChance after = experiments_after_fall(story->review->experiments);
    if (after.playouts > 0) {
        story_say(story, ", against %d of %d from ", after.wins, after.playouts);
        story_say_rounds(story, (RoundStretch){after.first_round, after.last_round});
    }
}

static void say_last_chance(Story *story) {
    const Chance *last = story->review->advice.last_winning;
    const Chance *after = story->review->advice.after;
    const char *name = story->names[story->subject];
    if (!last && after->wins == 0) {
        story_say(story,
                  " No last chance was found: in %s's place, the built-in mason finished ahead of "
                  "%s in none of the playouts tried",
                  name, story->names[story->review->experiments->rival]);
    } else if (!last) {
        story_say(story,
                  " No last chance was found: in %s's place, from the best round tried (%d), the "
                  "built-in mason ",
                  name, after->round);
        say_wins(story, STAND_IN_MASON, after->wins, after->playouts);
    } else if (!story->review->advice.last_chance) {
        story_say(story, " No sharp last chance was found: in %s's place, the built-in mason ",
                  name);
        say_wins(story, STAND_IN_MASON, last->wins, last->playouts);
        story_say(story, " from round %d", last->round);
        if (after) {
            story_say(story, ", against %d of %d from round %d", after->wins, after->playouts,
                      after->round);
        }
    } else {
        say_sharp_last_chance(story, last->round);
    }
    story_say(story, ".");
}

/* A chaser's author will ask whether it should have built instead. */
static void say_if_building_pays(Story *story, const Loss *loss) {
    const Chance *building = experiments_first_of(story->review->experiments, STAND_IN_BUILD);
    SeatAccount account = facts_account(story->facts, loss->seat, story->rounds);
    bool is_chaser = 2 * account_pursuit(&account) > account.robot_rounds;
    const Chance *habit = story->review->advice.habit;
    if (loss->cause == LOSS_IDLE_CHASE && habit != building) {
        story_say(story, " ");
        say_trial(story, building);
        say_real_margin(story);
        story_say(story, ".");
    } else if (is_chaser && loss->margin > 0 && -building->mean_margin > 2 * loss->margin) {
        story_say(
            story,
            " From round %d, building instead loses by more: by %ld on average over %d playout%s.",
            building->round, lround(-building->mean_margin), COUNTED(building->playouts));
    }
}

static void say_advice(Story *story) {
    if (story->review->advice.habit) {
        say_habit(story, story->review->advice.habit);
    } else {
        story_say(story, " No habit tried beat the real margin on average in its playouts.");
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
        say_trial(story, best);
        story_say(story, ".");
        story_state(story, STATEMENT_EXPERIMENT, story->subject, best->round, best->round);
    }
}
