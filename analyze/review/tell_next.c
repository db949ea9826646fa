/* What to run next: figures of the match, a retry of it, and tests of untested roles. */
#include <inttypes.h>
#include <string.h>

#include "analyze/review/story.h"
#include "analyze/review/suggest.h"
#include "common/number.h"
#include "replay/protocol/protocol.h"

/* A retry starts this many rounds before the trouble did, to leave time to play differently. */
enum { RETRY_HEAD_START = 5 };
enum { MAX_NAMES_LISTED = 3 };

/* Takes what has been said as the purpose, and empties `command`. */
static void add_step(Story *story, Buffer *command) {
    NextStep step = {story_take(story), buffer_take(command)};
    if (!step.purpose || !step.command || !ARRAY_PUSH(&story->review->next_steps, step)) {
        free(step.purpose);
        free(step.command);
        story->is_out_of_memory = true;
    }
}

static void suggest_board(Story *story, int round) {
    int64_t id = story->match->id;
    Buffer command = {0};
    buffer_printf(&command,
                  "rect render board %" PRId64 " --round %d --episodes -o match-%" PRId64
                  "-round-%d.png",
                  id, round, id, round);
    suggest_db(&command, story->db_option);
    add_step(story, &command);
}

/* Some causes show at one moment, which need not be the one that settled first place. */
static const char *moment_of_loss(const Story *story) {
    static const char *const moments[LOSS_CAUSE_COUNT] = {
        [LOSS_OVERTAKEN] = "being overtaken",
        [LOSS_STOLEN] = "losing an outline to a follower",
        [LOSS_CUT] = "having its outline cut",
        [LOSS_BIG_RECTANGLE] = "conceding the big rectangle",
    };
    bool is_shown = story->has_lost && story->loss.round != story->review->decisive_round &&
                    (story->loss.cause != LOSS_STOLEN ||
                     story->facts->outlines[story->subject].largest_loss.points > 0);
    return is_shown ? moments[story->loss.cause] : NULL;
}

static void suggest_figures(Story *story) {
    int round = story->review->decisive_round;
    if (round == NO_ROUND) {
        round = story->match->rounds;
        story_say(story, "See the final board.");
    } else {
        story_say(story, "See the decisive moment, round %d.", round);
    }
    suggest_board(story, round);
    const char *moment = moment_of_loss(story);
    if (moment) {
        story_say(story, "See %s %s, round %d.", story->names[story->subject], moment,
                  story->loss.round);
        suggest_board(story, story->loss.round);
    }
}

static bool is_bot(const Seat *seat) {
    return seat->definition && definition_is_bot(seat->definition);
}

/* A built-in player that answers what went wrong, and is not the one that lost. */
static const char *choose_stand_in(const Story *story) {
    static const char *const answers[LOSS_CAUSE_COUNT] = {
        [LOSS_OVERTAKEN] = "localized:relocate=1",
        [LOSS_STOLEN] = "stopper",
        [LOSS_IDLE_CHASE] = "localized:relocate=1",
    };
    const char *definition = story->match->seats[story->subject].definition;
    const char *answer = story->has_lost ? answers[story->loss.cause] : NULL;
    if (answer && !(definition && strcmp(definition, answer) == 0)) {
        return answer;
    }
    return definition && strcmp(definition, "uber:tie=prowl") == 0 ? "localized" : "uber:tie=prowl";
}

