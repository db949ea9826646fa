#include "analyze/review/review.h"

#include <stdio.h>
#include <string.h>

#include "analyze/review/moments.h"
#include "analyze/review/story.h"

const char *statement_kind_name(StatementKind kind) {
    static const char *const names[STATEMENT_KIND_COUNT] = {
        "branch",     "rectangle", "steal", "lead", "cut",    "chase",    "reaction", "team-halt",
        "standstill", "prowl",     "fault", "note", "ending", "untested", "phases"};
    return names[kind];
}

static void name_seats(Story *story) {
    const Match *match = story->match;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        int namesakes = 0;
        for (int other = 0; other < match->settings.seats; other++) {
            namesakes += other != seat && strcmp(match->seats[other].player, name) == 0;
        }
        if (namesakes > 0) {
            snprintf(story->names[seat], sizeof story->names[seat], "%s (%c)", name,
                     seat_letter(seat));
        } else {
            snprintf(story->names[seat], sizeof story->names[seat], "%s", name);
        }
    }
}

static void tell_story(Story *story) {
    const Match *match = story->match;
    name_seats(story);
    story->has_lost = match_outcome(match, story->subject) == OUTCOME_LOSS;
    if (story->has_lost) {
        story->loss = loss_explain(story->facts, story->subject);
    }
    tell_headline(story);
    tell_reason(story);
    tell_phases(story);
    tell_leads(story);
    tell_outlines(story);
    tell_conduct(story);
    tell_record(story);
    tell_next_steps(story);
}

bool review_make_for_seat(Review *review, const Match *match, const Analysis *analysis, int seat,
                          const char *db_option, Error *err) {
    *review = (Review){.decisive_round = moments_decisive_round(match)};
    Facts facts;
    bool ok = facts_gather(&facts, match, analysis, err);
    if (ok) {
        Story story = {.match = match,
                       .facts = &facts,
                       .review = review,
                       .db_option = db_option,
                       .winner = facts.order[0],
                       .subject = seat};
        tell_story(&story);
        buffer_destroy(&story.text);
        ok = !story.is_out_of_memory || FAIL_MEMORY(err);
    }
    for (int other = 0; ok && other < match->settings.seats; other++) {
        if (match_outcome(match, other) == OUTCOME_LOSS) {
            review->causes[other] = loss_cause_name(loss_explain(&facts, other).cause);
        }
        review->phases[other] = facts.phases[other];
        facts.phases[other] = (Phases){0};
    }
    facts_destroy(&facts);
    return ok;
}

bool review_make(Review *review, const Match *match, const Analysis *analysis,
                 const char *db_option, Error *err) {
    int order[MAX_SEATS] = {0};
    moments_finishing_order(match, order);
    int place = 0;
    while (place + 1 < match->settings.seats &&
           match_outcome(match, order[place]) != OUTCOME_LOSS) {
        place++;
    }
    return review_make_for_seat(review, match, analysis, order[place], db_option, err);
}

void review_destroy(Review *review) {
    for (size_t i = 0; i < review->statements.count; i++) {
        free(review->statements.items[i].text);
    }
    for (size_t i = 0; i < review->next_steps.count; i++) {
        free(review->next_steps.items[i].purpose);
        free(review->next_steps.items[i].command);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        ARRAY_DESTROY(&review->phases[seat]);
    }
    ARRAY_DESTROY(&review->statements);
    ARRAY_DESTROY(&review->next_steps);
    free(review->headline);
    free(review->reason);
    *review = (Review){0};
}
