#include "schema/match/seat_order.h"

#include <string.h>

static int last_round_answered(const Seat *seat) {
    return seat->fault ? seat->fault_round - 1 : MAX_ROUNDS;
}

static int compare_play(const Match *match, int a, int b) {
    size_t robots = (size_t)match->settings.robots;
    int order = 0;
    for (size_t i = 0; order == 0 && i < robots; i++) {
        Point left = match->starts[(size_t)a * robots + i];
        Point right = match->starts[(size_t)b * robots + i];
        order = left.y != right.y ? COMPARE(left.y, right.y) : COMPARE(left.x, right.x);
    }
    for (int round = 1; order == 0 && round <= match->rounds; round++) {
        const char *moves = match_moves(match, round);
        order = memcmp(moves + (size_t)a * robots, moves + (size_t)b * robots, robots);
    }
    return order ? order
                 : last_round_answered(&match->seats[a]) - last_round_answered(&match->seats[b]);
}

void seat_order_by_play(const Match *match, int order[MAX_SEATS]) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        int place = seat;
        for (; place > 0 && compare_play(match, order[place - 1], seat) > 0; place--) {
            order[place] = order[place - 1];
        }
        order[place] = seat;
    }
}

bool seat_order_copy(const Match *match, const int order[MAX_SEATS], Match *copy, Error *err) {
    if (!match_init(copy, &match->settings, err)) {
        return false;
    }
    if (!ARRAY_RESERVE(&copy->moves, match->moves.count + 1)) {
        return FAIL_MEMORY(err);
    }
    copy->moves.count = match->moves.count;
    copy->rounds = match->rounds;
    size_t robots = (size_t)match->settings.robots;
    size_t all = (size_t)settings_all_robots(&match->settings);
    bool ok = true;
    for (int place = 0; ok && place < match->settings.seats; place++) {
        size_t from = (size_t)order[place] * robots;
        size_t to = (size_t)place * robots;
        memcpy(copy->starts + to, match->starts + from, robots * sizeof *copy->starts);
        for (size_t row = 0; row < match->moves.count; row += all) {
            memcpy(copy->moves.items + row + to, match->moves.items + row + from, robots);
        }
        const Seat *seat = &match->seats[order[place]];
        ok = !seat->fault || match_set_fault(copy, place, seat->fault_round, seat->fault, err);
    }
    return ok;
}

static int compare_episodes(const void *left, const void *right) {
    const Episode *a = left;
    const Episode *b = right;
    int order = COMPARE(a->first_round, b->first_round);
    order = order ? order : COMPARE(a->seat, b->seat);
    order = order ? order : COMPARE(a->robot, b->robot);
    return order ? order : COMPARE(a->kind, b->kind);
}

void seat_order_restore(const int order[MAX_SEATS], int seats, Episodes *episodes,
                        SeatRoles roles[MAX_SEATS]) {
    SeatRoles found[MAX_SEATS];
    memcpy(found, roles, sizeof found);
    for (int place = 0; place < seats; place++) {
        roles[order[place]] = found[place];
    }
    for (size_t i = 0; i < episodes->count; i++) {
        Episode *episode = &episodes->items[i];
        episode->seat = order[episode->seat];
        if (episode->target_seat != NO_TARGET) {
            episode->target_seat = order[episode->target_seat];
        }
    }
    ARRAY_SORT(episodes, compare_episodes);
}
