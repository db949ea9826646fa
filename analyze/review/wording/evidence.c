/* The evidence for the cause of the subject's loss. */
#include "analyze/review/wording/topics.h"

static const char *loser_of(const Story *story) {
    return story->names[story->loss->seat];
}

static const char *winner_of(const Story *story) {
    return story->names[story->loss->winner];
}

static void explain_fault(Story *story, const Loss *loss) {
    story_say(story,
              "%s failed in round %d, with %d to %s's %d, and a seat that faults ranks behind "
              "those that do not.",
              loser_of(story), story->match->seats[loss->seat].fault_round,
              score_after(story->match, loss->seat, loss->round), winner_of(story),
              score_after(story->match, loss->winner, loss->round));
}

static void explain_inherited(Story *story, const Loss *loss) {
    const Match *match = story->match;
    int round = loss_first_round(story->facts, loss->seat, loss->winner) - 1;
    int own = score_after(match, loss->seat, round);
    int theirs = score_after(match, loss->winner, round);
    story_say(story, "%s trailed %d to %d after round %d. From there it scored %d to %s's %d.",
              loser_of(story), own, theirs, round, match->seats[loss->seat].score - own,
              winner_of(story), match->seats[loss->winner].score - theirs);
}

/* Says "red's robots spent 40% of their time chasing, and blue's 3%". */
static void say_time(Story *story, const Loss *loss, const char *phrase, int own, int theirs) {
    story_say(story, "%s's robots spent %d%% of their time %s, and %s's %d%%", loser_of(story),
              percent_of(own, loss->own.robot_rounds), phrase, winner_of(story),
              percent_of(theirs, loss->theirs.robot_rounds));
}

static void say_time_use(Story *story, const Loss *loss, TimeUse use) {
    say_time(story, loss, time_use_phrase(use), loss->own.time[use], loss->theirs.time[use]);
}

static void say_drawing(Story *story, const Rectangle *rectangle) {
    story_say_box(story, rectangle->outline, "outline");
    story_say(story, " in round %d, for %d point%s", rectangle->round, COUNTED(rectangle->points));
    if (rectangle->robots > 1) {
        story_say(story, ", painted by %d robots", rectangle->robots);
    }
}

static void say_winner_s_best(Story *story, const Loss *loss) {
    if (loss->theirs.largest) {
        story_say(story, " The best outline of %s's own in those rounds was the ",
                  winner_of(story));
        say_drawing(story, loss->theirs.largest);
        story_say(story, ".");
    }
}

static void explain_outbuilt(Story *story, const Loss *loss) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    story_say(story, "%s's own outlines gave %d point%s", loser_of(story),
              COUNTED(own->points.own));
    if (own->largest && theirs->largest) {
        story_say(
            story,
            ", %.2f for each move that painted them, and the best single one %d. %s's gave %d, "
            "%.2f a move.",
            (double)own->points.own / own->own_steps, own->largest->points, winner_of(story),
            theirs->points.own, (double)theirs->points.own / theirs->own_steps);
    } else {
        story_say(story, ", and %s's %d.", winner_of(story), theirs->points.own);
    }
    if (account_points(own) == 0 && own->time[TIME_SCORED] > 0) {
        story_say(story,
                  " %s's robots spent %d%% of their time on outlines that scored only later.",
                  loser_of(story), percent_of(own->time[TIME_SCORED], own->robot_rounds));
    }
    say_winner_s_best(story, loss);
}

static void say_near_miss(Story *story, const Loss *loss) {
    NearMiss miss = near_miss_find(story->match, loss->seat, loss->rectangle);
    if (miss.robot == NO_ROBOT) {
        return;
    }
    story_say(story, " %s's ", loser_of(story));
    story_say_robot(story, loss->seat, miss.robot);
    if (miss.distance == 0) {
        story_say(story, " was on that outline after round %d.", miss.round);
    } else {
        story_say(story, " was %d step%s from that outline after round %d.", COUNTED(miss.distance),
                  miss.round);
    }
}

