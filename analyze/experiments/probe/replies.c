#include "analyze/experiments/probe/replies.h"

/* The strongest of each way to play: by search, by a grid or blocks and then a chase, by chasing
 * alone, and by building and stopping. */
static const char *const definitions[REPLY_CANDIDATES] = {
    "mason",  "uber:tie=prowl", "diagonal-chaser",
    "chaser", "stopper",        "localized:relocate=1,anti-chase=1"};

static const struct {
    int candidates, matches_each;
} stages[REPLY_STAGES] = {{REPLY_CANDIDATES, 1}, {2, 2}, {1, 2}};

void replies_init(Replies *replies) {
    for (int i = 0; i < REPLY_CANDIDATES; i++) {
        replies->candidates[i] = (ReplyCandidate){.definition = definitions[i]};
    }
}

int replies_stage_end(int stage) {
    int end = 0;
    for (int i = 0; i <= stage; i++) {
        end += stages[i].candidates * stages[i].matches_each;
    }
    return end;
}

static int stage_of(int number) {
    int stage = 0;
    while (number >= replies_stage_end(stage)) {
        stage++;
    }
    return stage;
}

static int candidate_of(int number) {
    int stage = stage_of(number);
    return (number - replies_stage_end(stage - 1)) / stages[stage].matches_each;
}

bool replies_play(const Replies *replies, const ProbeSetup *setup, int number, Match *match,
                  Error *err) {
    Settings settings = probe_settings(setup, TRIAL_COUNT + number);
    Player reply = {0};
    MatchSetup match_setup = {.limits = setup->limits, .unplaced = UNPLACED_IS_FAULT};
    match_setup.players[replies_probed_seat(number)] = setup->player;
    match_setup.players[1 - replies_probed_seat(number)] = &reply;
    bool ok = player_parse(&reply, replies->candidates[candidate_of(number)].definition, err) &&
              match_init(match, &settings, err) && referee_play(&match_setup, match, err);
    player_destroy(&reply);
    return ok;
}

/* Those compared have played equally many matches. */
static int compare_candidates(const void *left, const void *right) {
    const ReplyCandidate *a = left;
    const ReplyCandidate *b = right;
    int order = a->wins != b->wins ? COMPARE(b->wins, a->wins) : COMPARE(b->margins, a->margins);
    return order != 0 ? order : strcmp(a->definition, b->definition);
}

void replies_count(Replies *replies, int number, const Match *match) {
    ReplyCandidate *candidate = &replies->candidates[candidate_of(number)];
    int seat = 1 - replies_probed_seat(number);
    replies->forfeits += match->seats[1 - seat].fault != NULL;
    candidate->matches++;
    candidate->wins += match_outcome(match, seat) == OUTCOME_WIN;
    candidate->margins += match->seats[seat].score - match->seats[1 - seat].score;
    int stage = stage_of(number);
    if (number + 1 == replies_stage_end(stage)) {
        qsort(replies->candidates, (size_t)stages[stage].candidates, sizeof *candidate,
              compare_candidates);
    }
}

const ReplyCandidate *replies_best(const Replies *replies) {
    const ReplyCandidate *best = &replies->candidates[0];
    return best->matches > 0 && 2 * replies->forfeits <= REPLY_MATCHES ? best : NULL;
}
