/* What the experiments showed. */
#include <math.h>
#include <string.h>

#include "analyze/review/wording/topics.h"

/* A habit is a whole player, so the words come with its definition. */
static void say_stand_in(Story *story, StandIn stand_in) {
    static const char *const habits[STAND_IN_COUNT] = {[STAND_IN_BUILD] = "building",
                                                       [STAND_IN_STOP] =
                                                           "building but stopping when chased",
                                                       [STAND_IN_CHASE] = "chasing"};
    if (stand_in == STAND_IN_MASON) {
        story_say(story, "the built-in mason");
    } else {
        story_say(story, "%s (as %s does)", habits[stand_in], stand_in_definition(stand_in));
    }
}

static void say_rival(Story *story, StandIn stand_in) {
    const char *rival = story->names[story->review->experiments->rival];
    bool is_namesake = strcmp(rival, stand_in_definition(stand_in)) == 0;
    story_say(story, "%s%s", is_namesake ? "the original " : "", rival);
}

/* Says "wins" or "finishes ahead of red in", for a count of playouts to follow. */
static void say_wins(Story *story, StandIn stand_in) {
    if (story->match->settings.seats == 2) {
        story_say(story, "wins");
    } else {
        story_say(story, "finishes ahead of ");
        say_rival(story, stand_in);
        story_say(story, " in");
    }
}

static void say_tally(Story *story, const Chance *chance) {
    say_wins(story, chance->stand_in);
    story_say(story, " %d of %d playout%s", chance->wins, COUNTED(chance->playouts));
}

