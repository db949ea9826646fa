/* Shares no code with the detectors, so that it cannot share their mistakes. */
#include "tests/accuracy/score.h"

#include <math.h>

#include "common/number.h"

enum {
    MIN_RUN = 3,
    MARGIN = 2,      /* rounds left out on either side of a change in the true label */
    CHASER_NEAR = 3, /* cells */
    PROXIMITY_CELLS = 2,
    PROXIMITY_ROUNDS = 5
};

/* One robot-round. */
typedef struct {
    Point at; /* after the move */
    int true_kind, true_target;
    int found_kind, found_target;
    bool has_moved, is_stop, is_found_stop, is_proximate, is_left_out;
    bool is_startled; /* in a declared counter-stop or evasion whose cause was no chaser */
} Entry;

typedef struct {
    const Settings *settings;
    int rounds, all;
    Entry *entries; /* by robot index, then round from 0 */
    bool is_calm;   /* nobody chases */
} Sheet;

static Entry *row_of(const Sheet *sheet, int robot) {
    return sheet->entries + (size_t)robot * ((size_t)sheet->rounds + 1);
}

static bool are_opponents(const Sheet *sheet, int a, int b) {
    return a / sheet->settings->robots != b / sheet->settings->robots;
}

static bool is_pursuit(int kind) {
    return kind == EPISODE_CHASE || kind == EPISODE_STANDOFF || kind == EPISODE_PROWL;
}

static void enter_truth(Sheet *sheet, const LabelledMatch *labelled, int robot) {
    const Match *match = &labelled->played.match;
    Entry *row = row_of(sheet, robot);
    row[0] = (Entry){.at = match->starts[robot], .true_kind = NO_KIND};
    for (int round = 1, still = 0; round <= sheet->rounds; round++) {
        Intent intent = labelled_intent(labelled, robot, round);
        Point from = row[round - 1].at;
        Point to = point_move(from, match_moves(match, round)[robot], match->settings.size);
        row[round] = (Entry){.at = to,
                             .true_kind = labelled_kind(labelled, robot, round),
                             .true_target = intent.target,
                             .found_kind = NO_KIND,
                             .has_moved = !point_equal(from, to)};
        still = row[round].has_moved ? 0 : still + 1;
        for (int back = 0; still >= MIN_RUN && back < MIN_RUN; back++) {
            row[round - back].is_stop = true;
        }
    }
}

static void enter_episode(const Sheet *sheet, const Episode *episode) {
    int robots = sheet->settings->robots;
    Entry *row = row_of(sheet, episode->seat * robots + episode->robot);
    for (int round = episode->first_round; round <= episode->last_round; round++) {
        if (episode->kind == EPISODE_STOP) {
            row[round].is_found_stop = true;
        } else if (episode->kind != EPISODE_LOOP) {
            row[round].found_kind = episode->kind;
            row[round].found_target = episode->target_seat * robots + episode->target_robot;
        }
    }
}

/* Applies the proximity rule, and leaves out treading by accident. */
static void compare_rows(const Sheet *sheet, Entry *row, const Entry *other) {
    for (int round = 1, near = 0, treads = 0; round <= sheet->rounds; round++) {
        int distance = point_distance(row[round].at, other[round].at);
        bool is_near = row[round].has_moved && distance <= PROXIMITY_CELLS;
        near = is_near ? near + 1 : 0;
        for (int back = 0; near >= PROXIMITY_ROUNDS && back < PROXIMITY_ROUNDS; back++) {
            row[round - back].is_proximate = true;
        }
        bool is_tread = is_near && other[round].has_moved && row[round].true_kind == NO_KIND &&
                        point_equal(row[round].at, other[round - 1].at);
        treads = is_tread ? treads + 1 : 0;
        for (int back = 0; treads >= MIN_RUN && back < MIN_RUN; back++) {
            row[round - back].is_left_out = true;
        }
        /* Two robots close by at most two cells a round. */
        round += max_int(distance - PROXIMITY_CELLS - 1, 0) / 2;
    }
}

static bool has_chaser_near(const Sheet *sheet, int robot, int round) {
    for (int other = 0; other < sheet->all; other++) {
        const Entry *entry = &row_of(sheet, other)[round];
        if (are_opponents(sheet, robot, other) && is_pursuit(entry->true_kind) &&
            point_distance(entry->at, row_of(sheet, robot)[round].at) <= CHASER_NEAR) {
            return true;
        }
    }
    return false;
}

/* Leaves out the margins of each change, and rests that begin with a chaser near. */
static void leave_out_unknowable(const Sheet *sheet, int robot) {
    Entry *row = row_of(sheet, robot);
    bool is_unlucky = false;
    for (int round = 1; round <= sheet->rounds; round++) {
        if (round > 1 && row[round].true_kind != row[round - 1].true_kind) {
            for (int near = max_int(1, round - MARGIN);
                 near < round + MARGIN && near <= sheet->rounds; near++) {
                row[near].is_left_out = true;
            }
        }
        if (row[round].true_kind == EPISODE_COUNTER_STOP || row[round].true_kind == EPISODE_EVADE) {
            bool begins = row[round - 1].true_kind != row[round].true_kind;
            row[round].is_startled =
                begins ? !is_pursuit(row_of(sheet, row[round].true_target)[round - 1].true_kind)
                       : row[round - 1].is_startled;
        }
        bool is_rest = row[round].is_stop && row[round].true_kind == NO_KIND;
        if (!is_rest || !row[round - 1].is_stop) {
            is_unlucky = is_rest && has_chaser_near(sheet, robot, round - 1);
        }
        row[round].is_left_out |= is_unlucky;
    }
}