static void explain_big_rectangle(Story *story, const Loss *loss) {
    story_say(story, "%s closed the ", winner_of(story));
    say_drawing(story, loss->rectangle);
    story_say(story, ".");
    say_near_miss(story, loss);
}

static void say_theft(Story *story, const Rectangle *rectangle) {
    if (rectangle) {
        story_say(story, " One theft was the ");
        story_say_box(story, rectangle->outline, "outline");
        story_say(story, ", which ");
        story_say_robot(story, rectangle->seat, rectangle->robot);
        story_say(story, " took from %s in round %d for %d.", story->names[rectangle->victim],
                  rectangle->round, rectangle->points);
    }
}

static void explain_stolen(Story *story, const Loss *loss) {
    story_say(story, "%s stole %d point%s from %s, and lost %d to it that way.", winner_of(story),
              COUNTED(loss->theirs.stolen_from[loss->seat]), loser_of(story),
              loss->own.stolen_from[loss->winner]);
    say_theft(story, loss->rectangle);
}

static void explain_others_robbed(Story *story, const Loss *loss) {
    story_say(story, "%s stole %d point%s from third seats, and %s %d.", winner_of(story),
              COUNTED(loss->theirs.points.stolen - loss->theirs.stolen_from[loss->seat]),
              loser_of(story), loss->own.points.stolen - loss->own.stolen_from[loss->winner]);
    say_theft(story, loss->rectangle);
}

/* Says " For example, from round 9, b3 stood on 3,4 for 20 rounds." The episode may be NULL. */
static void say_example(Story *story, const Episode *episode) {
    if (episode) {
        Waste waste = waste_of_episode(story->facts, episode);
        story_say(story, " For example, from round %d, ", waste.rounds.first);
        story_say_waste(story, &waste);
        story_say(story, ".");
    }
}

static void explain_stopped(Story *story, const Loss *loss) {
    if (story->facts->seats[loss->seat].time[TIME_STOPPED] == 1) {
        story_say(story, "%s never moved.", loser_of(story));
        return;
    }
    say_time_use(story, loss, TIME_STOPPED);
    if (2 * loss->own.steps[STEP_COUNTER_STOP] > loss->own.time[TIME_STOPPED]) {
        story_say(story, "; %s's was mostly in counter-stops", loser_of(story));
    }
    story_say(story, ".");
    say_example(story, loss->episode);
    EpisodeQuery query = {EPISODE_PROWL, loss->winner, loss->seat, loss->stretch};
    int prowlers = conduct_count(story->episodes, query).robots;
    if (prowlers > 0) {
        story_say(story, " At times %s prowled around %s's stopped robots, using ",
                  winner_of(story), loser_of(story));
        story_say_robots(story, prowlers);
        story_say(story, ".");
    }
}

static void explain_loop(Story *story, const Loss *loss) {
    say_time_use(story, loss, TIME_LOOP);
    story_say(story, ".");
    say_example(story, loss->episode);
}

static void explain_chased(Story *story, const Loss *loss) {
    const int *steps = loss->own.steps;
    const struct {
        int count;
        const char *phrase;
    } ways[] = {{steps[STEP_ERASED], "laying paint that a chaser wiped out"},
                {steps[STEP_COUNTER_STOP], "standing still for chasers"},
                {steps[STEP_EVADE] + steps[STEP_LOOP_CHASED], "evading or circling with a chaser"}};
    int said = 0;
    story_say(story, "%s's robots spent", loser_of(story));
    for (int i = 0; i < COUNT_OF(ways); i++) {
        int percent = percent_of(ways[i].count, loss->own.robot_rounds);
        if (percent > 0) {
            story_say(story, said++ == 0 ? " %d%% of their time %s" : ", and %d%% %s", percent,
                      ways[i].phrase);
        }
    }
    story_say(story, "%s.", said == 0 ? " some of their time with a chaser after them" : "");
    const Episode *chase = loss->episode;
    if (chase) {
        story_say(story, " For example, %s's ", story->names[chase->seat]);
        story_say_robot(story, chase->seat, chase->robot);
        story_say(story, " chased ");
        story_say_robot(story, chase->target_seat, chase->target_robot);
        story_say(story, " in ");
        story_say_rounds(story, episode_stretch(chase));
        story_say(story, ".");
    }
}

