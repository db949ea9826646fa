/* Scores are odds against being free throughout, and are only ever multiplied, so that the
 * outcome is the same on every machine. */
#include "analyze/detect/decode.h"

#include <math.h>

#include "analyze/detect/odds.h"

/* The shortlist, and room for earlier candidates that are still in the running. */
enum { MAX_CANDIDATES = SHORTLIST_LENGTH + 3 };

/* The best account so far that ends in a given state. */
typedef struct {
    double score;
    Link latest;
} Account;

typedef struct {
    const Step *trail;
    double share; /* of the chance of picking a target, that of picking this one */
    Account pursuing, attending;
    bool is_loitering; /* the attending account has stayed close since it arrived */
} Candidate;

typedef struct {
    const Squad *squad;
    const Style *style;
    int robot, lag;
    const Step *trail;
    double entry_factor;
    Account free;
    Candidate candidates[MAX_CANDIDATES];
    int candidate_count;
    Account leader; /* the best account that ends with a target */
    int doublings;  /* taken out of every score */
    History *history;
} Decoder;

/* Files an account's last stretch so that another can follow it. The room is reserved. */
static int file_link(Decoder *decoder, const Account *account) {
    decoder->history->items[decoder->history->count] = account->latest;
    return (int)decoder->history->count++;
}

static void branch(Account *account, double score, int round, int earlier) {
    account->score = score;
    account->latest.first = round;
    account->latest.earlier = earlier;
    account->latest.odds = 1;
}

static void weigh(Account *account, double odds) {
    static const double certain = 1e30;
    account->score *= odds;
    account->latest.odds *= account->latest.odds < certain ? odds : 1;
}

static double candidate_score(const Candidate *candidate) {
    double pursuing = candidate->pursuing.score;
    return pursuing > candidate->attending.score ? pursuing : candidate->attending.score;
}

/* Chasers prefer near targets, but some take whichever they are given. */
static void share_out(Decoder *decoder, int round) {
    const Settings *settings = &decoder->squad->trails->settings;
    int opponents = settings_all_robots(settings) - settings->robots;
    double total = 0;
    for (int i = 0; i < decoder->candidate_count; i++) {
        Candidate *candidate = &decoder->candidates[i];
        double reach = tuning.heels + step_distance(decoder->trail[round], candidate->trail[round]);
        candidate->share = 1 / (reach * reach);
        total += candidate->share;
    }
    double by_nearness = tuning.nearness / total;
    double by_lot = (1 - tuning.nearness) / opponents;
    for (int i = 0; i < decoder->candidate_count; i++) {
        decoder->candidates[i].share = decoder->candidates[i].share * by_nearness + by_lot;
    }
}

static int place_on(const Shortlist *list, int length, int target) {
    int place = 0;
    while (place < length && list->targets[place] != target) {
        place++;
    }
    return place;
}

static void drop_weakest(Decoder *decoder, const Shortlist *list, int length) {
    Candidate *weakest = NULL;
    for (int i = 0; i < decoder->candidate_count; i++) {
        Candidate *candidate = &decoder->candidates[i];
        if (place_on(list, length, candidate->pursuing.latest.target) == length &&
            (!weakest || candidate_score(candidate) < candidate_score(weakest))) {
            weakest = candidate;
        }
    }
    if (weakest) {
        *weakest = decoder->candidates[--decoder->candidate_count];
    }
}

/* Takes in the block's shortlist, and keeps the others that are better than a fresh start. */
static void renew_candidates(Decoder *decoder, int round) {
    const Shortlist *list = shortlist_at(decoder->squad->shortlists, decoder->robot, round);
    int length = decoder->squad->shortlists->length;
    double fresh = fmax(decoder->free.score * decoder->style->entry,
                        decoder->leader.score * decoder->style->change_target);
    bool is_known[SHORTLIST_LENGTH + 1] = {false};
    for (int i = decoder->candidate_count - 1; i >= 0; i--) {
        Candidate *candidate = &decoder->candidates[i];
        int place = place_on(list, length, candidate->pursuing.latest.target);
        is_known[place] = true;
        if (place == length && candidate_score(candidate) < fresh) {
            *candidate = decoder->candidates[--decoder->candidate_count];
        }
    }
    for (int place = 0; place < length; place++) {
        if (is_known[place]) {
            continue;
        }
        if (decoder->candidate_count == MAX_CANDIDATES) {
            drop_weakest(decoder, list, length);
        }
        int target = list->targets[place];
        decoder->candidates[decoder->candidate_count++] =
            (Candidate){.trail = trail_of(decoder->squad->trails, target),
                        .pursuing.latest = {.mode = MODE_PURSUE, .target = target},
                        .attending.latest = {.mode = MODE_ATTEND, .target = target}};
    }
    share_out(decoder, min_int(round + BLOCK_ROUNDS / 2 - 1, decoder->squad->trails->rounds));
}

