#include "analyze/experiments/playouts.h"

#include <stdatomic.h>

#include "common/jobs.h"
#include "record/referee/branch.h"
#include "record/referee/rewind.h"
#include "replay/protocol/protocol.h"
#include "schema/match/result.h"

/* A referee that is kept from one playout to the next, for one thread at a time. */
typedef struct Workspace {
    atomic_bool is_taken;
    bool is_started;
    Branch branch;
    Referee referee;
    Rewinder rewinder;
} Workspace;

static void workspace_clear(Workspace *workspace) {
    if (workspace->is_started) {
        rewinder_destroy(&workspace->rewinder);
        referee_destroy(&workspace->referee);
        branch_destroy(&workspace->branch);
        workspace->is_started = false;
    }
}

/* A strategy that this version does not know leaves the seat empty, as a bot's command does. */
static const Player *find_opponent(Arena *arena, int seat) {
    const ExperimentSetup *setup = arena->setup;
    const Seat *stored = &setup->match->seats[seat];
    const Player *given = setup->bots ? players_find(setup->bots, stored->player) : NULL;
    if (given) {
        return given;
    }
    Error unknown;
    bool is_built_in =
        stored->definition && !definition_is_bot(stored->definition) &&
        player_init(&arena->built_ins[seat], stored->player, stored->definition, &unknown);
    return is_built_in ? &arena->built_ins[seat] : NULL;
}

bool arena_init(Arena *arena, const ExperimentSetup *setup, const Observer *observer, Error *err) {
    const Match *match = setup->match;
    *arena =
        (Arena){.setup = setup, .observer = observer, .rival = result_rival(match, setup->seat)};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (seat != setup->seat && !match->seats[seat].fault) {
            const Player *player = arena->opponents[seat] = find_opponent(arena, seat);
            arena->has_bots |= player && !player->strategy;
        }
    }
    for (int seat = 0; seat < match->settings.seats; seat++) {
        arena->first_round = max_int(arena->first_round, match->seats[seat].joined_after);
    }
    arena->workspaces = calloc((size_t)setup->threads, sizeof *arena->workspaces);
    bool ok = arena->workspaces || FAIL_MEMORY(err);
    for (StandIn stand_in = 0; ok && stand_in < STAND_IN_COUNT; stand_in++) {
        ok = player_init(&arena->stand_ins[stand_in], NULL, stand_in_definition(stand_in), err);
    }
    return ok;
}

void arena_destroy(Arena *arena) {
    for (int i = 0; arena->workspaces && i < arena->setup->threads; i++) {
        workspace_clear(&arena->workspaces[i]);
    }
    free(arena->workspaces);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&arena->built_ins[seat]);
    }
    for (StandIn stand_in = 0; stand_in < STAND_IN_COUNT; stand_in++) {
        player_destroy(&arena->stand_ins[stand_in]);
    }
}

/* Most loops take a number of rounds that divides this. */
enum { GLANCE_ROUNDS = 12 };

/* Watches a playout for the moment when it may be cut short. */
typedef struct {
    int seat, rival, branch_round;
    uint64_t board_hash; /* at the last glance */
} Cutoff;

/* Whether the rest cannot change who is ahead, or is very unlikely to. A lead in a duel that has
 * gone quiet is safe. A stand-in that is behind may be drawing one large outline, so it gets
 * longer, unless the board only repeats itself. Crowds often wake up again, and are played on. */
static bool cutoff_is_due(Cutoff *cutoff, const Game *game) {
    int size = game->settings.size;
    int lead = game->scores[cutoff->seat] - game->scores[cutoff->rival];
    if (abs(lead) > (size - 2) * (size - 2) - game->filled_count) {
        return true;
    }
    if (game->settings.seats > 2 || game->round % GLANCE_ROUNDS != 0) {
        return false;
    }
    bool is_repeated = game->board_hash == cutoff->board_hash;
    cutoff->board_hash = game->board_hash;
    int quiet_rounds = game->round - max_int(game->last_fill_round, cutoff->branch_round);
    return 2 * quiet_rounds >= (lead > 0 || is_repeated ? size : 5 * size);
}

static bool check_bots(const Arena *arena, const Match *played, Error *err) {
    for (int seat = 0; seat < played->settings.seats; seat++) {
        const Seat *record = &played->seats[seat];
        if (arena->opponents[seat] && record->fault) {
            return FAIL(err, "%s faulted in round %d of a playout: it %s", record->player,
                        record->fault_round, record->fault);
        }
    }
    return true;
}

