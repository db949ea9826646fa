/* The topics of a review. Each has a file of its own, and review.c tells them in turn. */
#pragma once

#include "analyze/review/wording/story.h"

void tell_headline(Story *story);
void tell_evidence(Story *story);
void tell_reason(Story *story);
void tell_seats(Story *story);
void tell_margin(Story *story);
void tell_leads(Story *story);
void tell_outlines(Story *story);
void tell_conduct(Story *story);
/* Branch point, faults, notes and ending. */
void tell_record(Story *story);
void tell_experiments(Story *story);
void tell_next_steps(Story *story);

/* The sentences of the reason that rest on the loss, and those that rest on the experiments. */
void say_loss(Story *story);
void say_chances(Story *story);
void say_habits(Story *story);
/* Says "ends with 10 to red's 4". */
void say_final_scores(Story *story, const Playout *playout);
/* Ends a sentence with "because ..." or "partly because ...". The loser is "it" if its name
 * is NULL. */
void say_causes(Story *story, const Loss *loss, const char *loser);
/* Says in a sentence or two what the robots did in those rounds, with the reason's example. */
void say_what_happened(Story *story, const Reason *reason, RoundStretch rounds);