/* Keeps the scores near 1. Powers of two lose nothing. */
static void rescale(Decoder *decoder) {
    int doublings = 0;
    frexp(fmax(decoder->free.score, decoder->leader.score), &doublings);
    double factor = ldexp(1, -doublings);
    decoder->doublings += doublings;
    decoder->free.score *= factor;
    decoder->leader.score *= factor;
    for (int i = 0; i < decoder->candidate_count; i++) {
        decoder->candidates[i].pursuing.score *= factor;
        decoder->candidates[i].attending.score *= factor;
    }
}

/* The best way to take up a new target in this round. */
typedef struct {
    double score;
    int link;
    bool is_from_attending;
    /* And the way to take up one that is within `distance`, if `nearer_score` is better. */
    double nearer_score;
    int nearer_link, distance;
} Opening;

/* The moves between pursuing and attending one target, which has been halted or just was. */
static void cross_over(Decoder *decoder, Candidate *candidate, const Move *move, int round,
                       const Opening *opening) {
    Account pursued = candidate->pursuing;
    Account *attending = &candidate->attending;
    bool is_held = candidate->trail[round - 1].is_halted;
    bool seems_held = candidate->trail[max_int(0, round - 1 - decoder->lag)].is_halted;
    double sets_off = is_held                                         ? decoder->style->go_back
                      : step_moved(move->step) && !move->gait.is_rote ? tuning.follow_on
                                                                      : 1;
    if (attending->score * sets_off > pursued.score) {
        branch(&candidate->pursuing, attending->score * sets_off, round,
               file_link(decoder, attending));
    }
    int distance = step_distance(decoder->trail[round - 1], candidate->trail[round - 1]);
    if (is_held && distance <= MAX_ARRIVAL_DISTANCE) {
        double arrives = tuning.arrival[distance];
        double arrived = pursued.score * arrives;
        /* An account that is already there has had its say, and looking ahead is slow. */
        if (attending->score < arrived * tuning.steadfast * tuning.guard) {
            arrived *= arrival_odds(decoder->squad, decoder->style, decoder->robot,
                                    candidate->trail, round);
        }
        double handed_over =
            opening->is_from_attending ? opening->score * candidate->share * arrives : 0;
        if (arrived > attending->score && arrived >= handed_over) {
            branch(attending, arrived, round, file_link(decoder, &pursued));
        } else if (handed_over > attending->score) {
            branch(attending, handed_over, round, opening->link);
        }
    }
    candidate->is_loitering =
        distance <= tuning.heels && (candidate->is_loitering || attending->latest.first == round);
    double loiters =
        candidate->is_loitering && habit_is_aimless(move->habit, move->gait) ? tuning.loiter : 1;
    weigh(attending, is_held || seems_held ? move->attending * loiters : 0);
}

/* Also settles whether the best free account is one that has just given up a target. */
static Opening open_round(Decoder *decoder, int round, bool is_resting) {
    const Style *style = decoder->style;
    double entry = (style->entry + style->examples[round].extra_entry) * decoder->entry_factor;
    double entered = decoder->free.score * entry;
    /* Or the survey would find a random walk cheaper to excuse as a prowl than as free play. */
    bool starts_afresh = style->is_survey && decoder->leader.latest.mode == MODE_ATTEND;
    double switched = decoder->leader.score * (starts_afresh ? style->entry : style->change_target);
    double left = decoder->leader.score * style->exit;
    bool is_followed = decoder->leader.score > entered;
    int leader = is_followed ? file_link(decoder, &decoder->leader) : NO_LINK;
    /* Free stretches are not filed: they are the gaps between the others. */
    Opening opening = {.score = entered, .link = decoder->free.latest.earlier};
    if (switched > entered) {
        opening = (Opening){.score = switched,
                            .link = leader,
                            .is_from_attending = decoder->leader.latest.mode == MODE_ATTEND};
    }
    if (is_followed && decoder->leader.latest.mode == MODE_PURSUE) {
        opening.nearer_score = decoder->leader.score * style->change_to_nearer;
        opening.nearer_link = leader;
        opening.distance = trails_distance(decoder->squad->trails, decoder->robot,
                                           decoder->leader.latest.target, round - 1);
    }
    if (is_followed && left > decoder->free.score) {
        Account gap = {.latest = {.mode = MODE_FREE, .first = round, .earlier = leader}};
        decoder->free.score = left;
        decoder->free.latest.earlier = file_link(decoder, &gap);
    } else if (!style->is_survey && !is_resting) {
        decoder->free.score *= 1 - style->entry;
    }
    return opening;
}