static void confuse(Confusion *confusion, bool is_true, bool is_found) {
    confusion->hits += is_true && is_found;
    confusion->false_alarms += !is_true && is_found;
    confusion->misses += is_true && !is_found;
}

static void score_entry(const Sheet *sheet, const Entry *entry, Score *score) {
    score->rounds++;
    confuse(&score->kinds[EPISODE_STOP], entry->is_stop, entry->is_found_stop);
    if (entry->is_left_out) {
        return;
    }
    /* Where nobody chases, a stop for fear of a passer-by must count as no more than a stop.
     * Elsewhere it is left out with the accidental treading that caused it. */
    int true_kind = sheet->is_calm ? NO_KIND : entry->true_kind;
    confuse(&score->every_counter_stop, true_kind == EPISODE_COUNTER_STOP,
            entry->found_kind == EPISODE_COUNTER_STOP);
    if (entry->is_startled && !sheet->is_calm) {
        return;
    }
    score->scored_rounds++;
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        if (!episode_kind_is_exact(kind)) {
            confuse(&score->kinds[kind], true_kind == kind, entry->found_kind == kind);
        }
    }
    confuse(&score->proximity, true_kind == EPISODE_CHASE, entry->is_proximate);
    score->right_targets += true_kind == EPISODE_CHASE && entry->found_kind == EPISODE_CHASE &&
                            entry->true_target == entry->found_target;
    if (sheet->is_calm) {
        score->calm_rounds++;
        score->calm_alarms += entry->found_kind != NO_KIND;
        score->calm_proximity_alarms += entry->is_proximate;
    }
}

static void score_seat(const Sheet *sheet, int seat, Score *score) {
    int robots = sheet->settings->robots;
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        for (int other = 0; other < sheet->all; other++) {
            if (are_opponents(sheet, robot, other)) {
                compare_rows(sheet, row_of(sheet, robot), row_of(sheet, other));
            }
        }
        leave_out_unknowable(sheet, robot);
        for (int round = 1; round <= sheet->rounds; round++) {
            score_entry(sheet, &row_of(sheet, robot)[round], score);
        }
    }
}

static void score_roles(const LabelledMatch *labelled, int seat, const SeatRoles *roles,
                        Score *score) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Verdict truth = labelled_role(labelled, seat, role);
        if (truth != VERDICT_UNTESTED) {
            confuse(&score->roles[role], truth == VERDICT_YES,
                    roles->verdicts[role] == VERDICT_YES);
        }
        score->innocent_seats += role == ROLE_CHASER && truth == VERDICT_NO;
    }
}

static void score_confidence(const LabelledMatch *labelled, const Episode *episode, Score *score) {
    int robot = episode->seat * labelled->played.match.settings.robots + episode->robot;
    Calibration *band =
        &score->bands[min_int((int)lround(episode->confidence * 100) / 10, CONFIDENCE_BANDS - 1)];
    band->episodes++;
    band->confidence += episode->confidence;
    band->right += labelled_bears_out(labelled, robot, episode->first_round, episode->last_round,
                                      episode->kind);
}

bool score_match(const LabelledMatch *labelled, Score *scores, Error *err) {
    const Match *match = &labelled->played.match;
    Sheet sheet = {.settings = &match->settings,
                   .rounds = match->rounds,
                   .all = settings_all_robots(&match->settings),
                   .is_calm = labelled->is_calm};
    sheet.entries = calloc((size_t)sheet.all * ((size_t)sheet.rounds + 1), sizeof(Entry));
    Analysis analysis = {0};
    bool ok = (sheet.entries || FAIL_MEMORY(err)) && analysis_run(match, &analysis, err);
    for (int robot = 0; ok && robot < sheet.all; robot++) {
        enter_truth(&sheet, labelled, robot);
    }
    for (size_t i = 0; ok && i < analysis.episodes.count; i++) {
        enter_episode(&sheet, &analysis.episodes.items[i]);
    }
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        scores[seat] = (Score){0};
        score_seat(&sheet, seat, &scores[seat]);
        score_roles(labelled, seat, &analysis.roles[seat], &scores[seat]);
    }
    for (size_t i = 0; ok && i < analysis.episodes.count; i++) {
        const Episode *episode = &analysis.episodes.items[i];
        if (!episode_kind_is_exact(episode->kind)) {
            score_confidence(labelled, episode, &scores[episode->seat]);
        }
    }

    analysis_destroy(&analysis);
    free(sheet.entries);
    return ok;
}

double confusion_f1(Confusion confusion) {
    int64_t total = 2 * confusion.hits + confusion.false_alarms + confusion.misses;
    return total > 0 ? 2.0 * (double)confusion.hits / (double)total : NAN;
}

void confusion_add(Confusion *total, Confusion more) {
    total->hits += more.hits;
    total->false_alarms += more.false_alarms;
    total->misses += more.misses;
}

void score_add(Score *total, const Score *score) {
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        confusion_add(&total->kinds[kind], score->kinds[kind]);
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        confusion_add(&total->roles[role], score->roles[role]);
    }
    confusion_add(&total->every_counter_stop, score->every_counter_stop);
    confusion_add(&total->proximity, score->proximity);
    for (int band = 0; band < CONFIDENCE_BANDS; band++) {
        total->bands[band].episodes += score->bands[band].episodes;
        total->bands[band].right += score->bands[band].right;
        total->bands[band].confidence += score->bands[band].confidence;
    }
    total->innocent_seats += score->innocent_seats;
    total->right_targets += score->right_targets;
    total->rounds += score->rounds;
    total->scored_rounds += score->scored_rounds;
    total->calm_rounds += score->calm_rounds;
    total->calm_alarms += score->calm_alarms;
    total->calm_proximity_alarms += score->calm_proximity_alarms;
}