static bool play_on(const Arena *arena, Referee *referee, Playout *playout, Error *err) {
    const Game *game = &referee->game;
    int seat = arena->setup->seat;
    const Team *team = &referee->teams[seat];
    Cutoff cutoff = {.seat = seat, .rival = arena->rival, .branch_round = playout->round};
    bool ok = true;
    while (ok && !referee_is_over(referee) &&
           (playout->is_complete || !cutoff_is_due(&cutoff, game))) {
        ok = referee_step(referee, err);
    }
    playout->is_complete = referee_is_over(referee);
    playout->is_same_for_all = team->random.state == (uint64_t)team->settings.seed &&
                               arena->setup->match->settings.seed != NO_SEED;
    playout->score = game->scores[seat];
    playout->rival_score = game->scores[arena->rival];
    playout->seats_ahead = 0;
    for (int other = 0; other < game->settings.seats; other++) {
        playout->seats_ahead += arena->opponents[other] && game->scores[other] > playout->score;
    }
    return ok && check_bots(arena, referee->match, err);
}

/* As `rect record branch --live --seed` sets it up. */
static bool start_referee(const Arena *arena, const Playout *playout, int round,
                          Workspace *workspace, Error *err) {
    const ExperimentSetup *setup = arena->setup;
    Branch *branch = &workspace->branch;
    workspace->referee = (Referee){0};
    workspace->rewinder = (Rewinder){0};
    workspace->is_started = true;
    if (!branch_init(branch, setup->match, round, err)) {
        return false;
    }
    if (setup->match->settings.seed == NO_SEED) {
        branch->match.settings.seed = playout->seed;
    }
    MatchSetup game = {
        .parent = setup->match, .limits = setup->limits, .has_seed = true, .seed = playout->seed};
    for (int seat = 0; seat < setup->match->settings.seats; seat++) {
        game.players[seat] = arena->opponents[seat];
        game.plays_on[seat] = arena->opponents[seat] != NULL;
    }
    branch_hand_over(branch, setup->seat);
    game.players[setup->seat] = &arena->stand_ins[playout->stand_in];
    return referee_start(&workspace->referee, &game, &branch->match, err);
}

/* A branch makes up the seed and the limits that its parent lacks, so they differ among playouts.
 */
static bool can_rewind(const Arena *arena) {
    const Settings *settings = &arena->setup->match->settings;
    return !arena->has_bots && settings->seed != NO_SEED && settings->stall != NO_LIMIT &&
           settings->max_rounds != NO_LIMIT;
}

static bool prepare(const Arena *arena, const Playout *playout, Workspace *workspace, Error *err) {
    if (!can_rewind(arena)) {
        return start_referee(arena, playout, playout->round, workspace, err);
    }
    return (workspace->is_started ||
            (start_referee(arena, playout, arena->first_round, workspace, err) &&
             rewinder_init(&workspace->rewinder, &workspace->referee, arena->setup->seat, err))) &&
           rewinder_go(&workspace->rewinder, playout->round, &arena->stand_ins[playout->stand_in],
                       playout->seed, err);
}

/* There is a workspace for every thread, and a playout's result is the same on any of them. */
static Workspace *take_workspace(const Arena *arena) {
    int place = 0;
    while (atomic_exchange(&arena->workspaces[place].is_taken, true)) {
        place = (place + 1) % arena->setup->threads;
    }
    return &arena->workspaces[place];
}

/* The playouts of one call to arena_play. */
typedef struct {
    Arena *arena;
    Playout *next, *end;
} Wave;

typedef struct {
    Playout *playout;
    bool ok;
    Error err;
} Task;

static void work(void *context, void *task_bytes) {
    const Arena *arena = ((const Wave *)context)->arena;
    Task *task = task_bytes;
    Workspace *workspace = take_workspace(arena);
    task->ok = prepare(arena, task->playout, workspace, &task->err) &&
               play_on(arena, &workspace->referee, task->playout, &task->err);
    if (!task->ok || !can_rewind(arena)) {
        workspace_clear(workspace);
    }
    atomic_store(&workspace->is_taken, false);
}

static bool begin(void *context, void *task, bool *is_done, Error *err) {
    (void)err;
    Wave *wave = context;
    *is_done = wave->next == wave->end;
    if (!*is_done) {
        ((Task *)task)->playout = wave->next++;
    }
    return true;
}

static bool finish(void *context, void *task_bytes, Error *err) {
    Arena *arena = ((Wave *)context)->arena;
    const Task *task = task_bytes;
    if (!task->ok) {
        *err = task->err;
        arena->has_bot_failed = arena->has_bots && !err->is_system;
        return false;
    }
    arena->played++;
    observer_progress(arena->observer, PLAYOUT_PROGRESS, min_int(arena->played, USUAL_PLAYOUTS - 1),
                      USUAL_PLAYOUTS);
    return true;
}

bool arena_play(Arena *arena, Playout *playouts, size_t count, Error *err) {
    Wave wave = {arena, playouts, playouts + count};
    Jobs jobs = {.context = &wave,
                 .task_size = sizeof(Task),
                 .tasks_per_thread = (int)count,
                 .begin = begin,
                 .work = work,
                 .finish = finish};
    return count == 0 || jobs_run(&jobs, min_int(arena->setup->threads, (int)count), err);
}
