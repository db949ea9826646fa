#include "analyze/detect/tracks.h"

#include <string.h>

_Static_assert(MAX_ALL_ROBOTS <= INT16_MAX, "a Track has 16 bits for a robot");

/* The last robot to stand on a cell. */
typedef struct {
    int robot, tick;
    int losers; /* a bit for each seat that has had its paint here painted over */
    int filled; /* the tick in which the cell was, or 0 */
} Visitor;

typedef struct {
    Tracks *tracks;
    Game game;
    PaintHistory history;
    Visitor *visitors; /* by y, then x; the tick is 0 if there has been none since the placement */
    uint8_t leader;
} Replay;

static Visitor *visitor_at(const Replay *replay, Point at) {
    return &replay->visitors[at.y * replay->game.settings.size + at.x];
}

/* Writes the steps of a tick whose round is yet to be played. False if no robot moves in it. */
static bool trace_moves(const Replay *replay, const char *moves, int tick) {
    static const uint8_t directions[256] = {[MOVE_NORTH] = 0,
                                            [MOVE_EAST] = 1,
                                            [MOVE_SOUTH] = 2,
                                            [MOVE_WEST] = 3,
                                            [MOVE_STAY] = STEP_STAYED};
    const Game *game = &replay->game;
    bool has_moved = false;
    for (int seat = 0, robot = 0; seat < game->settings.seats; seat++) {
        for (int end = robot + game->settings.robots; robot < end; robot++) {
            Point to = point_move(game->robots[robot], moves[robot], game->settings.size);
            Visitor visitor = *visitor_at(replay, to);
            int move = point_equal(to, game->robots[robot]) ? STEP_STAYED
                                                            : directions[(uint8_t)moves[robot]];
            Cell ground = game_cell_at(game, to);
            int paint = ground == cell_painted_by(seat) ? STEP_ON_OWN_PAINT : STEP_ON_OTHERS_PAINT;
            int flags = STEP_ON_FILLED * cell_is_filled(ground) + paint * cell_is_painted(ground);
            Track track = track_of(replay->tracks, robot);
            track.x[tick] = to.x;
            track.y[tick] = to.y;
            track.move[tick] = (int16_t)move;
            track.flags[tick] =
                (int16_t)(move == directions[(uint8_t)moves[robot]] ? flags : flags | STEP_BLOCKED);
            track.trail[tick] =
                (int16_t)(visitor.tick >= max_int(tick - TRAIL_ROUNDS, 1) ? visitor.robot
                                                                          : NO_ROBOT);
            has_moved |= move != STEP_STAYED;
        }
    }
    return has_moved;
}

static bool trace_closing(Replay *replay, const Closing *closing, int tick) {
    Tracks *tracks = replay->tracks;
    Box box = closing->outline;
    for (int place = 0; place < box_perimeter(box); place++) {
        const Visitor *visitor = visitor_at(replay, box_outline_cell(box, place));
        track_of(tracks, visitor->robot).flags[visitor->tick] |= STEP_BUILDS;
    }
    for (int i = 0; i < tracks->settings.robots; i++) {
        Track track = track_of(tracks, closing->seat * tracks->settings.robots + i);
        Point at = {track.x[tick], track.y[tick]};
        if (box_has_on_outline(box, at) && !track_has(track, tick, STEP_ON_OWN_PAINT)) {
            track.flags[tick] |= STEP_CLOSES;
        }
    }
    StolenOutline stolen = {paint_history_theft(&replay->history, closing), closing->points};
    if (stolen.theft.victim_seat == NO_SEAT) {
        return true;
    }
    track_of(tracks, stolen.theft.victim).flags[tick] |= STEP_ROBBED;
    return ARRAY_PUSH(&tracks->stolen, stolen);
}

static uint8_t find_leader(const Game *game) {
    int leader = MAX_SEATS;
    for (int seat = 0, best = 0; seat < game->settings.seats; seat++) {
        leader = game->scores[seat] > best ? seat : game->scores[seat] == best ? MAX_SEATS : leader;
        best = max_int(best, game->scores[seat]);
    }
    return (uint8_t)leader;
}

