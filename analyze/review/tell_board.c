/* What happened on the board: the lead, and the rectangles that were closed, stolen or cut. */
#include "analyze/review/moments.h"
#include "analyze/review/story.h"

enum {
    MAX_LEADS_TOLD = 3,
    MAX_OUTLINES_TOLD = 2,    /* of each sort */
    NOTABLE_SCORE_PARTS = 25, /* an outline matters from this part of the winner's score */
};

static void tell_lead_change(Story *story, LeadChange change) {
    bool is_for_good = lead_kept_from(story->match, change.seat) == change.round;
    story_say(story, "%s %s%s, %d to ", story->names[change.seat],
              change.previous_seat == NO_SEAT ? "went ahead" : "took the lead",
              is_for_good ? " for good" : "", change.score);
    if (story->match->settings.seats > 2 && change.rival_score > 0) {
        story_say(story, "%s's ", story->names[change.rival_seat]);
    }
    story_say(story, "%d", change.rival_score);
    Deficit deficit = lead_worst_deficit(story->match, change.seat);
    if (is_for_good && moments_is_telling(story->match, change.seat, deficit.points)) {
        story_say(story, ", having trailed by %d in round %d", deficit.points, deficit.round);
    }
    story_say(story, ".");
    story_state(story, STATEMENT_LEAD, change.seat, change.round, change.round);
}

void tell_leads(Story *story) {
    LeadChanges changes = {0};
    Error err;
    story->is_out_of_memory |= !lead_changes_find(story->match, &changes, &err);
    size_t first_told = 0;
    if (changes.count > MAX_LEADS_TOLD) {
        first_told = changes.count - 1;
        LeadChange latest = changes.items[first_told - 1];
        story_say(story, "%s went ahead first, and the lead changed hands ",
                  story->names[changes.items[0].seat]);
        story_say_times(story, (int)first_told - 1);
        story_say(story, ".");
        story_state(story, STATEMENT_LEAD, NO_SEAT, changes.items[0].round, latest.round);
    }
    for (size_t i = first_told; i < changes.count; i++) {
        tell_lead_change(story, changes.items[i]);
    }
    ARRAY_DESTROY(&changes);
}

static void tell_rectangle(Story *story, int seat) {
    const Rectangle *rectangle = &story->facts->outlines[seat].largest;
    story_say(story, "%s closed its best rectangle, the ", story->names[seat]);
    story_say_box(story, rectangle->outline, "one");
    int inside = box_inner_area(rectangle->outline);
    story_say(story, ", for %d point%s%s.", COUNTED(rectangle->points),
              rectangle->points * 2 < inside ? "; most of it was filled already" : "");
    story_state(story, STATEMENT_RECTANGLE, seat, rectangle->round, rectangle->round);
}

static void tell_steal(Story *story, int victim) {
    const Rectangle *rectangle = &story->facts->outlines[victim].largest_loss;
    story_say(story, "%s's robot %c%d stole the ", story->names[rectangle->seat],
              seat_letter(rectangle->seat), rectangle->robot);
    story_say_box(story, rectangle->outline, "outline");
    int length = box_perimeter(rectangle->outline);
    story_say(story, " for %d point%s: %s had drawn ", COUNTED(rectangle->points),
              story->names[victim]);
    if (rectangle->drawn_cells == length) {
        story_say(story, "all of it.");
    } else {
        story_say(story, "%d of its %d cells.", rectangle->drawn_cells, length);
    }
    story_state(story, STATEMENT_STEAL, rectangle->seat, rectangle->round, rectangle->round);
}

static void tell_cut(Story *story, int victim) {
    const Cut *cut = &story->facts->outlines[victim].worst_cut;
    story_say(story, "%s's robot %c%d stepped on %d,%d and cut %s's ",
              story->names[cut->cutter_seat], seat_letter(cut->cutter_seat), cut->cutter_robot,
              cut->at.x, cut->at.y, story->names[victim]);
    story_say_box(story, cut->outline, "outline");
    story_say(story, ", worth %d point%s", COUNTED(cut->worth));
    if (cut->finished_round == NO_ROUND) {
        story_say(story, " and %d cell%s from closing.", COUNTED(cut->missing));
    } else {
        story_say(story, " and due to close in round %d.", cut->finished_round);
    }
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

/* So that the round which the review points to is never left unexplained. */
static void tell_decisive_gain(Story *story) {
    int round = story->review->decisive_round;
    const Statements *told = &story->review->statements;
    for (size_t i = 0; i < told->count; i++) {
        if (told->items[i].last_round == round && told->items[i].seat == story->winner) {
            return;
        }
    }
    int score = score_after(story->match, story->winner, round);
    int gain = score - score_after(story->match, story->winner, round - 1);
    if (gain == 0 || story->match->settings.seats == 1) {
        return;
    }
    int runner_up = story->facts->order[1];
    int to_beat = story->match->seats[runner_up].score;
    if (score > to_beat && !moments_is_telling(story->match, story->winner, gain)) {
        story_say(story, "%s reached %d point%s, more than %s would finish with.",
                  story->names[story->winner], COUNTED(score), story->names[runner_up]);
    } else {
        story_say(story, "%s scored %d point%s in one round, which made it %d to %s's %d.",
                  story->names[story->winner], COUNTED(gain), score, story->names[runner_up],
                  score_after(story->match, runner_up, round));
    }
    story_state(story, STATEMENT_LEAD, story->winner, round, round);
}

void tell_outlines(Story *story) {
    int closed[MAX_SEATS] = {0};
    int stolen[MAX_SEATS] = {0};
    int cut[MAX_SEATS] = {0};
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        const SeatOutlines *outlines = &story->facts->outlines[seat];
        closed[seat] = outlines->largest.points;
        stolen[seat] = outlines->largest_loss.points;
        cut[seat] = outlines->worst_cut.worth - outlines->worst_cut.regained;
    }
    tell_notable(story, closed, tell_rectangle);
    tell_notable(story, stolen, tell_steal);
    tell_notable(story, cut, tell_cut);
    tell_decisive_gain(story);
}