static void decode_round(Decoder *decoder, const Gait *gaits, int round) {
    Move move;
    move_consider(&move, decoder->style, decoder->trail, gaits, round);
    Opening opening = open_round(decoder, round, move.step.is_halted);
    const Account *leader = &decoder->candidates[0].pursuing;
    for (int i = 0; i < decoder->candidate_count; i++) {
        Candidate *candidate = &decoder->candidates[i];
        Step seen = candidate->trail[round - 1];
        if (opening.score * candidate->share > candidate->pursuing.score) {
            branch(&candidate->pursuing, opening.score * candidate->share, round, opening.link);
        }
        if (opening.nearer_score > candidate->pursuing.score &&
            step_distance(decoder->trail[round - 1], seen) <= opening.distance) {
            branch(&candidate->pursuing, opening.nearer_score, round, opening.nearer_link);
        }
        if (seen.is_halted || candidate->attending.score > 0) {
            cross_over(decoder, candidate, &move, round, &opening);
            leader = candidate->attending.score > leader->score ? &candidate->attending : leader;
        }
        Bearing bearing = bearing_in(decoder->trail, candidate->trail, round, decoder->lag);
        weigh(&candidate->pursuing, pursuit_odds(&move, bearing, seen));
        leader = candidate->pursuing.score > leader->score ? &candidate->pursuing : leader;
    }
    decoder->leader = *leader;
}

/* Follows the links back from the end, then puts the stretches in order. */
static bool trace_back(const Decoder *decoder, int link, int last, Stretches *stretches) {
    size_t begin = stretches->count;
    for (; link != NO_LINK; link = decoder->history->items[link].earlier) {
        const Link *at = &decoder->history->items[link];
        Stretch stretch = {at->mode, decoder->robot, at->target, at->first, last, at->odds};
        if (at->mode != MODE_FREE && at->first <= last && !ARRAY_PUSH(stretches, stretch)) {
            return false;
        }
        last = at->first - 1;
    }
    for (size_t end = stretches->count; begin + 1 < end; begin++, end--) {
        Stretch first = stretches->items[begin];
        stretches->items[begin] = stretches->items[end - 1];
        stretches->items[end - 1] = first;
    }
    return true;
}

bool decode_robot(const Squad *squad, const Style *style, int robot, History *history,
                  Stretches *stretches, double *gain, Error *err) {
    enum { MAX_LINKS_A_BLOCK = BLOCK_ROUNDS * (2 + 2 * MAX_CANDIDATES) + 1 };
    int member = robot % squad->trails->settings.robots;
    int rounds = squad->trails->last_answered[squad->seat];
    const Gait *gaits = squad_gaits(squad, robot);
    Decoder decoder = {.squad = squad,
                       .style = style,
                       .robot = robot,
                       .lag = style->lags[member],
                       .trail = trail_of(squad->trails, robot),
                       .entry_factor = style->has_chased[member] ? 1 : style->bystander,
                       .free = {.score = 1, .latest.earlier = NO_LINK},
                       .history = history};
    history->count = 0;
    for (int first = 1; first <= rounds; first += BLOCK_ROUNDS) {
        if (!ARRAY_RESERVE(history, history->count + MAX_LINKS_A_BLOCK)) {
            return FAIL_MEMORY(err);
        }
        rescale(&decoder);
        renew_candidates(&decoder, first);
        for (int round = first; round < first + BLOCK_ROUNDS && round <= rounds; round++) {
            decode_round(&decoder, gaits, round);
        }
    }
    bool ends_free = decoder.free.score >= decoder.leader.score;
    *gain += log(ends_free ? decoder.free.score : decoder.leader.score) + decoder.doublings * M_LN2;
    int link = ends_free ? decoder.free.latest.earlier : file_link(&decoder, &decoder.leader);
    return trace_back(&decoder, link, rounds, stretches) || FAIL_MEMORY(err);
}
