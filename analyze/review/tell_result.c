/* The headline, and the reason for it. */
#include <math.h>

#include "analyze/review/story.h"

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
    int count = story->facts->outlines[seat].rectangle_count;
    if (count == 0) {
        story_say(story, "%s closed no rectangle", story->names[seat]);
    } else {
        story_say(story, "%s closed %d rectangle%s for %d point%s", story->names[seat],
                  COUNTED(count), COUNTED(final_score(story, seat)));
    }
}

/* Says " From round 9 on it scored 3 to red's 80." */
static void say_scores_since(Story *story, const Loss *loss) {
    int before = loss->began_round - 1;
    if (before <= 0) {
        return; /* the headline has the final scores */
    }
    int own = final_score(story, loss->seat) - score_after(story->match, loss->seat, before);
    int theirs = final_score(story, loss->winner) - score_after(story->match, loss->winner, before);
    if (own == 0 && theirs == 0) {
        story_say(story, " Neither scored from round %d on.", loss->began_round);
    } else {
        story_say(story, " From round %d on it scored %d to %s's %d.", loss->began_round, own,
                  story->names[loss->winner], theirs);
    }
}

static void explain_fault(Story *story, const Loss *loss) {
    story_say(story,
              "Its bot failed in round %d, at %d to %d, and a seat that faults ranks behind "
              "those that do not.",
              story->match->seats[loss->seat].fault_round,
              score_after(story->match, loss->seat, loss->round),
              score_after(story->match, loss->winner, loss->round));
}

/* A halted phase needs only most of the team to stand still. */
static const char *who_halted(const Story *story, const Loss *loss) {
    RoundStretch start = {loss->began_round, loss->began_round};
    Activity stops =
        conduct_activity(&story->facts->analysis->episodes, loss->seat, EPISODE_STOP, start);
    return stops.robots == story->match->settings.robots ? "it halted" : "its robots began to halt";
}

static void explain_overtaken(Story *story, const Loss *loss) {
    RoundStretch halted = {loss->began_round, loss->round};
    int gain = score_after(story->match, loss->winner, halted.last) -
               score_after(story->match, loss->winner, halted.first - 1);
    bool is_by_prowling = story_prowled_points(story, loss->winner, halted) * 2 >= gain;
    story_say(story, "It led %d to %d when %s in round %d, but %s %s and passed it in round %d.",
              score_after(story->match, loss->seat, halted.first),
              score_after(story->match, loss->winner, halted.first), who_halted(story, loss),
              halted.first, story->names[loss->winner], is_by_prowling ? "prowled" : "kept scoring",
              halted.last);
}

static void explain_stolen(Story *story, const Loss *loss) {
    const SeatRoles *roles = &story->facts->analysis->roles[loss->seat];
    story_say(story,
              "It kept drawing with chasers on its heels and gave them %d point%s, against a "
              "final margin of %d.",
              COUNTED(roles->points_lost), loss->margin);
}

static const char *why_halted(const Story *story, const Loss *loss) {
    const Episodes *episodes = &story->facts->analysis->episodes;
    RoundStretch start = {loss->began_round, loss->began_round};
    int answering = conduct_activity(episodes, loss->seat, EPISODE_COUNTER_STOP, start).robots;
    int guarding = conduct_activity(episodes, loss->seat, EPISODE_STANDOFF, start).robots;
    if (answering == 0 && guarding == 0) {
        return "";
    }
    return answering >= guarding ? " in answer to chasers" : " beside targets that had stopped";
}

static void explain_halted(Story *story, const Loss *loss) {
    const SeatFacts *own = &story->facts->seats[loss->seat];
    if (stretch_length(own->halt) == story->match->rounds) {
        story_say(story, "It never moved, and ");
        say_building(story, loss->winner);
        story_say(story, ".");
        return;
    }
    Phase phase = phases_at(&story->facts->phases[loss->seat], loss->round);
    if (phase.first_round == 1) {
        story_say(story, "Its robots were mostly still until round %d, when it had %d to %d.",
                  phase.last_round, score_after(story->match, loss->seat, phase.last_round),
                  score_after(story->match, loss->winner, phase.last_round));
        return;
    }
    int own_score = score_after(story->match, loss->seat, loss->round - 1);
    int their_score = score_after(story->match, loss->winner, loss->round - 1);
    if (own_score == their_score) {
        story_say(story, "It was level at %d", own_score);
    } else {
        story_say(story, "It trailed %d to %d", own_score, their_score);
    }
    story_say(story, " when %s%s.", who_halted(story, loss), why_halted(story, loss));
    say_scores_since(story, loss);
}

