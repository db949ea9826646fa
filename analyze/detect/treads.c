#include "analyze/detect/treads.h"

#include "analyze/detect/pacing.h"
#include "analyze/detect/tuning.h"

static bool is_treading(const Step *trail, const Step *target, int round) {
    return step_moved(trail[round]) && step_moved(target[round]) &&
           step_distance(trail[round], target[round - 1]) == 0;
}

/* Every tread that is long enough includes the first round of some block. */
static bool add_treads(const Squad *squad, int robot, Stretches *stretches) {
    const Trails *trails = squad->trails;
    const Step *trail = trail_of(trails, robot);
    int taken = 0;
    for (int round = 1; round <= trails->rounds; round += BLOCK_ROUNDS) {
        const Shortlist *list = shortlist_at(squad->shortlists, robot, round);
        for (int i = 0; i < squad->shortlists->length && round > taken; i++) {
            const Step *target = trail_of(trails, list->targets[i]);
            if (!is_treading(trail, target, round)) {
                continue;
            }
            Stretch tread = {MODE_PURSUE, robot, list->targets[i], round, round, 1};
            while (tread.first > taken + 1 && is_treading(trail, target, tread.first - 1)) {
                tread.first--;
            }
            while (tread.last < trails->rounds && is_treading(trail, target, tread.last + 1)) {
                tread.last++;
            }
            if (tread.last - tread.first + 1 >= tuning.shortest_tread) {
                taken = tread.last;
                tread.odds = (double)(tread.last - tread.first + 1) / tuning.shortest_tread;
                if (!ARRAY_PUSH(stretches, tread)) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool treads_find(const Squad *squad, Stretches *treads) {
    int robots = squad->trails->settings.robots;
    size_t begin = treads->count;
    bool ok = true;
    for (int member = 0; ok && member < robots; member++) {
        ok = add_treads(squad, squad->seat * robots + member, treads);
    }
    pacing_discount(squad, treads, begin);
    return ok;
}

static bool begins_with_turn(const Squad *squad, const Stretch *tread) {
    const Gait *gaits = squad_gaits(squad, tread->robot);
    for (int round = max_int(1, tread->first - 2); round <= tread->first + 1; round++) {
        if (gaits[round].going != GO_AHEAD && !gaits[round].is_rote) {
            return true;
        }
    }
    return false;
}

static int compare_starts(const void *left, const void *right) {
    const Stretch *a = left;
    const Stretch *b = right;
    return a->first != b->first ? COMPARE(a->first, b->first) : COMPARE(a->robot, b->robot);
}

static int compare_robots(const void *left, const void *right) {
    const Stretch *a = left;
    const Stretch *b = right;
    return a->robot != b->robot ? COMPARE(a->robot, b->robot) : COMPARE(a->first, b->first);
}

int treads_count_joins(const Squad *squad, Stretches *treads, size_t begin) {
    size_t count = treads->count - begin;
    if (count == 0) {
        return 0;
    }
    Stretch *own = treads->items + begin;
    qsort(own, count, sizeof *own, compare_starts);
    int joins = 0;
    for (size_t i = 0; i < count; i++) {
        joins +=
            (i == 0 || own[i].first > own[i - 1].first + 1) && begins_with_turn(squad, &own[i]);
    }
    qsort(own, count, sizeof *own, compare_robots);
    return joins;
}
