/* What shows each reason for the subject's loss. */
#include "analyze/review/wording/cause_phrases.h"
#include "analyze/review/wording/topics.h"

enum { TOLD_PERCENT = 5 }; /* of the time, for another kind of step to be told */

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

static void say_drawing(Story *story, const Rectangle *rectangle) {
    story_say_box(story, rectangle->outline, "outline");
    story_say(story, " in round %d, for %d point%s", rectangle->round, COUNTED(rectangle->points));
    if (rectangle->robots > 1) {
        story_say(story, ", painted by %d robots", rectangle->robots);
    }
}

/* Says "red closed 3 rectangles of its own for 40 points". */
static void say_building(Story *story, int seat, const SeatAccount *account) {
    if (account->own_rectangles == 0) {
        story_say(story, "%s closed no rectangle of its own", story->names[seat]);
    } else {
        story_say(story, "%s closed %d rectangle%s of its own for %d point%s", story->names[seat],
                  COUNTED(account->own_rectangles), COUNTED(account->points.own));
    }
}

static void say_winner_s_building(Story *story, const Loss *loss) {
    if (loss->theirs.own_rectangles == 1) {
        story_say(story, "%s closed one rectangle of its own", winner_of(story));
    } else {
        say_building(story, loss->winner, &loss->theirs);
    }
    if (loss->theirs.largest) {
        story_say(story, ", %sthe ", loss->theirs.second_largest ? "the best being " : "");
        say_drawing(story, loss->theirs.largest);
    }
}

static void say_large_rectangles(Story *story, const Loss *loss, int count) {
    story_say(story, "%s closed the ", winner_of(story));
    say_drawing(story, loss->theirs.largest);
    if (count == 2) {
        Mark mark = story->mark;
        story_say(story, ", and the ");
        say_drawing(story, loss->theirs.second_largest);
        story->mark = mark;
    }
}

static void say_outbuilt(Story *story, const Loss *loss, const Reason *reason) {
    if (reason->crosses_filled) {
        story_say(story, "With %d%% of its steps on filled cells, ",
                  percent_of(loss->own.steps[STEP_ON_FILLED], loss->own.robot_rounds));
    }
    say_building(story, loss->seat, &loss->own);
    if (loss->own.own_rectangles > 1) {
        story_say(story, ", none worth more than %d", loss->own.largest->points);
    } else if (loss->own.own_rectangles == 0 && loss->own.points.stolen == 0 &&
               loss->own.time[TIME_SCORED] > 0) {
        story_say(story, ", and spent %d%% of its time on outlines that scored only later",
                  percent_of(loss->own.time[TIME_SCORED], loss->own.robot_rounds));
    }
    story_say(story, "; ");
    say_winner_s_building(story, loss);
}

static void say_thefts(Story *story, const Loss *loss, const Reason *reason,
                       const SeatAccount *own) {
    if (reason->cause == LOSS_STOLEN) {
        story_say(story, "Outlines that %s drew gave its opponents %d point%s", loser_of(story),
                  COUNTED(own->points_lost));
    } else {
        story_say(story, "%s stole %d point%s from third seats, and %s %d", winner_of(story),
                  COUNTED(loss->theirs.points.stolen - loss->theirs.stolen_from[loss->seat]),
                  loser_of(story), own->points.stolen - own->stolen_from[loss->winner]);
    }
    const Rectangle *theft = reason->rectangle;
    if (theft) {
        story_say(story, "; for example, %s stole %s's ", story->names[theft->seat],
                  story->names[theft->victim]);
        story_say_box(story, theft->outline, "outline");
        story_say(story, " in round %d, for %d", theft->round, theft->points);
        story_mark_robot(story, theft->seat, theft->robot);
    }
}

