#include "record/players/mason/routes.h"

#include <assert.h>

#include "record/players/parts/steering.h"

static_assert(MAX_HANDS <= 32, "a bit for each hand");

void gaps_init(Gaps *gaps, Team *team) {
    /* Two laps of the longest outline, so that the list can start anywhere in the first. */
    size_t lap = 4 * (size_t)team->settings.size;
    *gaps = (Gaps){.storage = team_allocate(team, 2 * lap, sizeof(Gap))};
}

static int list_clockwise(Gap *list, const Game *game, int seat, Box outline) {
    const int lengths[2] = {outline.right - outline.left, outline.bottom - outline.top};
    Point at = point_at(outline.left, outline.top);
    int count = 0;
    int place = 0;
    for (int side = 0; side < 4; side++) {
        Point step = point_step(point_at(0, 0), "ESWN"[side]);
        for (int end = place + lengths[side % 2]; place < end; place++) {
            list[count] = (Gap){.at = at, .place = place};
            count += game_cell_at(game, at) != cell_painted_by(seat);
            at = point_at(at.x + step.x, at.y + step.y);
        }
    }
    return count;
}

void gaps_find(Gaps *gaps, const Game *game, int seat, Box outline) {
    Gap *all = gaps->storage;
    int count = list_clockwise(all, game, seat, outline);
    int first = 0;
    int longest_hop = count > 0 ? point_distance(all[count - 1].at, all[0].at) : 0;
    for (int i = 1; i < count; i++) {
        int hop = point_distance(all[i - 1].at, all[i].at);
        all[i].walk = all[i - 1].walk + hop;
        if (hop > longest_hop) {
            longest_hop = hop;
            first = i;
        }
    }
    for (int i = 0; i < first; i++) {
        const Gap *previous = &all[count + i - 1];
        all[count + i] = (Gap){all[i].at, all[i].place + box_perimeter(outline),
                               previous->walk + point_distance(previous->at, all[i].at)};
    }
    gaps->list = all + first;
    gaps->count = count;
}

/* A robot that stands on a gap has been in a clash, and needs a round to paint it. */
static int rounds_to_cover(Point from, const Gap *first, const Gap *last) {
    int approach = min_int(point_distance(from, first->at), point_distance(from, last->at));
    return max_int(approach, 1) + last->walk - first->walk;
}

static OutlineSpan stretch_between(Point from, const Gap *first, const Gap *last) {
    int places = last->place - first->place + 1;
    return point_distance(from, first->at) <= point_distance(from, last->at)
               ? (OutlineSpan){first->place, places, 1}
               : (OutlineSpan){last->place, places, -1};
}

bool routes_share(const Gaps *gaps, const Hands *hands, int most_rounds, Routes *routes) {
    const Gap *end = gaps->list + gaps->count;
    uint32_t taken = 0;
    routes->count = 0;
    routes->rounds = 0;
    for (const Gap *first = gaps->list; first < end;) {
        /* The first gap that is left goes to the hand that can take most of those after it. */
        const Gap *next = first;
        int best = -1;
        for (int hand = 0; hand < hands->count; hand++) {
            int rounds =
                taken >> hand & 1 ? 0 : min_int(hands->items[hand].most_rounds, most_rounds);
            while (next < end && rounds_to_cover(hands->items[hand].at, first, next) <= rounds) {
                best = hand;
                next++;
            }
        }
        if (best < 0) {
            return false;
        }
        taken |= UINT32_C(1) << best;
        routes->robots[routes->count] = hands->items[best].robot;
        routes->stretches[routes->count++] =
            stretch_between(hands->items[best].at, first, next - 1);
        routes->rounds =
            max_int(routes->rounds, rounds_to_cover(hands->items[best].at, first, next - 1));
        first = next;
    }
    return routes->count > 0;
}

char stretch_step(OutlineSpan *stretch, const Game *game, int seat, Box outline, Point at) {
    for (; stretch->places_left > 0; stretch->places_left--) {
        Point cell = box_outline_cell(outline, stretch->place);
        if (game_cell_at(game, cell) != cell_painted_by(seat)) {
            return steer_towards(at, cell);
        }
        stretch->place += stretch->direction;
    }
    return MOVE_STAY;
}
