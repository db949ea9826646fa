#include "analyze/experiments/playouts.h"

#include "common/jobs.h"
#include "record/referee/branch.h"
#include "record/referee/rewind.h"
#include "replay/protocol/protocol.h"
#include "schema/match/result.h"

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
    bool ok = true;
    for (StandIn stand_in = 0; ok && stand_in < STAND_IN_COUNT; stand_in++) {
        ok = player_init(&arena->stand_ins[stand_in], NULL, stand_in_definition(stand_in), err);
    }
    return ok;
}

void arena_destroy(Arena *arena) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&arena->built_ins[seat]);
    }
    for (StandIn stand_in = 0; stand_in < STAND_IN_COUNT; stand_in++) {
        player_destroy(&arena->stand_ins[stand_in]);
    }
}

/* Playouts that differ only in seed. */
typedef struct {
    Playout *playouts;
    size_t count;
    bool ok;
    Error err;
} Task;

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
static bool start_referee(const Arena *arena, const Playout *playout, Branch *branch,
                          Referee *referee, Error *err) {
    const ExperimentSetup *setup = arena->setup;
    if (!branch_init(branch, setup->match, playout->round, err)) {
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
    return referee_start(referee, &game, &branch->match, err);
}

/* The playouts of one call to arena_play. */
typedef struct {
    Arena *arena;
    Playout *next, *end;
    size_t task_size;
} Wave;

static void work(void *context, void *task_bytes) {
    const Arena *arena = ((const Wave *)context)->arena;
    Task *task = task_bytes;
    Branch branch = {0};
    Referee referee = {0};
    RewindPoint point = {0};
    Error *err = &task->err;
    bool ok = start_referee(arena, task->playouts, &branch, &referee, err) &&
              (task->count == 1 || rewind_point_init(&point, &referee, arena->setup->seat, err));
    for (size_t i = 0; ok && i < task->count; i++) {
        ok = (i == 0 || referee_rewind(&referee, &point, task->playouts[i].seed, err)) &&
             play_on(arena, &referee, &task->playouts[i], err);
    }
    task->ok = ok;
    rewind_point_destroy(&point);
    referee_destroy(&referee);
    branch_destroy(&branch);
}

static bool begin(void *context, void *task_bytes, bool *is_done, Error *err) {
    (void)err;
    Wave *wave = context;
    Task *task = task_bytes;
    task->playouts = wave->next;
    while (wave->next < wave->end && task->count < wave->task_size &&
           wave->next->round == task->playouts->round &&
           wave->next->stand_in == task->playouts->stand_in) {
        wave->next++;
        task->count++;
    }
    *is_done = task->count == 0;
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
    arena->played += (int)task->count;
    observer_progress(arena->observer, PLAYOUT_PROGRESS, min_int(arena->played, USUAL_PLAYOUTS - 1),
                      USUAL_PLAYOUTS);
    return true;
}

bool arena_play(Arena *arena, Playout *playouts, size_t count, Error *err) {
    size_t threads = (size_t)arena->setup->threads;
    /* Without a seed of its own, the match gives its opponents the playout's. */
    bool can_rewind = !arena->has_bots && arena->setup->match->settings.seed != NO_SEED;
    Wave wave = {arena, playouts, playouts + count,
                 can_rewind ? (count + threads - 1) / threads : 1};
    Jobs jobs = {.context = &wave,
                 .task_size = sizeof(Task),
                 .tasks_per_thread = (int)count,
                 .begin = begin,
                 .work = work,
                 .finish = finish};
    return count == 0 || jobs_run(&jobs, arena->setup->threads, err);
}