static void explain_chasing(Story *story, const Loss *loss) {
    int target = conduct_most_pursued(story->episodes, loss->seat, loss->stretch);
    int waiting = loss->own.steps[STEP_STANDOFF];
    story_say(story, "%s's robots spent %d%% of their time in chases or prowls", loser_of(story),
              percent_of(account_pursuit(&loss->own) - waiting, loss->own.robot_rounds));
    if (percent_of(waiting, loss->own.robot_rounds) > 0) {
        story_say(story, " and %d%% in standoffs", percent_of(waiting, loss->own.robot_rounds));
    }
    story_say(story, ", and stole %d point%s.", COUNTED(loss->own.points.stolen));
    if (story->match->settings.seats > 2 && target != NO_SEAT) {
        story_say(story, " Their commonest target in those rounds was %s.", story->names[target]);
    }
    story_say(story, " %s's own outlines gave %d point%s", winner_of(story),
              COUNTED(loss->theirs.points.own));
    if (loss->theirs.unchased_points > 0) {
        story_say(story, ", %d of them closed by a robot that had no chaser at that moment",
                  loss->theirs.unchased_points);
    }
    story_say(story, ".");
    say_winner_s_best(story, loss);
}

static void explain_cut(Story *story, const Loss *loss) {
    say_time_use(story, loss, TIME_CUT_OR_STOLEN);
    story_say(story, ".");
    int circling = percent_of(loss->own.steps[STEP_LOOP_CUT], loss->own.robot_rounds);
    if (circling > 0) {
        story_say(story,
                  " Another %d%% of %s's time went on circling outlines that were cut or blocked.",
                  circling, loser_of(story));
    }
    const Cut *cut = loss->cut;
    if (cut) {
        story_say(story, " In round %d, %s's ", cut->round, story->names[cut->cutter_seat]);
        story_say_robot(story, cut->cutter_seat, cut->cutter_robot);
        story_say(story, " was in the way of the ");
        story_say_box(story, cut->outline, "outline");
        story_say(story, ", worth %d point%s.", COUNTED(cut->worth));
    }
}

static void explain_cut_loop(Story *story, const Loss *loss) {
    const CutLoop *loop = loss->cut_loop;
    say_time(story, loss, "circling outlines that were cut or blocked",
             loss->own.steps[STEP_LOOP_CUT], loss->theirs.steps[STEP_LOOP_CUT]);
    story_say(story, ". In ");
    story_say_rounds(story, episode_stretch(loop->episode));
    story_say(story, " ");
    story_say_robot(story, loop->episode->seat, loop->episode->robot);
    story_say(story, " kept walking the same loop and closed nothing. It met the ");
    story_say_box(story, loop->outline, "outline");
    if (loop->round > loss->stretch.last) {
        story_say(story, ".");
        return;
    }
    story_say(story, ". One of the cuts was by %s's ", story->names[loop->cutter_seat]);
    story_say_robot(story, loop->cutter_seat, loop->cutter_robot);
    story_say(story, ", on ");
    story_say_cell(story, loop->at);
    story_say(story, " in round %d.", loop->round);
}

static void explain_standoff(Story *story, const Loss *loss) {
    const Episode *longest = loss->episode;
    story_say(story,
              "%s's robots spent %d%% of their time in standoffs, waiting beside stopped "
              "opponents.",
              loser_of(story), percent_of(loss->own.steps[STEP_STANDOFF], loss->own.robot_rounds));
    if (!longest) {
        return;
    }
    story_say(story, " For example, ");
    story_say_robot(story, longest->seat, longest->robot);
    story_say(story, " was in one with %s's ", story->names[longest->target_seat]);
    story_say_robot(story, longest->target_seat, longest->target_robot);
    story_say(story, " in ");
    story_say_rounds(story, episode_stretch(longest));
    story_say(story, ".");
}

