#include "analyze/profile/profile.h"

#include <math.h>
#include <string.h>

#include "analyze/cache.h"
#include "common/number.h"

/* What the replay of one match adds, for the player's seats. */
typedef struct {
    Loss losses[MAX_SEATS];
    PhaseKind openings[MAX_SEATS];
    int team_chase_began[MAX_SEATS]; /* 0 if it had no chasing phase */
} Reading;

static bool counts_seat(const Profile *profile, const Match *match, int seat) {
    return match->ending != ENDING_INTERRUPTED &&
           strcmp(match->seats[seat].player, profile->player) == 0;
}

static bool read_match(const void *context, const Finding *finding, Error *err) {
    const Match *match = finding->match;
    Reading *reading = finding->result;
    Facts facts;
    bool ok = facts_gather(&facts, match, finding->analysis, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        const Phases *phases = &facts.phases[seat];
        reading->openings[seat] = phases->count > 0 ? phases->items[0].kind : PHASE_HALTED;
        for (size_t i = 0; i < phases->count && reading->team_chase_began[seat] == 0; i++) {
            if (phases->items[i].kind == PHASE_CHASING) {
                reading->team_chase_began[seat] = phases->items[i].first_round;
            }
        }
        if (counts_seat(context, match, seat) && match_outcome(match, seat) == OUTCOME_LOSS) {
            reading->losses[seat] = loss_explain(&facts, seat);
        }
    }
    facts_destroy(&facts);
    return ok;
}

static void count_outcome(Results *results, Outcome outcome) {
    results->games++;
    results->wins += outcome == OUTCOME_WIN;
    results->ties += outcome == OUTCOME_TIE;
    results->losses += outcome == OUTCOME_LOSS;
}

static void count_verdict(RoleRecord *record, Verdict verdict, Example example) {
    bool is_first_yes = verdict == VERDICT_YES && record->yes == 0;
    if (is_first_yes || (verdict == VERDICT_NO && record->shown.match == 0)) {
        record->shown = example;
    }
    record->yes += verdict == VERDICT_YES;
    record->no += verdict == VERDICT_NO;
}

static bool add_roles(Profile *profile, SettingRecord *setting, const SeatRoles *roles,
                      Example game, Error *err) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        game.round = roles->example_rounds[role];
        count_verdict(&profile->roles[role], roles->verdicts[role], game);
    }
    profile->chases_suffered += roles->chases_suffered;
    profile->chases_answered += roles->chases_answered;
    profile->resumed += roles->resumed;
    profile->halts_faced += roles->halts_faced;
    profile->halts_prowled += roles->halts_prowled;
    profile->points_taken += roles->points_taken;
    profile->points_lost += roles->points_lost;
    bool ok = true;
    if (roles->verdicts[ROLE_CHASER] == VERDICT_YES) {
        profile->chase_shares += roles->chase_share;
        ok = tally_add(&profile->chase_began, roles->chase_began, game, err) &&
             tally_add(&setting->chase_began, roles->chase_began, game, err);
    }
    if (ok && roles->verdicts[ROLE_COUNTER_CHASER] == VERDICT_YES && roles->reaction_rounds >= 0) {
        ok = tally_add(&profile->reaction_rounds, (int)lround(roles->reaction_rounds), game, err);
    }
    return ok;
}

/* The find_ functions add what is missing, and give NULL if memory runs out. */
static SettingRecord *find_setting(Profile *profile, Shape shape) {
    for (size_t i = 0; i < profile->settings.count; i++) {
        if (shape_equal(profile->settings.items[i].shape, shape)) {
            return &profile->settings.items[i];
        }
    }
    return ARRAY_PUSH(&profile->settings, (SettingRecord){.shape = shape})
               ? &profile->settings.items[profile->settings.count - 1]
               : NULL;
}

static Opponent *find_opponent(Profile *profile, const char *name) {
    for (size_t i = 0; i < profile->opponents.count; i++) {
        if (strcmp(profile->opponents.items[i].name, name) == 0) {
            return &profile->opponents.items[i];
        }
    }
    Opponent opponent = {.name = strdup(name)};
    if (!opponent.name || !ARRAY_PUSH(&profile->opponents, opponent)) {
        free(opponent.name);
        return NULL;
    }
    return &profile->opponents.items[profile->opponents.count - 1];
}

static Meetings *find_meetings(Opponent *opponent, Shape shape) {
    for (size_t i = 0; i < opponent->settings.count; i++) {
        if (shape_equal(opponent->settings.items[i].shape, shape)) {
            return &opponent->settings.items[i];
        }
    }
    return ARRAY_PUSH(&opponent->settings, (Meetings){.shape = shape})
               ? &opponent->settings.items[opponent->settings.count - 1]
               : NULL;
}

static bool add_opponents(Profile *profile, const Match *match, int seat, Error *err) {
    for (int other = 0; other < match->settings.seats; other++) {
        if (counts_seat(profile, match, other)) {
            continue;
        }
        Opponent *opponent = find_opponent(profile, match->seats[other].player);
        Meetings *meetings =
            opponent ? find_meetings(opponent, settings_shape(&match->settings)) : NULL;
        if (!meetings) {
            return FAIL_MEMORY(err);
        }
        bool is_behind = match->seats[seat].rank > match->seats[other].rank;
        opponent->met++;
        opponent->behind += is_behind;
        meetings->met++;
        meetings->behind += is_behind;
    }
    return true;
}

