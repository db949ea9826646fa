#include "analyze/profile/profile.h"

#include <math.h>
#include <string.h>

#include "common/number.h"

static bool counts_seat(const Profile *profile, const Match *match, int seat) {
    return match->ending != ENDING_INTERRUPTED &&
           strcmp(match->seats[seat].player, profile->player) == 0;
}

static int first_chasing_round(const Phases *phases) {
    for (size_t i = 0; i < phases->count; i++) {
        if (phases->items[i].kind == PHASE_CHASING) {
            return phases->items[i].first_round;
        }
    }
    return 0;
}

void profile_read(ProfileReading *reading, const Facts *facts) {
    for (int seat = 0; seat < facts->match->settings.seats; seat++) {
        const Phases *phases = &facts->seats[seat].phases;
        bool has_lost = match_outcome(facts->match, seat) == OUTCOME_LOSS;
        Loss loss = has_lost ? loss_explain(facts, seat, NULL) : (Loss){0};
        reading->seats[seat].cause = loss.cause;
        reading->seats[seat].margin = loss.margin;
        reading->seats[seat].cause_round = loss.round;
        reading->seats[seat].opening = phases->count > 0 ? phases->items[0].kind : PHASE_STOPPED;
        reading->seats[seat].team_chase_began = first_chasing_round(phases);
        game_course_read(&reading->seats[seat].course, facts, seat);
    }
}

static void count_outcome(Results *results, Outcome outcome) {
    results->games++;
    results->wins += outcome == OUTCOME_WIN;
    results->ties += outcome == OUTCOME_TIE;
    results->losses += outcome == OUTCOME_LOSS;
}

static bool add_roles(Profile *profile, SettingRecord *setting, const SeatRoles *roles,
                      Example game, Error *err) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const RoleCount *count = &profile->roles.roles[role];
        Verdict verdict = roles->verdicts[role];
        game.round = roles->example_rounds[role];
        if (verdict == VERDICT_YES ? count->shown == 0
                                   : verdict == VERDICT_NO && count->tested == 0) {
            profile->role_examples[role] = game;
        }
    }
    player_roles_add(&profile->roles, game.match, roles);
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
    const Seat *own = &match->seats[seat];
    if (!own->definition) {
        return true;
    }
    free(profile->definition);
    free(profile->directory);
    profile->definition = strdup(own->definition);
    profile->directory = own->directory ? strdup(own->directory) : NULL;
    return (profile->definition && (profile->directory || !own->directory)) || FAIL_MEMORY(err);
}

static bool add_game(Profile *profile, const Match *match, const Analysis *analysis,
                     const ProfileReading *reading, int seat, Error *err) {
    SettingRecord *setting = find_setting(profile, settings_shape(&match->settings));
    if (!setting) {
        return FAIL_MEMORY(err);
    }
    Outcome outcome = match_outcome(match, seat);
    count_outcome(&profile->results, outcome);
    count_outcome(&setting->results, outcome);
    profile->openings[reading->seats[seat].opening]++;
    if (outcome != OUTCOME_TIE) {
        contrast_add(outcome == OUTCOME_WIN ? &profile->contrast.wins : &profile->contrast.losses,
                     &reading->seats[seat].course);
    }
    Example game = {match->id, seat, reading->seats[seat].cause_round};
    const SeatRoles *roles = &analysis->roles[seat];
    int team_began = reading->seats[seat].team_chase_began;
    if (roles->verdicts[ROLE_CHASER] == VERDICT_YES && team_began > 0 &&
        !tally_add(&profile->team_chase_began, team_began, game, err)) {
        return false;
    }
    Tally *margins = &profile->ways[reading->seats[seat].cause].margins;
    return (outcome != OUTCOME_LOSS ||
            tally_add(margins, reading->seats[seat].margin, game, err)) &&
           add_roles(profile, setting, roles, game, err) &&
           add_opponents(profile, match, seat, err) && keep_definition(profile, match, seat, err);
}

bool profile_add(Profile *profile, const Match *match, const Analysis *analysis,
                 const ProfileReading *reading, Error *err) {
    int64_t games_before = profile->results.games;
    bool ok = true;
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        ok = !counts_seat(profile, match, seat) ||
             add_game(profile, match, analysis, reading, seat, err);
    }
    profile->matches += profile->results.games > games_before;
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

void profile_init(Profile *profile, const char *player) {
    *profile = (Profile){.player = player};
    for (LossCause cause = 0; cause < LOSS_CAUSE_COUNT; cause++) {
        profile->ways[cause].cause = cause;
    }
}

void profile_finish(Profile *profile) {
    ARRAY_SORT(&profile->opponents, compare_opponents);
    for (size_t i = 0; i < profile->opponents.count; i++) {
        ARRAY_SORT(&profile->opponents.items[i].settings, compare_meetings);
    }
    qsort(profile->ways, LOSS_CAUSE_COUNT, sizeof profile->ways[0], compare_ways);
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
    tally_destroy(&profile->chase_began);
    tally_destroy(&profile->team_chase_began);
    tally_destroy(&profile->reaction_rounds);
    free(profile->definition);
    free(profile->directory);
    *profile = (Profile){0};
}
