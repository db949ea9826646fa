#include "record/tournament/draw.h"

#include <string.h>

#include "common/hash.h"
#include "common/random.h"

enum {
    SWAPS_AN_ENTRANT = 64, /* tried in each cycle */
    /* With over 2,048 entrants, pairs share counters, and hardly any meet twice anyway. */
    MAX_MEETING_COUNTERS = 1 << 22
};

/* Entrants are indexes into the field's choices. One past the last is a gauntlet's first entrant.
 */
struct SettingDraw {
    int entrant_count, group_size;
    uint64_t hash; /* of the setting */
    Random random;
    int *queue; /* the cycle in play, group after group */
    int queue_length, next;
    int *meetings;
    size_t meeting_count;
    int (*seatings)[MAX_SEATS]; /* how often each entrant has had each seat */
};

static int *meetings_of(const SettingDraw *draw, int a, int b) {
    size_t low = (size_t)(a < b ? a : b);
    size_t high = (size_t)(a < b ? b : a);
    return &draw->meetings[(low * (size_t)draw->entrant_count + high) % MAX_MEETING_COUNTERS];
}

static void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

static void shuffle(int *items, int count, Random *random) {
    for (int i = count - 1; i > 0; i--) {
        swap(&items[i], &items[random_below(random, i + 1)]);
    }
}

/* How often the entrant has met those that it would join at this place in the queue. */
static int64_t cost_at(const SettingDraw *draw, int place, int entrant) {
    int first = place - place % draw->group_size;
    int64_t cost = 0;
    for (int i = first; i < first + draw->group_size && i < draw->queue_length; i++) {
        if (i != place) {
            /* Nobody may meet itself. */
            cost +=
                draw->queue[i] == entrant ? INT32_MAX : *meetings_of(draw, draw->queue[i], entrant);
        }
    }
    return cost;
}

static bool is_among(const int *entrants, int count, int entrant) {
    for (int i = 0; i < count; i++) {
        if (entrants[i] == entrant) {
            return true;
        }
    }
    return false;
}

/* Those who were too few for a group in the last cycle go first, and play again later in this. */
static void plan_cycle(SettingDraw *draw) {
    int *queue = draw->queue;
    int waiting = draw->queue_length - draw->next;
    memmove(queue, queue + draw->next, (size_t)waiting * sizeof *queue);
    for (int entrant = 0; entrant < draw->entrant_count; entrant++) {
        queue[waiting + entrant] = entrant;
    }
    draw->next = 0;
    draw->queue_length = waiting + draw->entrant_count;
    shuffle(queue + waiting, draw->entrant_count, &draw->random);
    for (int place = waiting, spare = draw->group_size; place < draw->group_size; place++) {
        while (is_among(queue, waiting, queue[place])) {
            swap(&queue[place], &queue[spare++]);
        }
    }
    for (int64_t i = 0; i < (int64_t)SWAPS_AN_ENTRANT * draw->entrant_count; i++) {
        int a = waiting + random_below(&draw->random, draw->entrant_count);
        int b = waiting + random_below(&draw->random, draw->entrant_count);
        if (a / draw->group_size != b / draw->group_size &&
            cost_at(draw, a, queue[b]) + cost_at(draw, b, queue[a]) <=
                cost_at(draw, a, queue[a]) + cost_at(draw, b, queue[b])) {
            swap(&queue[a], &queue[b]);
        }
    }
}

static void take_group(SettingDraw *draw, int *group) {
    if (draw->queue_length - draw->next < draw->group_size) {
        plan_cycle(draw);
    }
    for (int i = 0; i < draw->group_size; i++) {
        group[i] = draw->queue[draw->next++];
        for (int j = 0; j < i; j++) {
            ++*meetings_of(draw, group[i], group[j]);
        }
    }
}

/* Swaps seats for as long as that gives the two a seat that they have had less. */
static void seat_group(SettingDraw *draw, int *group, int seats) {
    int(*had)[MAX_SEATS] = draw->seatings;
    shuffle(group, seats, &draw->random);
    for (bool has_swapped = true; has_swapped;) {
        has_swapped = false;
        for (int a = 0; a < seats; a++) {
            for (int b = 0; b < a; b++) {
                if (had[group[a]][b] + had[group[b]][a] < had[group[a]][a] + had[group[b]][b]) {
                    swap(&group[a], &group[b]);
                    has_swapped = true;
                }
            }
        }
    }
    for (int seat = 0; seat < seats; seat++) {
        had[group[seat]][seat]++;
    }
}