static void explain_travel(Story *story, const Loss *loss) {
    const SeatAccount *own = &loss->own;
    say_time_use(story, loss, TIME_TRAVEL);
    story_say(story,
              ". For %s, that is %d%% on cells that were filled already, %d%% on its own paint, "
              "and %d%% on other cells.",
              loser_of(story), percent_of(own->steps[STEP_ON_FILLED], own->robot_rounds),
              percent_of(own->steps[STEP_RETRACE], own->robot_rounds),
              percent_of(own->steps[STEP_TRAVEL] + own->steps[STEP_EVADE], own->robot_rounds));
    say_winner_s_best(story, loss);
}

/* Says what its routes looked like, if one phase fills most of the rounds. */
static void say_main_phase(Story *story, int seat, RoundStretch rounds) {
    const Phases *phases = &story->facts->seats[seat].phases;
    for (size_t i = 0; i < phases->count; i++) {
        const Phase *phase = &phases->items[i];
        RoundStretch shared =
            stretch_overlap(rounds, (RoundStretch){phase->first_round, phase->last_round});
        if (2 * stretch_length(shared) > stretch_length(rounds)) {
            story_say(story, " (main pattern: %s)", phase_kind_label(phase->kind));
        }
    }
}

static void tell_deadlock(Story *story, const Loss *loss) {
    const Deadlock *deadlock = &loss->deadlock;
    int round = deadlock->rounds.first - 1;
    story_say(story,
              "Though behind, with %d cell%s unfilled after round %d, %s scored nothing in these "
              "rounds, and its "
              "robots spent %d%% of their time %s",
              COUNTED(score_unfilled_after(story->match, round)), round, loser_of(story),
              deadlock->percent, time_use_phrase(deadlock->use));
    if (deadlock->use == TIME_TRAVEL) {
        say_main_phase(story, loss->seat, deadlock->rounds);
    }
    story_say(story, ".");
    if (deadlock->use == TIME_LOOP) {
        EpisodeQuery query = {EPISODE_LOOP, loss->seat, NO_SEAT, deadlock->rounds};
        say_example(story, conduct_count(story->episodes, query).longest);
    }
    story_state(story, STATEMENT_EVIDENCE, loss->seat, deadlock->rounds.first,
                deadlock->rounds.last);
}

void tell_evidence(Story *story) {
    static void (*const explainers[LOSS_CAUSE_COUNT])(Story *, const Loss *) = {
        [LOSS_FAULT] = explain_fault,
        [LOSS_INHERITED] = explain_inherited,
        [LOSS_OUTBUILT] = explain_outbuilt,
        [LOSS_STOLEN] = explain_stolen,
        [LOSS_OTHERS_ROBBED] = explain_others_robbed,
        [LOSS_STOPPED] = explain_stopped,
        [LOSS_CHASED] = explain_chased,
        [LOSS_ESCAPED] = explain_chasing,
        [LOSS_CUT] = explain_cut,
        [LOSS_LOOP] = explain_loop,
        [LOSS_TRAVEL] = explain_travel,
        [LOSS_OVERTAKEN] = explain_stopped,
        [LOSS_IDLE_CHASE] = explain_chasing,
        [LOSS_WRONG_TARGET] = explain_chasing,
        [LOSS_STANDOFF] = explain_standoff,
        [LOSS_CUT_LOOP] = explain_cut_loop,
        [LOSS_BIG_RECTANGLE] = explain_big_rectangle};
    const Loss *loss = story->loss;
    if (!loss) {
        return;
    }
    explainers[loss->cause](story, loss);
    story_mark_round(story, loss->round);
    story->review->mark = story->mark;
    RoundStretch rounds = stretch_length(loss->stretch) > 0
                              ? loss->stretch
                              : (RoundStretch){loss->round, loss->round};
    story_state(story, STATEMENT_EVIDENCE, loss->seat, rounds.first, rounds.last);
    bool is_told = loss->deadlock.use == TIME_LOOP && loss_names_time_use(loss, TIME_LOOP);
    if (stretch_length(loss->deadlock.rounds) > 0 && !is_told) {
        tell_deadlock(story, loss);
    }
}
