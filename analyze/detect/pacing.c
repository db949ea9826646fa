#include "analyze/detect/pacing.h"

#include "analyze/detect/tuning.h"

/* Whether the robot was in front, with the target after it, for most of the rounds up to `last`. */
static bool was_in_front(const Step *trail, const Step *target, int last) {
    int rounds = 0;
    for (int round = max_int(1, last - tuning.heels + 1); round <= last; round++) {
        Steer own = bearing_steer(bearing_in(trail, target, round, 0), trail[round]);
        Steer other = bearing_steer(bearing_in(target, trail, round, 0), target[round]);
        rounds += own != STEER_CLOSES && other != STEER_STRAYS;
    }
    return 2 * rounds > tuning.heels;
}

/* How many rounds at the start of a stretch are pacing in front of its target. */
static int count_pacing(const Squad *squad, const Stretch *stretch) {
    const Step *trail = trail_of(squad->trails, stretch->robot);
    const Gait *gaits = squad_gaits(squad, stretch->robot);
    int latest = min_int(stretch->first + tuning.pacing_turns + MIN_EPISODE, stretch->last);
    int round = stretch->first;
    while (round < latest && !gaits[round].is_pacing) {
        round++;
    }
    if (stretch->mode != MODE_PURSUE || stretch->first == 1 || !gaits[round].is_pacing) {
        return 0;
    }
    int before = round;
    while (before > 1 && (gaits[before].going == GO_BACK || !step_moved(trail[before]))) {
        before--;
    }
    if (!was_in_front(trail, trail_of(squad->trails, stretch->target), before)) {
        return 0;
    }
    while (round <= stretch->last && (gaits[round].going == GO_BACK || !step_moved(trail[round]))) {
        round++;
    }
    return round - stretch->first;
}

void pacing_discount(const Squad *squad, Stretches *stretches, size_t begin) {
    int pacing = 0;
    int pursuing = 0;
    for (size_t i = begin; i < stretches->count; i++) {
        const Stretch *stretch = &stretches->items[i];
        pacing += count_pacing(squad, stretch);
        pursuing += stretch->mode == MODE_PURSUE ? stretch->last - stretch->first + 1 : 0;
    }
    if (pacing <= tuning.pacing_share * pursuing) {
        return;
    }
    size_t kept = begin;
    for (size_t i = begin; i < stretches->count; i++) {
        Stretch stretch = stretches->items[i];
        stretch.first += count_pacing(squad, &stretch);
        if (stretch.first <= stretch.last) {
            stretches->items[kept++] = stretch;
        }
    }
    stretches->count = kept;
}
