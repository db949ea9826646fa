#include "render/figures/heat_counts.h"

#include <string.h>

#include "common/number.h"
#include "replay/engine/game.h"
#include "schema/store/scan.h"

typedef struct {
    Heat *heat;
    uint32_t *visits; /* scratch: one seat's, on its own board */
} Counting;

static PlayerHeat *find_player(Heat *heat, const char *name) {
    for (int i = 0; i < heat->player_count; i++) {
        if (strcmp(heat->players[i].name, name) == 0) {
            return &heat->players[i];
        }
    }
    return NULL;
}

static bool note_players(Heat *heat, const Match *match, const char *wanted, Error *err) {
    int size = match->settings.size;
    heat->smallest_size = min_int(heat->smallest_size, size);
    heat->size = max_int(heat->size, size);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        if ((wanted && strcmp(name, wanted) != 0) || find_player(heat, name)) {
            continue;
        }
        if (heat->player_count == MAX_HEAT_PLAYERS) {
            return FAIL(err, "these matches have over %d players; choose one with --player",
                        MAX_HEAT_PLAYERS);
        }
        char *copy = strdup(name);
        if (!copy) {
            return FAIL_MEMORY(err);
        }
        heat->players[heat->player_count++] = (PlayerHeat){.name = copy};
    }
    return true;
}

/* Finds the players and the largest board. A match that cannot be read is left for the scan to
 * name, unless no other can be read either. */
static bool find_players(Heat *heat, const Selection *selection, const char *wanted, Error *err) {
    if (selection->ids.count == 0) {
        return FAIL(err, "no match is selected");
    }
    for (size_t i = 0; i < selection->ids.count; i++) {
        Match match = {0};
        bool is_read =
            store_load(selection->store, selection->ids.items[i], LOAD_SUMMARY, &match, err);
        bool ok = !is_read || note_players(heat, &match, wanted, err);
        match_destroy(&match);
        if (!ok) {
            return false;
        }
    }
    return heat->player_count > 0;
}

static bool replay(const void *context, Visit *visit, Error *err) {
    (void)context;
    Game *game = visit->result;
    if (!game_start(game, &visit->match, err)) {
        return false;
    }
    game_seek(game, &visit->match, visit->match.rounds);
    return true;
}

static void release(void *game) {
    game_destroy(game);
}

/* Standing still is no visit, or one stopped robot would outshine everything else. */
static void count_visits(const Match *match, int seat, uint32_t *visits) {
    int size = match->settings.size;
    int robots = match->settings.robots;
    Point team[MAX_ROBOTS];
    memset(visits, 0, (size_t)size * (size_t)size * sizeof *visits);
    for (int robot = 0; robot < robots; robot++) {
        team[robot] = match->starts[seat * robots + robot];
        visits[team[robot].y * size + team[robot].x]++;
    }
    for (int round = 1; round <= match->rounds; round++) {
        const char *moves = match_moves(match, round) + seat * robots;
        for (int robot = 0; robot < robots; robot++) {
            Point to = point_move(team[robot], moves[robot], size);
            visits[to.y * size + to.x] += !point_equal(to, team[robot]);
            team[robot] = to;
        }
    }
}

/* The cell of a smaller board that lies under the centre of this one. */
static int scaled(int position, int from_size, int to_size) {
    return (2 * position + 1) * to_size / (2 * from_size);
}

static void add_seat(const Counting *counting, PlayerHeat *player, const Game *game, int seat) {
    int size = counting->heat->size;
    int own_size = game->settings.size;
    for (int y = 0; y < size; y++) {
        int own_y = scaled(y, size, own_size);
        for (int x = 0; x < size; x++) {
            int own_x = scaled(x, size, own_size);
            player->visits[y * size + x] += counting->visits[own_y * own_size + own_x];
            player->fills[y * size + x] += game_cell(game, own_x, own_y) == cell_filled_by(seat);
        }
    }
    player->games++;
}

static bool add_match(void *context, Visit *visit, Error *err) {
    Counting *counting = context;
    const Match *match = &visit->match;
    if (match->settings.size > counting->heat->size) {
        return FAIL(err, "the database changed while it was being read");
    }
    counting->heat->match_count++;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        PlayerHeat *player = find_player(counting->heat, match->seats[seat].player);
        if (player) {
            count_visits(match, seat, counting->visits);
            add_seat(counting, player, visit->result, seat);
        }
    }
    return true;
}

bool heat_gather(Heat *heat, const Selection *selection, const char *player, int threads,
                 int64_t *bad_count, Error *err) {
    *heat = (Heat){.size = MIN_SIZE, .smallest_size = MAX_SIZE};
    if (!find_players(heat, selection, player, err)) {
        return false;
    }
    size_t cells = (size_t)heat->size * (size_t)heat->size;
    Counting counting = {heat, calloc(cells, sizeof(uint32_t))};
    bool ok = counting.visits != NULL;
    for (int i = 0; ok && i < heat->player_count; i++) {
        heat->players[i].visits = calloc(cells, sizeof(uint64_t));
        heat->players[i].fills = calloc(cells, sizeof(uint32_t));
        ok = heat->players[i].visits && heat->players[i].fills;
    }
    Scan scan = {.context = &counting,
                 .label = "replaying",
                 .parts = LOAD_PLAY,
                 .result_size = sizeof(Game),
                 .work = replay,
                 .finish = add_match,
                 .release = release};
    ok = (ok || FAIL_MEMORY(err)) && scan_run(selection, &scan, threads, bad_count, err) &&
         (heat->match_count > 0 || scan_check(*bad_count, err));
    free(counting.visits);
    return ok;
}

void heat_destroy(Heat *heat) {
    for (int i = 0; i < heat->player_count; i++) {
        free(heat->players[i].name);
        free(heat->players[i].visits);
        free(heat->players[i].fills);
    }
    *heat = (Heat){0};
}