/* Says "red's robots spent 40% of that time crossing filled cells and 12% retracing trails". */
static void say_time(Story *story, const Reason *reason, const SeatAccount *own) {
    StepUse uses[STEP_USE_COUNT] = {reason->use};
    int count = 1;
    for (StepUse use = 0; use < STEP_USE_COUNT; use++) {
        if (use != reason->use &&
            loss_part_of_step(own, use) == loss_part_of_step(own, reason->use) &&
            percent_of(own->steps[use], own->robot_rounds) >= TOLD_PERCENT) {
            int place = count++;
            for (; place > 1 && own->steps[uses[place - 1]] < own->steps[use]; place--) {
                uses[place] = uses[place - 1];
            }
            uses[place] = use;
        }
    }
    story_say(story, "%s's robots spent", loser_of(story));
    for (int i = 0; i < count; i++) {
        story_say(story, "%s %d%%%s %s",
                  i == 0          ? ""
                  : i + 1 < count ? ","
                                  : " and",
                  percent_of(own->steps[uses[i]], own->robot_rounds), i == 0 ? " of that time" : "",
                  step_use_phrase(uses[i]));
    }
}

/* Every kind of stop is standing still, so the kinds are not listed side by side. */
static void say_stops(Story *story, const SeatAccount *own) {
    int all = percent_of(own->time[TIME_STOPPED], own->robot_rounds);
    story_say(story, "%s's robots spent %d%% of that time standing still", loser_of(story), all);
    int percent = percent_of(own->steps[STEP_COUNTER_STOP], own->robot_rounds);
    if (percent >= TOLD_PERCENT && percent == all) {
        story_say(story, " with a chaser after them");
    } else if (percent >= TOLD_PERCENT) {
        story_say(story, " (at least %d%% with a chaser after them)", percent);
    }
}

/* The loser's robots go without its name. */
static void say_seat_s_robot(Story *story, int seat, int robot) {
    if (seat != story->loss->seat) {
        story_say(story, "%s's ", story->names[seat]);
    }
    story_say_robot(story, seat, robot);
}

static const char *pursuit_verb(EpisodeKind kind) {
    return kind == EPISODE_CHASE   ? "chased"
           : kind == EPISODE_PROWL ? "prowled after reaching"
                                   : "waited by";
}

/* The robot that set off a counter-stop may be long gone, so this names the one that stayed. */
static void say_counter_stop(Story *story, const Episode *stop, const Waste *waste) {
    say_seat_s_robot(story, stop->seat, stop->robot);
    story_say(story, " stood on ");
    story_say_cell(story, waste->at);
    story_say(story, " in ");
    story_say_rounds(story, waste->rounds);
    const Episode *pursuit = conduct_longest_pursuit(story->episodes, stop);
    if (pursuit) {
        story_say(story, ", and ");
        say_seat_s_robot(story, pursuit->seat, pursuit->robot);
        story_say(story, " %s it in ", pursuit_verb(pursuit->kind));
        story_say_rounds(story, episode_stretch(pursuit));
    }
}

static void say_episode(Story *story, const Episode *episode) {
    /* On a branch, an earlier player may have begun it. */
    Episode own = *episode;
    own.first_round = max_int(own.first_round, story->facts->seats[own.seat].rounds.first);
    Waste waste =
        waste_of_episode(story->facts, own.first_round <= own.last_round ? &own : episode);
    if (episode_kind_is_exact(episode->kind)) {
        story_say(story, "from round %d, ", waste.rounds.first);
        story_say_waste(story, &waste);
        return;
    }
    if (episode->kind == EPISODE_COUNTER_STOP) {
        say_counter_stop(story, episode, &waste);
        return;
    }
    say_seat_s_robot(story, episode->seat, episode->robot);
    story_say(story, " %s ", pursuit_verb(episode->kind));
    say_seat_s_robot(story, episode->target_seat, episode->target_robot);
    story_say(story, " in ");
    story_say_rounds(story, waste.rounds);
    if (episode->kind == EPISODE_CHASE && conduct_is_mutual(story->episodes, episode)) {
        story_say(story, ", and for most of them that robot chased it back");
    }
    if (episode->kind == EPISODE_STANDOFF) {
        story_say(story, ", on ");
        story_say_cell(story, waste.at);
    }
}

