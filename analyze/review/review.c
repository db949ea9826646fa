#include "analyze/review/review.h"

#include "analyze/review/wording/topics.h"
#include "schema/match/result.h"

/* Travel has no moment of its own, so the winner's best rectangle stands for it. */
static int find_decisive_round(const Loss *loss) {
    return loss->cause == LOSS_TRAVEL && loss->theirs.largest ? loss->theirs.largest->round
                                                              : loss->round;
}

static void find(Review *review) {
    const Match *match = review->facts.match;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        review->has_lost[seat] = match_outcome(match, seat) == OUTCOME_LOSS;
        if (review->has_lost[seat]) {
            review->losses[seat] = loss_explain(&review->facts, seat, review->experiments);
        }
    }
    review->advice = advice_find(review->experiments, match);
    int subject = review->subject;
    review->decisive_round = review_last_chance(review, subject);
    if (review->decisive_round == NO_ROUND) {
        review->decisive_round = review->has_lost[subject]
                                     ? find_decisive_round(&review->losses[subject])
                                     : score_last_round(match);
    }
}

static bool put_in_words(Review *review, const char *db_option, Error *err) {
    Story story;
    story_init(&story, review, db_option);
    tell_headline(&story);
    tell_seats(&story);
    story_shorten_names(&story);
    tell_evidence(&story);
    tell_reason(&story);
    tell_margin(&story);
    tell_leads(&story);
    tell_outlines(&story);
    tell_conduct(&story);
    tell_record(&story);
    tell_experiments(&story);
    tell_next_steps(&story);
    buffer_destroy(&story.text);
    return !story.is_out_of_memory || FAIL_MEMORY(err);
}

bool review_make(Review *review, const Match *match, const Analysis *analysis,
                 const ReviewOptions *options, Error *err) {
    int subject = result_explained_seat(match, options->seat);
    *review = (Review){.experiments = options->experiments,
                       .seat = options->seat == NO_SEAT ? subject : options->seat,
                       .subject = subject};
    if (!facts_gather(&review->facts, match, analysis, err)) {
        return false;
    }
    find(review);
    return put_in_words(review, options->db_option, err);
}

bool review_add_part(const Review *review, ReasonPart part, Buffer *out) {
    size_t start = 0;
    for (ReasonPart earlier = 0; earlier < part; earlier++) {
        start = review->part_ends[earlier] > 0 ? review->part_ends[earlier] : start;
    }
    start += review->reason[start] == ' ';
    if (review->part_ends[part] <= start) {
        return false;
    }
    buffer_printf(out, "%.*s", (int)(review->part_ends[part] - start), review->reason + start);
    return true;
}

void review_destroy(Review *review) {
    for (size_t i = 0; i < review->statements.count; i++) {
        free(review->statements.items[i].text);
    }
    for (size_t i = 0; i < review->next_steps.count; i++) {
        free(review->next_steps.items[i].purpose);
        free(review->next_steps.items[i].command);
    }
    ARRAY_DESTROY(&review->statements);
    ARRAY_DESTROY(&review->next_steps);
    free(review->headline);
    free(review->reason);
    facts_destroy(&review->facts);
    *review = (Review){0};
}