/* Notes what the round just played did to the board. */
static bool trace_paint(Replay *replay, int tick) {
    const Game *game = &replay->game;
    paint_history_update(&replay->history, game);
    for (int robot = 0; robot < settings_all_robots(&game->settings); robot++) {
        Visitor *visitor = visitor_at(replay, game->robots[robot]);
        visitor->robot = robot;
        visitor->tick = tick;
        Track track = track_of(replay->tracks, robot);
        int loser = paint_history_painted_over(&replay->history, game, robot);
        track.painted_over[tick] = (int16_t)loser;
        if (loser != NO_ROBOT) {
            track.flags[tick] |=
                STEP_RETAKES * (visitor->losers >> tracks_seat(replay->tracks, robot) & 1);
            track_of(replay->tracks, loser).flags[tick] |=
                STEP_LOSES * (track.trail[tick] == loser);
            visitor->losers |= 1 << tracks_seat(replay->tracks, loser);
        }
    }
    bool ok = true;
    for (int i = 0; ok && i < game->closing_count; i++) {
        ok = trace_closing(replay, &game->closings[i], tick);
    }
    for (int i = game->change_count - 1; i >= 0 && cell_is_filled(game->changes[i].after); i--) {
        visitor_at(replay, game->changes[i].at)->filled = tick;
    }
    replay->leader = game->closing_count > 0 ? find_leader(game) : replay->leader;
    replay->tracks->leaders[tick] = replay->leader;
    return ok;
}

static bool trace_match(Replay *replay, const Match *match) {
    Tracks *tracks = replay->tracks;
    int all = settings_all_robots(&match->settings);
    for (int robot = 0; robot < all; robot++) {
        Track track = track_of(tracks, robot);
        for (int tick = -MAX_LAG; tick <= 0; tick++) {
            track.x[tick] = match->starts[robot].x;
            track.y[tick] = match->starts[robot].y;
            track.move[tick] = STEP_STAYED;
        }
    }
    tracks->last_rounds[0] = 0;
    bool ok = trace_paint(replay, 0);
    for (int round = 1, idle = 0; ok && round <= match->rounds; round++) {
        const char *moves = match_moves(match, round);
        bool is_repeat = idle >= MAX_IDLE_ROUNDS && memcmp(moves - all, moves, (size_t)all) == 0;
        bool has_moved = !is_repeat && trace_moves(replay, moves, tracks->ticks + 1);
        if (has_moved && idle > MAX_IDLE_ROUNDS) {
            /* Robots that stand still keep their paint fresh. */
            paint_history_update(&replay->history, &replay->game);
        }
        idle = has_moved ? 0 : idle + 1;
        game_step(&replay->game, moves);
        if (idle <= MAX_IDLE_ROUNDS) {
            ok = trace_paint(replay, ++tracks->ticks);
        }
        tracks->last_rounds[tracks->ticks] = round;
    }
    return ok;
}

static void mark(Track track, int first, int last, int flag) {
    for (int tick = first; tick <= last; tick++) {
        track.flags[tick] = (int16_t)(track.flags[tick] | flag);
    }
}

static void mark_turns_and_stops(Track track, int ticks) {
    for (int tick = 1, still = 0, heading = STEP_STAYED; tick <= ticks; tick++) {
        int move = track.move[tick];
        if (move == STEP_STAYED) {
            still++;
            mark(track, still == MIN_EPISODE ? tick - MIN_EPISODE + 1 : tick, tick,
                 STEP_IN_STOP * (still >= MIN_EPISODE) | STEP_SETTLED * (still > MIN_EPISODE));
        } else {
            mark(track, tick, tick,
                 STEP_TURNS * (move != heading) |
                     STEP_REVERSES * ((move ^ heading) == DIRECTIONS / 2));
            still = 0;
            heading = move;
        }
    }
}

static bool is_same_cell(Track track, int tick, int other_tick) {
    return (track.x[tick] ^ track.x[other_tick]) + (track.y[tick] ^ track.y[other_tick]) == 0;
}

/* Whether the lap from this tick goes round open ground, by a route as short as an outline. */
static bool laps_an_outline(const Replay *replay, Track track, int first, int lap) {
    Box box = {track.x[first], track.y[first], track.x[first], track.y[first]};
    bool turns_back = false;
    for (int tick = first + 1; tick <= first + lap; tick++) {
        box = box_widen(box, (Point){track.x[tick], track.y[tick]});
        turns_back |= track_has(track, tick, STEP_REVERSES);
    }
    int filled =
        visitor_at(replay, point_at((box.left + box.right) / 2, (box.top + box.bottom) / 2))
            ->filled;
    return box_perimeter(box) == lap && box_inner_area(box) > 0 &&
           (filled == 0 || filled >= first + lap) && !turns_back;
}

/* Adds the loops with this length of lap from ticks first to last, outside any already found.
 * Three laps repeat two laps' worth of cells, so one tick in that many is enough to look at. */
