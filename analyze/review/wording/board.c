/* What happened on the board: the lead, and the rectangles that were closed, stolen or cut. */
#include "analyze/review/wording/topics.h"

enum {
    MAX_LEADS_TOLD = 3,
    MAX_OUTLINES_TOLD = 2,    /* of each sort */
    NOTABLE_SCORE_PARTS = 25, /* an outline matters from this part of the winner's score */
};

static void tell_lead_change(Story *story, LeadChange change) {
    bool is_for_good = story->match->ending != ENDING_INTERRUPTED &&
                       lead_kept_from(story->match, change.seat) == change.round;
    story_say(story, "%s %s%s, %d to ", story->names[change.seat],
              change.previous_seat == NO_SEAT ? "went ahead" : "took the lead",
              is_for_good ? " for good" : "", change.score);
    if (story->match->settings.seats > 2 && change.rival_score > 0) {
        story_say(story, "%s's ", story->names[change.rival_seat]);
    }
    story_say(story, "%d.", change.rival_score);
    story_state(story, STATEMENT_LEAD, change.seat, change.round, change.round);
}

void tell_leads(Story *story) {
    LeadChanges changes = {0};
    Error err;
    story->is_out_of_memory |= !lead_changes_find(story->match, &changes, &err);
    size_t first_told = 0;
    while (first_told < changes.count &&
           !stretch_contains(story->rounds, changes.items[first_told].round)) {
        first_told++;
    }
    if (changes.count - first_told > MAX_LEADS_TOLD) {
        LeadChange first = changes.items[first_told];
        story_say(story, "%s went ahead, and then the lead changed hands ",
                  story->names[first.seat]);
        story_say_times(story, (int)(changes.count - first_told) - 2);
        story_say(story, ".");
        first_told = changes.count - 1;
        story_state(story, STATEMENT_LEAD, NO_SEAT, first.round,
                    changes.items[first_told - 1].round);
    }
    for (size_t i = first_told; i < changes.count; i++) {
        tell_lead_change(story, changes.items[i]);
    }
    ARRAY_DESTROY(&changes);
}

static void tell_rectangle(Story *story, int seat) {
    const Rectangle *rectangle = facts_account(story->facts, seat, story->rounds).largest;
    story_say(story, "%s closed the ", story->names[seat]);
    story_say_box(story, rectangle->outline, "outline");
    story_mark_robot(story, seat, rectangle->robot);
    story_say(story, " for %d point%s, the most from an outline of its own",
              COUNTED(rectangle->points));
    if (story->rounds.first > 1) {
        story_say(story, " after round %d", story->rounds.first - 1);
    }
    bool is_mostly_taken = rectangle->points * 2 < box_inner_area(rectangle->outline);
    story_say(story, ".%s",
              is_mostly_taken ? " The rest of its inside went to other rectangles." : "");
    story_state(story, STATEMENT_RECTANGLE, seat, rectangle->round, rectangle->round);
}

/* The cells may have been taken long before the outline closed, and another robot may close it. */
static void tell_steal(Story *story, int victim) {
    const Rectangle *rectangle = facts_largest_theft(story->facts, victim, NO_SEAT, story->rounds);
    story_say(story, "%s stole the ", story->names[rectangle->seat]);
    story_say_box(story, rectangle->outline, "outline");
    story_say(story, " for %d point%s: it had taken %d of the %d cells from %s's fresh paint",
              COUNTED(rectangle->points), rectangle->stolen_cells,
              box_perimeter(rectangle->outline), story->names[victim]);
    if (story->match->settings.robots > 1) {
        story_say(story, ", and ");
        story_say_robot(story, rectangle->seat, rectangle->robot);
        story_say(story, " took the most");
    } else {
        story_mark_robot(story, rectangle->seat, rectangle->robot);
    }
    story_say(story, ".");
    story_state(story, STATEMENT_STEAL, rectangle->seat, rectangle->round, rectangle->round);
}

static void tell_cut(Story *story, int victim) {
    const Cut *cut = facts_worst_cut(story->facts, victim, story->rounds);
    story_say(story, "%s's robot ", story->names[cut->cutter_seat]);
    story_say_robot(story, cut->cutter_seat, cut->cutter_robot);
    story_say(story, " was on ");
    story_say_cell(story, cut->at);
    story_say(story, ", in the way of %s's ", story->names[victim]);
    story_say_box(story, cut->outline, "outline");
    story_say_worth(story, cut);
    story_say(story, ".");
    story_state(story, STATEMENT_CUT, victim, cut->round, cut->round);
}

/* Tells of the seats with most points at stake, if that is enough to matter. */
static void tell_notable(Story *story, int *points, void (*tell)(Story *, int seat)) {
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        if (points[seat] * NOTABLE_SCORE_PARTS < story->match->seats[story->winner].score) {
            points[seat] = 0;
        }
    }
    int seats[MAX_OUTLINES_TOLD];
    int count = story_pick_seats(story, points, MAX_OUTLINES_TOLD, seats);
    for (int i = 0; i < count; i++) {
        tell(story, seats[i]);
    }
}

void tell_outlines(Story *story) {
    int closed[MAX_SEATS] = {0};
    int stolen[MAX_SEATS] = {0};
    int cut[MAX_SEATS] = {0};
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        const Rectangle *best = facts_account(story->facts, seat, story->rounds).largest;
        const Rectangle *theft = facts_largest_theft(story->facts, seat, NO_SEAT, story->rounds);
        const Cut *worst = facts_worst_cut(story->facts, seat, story->rounds);
        closed[seat] = best ? best->points : 0;
        stolen[seat] = theft ? theft->points : 0;
        cut[seat] = worst ? worst->lost : 0;
    }
    tell_notable(story, closed, tell_rectangle);
    tell_notable(story, stolen, tell_steal);
    tell_notable(story, cut, tell_cut);
}
