#include "analyze/results/role_tally.h"

#include <search.h>
#include <string.h>

static int compare_players(const void *left, const void *right) {
    return strcmp(((const PlayerRoles *)left)->player, ((const PlayerRoles *)right)->player);
}

static void free_player(void *opaque) {
    PlayerRoles *player = opaque;
    if (player) {
        free(player->player);
        free(player->definition);
        free(player);
    }
}

/* NULL if memory runs out. */
static PlayerRoles *find_or_add(RoleTally *tally, const Seat *seat) {
    PlayerRoles key = {.player = seat->player};
    PlayerRoles **found = tfind(&key, &tally->tree, compare_players);
    if (found) {
        return *found;
    }
    PlayerRoles *player = calloc(1, sizeof *player);
    if (player && (player->player = strdup(seat->player)) &&
        tsearch(player, &tally->tree, compare_players)) {
        return player;
    }
    free_player(player);
    return NULL;
}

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

bool role_tally_add(RoleTally *tally, const Match *match, const Analysis *analysis, Error *err) {
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        const SeatRoles *roles = &analysis->roles[i];
        PlayerRoles *player = find_or_add(tally, seat);
        if (!player) {
            return FAIL_MEMORY(err);
        }
        if (seat->definition) {
            player->defined_in = match->settings;
            free(player->definition);
            if (!(player->definition = strdup(seat->definition))) {
                return FAIL_MEMORY(err);
            }
        }
        player->games++;
        for (int role = 0; role < ROLE_COUNT; role++) {
            count_verdict(&player->roles[role], roles->verdicts[role],
                          (RoleExample){match->id, roles->example_rounds[role]});
        }
        player->chases_suffered += roles->chases_suffered;
        player->chases_answered += roles->chases_answered;
        player->halts_faced += roles->halts_faced;
        player->halts_prowled += roles->halts_prowled;
    }
    return true;
}

void role_tally_destroy(RoleTally *tally) {
    tdestroy(tally->tree, free_player);
    tally->tree = NULL;
}

typedef struct {
    void (*visit)(void *context, const PlayerRoles *player);
    void *context;
} Visitor;

static void visit_node(const void *node, VISIT order, void *opaque) {
    const Visitor *visitor = opaque;
    if (order == postorder || order == leaf) { /* "postorder" is between the two subtrees */
        visitor->visit(visitor->context, *(PlayerRoles *const *)node);
    }
}

void role_tally_visit(const RoleTally *tally,
                      void (*visit)(void *context, const PlayerRoles *player), void *context) {
    twalk_r(tally->tree, visit_node, &(Visitor){visit, context});
}

Verdict role_count_verdict(const RoleCount *count) {
    if (count->tested == 0) {
        return VERDICT_UNTESTED;
    }
    return count->shown * RARE_PARTS >= count->tested ? VERDICT_YES : VERDICT_NO;
}
