/* The cause of the subject's loss: what it was, the evidence, and how much it cost. */
#include "analyze/review/wording/cause_phrases.h"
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
        story_say(story, ", with %d robots sharing the work", rectangle->robots);
    }
}

static void explain_outbuilt(Story *story, const Loss *loss) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    if (own->own_rectangles == 0 || !theirs->largest) {
        story_say(story, "%s closed %d rectangle%s of its own, and %s %d.", loser_of(story),
                  COUNTED(own->own_rectangles), winner_of(story), theirs->own_rectangles);
        if (account_points(own) == 0 && own->time[TIME_SCORED] > 0) {
            story_say(story,
                      " %s's robots spent %d%% of their time on outlines that scored only later.",
                      loser_of(story), percent_of(own->time[TIME_SCORED], own->robot_rounds));
        }
        return;
    }
    story_say(story,
              "%s drew %d rectangle%s for %d point%s, %.2f for each cell that it "
              "painted for them; %s drew %d for %d, %.2f a cell. %s's best was the ",
              loser_of(story), COUNTED(own->own_rectangles), COUNTED(own->points.own),
              (double)own->points.own / own->own_steps, winner_of(story), theirs->own_rectangles,
              theirs->points.own, (double)theirs->points.own / theirs->own_steps, winner_of(story));
    say_drawing(story, theirs->largest);
    story_say(story, "; %s's best scored %d.", loser_of(story), own->largest->points);
}

static void say_near_miss(Story *story, const Loss *loss) {
    NearMiss miss = near_miss_find(story->match, loss->seat, loss->rectangle);
    if (miss.robot == NO_ROBOT) {
        story_say(story, " No robot of %s's came near enough to cut it in ", loser_of(story));
        story_say_rounds(story, (RoundStretch){max_int(1, loss->rectangle->began_round),
                                               loss->rectangle->round});
        story_say(story, ".");
        return;
    }
    story_say(story, " ");
    story_say_robot(story, loss->seat, miss.robot);
    if (miss.distance == 0) {
        story_say(story, " was on that outline after round %d, but did not keep it cut.",
                  miss.round);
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
        story_say(story, " The largest was the ");
        story_say_box(story, rectangle->outline, "outline");
        story_say(story, ", which ");
        story_say_robot(story, rectangle->seat, rectangle->robot);
        story_say(story, " took from %s in round %d for %d.", story->names[rectangle->victim],
                  rectangle->round, rectangle->points);
    }
}

static void explain_stolen(Story *story, const Loss *loss) {
    story_say(story, "%s's robots kept drawing while %s's painted over their trails.",
              loser_of(story), winner_of(story));
    say_theft(story, loss->rectangle);
}

static void explain_others_robbed(Story *story, const Loss *loss) {
    story_say(story, "%s stole %d points from third seats, and %s %d.", winner_of(story),
              loss->theirs.points.stolen - loss->theirs.stolen_from[loss->seat], loser_of(story),
              loss->own.points.stolen - loss->own.stolen_from[loss->winner]);
    say_theft(story, loss->rectangle);
}

static void say_worst_episode(Story *story, const Loss *loss) {
    if (loss->episode) {
        Waste waste = waste_of_episode(story->facts, loss->episode);
        story_say(story, ": from round %d, ", waste.rounds.first);
        story_say_waste(story, &waste);
    }
    story_say(story, ".");
}

static void explain_stopped(Story *story, const Loss *loss) {
    if (story->facts->seats[loss->seat].time[TIME_STOPPED] == 1) {
        story_say(story, "%s never moved.", loser_of(story));
        return;
    }
    say_time_use(story, loss, TIME_STOPPED);
    say_worst_episode(story, loss);
    if (2 * loss->own.steps[STEP_COUNTER_STOP] > loss->own.time[TIME_STOPPED]) {
        story_say(story, " Most of that was counter-stops.");
    }
    EpisodeQuery query = {EPISODE_PROWL, loss->winner, loss->seat, loss->stretch};
    int prowlers = conduct_count(story->episodes, query).robots;
    if (prowlers > 0) {
        story_say(story, " %s did not wait, and prowled with ", winner_of(story));
        story_say_robots(story, prowlers);
        story_say(story, ".");
    }
}