static bool next_pairing(void *context, Pairing *pairing, bool *is_done, Error *err) {
    (void)err;
    Draw *draw = context;
    const TournamentField *field = draw->field;
    int64_t setting_count = (int64_t)field->settings->count;
    *is_done = draw->position == draw->matches * setting_count;
    if (*is_done) {
        return true;
    }
    int64_t setting = draw->position % setting_count;
    int number = (int)(draw->position++ / setting_count) + 1;
    SettingDraw *drawn = &draw->settings[setting];
    uint64_t slot = hash_integer(drawn->hash, number);
    *pairing = (Pairing){.settings = field->settings->items[setting],
                         .slot = (int64_t)slot,
                         .game = number,
                         .shard_key = drawn->hash / 2 + (uint64_t)number};
    pairing->settings.seed = (int64_t)(hash_integer(slot, field->seed) & MAX_SEED);

    int group[MAX_SEATS] = {0};
    take_group(drawn, group);
    if (field->is_gauntlet) {
        group[drawn->group_size] = field->choice_count;
    }
    seat_group(drawn, group, pairing->settings.seats);
    for (int seat = 0; seat < pairing->settings.seats; seat++) {
        pairing->entrants[seat] =
            group[seat] < field->choice_count ? field->choices[group[seat]] : 0;
    }
    return true;
}

static void rewind_pairings(void *context) {
    Draw *draw = context;
    draw->position = 0;
    for (size_t i = 0; i < draw->field->settings->count; i++) {
        SettingDraw *drawn = &draw->settings[i];
        drawn->random = (Random){hash_integer(drawn->hash, ~draw->field->seed)};
        drawn->queue_length = drawn->next = 0;
        memset(drawn->meetings, 0, drawn->meeting_count * sizeof *drawn->meetings);
        memset(drawn->seatings, 0, (size_t)(drawn->entrant_count + 1) * sizeof *drawn->seatings);
    }
}

static bool setting_draw_init(SettingDraw *draw, const TournamentField *field, size_t setting,
                              Error *err) {
    const Settings *settings = &field->settings->items[setting];
    size_t count = (size_t)field->choice_count;
    uint64_t hash = hash_integer(hash_text(0, "draw"), settings->robots);
    *draw =
        (SettingDraw){.entrant_count = field->choice_count,
                      .group_size = field_open_seats(field, setting),
                      .hash = hash_integer(hash_integer(hash, settings->seats), settings->size),
                      .meeting_count = count * count < MAX_MEETING_COUNTERS ? count * count + 1
                                                                            : MAX_MEETING_COUNTERS};
    draw->queue = calloc(count + MAX_SEATS, sizeof *draw->queue);
    draw->meetings = calloc(draw->meeting_count, sizeof *draw->meetings);
    draw->seatings = calloc(count + 1, sizeof *draw->seatings);
    return (draw->queue && draw->meetings && draw->seatings) || FAIL_MEMORY(err);
}

bool draw_init(Draw *draw, const TournamentField *field, int matches, Error *err) {
    *draw = (Draw){field, matches, calloc(field->settings->count, sizeof *draw->settings), 0};
    bool ok = draw->settings || FAIL_MEMORY(err);
    for (size_t i = 0; ok && i < field->settings->count; i++) {
        ok = setting_draw_init(&draw->settings[i], field, i, err);
    }
    return ok;
}

void draw_destroy(Draw *draw) {
    for (size_t i = 0; draw->settings && i < draw->field->settings->count; i++) {
        free(draw->settings[i].queue);
        free(draw->settings[i].meetings);
        free(draw->settings[i].seatings);
    }
    free(draw->settings);
    draw->settings = NULL;
}

Schedule draw_schedule(Draw *draw) {
    const SettingsList *settings = draw->field->settings;
    return (Schedule){draw, rewind_pairings, next_pairing, draw->matches * (int64_t)settings->count,
                      settings};
}