static void suggest_retry(Story *story) {
    const Match *match = story->match;
    const Seat *seat = &match->seats[story->subject];
    int trouble = story->has_lost ? story->loss.began_round : story->review->decisive_round;
    int round = max_int(0, trouble - RETRY_HEAD_START);
    char prefix[] = {seat_letter(story->subject), '=', '\0'};
    Buffer command = {0};
    buffer_printf(&command, "rect record branch %" PRId64 " --round %d --seat ", match->id, round);
    if (is_bot(seat)) {
        story_say(story,
                  "Change the bot, then retry from round %d. It starts afresh there, so even "
                  "unchanged it may play differently.",
                  round);
        suggest_caution(&story->text, seat->definition);
        suggest_player(&command, prefix, seat->player, seat->definition);
    } else {
        story_say(story, "Retry from round %d with another player in %s's seat.", round,
                  story->names[story->subject]);
        buffer_printf(&command, "%s%s", prefix, choose_stand_in(story));
    }
    for (int other = 0; other < match->settings.seats; other++) {
        if (other != story->subject && match->seats[other].definition &&
            !is_bot(&match->seats[other])) {
            buffer_add(&command, " --live");
            break;
        }
    }
    suggest_db(&command, story->db_option);
    add_step(story, &command);
}

static void suggest_log(Story *story) {
    const Seat *seat = &story->match->seats[story->subject];
    if (seat->fault && is_bot(seat)) {
        Buffer command = {0};
        story_say(story, "Read what the bot wrote before its fault.");
        buffer_printf(&command, "rect replay log %" PRId64 " --seat %c", story->match->id,
                      seat_letter(story->subject));
        suggest_db(&command, story->db_option);
        add_step(story, &command);
    }
}

/* Only a chaser can face a halted target, so only for one is the second role an open question. */
static bool is_open_question(const Story *story, int seat, Role role) {
    const Verdict *verdicts = story->facts->analysis->roles[seat].verdicts;
    return verdicts[role] == VERDICT_UNTESTED &&
           (role == ROLE_COUNTER_CHASER || verdicts[ROLE_CHASER] == VERDICT_YES);
}

/* One command serves as the model: the subject's, else the best-placed seat's. */
static void suggest_test(Story *story, Role role, const int *seats, int count) {
    int tested = NO_SEAT;
    for (int i = 0; i < count; i++) {
        if (story->match->seats[seats[i]].definition &&
            (tested == NO_SEAT || seats[i] == story->subject)) {
            tested = seats[i];
        }
    }
    if (tested == NO_SEAT) {
        return;
    }
    const Seat *seat = &story->match->seats[tested];
    Buffer command = {0};
    suggest_role_purpose(&story->text, story->names[tested], seat->definition, role);
    suggest_role_test(&command, seat->player, seat->definition, role, &story->match->settings,
                      story->db_option);
    add_step(story, &command);
}

static void say_untested_seats(Story *story, const int *seats, int count) {
    if (count > 2 && count == story->match->settings.seats) {
        story_say(story, "Every seat is");
    } else if (count > MAX_NAMES_LISTED) {
        for (int i = 0; i < count; i++) {
            story_say(story, "%s%c",
                      i == 0          ? "Seats "
                      : i + 1 < count ? ", "
                                      : " and ",
                      seat_letter(seats[i]));
        }
        story_say(story, " are");
    } else {
        story_say_names(story, seats, count);
        story_say(story, " %s", count == 1 ? "is" : "are");
    }
}

static void tell_untested(Story *story, Role role) {
    int seats[MAX_SEATS];
    int count = 0;
    for (int place = 0; place < story->match->settings.seats; place++) {
        if (is_open_question(story, story->facts->order[place], role)) {
            seats[count++] = story->facts->order[place];
        }
    }
    if (count == 0) {
        return;
    }
    say_untested_seats(story, seats, count);
    story_say(story, " untested %s.",
              role == ROLE_COUNTER_CHASER ? "at counter-chasing, with no chase to answer"
                                          : "at counter-counter-chasing, with no halt to answer");
    story_state(story, STATEMENT_UNTESTED, count == 1 ? seats[0] : NO_SEAT, story->match->rounds,
                story->match->rounds);
    suggest_test(story, role, seats, count);
}

void tell_next_steps(Story *story) {
    suggest_figures(story);
    suggest_log(story);
    if (story->match->rounds > 0) {
        suggest_retry(story);
    }
    tell_untested(story, ROLE_COUNTER_CHASER);
    tell_untested(story, ROLE_COUNTER_COUNTER_CHASER);
}