static void explain_loop(Story *story, const Loss *loss) {
    say_time_use(story, loss, TIME_LOOP);
    say_worst_episode(story, loss);
}

static void explain_chased(Story *story, const Loss *loss) {
    const int *steps = loss->own.steps;
    const struct {
        int count;
        const char *phrase;
    } ways[] = {{steps[STEP_ERASED], "laying paint that a chaser wiped out"},
                {steps[STEP_COUNTER_STOP], "standing still in counter-stops"},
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
        story_say(story, " The longest chase then was %s's ", story->names[chase->seat]);
        story_say_robot(story, chase->seat, chase->robot);
        story_say(story, " after ");
        story_say_robot(story, chase->target_seat, chase->target_robot);
        story_say(story, ", in ");
        story_say_rounds(story, episode_stretch(chase));
        story_say(story, ".");
    }
}

static void explain_chasing(Story *story, const Loss *loss) {
    EpisodeQuery query = {EPISODE_CHASE, loss->seat, NO_SEAT, loss->stretch};
    int target = conduct_count(story->episodes, query).main_target;
    story_say(story, "%s's robots spent %d%% of their time after opponents", loser_of(story),
              percent_of(account_pursuit(&loss->own), loss->own.robot_rounds));
    if (story->match->settings.seats > 2 && target != NO_SEAT) {
        story_say(story, ", mainly %s", story->names[target]);
    }
    if (loss->own.points.stolen == 0) {
        story_say(story, ", and stole nothing.");
    } else {
        story_say(story, ", and stole %d point%s.", COUNTED(loss->own.points.stolen));
    }
    if (loss->rectangle) {
        const SeatAccount *theirs = &loss->theirs;
        story_say(story, " %s closed %d rectangle%s for %d point%s, ", winner_of(story),
                  COUNTED(theirs->own_rectangles), COUNTED(theirs->points.own));
        if (theirs->unchased_points == 0) {
            story_say(story, "even with chasers after its robots");
        } else if (theirs->unchased_points == theirs->points.own) {
            story_say(story, "with robots that nobody was chasing");
        } else {
            story_say(story, "%d of the points with robots that nobody was chasing",
                      theirs->unchased_points);
        }
        story_say(story, ". The best was the ");
        say_drawing(story, loss->rectangle);
        story_say(story, ".");
    }
}

static void explain_cut(Story *story, const Loss *loss) {
    say_time_use(story, loss, TIME_CUT_OR_STOLEN);
    story_say(story, ".");
    int circling = percent_of(loss->own.steps[STEP_LOOP_CUT], loss->own.robot_rounds);
    if (circling > 0) {
        story_say(story, " Another %d%% of %s's went on circling outlines that kept being cut.",
                  circling, loser_of(story));
    }
    const Cut *cut = loss->cut;
    if (cut) {
        story_say(story, " In round %d, %s's ", cut->round, story->names[cut->cutter_seat]);
        story_say_robot(story, cut->cutter_seat, cut->cutter_robot);
        story_say(story, " cut the ");
        story_say_box(story, cut->outline, "outline");
        story_say(story, ", worth %d point%s.", COUNTED(cut->worth));
    }
}

static void explain_cut_loop(Story *story, const Loss *loss) {
    const CutLoop *loop = loss->cut_loop;
    say_time(story, loss, "circling outlines that kept being cut", loss->own.steps[STEP_LOOP_CUT],
             loss->theirs.steps[STEP_LOOP_CUT]);
    story_say(story, ". In ");
    story_say_rounds(story, episode_stretch(loop->episode));
    story_say(story, " ");
    story_say_robot(story, loop->episode->seat, loop->episode->robot);
    story_say(story, " walked one loop and closed nothing. It lay along the ");
    story_say_box(story, loop->outline, "outline");
    if (loop->round > loss->stretch.last) {
        story_say(story, ".");
        return;
    }
    story_say(story, ", which %s's ", story->names[loop->cutter_seat]);
    story_say_robot(story, loop->cutter_seat, loop->cutter_robot);
    story_say(story, " cut on ");
    story_say_cell(story, loop->at);
    story_say(story, " in round %d.", loop->round);
}