static void explain_chased(Story *story, const Loss *loss) {
    story_say(story, "%s went after it in round %d",
              story->names[story->facts->seats[loss->seat].main_chaser], loss->began_round);
    int lost = story->facts->analysis->roles[loss->seat].points_lost;
    if (lost > 0) {
        story_say(story, ", and followers gained %d point%s from it", COUNTED(lost));
    }
    story_say(story, ".");
    if (loss->began_round > 1) {
        say_scores_since(story, loss);
    } else {
        story_say(story, " In the whole match ");
        say_building(story, loss->seat);
        story_say(story, ".");
    }
}

static void explain_idle_chase(Story *story, const Loss *loss) {
    const SeatRoles *roles = &story->facts->analysis->roles[loss->seat];
    story_say(story, "Its robots spent %ld%% of their time going after opponents, and gained ",
              lround(roles->chase_share * 100));
    if (roles->points_taken == 0) {
        story_say(story, "nothing by following.");
    } else {
        story_say(story, "only %d point%s by following.", COUNTED(roles->points_taken));
    }
    say_scores_since(story, loss);
}

static void explain_cut(Story *story, const Loss *loss) {
    const SeatOutlines *own = &story->facts->outlines[loss->seat];
    const Cut *cut = &own->worst_cut;
    if (own->cut_count > 1 && own->cut_points > cut->worth) {
        story_say(story,
                  "It finished %d outlines that had been cut, and never got %d of the cells "
                  "inside. ",
                  own->cut_count, own->cut_points);
    }
    story_say(
        story,
        "In round %d, %s's robot %c%d cut one worth %d point%s, against a final margin of %d.",
        cut->round, story->names[cut->cutter_seat], seat_letter(cut->cutter_seat),
        cut->cutter_robot, COUNTED(cut->worth), loss->margin);
}

static void explain_big_rectangle(Story *story, const Loss *loss) {
    const Rectangle *rectangle = &story->facts->outlines[loss->winner].largest;
    story_say(story, "In round %d %s closed the ", loss->round, story->names[loss->winner]);
    story_say_box(story, rectangle->outline, "outline");
    story_say(story, " for %d point%s, against a final margin of %d.", COUNTED(rectangle->points),
              loss->margin);
    if (rectangle->points < loss->margin) {
        story_say(story, " The rest of the match went %d to %d against it too.",
                  final_score(story, loss->winner) - rectangle->points,
                  final_score(story, loss->seat));
    }
}

static void explain_outbuilt(Story *story, const Loss *loss) {
    say_building(story, loss->winner);
    story_say(story, " and was ahead of it from round %d on; ", loss->round);
    say_building(story, loss->seat);
    story_say(story, ".");
}

static void say_loss(Story *story, const Loss *loss) {
    static void (*const explainers[LOSS_CAUSE_COUNT])(Story *, const Loss *) = {
        explain_fault,  explain_overtaken,     explain_stolen,
        explain_halted, explain_chased,        explain_idle_chase,
        explain_cut,    explain_big_rectangle, explain_outbuilt};
    story_say(story, "%s %s because %s. ", story->names[loss->seat],
              story->match->ending == ENDING_INTERRUPTED ? "was behind" : "lost",
              loss_cause_phrase(loss->cause));
    explainers[loss->cause](story, loss);
}

/* For a subject that tied or played alone. */
static void say_no_loss(Story *story) {
    if (story->match->score_changes.count == 0) {
        story_say(story, "No rectangle was closed.");
    } else {
        say_building(story, story->subject);
        if (story->subject != story->winner) {
            story_say(story, ", and ");
            say_building(story, story->winner);
        }
        story_say(story, ".");
    }
    RoundStretch standstill = story->facts->standstill;
    if (stretch_contains(standstill, story->match->rounds)) {
        story_say(story, " No robot moved from round %d on.", standstill.first);
    }
}

void tell_reason(Story *story) {
    if (story->has_lost) {
        say_loss(story, &story->loss);
    } else if (count_leaders(story) == 1 && story->match->settings.seats > 1) {
        Loss loss = loss_explain(story->facts, story->facts->order[1]);
        say_loss(story, &loss);
    } else {
        say_no_loss(story);
    }
    story->review->reason = story_take(story);
}