static void say_outline(Story *story, Box box) {
    bool is_whole = box_perimeter(box) == 4 * (story->match->settings.size - 1);
    story_say_box(story, box, is_whole ? "whole-board outline" : "outline");
}

static void say_cut(Story *story, const Cut *cut) {
    story_say(story, "in round %d, ", cut->round);
    say_seat_s_robot(story, cut->cutter_seat, cut->cutter_robot);
    story_say(story, " was in the way of the ");
    say_outline(story, cut->outline);
    story_say_worth(story, cut);
}

static void say_cut_loop(Story *story, const CutLoop *loop, RoundStretch rounds) {
    story_say_robot(story, loop->episode->seat, loop->episode->robot);
    story_say(story, " walked a loop in ");
    story_say_rounds(story, episode_stretch(loop->episode));
    story_say(story, ", and came back to the ");
    say_outline(story, loop->outline);
    if (!stretch_contains(rounds, loop->round)) {
        story_say(story, " after an opponent had broken it");
        return;
    }
    story_say(story, " after ");
    say_seat_s_robot(story, loop->cutter_seat, loop->cutter_robot);
    story_say(story, " was in its way on ");
    story_say_cell(story, loop->at);
    story_say(story, " in round %d", loop->round);
}

static void say_walk(Story *story, const Reason *reason) {
    story_say_robot(story, reason->walk.seat, reason->walk.robot);
    story_say(story, " spent ");
    story_say_rounds(story, reason->walk.rounds);
    story_say(story, " %s, starting on ", step_use_phrase(reason->use));
    story_say_cell(story, reason->walk.at);
}

static void say_example(Story *story, const Reason *reason, RoundStretch rounds) {
    if (!reason->episode && !reason->cut && !reason->cut_loop &&
        stretch_length(reason->walk.rounds) == 0) {
        return;
    }
    story_say(story, "; for example, ");
    if (reason->episode) {
        say_episode(story, reason->episode);
    } else if (reason->cut) {
        say_cut(story, reason->cut);
    } else if (reason->cut_loop) {
        say_cut_loop(story, reason->cut_loop, rounds);
    } else {
        say_walk(story, reason);
    }
    /* An episode is quoted whole, so that it can be looked up, but its end may be blameless. */
    const Episode *episode = reason->cut_loop ? reason->cut_loop->episode : reason->episode;
    int settled = story->loss->settled_round;
    if (episode && settled != NO_ROUND && episode->last_round > settled) {
        story_say(story, " (but the loss was settled by round %d)", settled);
    }
}

/* Later rounds have no race to compare, as the winner may have built nothing in them. */
static bool is_shown_by_rectangles(const Loss *loss, const Reason *reason) {
    return reason->cause == LOSS_OUTBUILT ||
           (reason_is_poor_pattern(reason) && reason != &loss->later_reason);
}

void say_what_happened(Story *story, const Reason *reason, RoundStretch rounds) {
    const Loss *loss = story->loss;
    SeatAccount own = facts_account(story->facts, loss->seat, rounds);
    if (reason->large_rectangles > 0) {
        say_large_rectangles(story, loss, reason->large_rectangles);
    } else if (is_shown_by_rectangles(loss, reason)) {
        say_outbuilt(story, loss, reason);
    } else if (reason->cause == LOSS_STOLEN || reason->cause == LOSS_OTHERS_ROBBED) {
        say_thefts(story, loss, reason, &own);
    } else if (stretch_length(story->facts->seats[loss->seat].team_stop) == story->match->rounds) {
        story_say(story, "%s never moved", loser_of(story));
    } else {
        if (loss_part_of_step(&own, reason->use) == LOSS_STOPPED) {
            say_stops(story, &own);
        } else {
            say_time(story, reason, &own);
        }
        if (loss_part_of_step(&own, reason->use) == LOSS_ESCAPED) {
            story_say(story, ", and it stole %d point%s", COUNTED(own.points.stolen));
        }
        say_example(story, reason, rounds);
    }
    story_say(story, ".");
}

