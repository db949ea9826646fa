#include "analyze/results/role_tally.h"

#include <string.h>

static void count_verdict(RoleCount *count, Verdict verdict, RoleExample example) {
    if (verdict == VERDICT_UNTESTED) {
        return;
    }
    count->tested++;
    count->shown += verdict == VERDICT_YES;
    RoleExample *first = verdict == VERDICT_YES ? &count->first_yes : &count->first_no;
    if (first->match == 0 && example.round != NO_ROUND) {
        *first = example;
    }
}

void player_roles_add(PlayerRoles *player, int64_t match, const SeatRoles *roles) {
    player->games++;
    for (int role = 0; role < ROLE_COUNT; role++) {
        count_verdict(&player->roles[role], roles->verdicts[role],
                      (RoleExample){match, roles->example_rounds[role]});
    }
    player->chases_suffered += roles->chases_suffered;
    player->chases_answered += roles->chases_answered;
    player->resumed += roles->resumed;
    player->chases_evaded += roles->chases_evaded;
    player->halts_faced += roles->halts_faced;
    player->halts_prowled += roles->halts_prowled;
    player->points_taken += roles->points_taken;
    player->points_lost += roles->points_lost;
    sample_add(&player->chase_share, roles->chase_share);
    sample_add(&player->stop_share, roles->stop_share);
    sample_add(&player->counter_stop_share, roles->counter_stop_share);
    sample_add(&player->prowl_share, roles->prowl_share);
    sample_add(&player->evade_share, roles->evade_share);
    sample_add(&player->loop_share, roles->loop_share);
    if (!isnan(roles->reaction_rounds)) {
        sample_add(&player->reaction_rounds, roles->reaction_rounds);
    }
}

static Verdict pool(const PlayerRoles *player, Role role) {
    const RoleCount *count = &player->roles[role];
    if (count->shown * RARE_PARTS < count->tested) {
        return VERDICT_NO;
    }
    int needed = player->games > RARE_PARTS ? 2 : 1;
    return count->shown >= needed ? VERDICT_YES : VERDICT_UNTESTED;
}

Verdict player_roles_verdict(const PlayerRoles *player, Role role) {
    bool is_moot = role == ROLE_COUNTER_COUNTER_CHASER && pool(player, ROLE_CHASER) != VERDICT_YES;
    return is_moot ? VERDICT_UNTESTED : pool(player, role);
}

RoleExample player_roles_example(const PlayerRoles *player, Role role) {
    const RoleCount *count = &player->roles[role];
    return player_roles_verdict(player, role) == VERDICT_YES ? count->first_yes : count->first_no;
}

double player_roles_reaction_rounds(const PlayerRoles *player) {
    bool reacts = player_roles_verdict(player, ROLE_COUNTER_CHASER) == VERDICT_YES ||
                  player_roles_verdict(player, ROLE_EVADER) == VERDICT_YES;
    return reacts && player->reaction_rounds.count > 0 ? player->reaction_rounds.mean : NAN;
}

/* NULL if memory runs out. */
static PlayerRoles *find_or_add(RoleTally *tally, const char *name, Error *err) {
    int number = 0;
    if (!ARRAY_RESERVE(&tally->players, tally->players.count + 1) ||
        !name_index_add(&tally->names, name, &number, err)) {
        return NULL;
    }
    if ((size_t)number == tally->players.count) {
        tally->players.items[tally->players.count++] =
            (PlayerRoles){.player = tally->names.names.items[number]};
    }
    return &tally->players.items[number];
}

bool role_tally_add(RoleTally *tally, const Match *match, const Analysis *analysis, Error *err) {
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        PlayerRoles *player = find_or_add(tally, seat->player, err);
        if (!player) {
            return FAIL_MEMORY(err);
        }
        if (seat->definition) {
            free(player->definition);
            free(player->directory);
            player->definition = strdup(seat->definition);
            player->directory = seat->directory ? strdup(seat->directory) : NULL;
            if (!player->definition || (seat->directory && !player->directory)) {
                return FAIL_MEMORY(err);
            }
        }
        player_roles_add(player, match->id, &analysis->roles[i]);
    }
    return true;
}

void role_tally_destroy(RoleTally *tally) {
    for (size_t i = 0; i < tally->players.count; i++) {
        free(tally->players.items[i].definition);
        free(tally->players.items[i].directory);
    }
    ARRAY_DESTROY(&tally->players);
    name_index_destroy(&tally->names);
}

static int compare_names(const void *left, const void *right) {
    return strcmp((*(const PlayerRoles *const *)left)->player,
                  (*(const PlayerRoles *const *)right)->player);
}

bool role_tally_visit(const RoleTally *tally,
                      void (*visit)(void *context, const PlayerRoles *player), void *context,
                      Error *err) {
    size_t count = tally->players.count;
    const PlayerRoles **sorted = malloc((count + 1) * sizeof(const PlayerRoles *));
    if (!sorted) {
        return FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &tally->players.items[i];
    }
    qsort(sorted, count, sizeof(const PlayerRoles *), compare_names);
    for (size_t i = 0; i < count; i++) {
        visit(context, sorted[i]);
    }
    free(sorted);
    return true;
}