static void explain_standoff(Story *story, const Loss *loss) {
    const Episode *longest = loss->episode;
    say_time(story, loss, "waiting beside stopped robots", loss->own.steps[STEP_STANDOFF],
             loss->theirs.steps[STEP_STANDOFF]);
    story_say(story, ". The longest standoff then was ");
    story_say_robot(story, longest->seat, longest->robot);
    story_say(story, "'s with %s's ", story->names[longest->target_seat]);
    story_say_robot(story, longest->target_seat, longest->target_robot);
    story_say(story, ", in ");
    story_say_rounds(story, episode_stretch(longest));
    story_say(story, ".");
}

static void explain_travel(Story *story, const Loss *loss) {
    const SeatAccount *own = &loss->own;
    say_time_use(story, loss, TIME_TRAVEL);
    story_say(story,
              ": %s spent %d%% of its time on cells that it had painted already, and %d%% on "
              "filled cells. "
              "It closed %d rectangle%s of its own to %s's %d",
              loser_of(story), percent_of(own->steps[STEP_RETRACE], own->robot_rounds),
              percent_of(own->steps[STEP_ON_FILLED], own->robot_rounds),
              COUNTED(own->own_rectangles), winner_of(story), loss->theirs.own_rectangles);
    if (loss->rectangle) {
        story_say(story, "; %s's best was the ", winner_of(story));
        say_drawing(story, loss->rectangle);
    }
    story_say(story, ".");
}

static bool names_time_use(LossCause cause, TimeUse use) {
    return use == TIME_STOPPED
               ? cause == LOSS_STOPPED || cause == LOSS_OVERTAKEN || cause == LOSS_STANDOFF
           : use == TIME_LOOP   ? cause == LOSS_LOOP || cause == LOSS_CUT_LOOP
           : use == TIME_TRAVEL ? cause == LOSS_TRAVEL
                                : cause == LOSS_IDLE_CHASE;
}

static bool adds_deadlock(const Loss *loss) {
    return loss->deadlock.is_decisive && !names_time_use(loss->cause, loss->deadlock.use);
}

static bool has_two_causes(const Loss *loss) {
    return adds_deadlock(loss) || loss->second != loss->part;
}

/* The stretch, and what the cause cost in it. */
static void say_cost(Story *story, const Loss *loss) {
    if (loss->lead_before < 0) {
        story_say(story, " %s led by %d after round %d, but in ", loser_of(story),
                  -loss->lead_before, loss->stretch.first - 1);
    } else {
        story_say(story, " In ");
    }
    story_say_rounds(story, loss->stretch);
    story_say(story, " %s scored %d to %s's %d. The %scause accounts for %s%d point%s, ",
              winner_of(story), account_points(&loss->theirs), loser_of(story),
              account_points(&loss->own), has_two_causes(loss) ? "first " : "",
              loss->is_exact ? "" : "about ", COUNTED(loss->points));
    if (loss->points < loss->gain && loss->points >= loss->margin) {
        story_say(story, "%d%% of that gain and ", percent_of(loss->points, loss->gain));
    }
    if (loss->points < loss->margin) {
        story_say(story, "%d%% of", percent_of(loss->points, loss->margin));
    } else {
        story_say(story, "%s", loss->points == loss->margin ? "all of" : "more than");
    }
    story_say(story, " the final margin of %d", loss->margin);
    int settled_lead = lead_margin(story->match, loss->winner, loss->seat, loss->settled_round);
    const Rectangle *late = loss->late_rectangle;
    if (late) {
        story_say(story, "; %s already trailed by %d before %s's %d-point rectangle in round %d",
                  loser_of(story),
                  lead_margin(story->match, loss->winner, loss->seat, late->round - 1),
                  winner_of(story), late->points, late->round);
    } else if (loss->points < settled_lead && settled_lead < loss->margin) {
        story_say(story, " and %d%% of the lead that settled the match",
                  percent_of(loss->points, settled_lead));
    } else if (!loss->is_exact && loss->points > loss->gain) {
        story_say(story, "; %s won part of that back in other ways", loser_of(story));
    }
    story_say(story, ".");
}