static void state_evidence(Story *story, int round, RoundStretch rounds) {
    story_mark_round(story, round);
    story_state(story, STATEMENT_EVIDENCE, story->loss->seat, rounds.first, rounds.last);
}

static void tell_near_miss(Story *story, const Loss *loss, const Rectangle *rectangle) {
    NearMiss miss = near_miss_find(story->match, loss->seat, rectangle);
    if (miss.robot == NO_ROBOT) {
        return;
    }
    story_say(story, "%s's ", loser_of(story));
    story_say_robot(story, loss->seat, miss.robot);
    if (miss.distance == 0) {
        story_say(story, " was on the ");
    } else {
        story_say(story, " was %d step%s from the ", COUNTED(miss.distance));
    }
    story_say_box(story, rectangle->outline, "outline");
    story_say(story,
              " after round %d, the last in which any of its robots was near enough to cut it.",
              miss.round);
    state_evidence(story, miss.round, (RoundStretch){miss.round, rectangle->round});
}

/* What the winner did meanwhile. A reason may have told of its rectangles already. */
static void tell_winner(Story *story, const Loss *loss) {
    const SeatAccount *theirs = &loss->theirs;
    bool is_told = false;
    for (int i = 0; i < loss->reason_count; i++) {
        is_told |= is_shown_by_rectangles(loss, &loss->reasons[i]);
    }
    if (is_told) {
        story_say(story,
                  "%s's robots spent %d%% of that time on outlines that scored, and %s's %d%%.",
                  winner_of(story), percent_of(theirs->time[TIME_SCORED], theirs->robot_rounds),
                  loser_of(story), percent_of(loss->own.time[TIME_SCORED], loss->own.robot_rounds));
    } else {
        say_winner_s_building(story, loss);
        story_say(story, ".");
    }
    if (theirs->points.stolen > 0) {
        story_say(story, " %s stole %d point%s", winner_of(story), COUNTED(theirs->points.stolen));
        int taken = theirs->stolen_from[loss->seat];
        if (taken > 0 && taken < theirs->points.stolen) {
            story_say(story, ", %d of them", taken);
        }
        story_say(story, " from %s.", taken > 0 ? loser_of(story) : "other seats");
    }
    state_evidence(story, theirs->largest ? theirs->largest->round : loss->stretch.last,
                   loss->stretch);
}

static void tell_later_waste(Story *story, const Loss *loss) {
    int round = loss->later.first - 1;
    SeatAccount own = facts_account(story->facts, loss->seat, loss->later);
    story_say(story, "Though %d behind, with %d cell%s unfilled after round %d, %s scored ",
              lead_margin(story->match, loss->winner, loss->seat, round),
              COUNTED(score_unfilled_after(story->match, round)), round, loser_of(story));
    if (account_points(&own) == 0) {
        story_say(story, "nothing in these rounds. ");
    } else {
        story_say(story, "%d point%s in these rounds. ", COUNTED(account_points(&own)));
    }
    say_what_happened(story, &loss->later_reason, loss->later);
    state_evidence(story, loss->later_reason.round, loss->later);
}

void tell_evidence(Story *story) {
    const Loss *loss = story->loss;
    if (!loss) {
        return;
    }
    if (loss->reason_count == 0) {
        (loss->cause == LOSS_FAULT ? explain_fault : explain_inherited)(story, loss);
        state_evidence(story, loss->round, (RoundStretch){loss->round, loss->round});
        return;
    }
    for (int i = 1; i < loss->reason_count; i++) {
        say_what_happened(story, &loss->reasons[i], loss->stretch);
        state_evidence(story, loss->reasons[i].round, loss->stretch);
    }
    if (loss->reasons[0].large_rectangles + loss->reasons[1].large_rectangles > 0) {
        tell_near_miss(story, loss, loss->theirs.largest);
    } else {
        tell_winner(story, loss);
    }
    if (stretch_length(loss->later) > 0) {
        tell_later_waste(story, loss);
    }
}