static bool keep_definition(Profile *profile, const Match *match, int seat, Error *err) {
    const char *definition = match->seats[seat].definition;
    if (!definition) {
        return true;
    }
    profile->defined_in = match->settings;
    free(profile->definition);
    profile->definition = strdup(definition);
    return profile->definition || FAIL_MEMORY(err);
}

static bool add_game(Profile *profile, const Finding *finding, int seat, Error *err) {
    const Match *match = finding->match;
    const Reading *reading = finding->result;
    SettingRecord *setting = find_setting(profile, settings_shape(&match->settings));
    if (!setting) {
        return FAIL_MEMORY(err);
    }
    Outcome outcome = match_outcome(match, seat);
    count_outcome(&profile->results, outcome);
    count_outcome(&setting->results, outcome);
    profile->openings[reading->openings[seat]]++;
    const Loss *loss = &reading->losses[seat];
    Example game = {match->id, seat, loss->round};
    const SeatRoles *roles = &finding->analysis->roles[seat];
    int team_began = reading->team_chase_began[seat];
    if (roles->verdicts[ROLE_CHASER] == VERDICT_YES && team_began > 0 &&
        !tally_add(&profile->team_chase_began, team_began, game, err)) {
        return false;
    }
    return (outcome != OUTCOME_LOSS ||
            tally_add(&profile->ways[loss->cause].margins, loss->margin, game, err)) &&
           add_roles(profile, setting, roles, game, err) &&
           add_opponents(profile, match, seat, err) && keep_definition(profile, match, seat, err);
}

static bool add_match(void *context, const Finding *finding, Error *err) {
    Profile *profile = context;
    int64_t games_before = profile->results.games;
    bool ok = true;
    for (int seat = 0; ok && seat < finding->match->settings.seats; seat++) {
        ok = !counts_seat(profile, finding->match, seat) || add_game(profile, finding, seat, err);
    }
    if (ok && profile->results.games > games_before) {
        profile->matches++;
        ok = versions_add(&profile->versions, finding->match, err);
    }
    return ok;
}

static int compare_opponents(const void *first, const void *second) {
    const Opponent *a = first;
    const Opponent *b = second;
    int order = COMPARE(b->behind, a->behind);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static int compare_meetings(const void *first, const void *second) {
    const Meetings *a = first;
    const Meetings *b = second;
    int order = COMPARE(b->behind, a->behind);
    order = order != 0 ? order : COMPARE(a->shape.seats, b->shape.seats);
    order = order != 0 ? order : COMPARE(a->shape.robots, b->shape.robots);
    return order != 0 ? order : COMPARE(a->shape.size, b->shape.size);
}

static int compare_ways(const void *first, const void *second) {
    const WayOfLosing *a = first;
    const WayOfLosing *b = second;
    int order = COMPARE(b->margins.total, a->margins.total);
    return order != 0 ? order : COMPARE(a->cause, b->cause);
}

bool profile_gather(Profile *profile, const char *player, const Selection *selection, int threads,
                    int64_t *bad_count, Error *err) {
    *profile = (Profile){.player = player};
    for (LossCause cause = 0; cause < LOSS_CAUSE_COUNT; cause++) {
        profile->ways[cause].cause = cause;
    }
    AnalysisScan scan = {.context = profile,
                         .parts = LOAD_PLAY,
                         .analysis_parts = ROLES_AND_EPISODES,
                         .result_size = sizeof(Reading),
                         .work = read_match,
                         .finish = add_match};
    if (!analysis_scan(selection, &scan, threads, bad_count, err) ||
        !versions_find_mixed(&profile->versions, selection->store, &profile->mixed, err)) {
        return false;
    }
    ARRAY_SORT(&profile->opponents, compare_opponents);
    for (size_t i = 0; i < profile->opponents.count; i++) {
        ARRAY_SORT(&profile->opponents.items[i].settings, compare_meetings);
    }
    qsort(profile->ways, LOSS_CAUSE_COUNT, sizeof profile->ways[0], compare_ways);
    return true;
}

void profile_destroy(Profile *profile) {
    for (size_t i = 0; i < profile->settings.count; i++) {
        tally_destroy(&profile->settings.items[i].chase_began);
    }
    for (size_t i = 0; i < profile->opponents.count; i++) {
        free(profile->opponents.items[i].name);
        ARRAY_DESTROY(&profile->opponents.items[i].settings);
    }
    for (int i = 0; i < LOSS_CAUSE_COUNT; i++) {
        tally_destroy(&profile->ways[i].margins);
    }
    ARRAY_DESTROY(&profile->settings);
    ARRAY_DESTROY(&profile->opponents);
    versions_destroy(&profile->versions);
    tally_destroy(&profile->chase_began);
    tally_destroy(&profile->team_chase_began);
    tally_destroy(&profile->reaction_rounds);
    free(profile->definition);
    *profile = (Profile){0};
}
