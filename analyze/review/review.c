#include "analyze/review/review.h"

#include "analyze/review/moments.h"

const char *statement_kind_name(StatementKind kind) {
    static const char *const names[STATEMENT_KIND_COUNT] = {
        "branch",    "lead",       "rectangle", "cut",   "steal", "chase",  "reaction",
        "team-halt", "standstill", "prowl",     "fault", "note",  "ending", "phases"};
    return names[kind];
}

bool review_make(Review *review, const Match *match, const Analysis *analysis,
                 const char *db_option, Error *err) {
    (void)analysis;
    (void)db_option;
    *review = (Review){.decisive_round = moments_decisive_round(match)};
    int order[MAX_SEATS] = {0};
    moments_finishing_order(match, order);
    Buffer text = {0};
    buffer_printf(&text, "%s came first with %d.", match->seats[order[0]].player,
                  match->seats[order[0]].score);
    review->headline = buffer_take(&text);
    review->reason = buffer_take(&text);
    LeadChanges changes = {0};
    bool ok = ((review->headline && review->reason) || FAIL_MEMORY(err)) &&
              lead_changes_find(match, &changes, err);
    for (size_t i = 0; ok && i < changes.count; i++) {
        LeadChange change = changes.items[i];
        buffer_printf(&text, "%s took the lead, %d to %d.", match->seats[change.seat].player,
                      change.score, change.rival_score);
        Statement statement = {STATEMENT_LEAD, change.seat, change.round, change.round,
                               buffer_take(&text)};
        ok = (statement.text && ARRAY_PUSH(&review->statements, statement)) || FAIL_MEMORY(err);
    }
    ARRAY_DESTROY(&changes);
    return ok;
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
    *review = (Review){0};
}