void say_final_scores(Story *story, const Playout *playout) {
    story_say(story, "ends with %d to ", playout->score);
    say_rival(story, playout->stand_in);
    story_say(story, "'s %d", playout->rival_score);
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

/* A duel's playout is cut short when it goes quiet, and a few of those would have ended otherwise.
 */
static void say_if_judged_early(Story *story, size_t first, size_t count) {
    const Playout *playouts = story->review->experiments->playouts.items + first;
    int side = story->match->settings.size - 2;
    for (size_t i = 0; story->match->settings.seats == 2 && i < count; i++) {
        int unfilled = side * side - playouts[i].score - playouts[i].rival_score;
        if (!playouts[i].is_complete && abs(playout_margin(&playouts[i])) <= unfilled) {
            story_say(story, " (judging a playout early if it goes quiet)");
            return;
        }
    }
}

static bool is_one_game(const Experiments *experiments, const Chance *chance) {
    return is_played_out(experiments, chance) && experiments_ignore_seeds(experiments, chance);
}

static void say_record(Story *story, const Chance *chance) {
    const Experiments *experiments = story->review->experiments;
    if (is_one_game(experiments, chance)) {
        say_final_scores(story, &experiments->playouts.items[chance->first_playout]);
        story_say(story, ", whatever its seed");
        return;
    }
    say_tally(story, chance);
    if (is_played_out(experiments, chance)) {
        story_say(story, ", with a mean margin of %+ld", lround(chance->mean_margin));
    }
}

/* In the terms in which say_record gives the row. */
static void say_real_result(Story *story, const Chance *chance) {
    const Experiments *experiments = story->review->experiments;
    int own = story->match->seats[story->subject].score;
    int theirs = story->match->seats[experiments->rival].score;
    if (is_one_game(experiments, chance)) {
        story_say(story, "; the real scores were %d to %d", own, theirs);
    } else {
        story_say(story, "; the real margin was %+d", own - theirs);
    }
}

static void say_trial(Story *story, const Chance *chance) {
    story_say(story, "From round %d, ", chance->round);
    say_stand_in(story, chance->stand_in);
    story_say(story, " ");
    say_record(story, chance);
}

static void say_habit(Story *story, const Chance *chance) {
    bool wins = chance_wins_half(chance);
    story_say(story, " ");
    if (!wins) {
        story_say(story, "No habit tried ");
        say_wins(story, STAND_IN_BUILD);
        story_say(story, " half of its playouts. ");
    }
    say_trial(story, chance);
    /* That habit builds too, so only the difference is the stopping's doing. */
    if (chance->stand_in == STAND_IN_STOP) {
        story_say(story, "; without the stopping, it ");
        say_record(story,
                   experiments_find(story->review->experiments, STAND_IN_BUILD, chance->round));
    }
    if (!wins || chance->mean_margin < 0) {
        say_real_result(story, chance);
    }
    story_say(story, ".");
}

/* Says "11 of 14 (79%) from rounds 4-8". */
static void say_pool(Story *story, PooledChance pool) {
    story_say(story, "%d of %d (%d%%) from ", pool.wins, pool.playouts,
              percent_of(pool.wins, pool.playouts));
    story_say_rounds(story, (RoundStretch){pool.first_round, pool.last_round});
}

/* Gives the counts by which it was judged to be sharp. */
static void say_sharp_last_chance(Story *story, int round) {
    story_say(story,
              " %s's last chance was round %d, the last tried from which the built-in mason, in "
              "its place, ",
              story->names[story->subject], round);
    say_wins(story, STAND_IN_MASON);
    story_say(story, " at least half of its playouts: ");
    say_pool(story, experiments_before_fall(story->review->experiments));
    PooledChance after = experiments_after_fall(story->review->experiments);
    if (after.playouts > 0) {
        story_say(story, ", against ");
        say_pool(story, after);
    }
}

/* Says "in red's place, the built-in mason wins 4 of 7 playouts from round 9". */
static void say_mason_s_row(Story *story, const Chance *chance) {
    story_say(story, "in %s's place, the built-in mason ", story->names[story->subject]);
    say_tally(story, chance);
    story_say(story, " from round %d", chance->round);
}

static void say_open_to_the_end(Story *story, const Chance *last) {
    const Seat *seat = &story->match->seats[story->subject];
    int rounds_left = (seat->fault ? seat->fault_round : story->match->rounds) - last->round;
    story_say(story, " %s still had a chance %d round%s before %s: ", story->names[story->subject],
              COUNTED(rounds_left),
              seat->fault                            ? "its fault"
              : story->match->ending == ENDING_STALL ? "the match stalled"
                                                     : "the match ended");
    say_mason_s_row(story, last);
}

static void say_last_chance(Story *story) {
    const Advice *advice = &story->review->advice;
    const Chance *best = experiments_best_of(story->review->experiments, STAND_IN_MASON);
    if (advice->is_near_end) {
        say_open_to_the_end(story, advice->last_winning);
    } else if (advice->last_chance) {
        say_sharp_last_chance(story, advice->last_chance->round);
    } else if (advice->last_winning) {
        story_say(story, " No sharp last chance was found: ");
        say_mason_s_row(story, advice->last_winning);
        story_say(story, ", and under half from any later round tried");
    } else if (best->wins > 0) {
        story_say(story, " No last chance was found: ");
        say_mason_s_row(story, best);
        story_say(story, ", and no larger share from any round tried");
    } else {
        story_say(story, " No last chance was found: in %s's place, the built-in mason ",
                  story->names[story->subject]);
        say_wins(story, STAND_IN_MASON);
        story_say(story, " none of the playouts tried");
    }
    if (!advice->is_near_end) {
        say_if_judged_early(story, 0, story->review->experiments->playouts.count);
    }
    story_say(story, ".");
}

/* A chaser's author will ask whether it should have built instead. */
static void say_if_building_pays(Story *story, const Loss *loss) {
    const Chance *building = experiments_first_of(story->review->experiments, STAND_IN_BUILD);
    SeatAccount account = facts_account(story->facts, loss->seat, story->rounds);
    bool is_chaser = 2 * account_pursuit(&account) > account.robot_rounds;
    const Chance *habit = story->review->advice.habit;
    bool is_told = habit && habit->round == building->round && habit->stand_in != STAND_IN_CHASE;
    if (loss->cause == LOSS_IDLE_CHASE && !is_told) {
        story_say(story, " ");
        say_trial(story, building);
        say_real_result(story, building);
        story_say(story, ".");
    } else if (is_chaser && !is_told && loss->margin > 0 &&
               -building->mean_margin > 2 * loss->margin) {
        story_say(story,
                  " From round %d, building instead loses by %ld on average over %d playout%s, "
                  "against the real %d.",
                  building->round, lround(-building->mean_margin), COUNTED(building->playouts),
                  loss->margin);
    }
}

void say_habits(Story *story) {
    if (!experiments_are_done(story->review->experiments)) {
        return;
    }
    if (story->review->advice.habit) {
        say_habit(story, story->review->advice.habit);
    } else {
        story_say(story, " No habit tried beat the real margin on average in its playouts.");
    }
    if (story->loss) {
        say_if_building_pays(story, story->loss);
    }
}

void say_chances(Story *story) {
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
}

void tell_experiments(Story *story) {
    const Experiments *experiments = story->review->experiments;
    if (!experiments_are_done(experiments)) {
        return;
    }
    const Chance *last = story->review->advice.last_chance;
    if (last && !story->review->advice.is_near_end) {
        story_say(story, "%s's last chance.", story->names[story->subject]);
        story_state(story, STATEMENT_LAST_CHANCE, story->subject, last->round, last->round);
    }
    for (StandIn stand_in = 0; stand_in < STAND_IN_COUNT; stand_in++) {
        const Chance *best = experiments_best_of(experiments, stand_in);
        say_trial(story, best);
        say_if_judged_early(story, best->first_playout, (size_t)best->playouts);
        story_say(story, ".");
        story_state(story, STATEMENT_EXPERIMENT, story->subject, best->round, best->round);
    }
}