static bool find_laps(const Replay *replay, int robot, int first, int last, int lap) {
    Track track = track_of(replay->tracks, robot);
    int min_length = max_int(MIN_LOOP, MIN_LAPS * lap);
    for (int tick = first + lap - 1; tick <= last; tick += min_length - lap) {
        if (!is_same_cell(track, tick, tick - lap) || track_has(track, tick, STEP_IN_LOOP)) {
            continue;
        }
        TrackLoop loop = {tick + 1, tick, robot};
        while (loop.first > first && !track_has(track, loop.first - 1, STEP_IN_LOOP) &&
               (loop.first - 2 + lap > tick ||
                is_same_cell(track, loop.first - 2, loop.first - 2 + lap))) {
            loop.first--;
        }
        while (loop.last < last && !track_has(track, loop.last + 1, STEP_IN_LOOP) &&
               is_same_cell(track, loop.last + 1, loop.last + 1 - lap)) {
            loop.last++;
        }
        if (loop.last - loop.first + 1 >= min_length) {
            mark(track, loop.first, loop.last,
                 STEP_IN_LOOP | STEP_BUILDS * laps_an_outline(replay, track, loop.first, lap));
            if (!ARRAY_PUSH(&replay->tracks->loops, loop)) {
                return false;
            }
        }
    }
    return true;
}

/* A stop or a closed rectangle ends a loop. Where routes overlap, the shorter one counts. */
static bool find_loops(const Replay *replay, int robot) {
    const Tracks *tracks = replay->tracks;
    enum { BREAKS = STEP_IN_STOP | STEP_CLOSES };
    Track track = track_of(tracks, robot);
    bool ok = true;
    for (int first = 1, last = 0; ok && first <= tracks->ticks; first = last + 1) {
        last = track_end_of_run(track, BREAKS, first, tracks->ticks);
        int length = track_has(track, first, BREAKS) ? 0 : last - first + 1;
        for (int lap = 2; ok && length >= max_int(MIN_LOOP, MIN_LAPS * lap); lap++) {
            ok = find_laps(replay, robot, first, last, lap);
        }
    }
    return ok;
}

static void note_faults(Tracks *tracks, const Match *match) {
    for (int i = 0; i < match->settings.seats; i++) {
        const Seat *seat = &match->seats[i];
        int last = seat->fault ? clamp_int(seat->fault_round - 1, 0, match->rounds) : match->rounds;
        int tick = tracks->ticks;
        while (tick > 0 && tracks_first_round(tracks, tick) > last) {
            tick--;
        }
        tracks->last_answered[i] = last;
        tracks->answered_ticks[i] = tick;
    }
}

bool tracks_init(Tracks *tracks, const Match *match, Error *err) {
    const Settings *settings = &match->settings;
    int all = settings_all_robots(settings);
    size_t stride = MAX_LAG + (size_t)match->rounds + 1 + LANES;
    *tracks = (Tracks){.settings = *settings,
                       .rounds = match->rounds,
                       .last_rounds = malloc(stride * sizeof(int)),
                       .leaders = malloc(stride),
                       .steps = calloc((size_t)all * stride * TRACK_ARRAYS, sizeof(int16_t)),
                       .stride = stride};
    Replay replay = {.tracks = tracks,
                     .visitors =
                         calloc((size_t)settings->size * (size_t)settings->size, sizeof(Visitor)),
                     .leader = MAX_SEATS};
    bool ok = tracks->last_rounds && tracks->leaders && tracks->steps && replay.visitors &&
              game_start(&replay.game, match, err) &&
              paint_history_init(&replay.history, settings, err) && trace_match(&replay, match);
    for (int robot = 0; ok && robot < all; robot++) {
        Track track = track_of(tracks, robot);
        mark_turns_and_stops(track, tracks->ticks);
        ok = find_loops(&replay, robot);
        for (int tick = tracks->ticks + 1; tick <= tracks->ticks + LANES; tick++) {
            track.x[tick] = track.x[tick - 1];
            track.y[tick] = track.y[tick - 1];
            track.move[tick] = track.move[tick - 1];
            track.flags[tick] = track.flags[tick - 1];
        }
    }
    if (ok) {
        note_faults(tracks, match);
    }
    game_destroy(&replay.game);
    paint_history_destroy(&replay.history);
    free(replay.visitors);
    return ok || FAIL_MEMORY(err);
}

void tracks_destroy(Tracks *tracks) {
    free(tracks->last_rounds);
    free(tracks->leaders);
    free(tracks->steps);
    ARRAY_DESTROY(&tracks->loops);
    ARRAY_DESTROY(&tracks->stolen);
    *tracks = (Tracks){0};
}
