/* What the record says besides the moves: branch point, faults, bots' notes, and how the match
 * was settled and ended. Notes are only ever quoted. */
#include <inttypes.h>
#include <string.h>

#include "analyze/review/moments.h"
#include "analyze/review/wording/topics.h"
#include "common/hash.h"

enum {
    MAX_TURNING_POINTS = 4,
    MAX_NOTES_TOLD = 4,
    NOTE_REACH = 10 /* how many rounds before a turning point a note may be from */
};

static void tell_branch(Story *story) {
    const Match *match = story->match;
    if (match->parent != 0) {
        story_say(story, "Up to here, this branch copies match %" PRId64, match->parent);
    } else {
        story_say(story, "Up to here, this branch copies a match that is no longer stored");
    }
    int seats[MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (match->seats[seat].joined_after == match->branch_round) {
            seats[count++] = seat;
        }
    }
    if (count > 0) {
        story_say(story, "; then ");
        story_say_names(story, seats, count);
        story_say(story, " took over");
    }
    story_say(story, ".");
    story_state(story, STATEMENT_BRANCH, NO_SEAT, match->branch_round, match->branch_round);
}

static void tell_fault(Story *story, int seat) {
    const Seat *faulted = &story->match->seats[seat];
    story_say(story, "%s faulted: ", story->names[seat]);
    story_say_quoted(story, faulted->fault);
    story_say(story, ".");
    story_state(story, STATEMENT_FAULT, seat, faulted->fault_round, faulted->fault_round);
}

static const Note *note_near(const BotLog *log, int round) {
    const Note *latest = NULL;
    for (size_t i = 0; i < log->notes.count && log->notes.items[i].round <= round; i++) {
        latest = &log->notes.items[i];
    }
    return latest && latest->round >= round - NOTE_REACH ? latest : NULL;
}

/* A hash that two notes share if they differ only in their numbers, or in repeating a line. */
static uint64_t hash_wording(const char *text, int seat) {
    uint64_t hash = hash_integer(0, seat);
    uint64_t previous = 0;
    while (*text) {
        uint64_t line = 0;
        for (; *text && *text != '\n'; text++) {
            line = strchr("-0123456789", *text) ? line : hash_bytes(line, text, 1);
        }
        text += *text == '\n';
        hash = line == previous ? hash : hash_bytes(hash, &line, sizeof line);
        previous = line;
    }
    return hash;
}

typedef struct {
    uint64_t wordings[MAX_NOTES_TOLD];
    int count;
} ToldNotes;

static void tell_note(Story *story, ToldNotes *told, int seat, int round) {
    const Note *note = note_near(&story->match->seats[seat].log, round);
    if (!note || told->count == MAX_NOTES_TOLD) {
        return;
    }
    uint64_t wording = hash_wording(note->text, seat);
    for (int i = 0; i < told->count; i++) {
        if (told->wordings[i] == wording) {
            return;
        }
    }
    told->wordings[told->count++] = wording;
    story_say(story, "%s noted: ", story->names[seat]);
    story_say_quoted(story, note->text);
    story_state(story, STATEMENT_NOTE, seat, note->round, note->round);
}

static void tell_notes(Story *story) {
    ToldNotes told = {0};
    int seats = story->match->settings.seats;
    if (story->loss) {
        tell_note(story, &told, story->subject, story->loss->round);
    }
    for (int place = 0; place < seats; place++) {
        tell_note(story, &told, story->facts->order[place], story->review->decisive_round);
    }
    int rounds[MAX_TURNING_POINTS];
    int count = moments_turning_points(story->match, MAX_TURNING_POINTS, rounds);
    for (int i = 0; i < count; i++) {
        for (int offset = 0; offset < seats; offset++) {
            tell_note(story, &told, (story->subject + offset) % seats, rounds[i]);
        }
    }
}

static void tell_ending(Story *story) {
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_FULL] = "The board was full",
        [ENDING_STALL] = "The match stalled",
        [ENDING_MAX_ROUNDS] = "The match reached its limit of rounds",
        [ENDING_STOPPED] = "The match was stopped",
        [ENDING_INTERRUPTED] = "The record breaks off, so the match does not count",
    };
    const Match *match = story->match;
    int last_points = score_last_round(match);
    story_say(story, "%s", endings[match->ending]);
    if (last_points != NO_ROUND && last_points < match->rounds) {
        story_say(story, "; the last points came in round %d", last_points);
    }
    story_say(story, ".");
    story_state(story, STATEMENT_ENDING, NO_SEAT, match->rounds, match->rounds);
}

static void tell_settled(Story *story, const Loss *loss) {
    const Match *match = story->match;
    int round = loss->settled_round;
    int unfilled = score_unfilled_after(match, round);
    story_say(story,
              "Settled: %s could no longer catch %s, being %d behind with %d cell%s left to fill.",
              story->names[loss->seat], story->names[loss->winner],
              lead_margin(match, loss->winner, loss->seat, round), COUNTED(unfilled));
    story_state(story, STATEMENT_SETTLED, loss->seat, round, round);
}

void tell_record(Story *story) {
    if (story->loss && story->loss->settled_round != NO_ROUND &&
        stretch_contains(story->rounds, story->loss->settled_round)) {
        tell_settled(story, story->loss);
    }
    if (story->match->branch_round != NO_ROUND) {
        tell_branch(story);
    }
    for (int seat = 0; seat < story->match->settings.seats; seat++) {
        if (story->match->seats[seat].fault) {
            tell_fault(story, seat);
        }
    }
    tell_notes(story);
    tell_ending(story);
}