/* Says what its routes looked like, if one phase fills most of the rounds. */
static void say_main_phase(Story *story, int seat, RoundStretch rounds) {
    const Phases *phases = &story->facts->seats[seat].phases;
    for (size_t i = 0; i < phases->count; i++) {
        const Phase *phase = &phases->items[i];
        RoundStretch shared =
            stretch_overlap(rounds, (RoundStretch){phase->first_round, phase->last_round});
        if (2 * stretch_length(shared) > stretch_length(rounds)) {
            story_say(story, ", mainly %s", phase_kind_label(phase->kind));
        }
    }
}

static void tell_deadlock(Story *story, const Loss *loss) {
    const Deadlock *deadlock = &loss->deadlock;
    int round = deadlock->rounds.first - 1;
    story_say(story,
              "Though behind, with %d cell%s unfilled after round %d, %s scored nothing, and its "
              "robots spent %d%% of their time %s",
              COUNTED(score_unfilled_after(story->match, round)), round, loser_of(story),
              deadlock->percent, time_use_phrase(deadlock->use));
    if (deadlock->use == TIME_LOOP) {
        EpisodeQuery query = {EPISODE_LOOP, loss->seat, NO_SEAT, deadlock->rounds};
        Waste waste = waste_of_episode(story->facts, conduct_count(story->episodes, query).longest);
        story_say(story, ": ");
        story_say_waste(story, &waste);
    } else if (deadlock->use == TIME_TRAVEL) {
        say_main_phase(story, loss->seat, deadlock->rounds);
    }
    story_say(story, ".");
    story_state(story, STATEMENT_EVIDENCE, loss->seat, deadlock->rounds.first,
                deadlock->rounds.last);
}

static void say_cause(Story *story, const Loss *loss) {
    bool is_over = story->match->ending != ENDING_INTERRUPTED;
    bool is_for_winner = story->review->seat == loss->winner;
    if (is_for_winner) {
        story_say(story, "%s %s ", winner_of(story), is_over ? "won" : "was ahead");
    } else {
        story_say(story, "%s %s ", loser_of(story), is_over ? "lost" : "was behind");
    }
    story_say(story, "%s", loss->is_partial ? "partly because " : "because ");
    cause_phrase_add(&story->text, loss->cause, is_for_winner ? loser_of(story) : NULL,
                     winner_of(story));
    TimeUse use = loss->deadlock.use;
    if (adds_deadlock(loss)) {
        story_say(story, ", and %s then %s while it could still have won",
                  is_for_winner ? loser_of(story) : "it",
                  use == TIME_STOPPED  ? "mostly stood still"
                  : use == TIME_LOOP   ? "mostly went round in loops"
                  : use == TIME_TRAVEL ? "moved on without scoring"
                                       : "mostly chased");
    } else if (loss->second != loss->part) {
        story_say(story, ", and also because ");
        cause_phrase_add(&story->text, loss->second, is_for_winner ? loser_of(story) : NULL,
                         winner_of(story));
    }
    story_say(story, ".");
}

void say_loss(Story *story) {
    say_cause(story, story->loss);
    if (stretch_length(story->loss->stretch) > 0) {
        say_cost(story, story->loss);
    }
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
    bool is_told = loss->deadlock.use == TIME_LOOP && names_time_use(loss->cause, TIME_LOOP);
    if (stretch_length(loss->deadlock.rounds) > 0 && !is_told) {
        tell_deadlock(story, loss);
    }
}
