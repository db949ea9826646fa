#include "analyze/results/meetings.h"

#include "common/number.h"

Estimate head_to_head_share(HeadToHead record) {
    int meetings = head_to_head_meetings(record);
    return share_estimate((record.ahead + record.level / 2.0) / max_int(1, meetings),
                          record.matches);
}

static const size_t NONE = SIZE_MAX;

/* What is known of a player while another's records are counted. */
typedef struct {
    size_t last_finish; /* its own last, from which the earlier ones are chained */
    size_t record;      /* its place among all records, if it has one yet */
    size_t last_match;  /* the first finish of the last match counted into that record */
} Scratch;

static int compare_opponents(const void *a, const void *b) {
    return COMPARE(((const HeadToHead *)a)->opponent, ((const HeadToHead *)b)->opponent);
}

static bool count_finish(MeetingCounts *meetings, const Finishes *finishes, size_t index,
                         Scratch *scratch) {
    const Finish *own = &finishes->items[index];
    size_t match = index - own->seat;
    for (const Finish *other = own - own->seat; other < own - own->seat + own->seats; other++) {
        if (other->player == own->player) {
            continue;
        }
        Scratch *opponent = &scratch[other->player];
        if (opponent->record == NONE || opponent->record < meetings->starts[own->player]) {
            opponent->record = meetings->records.count;
            opponent->last_match = NONE;
            if (!ARRAY_PUSH(&meetings->records, (HeadToHead){.opponent = other->player})) {
                return false;
            }
        }
        HeadToHead *record = &meetings->records.items[opponent->record];
        record->ahead += own->twice_rank < other->twice_rank;
        record->level += own->twice_rank == other->twice_rank;
        record->behind += own->twice_rank > other->twice_rank;
        record->matches += opponent->last_match != match;
        opponent->last_match = match;
    }
    return true;
}

bool meetings_count(MeetingCounts *meetings, const Finishes *finishes, int players, Error *err) {
    *meetings = (MeetingCounts){players, .starts = calloc((size_t)players + 1, sizeof(size_t))};
    Scratch *scratch = calloc((size_t)players + 1, sizeof *scratch);
    size_t *earlier = calloc(finishes->count + 1, sizeof *earlier); /* of the same player */
    bool ok = meetings->starts && scratch && earlier;
    for (int player = 0; ok && player < players; player++) {
        scratch[player] = (Scratch){NONE, NONE, NONE};
    }
    for (size_t i = 0; ok && i < finishes->count; i++) {
        earlier[i] = scratch[finishes->items[i].player].last_finish;
        scratch[finishes->items[i].player].last_finish = i;
    }
    for (int player = 0; ok && player < players; player++) {
        for (size_t i = scratch[player].last_finish; ok && i != NONE; i = earlier[i]) {
            ok = count_finish(meetings, finishes, i, scratch);
        }
        meetings->starts[player + 1] = meetings->records.count;
        if (meetings_opponent_count(meetings, player) > 1) {
            qsort(&meetings->records.items[meetings->starts[player]],
                  (size_t)meetings_opponent_count(meetings, player), sizeof(HeadToHead),
                  compare_opponents);
        }
    }
    free(scratch);
    free(earlier);
    return ok || FAIL_MEMORY(err);
}

void meetings_destroy(MeetingCounts *meetings) {
    ARRAY_DESTROY(&meetings->records);
    free(meetings->starts);
    *meetings = (MeetingCounts){0};
}

const HeadToHead *meetings_find(const MeetingCounts *meetings, int player, int opponent) {
    size_t count = (size_t)meetings_opponent_count(meetings, player);
    return count == 0 ? NULL
                      : bsearch(&(HeadToHead){.opponent = opponent},
                                &meetings->records.items[meetings->starts[player]], count,
                                sizeof(HeadToHead), compare_opponents);
}
