#include "analyze/detect/revise.h"

#include "analyze/detect/odds.h"
#include "analyze/detect/pacing.h"
#include "schema/match/episode.h"

/* The nearest halted opponent within guarding distance, or NO_TARGET. */
static int find_guarded(const Squad *squad, int robot, int round) {
    const Shortlist *list = shortlist_at(squad->shortlists, robot, round);
    int guarded = NO_TARGET;
    int nearest = tuning.guard_distance + 1;
    for (int i = 0; i < squad->shortlists->length; i++) {
        int other = list->targets[i];
        int distance = trails_distance(squad->trails, robot, other, round);
        if (distance < nearest && trail_of(squad->trails, other)[round].is_halted) {
            guarded = other;
            nearest = distance;
        }
    }
    return guarded;
}

static bool heads_for(const Squad *squad, const Style *style, const Stretch *walk) {
    const Step *trail = trail_of(squad->trails, walk->robot);
    const Step *target = trail_of(squad->trails, walk->target);
    int lag = style->lags[walk->robot % squad->trails->settings.robots];
    int counts[STEER_COUNT] = {0};
    for (int round = walk->first; round <= walk->last; round++) {
        counts[bearing_steer(bearing_in(trail, target, round, lag), trail[round])]++;
    }
    return counts[STEER_STRAYS] <= tuning.detours * counts[STEER_CLOSES];
}

/* Whom the robot turns to when its walk ends, by stopping at it or by pursuing it. */
static int find_destination(const Squad *squad, const Stretch *walk, const Stretch *whole,
                            const Stretch *next) {
    if (walk->last == whole->last && next && stretch_adjoins(whole, next)) {
        return next->target;
    }
    bool stops = walk->last < squad->trails->rounds &&
                 trail_of(squad->trails, walk->robot)[walk->last + 1].is_halted;
    return stops ? find_guarded(squad, walk->robot, walk->last + 1) : NO_TARGET;
}

/* A walk from one target straight to the next is a chase of that one, and no prowl. */
static bool add_attending(const Squad *squad, const Style *style, const Stretch *whole,
                          const Stretch *next, Stretches *revised) {
    const Step *trail = trail_of(squad->trails, whole->robot);
    Stretch rest = *whole;
    for (int first = whole->first, last = 0; first <= whole->last; first = last + 1) {
        last = trail_end_of_run(trail, first, whole->last);
        Stretch walk = {MODE_PURSUE, whole->robot, NO_TARGET, first, last, whole->odds};
        if (trail[first].is_halted) {
            continue;
        }
        walk.target = find_destination(squad, &walk, whole, next);
        if (walk.target == NO_TARGET || !heads_for(squad, style, &walk)) {
            continue;
        }
        rest.last = first - 1;
        if ((rest.first <= rest.last && !ARRAY_PUSH(revised, rest)) || !ARRAY_PUSH(revised, walk)) {
            return false;
        }
        rest = (Stretch){MODE_ATTEND, walk.robot, walk.target, last + 1, whole->last, whole->odds};
    }
    return rest.first > rest.last || ARRAY_PUSH(revised, rest);
}

/* Whether a robot's arrival at a halted target shows that it meant to come. */
static bool is_meant(const Trails *trails, const Stretch *before, const Stretch *attending) {
    if (trail_of(trails, attending->robot)[attending->first].is_halted) {
        return true;
    }
    bool halted_it = halt_is_fresh(trail_of(trails, attending->target), attending->first) &&
                     before->last - before->first + 1 >= MIN_EPISODE;
    return stretch_adjoins(before, attending) && before->target == attending->target &&
           (halted_it || before->odds >= tuning.meant_approach);
}

/* Goes through stretches in order. Zeroed, it is at the start. */
typedef struct {
    Stretch before;
    bool was_meant;
} Sieve;

static bool is_chance_prowl(Sieve *sieve, const Trails *trails, const Stretch *stretch) {
    bool carries_on = sieve->was_meant && stretch_adjoins(&sieve->before, stretch);
    sieve->was_meant =
        stretch->mode == MODE_ATTEND && (carries_on || is_meant(trails, &sieve->before, stretch));
    sieve->before = *stretch;
    return stretch->mode == MODE_ATTEND && !sieve->was_meant;
}

/* A seat that mostly prowls where it came by chance has some other gait, which the decoder has
 * taken for prowling. Returns how many stretches are left. */
static size_t drop_chance_prowls(const Trails *trails, Stretch *stretches, size_t count) {
    Sieve sieve = {0};
    int excess = 0;
    for (const Stretch *stretch = stretches; stretch < stretches + count; stretch++) {
        int sign = is_chance_prowl(&sieve, trails, stretch) ? 1 : -1;
        if (stretch->mode == MODE_ATTEND) {
            excess += sign * trail_count_steps(trail_of(trails, stretch->robot), stretch->first,
                                               stretch->last);
        }
    }
    if (excess <= 0) {
        return count;
    }
    sieve = (Sieve){0};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_chance_prowl(&sieve, trails, &stretches[i])) {
            stretches[kept++] = stretches[i];
        }
    }
    return kept;
}

bool revise_stretches(const Squad *squad, const Style *style, const Stretches *decoded,
                      Stretches *revised) {
    size_t begin = revised->count;
    for (size_t i = 0; i < decoded->count; i++) {
        const Stretch *stretch = &decoded->items[i];
        const Stretch *next = i + 1 < decoded->count ? stretch + 1 : NULL;
        if (stretch->mode == MODE_ATTEND ? !add_attending(squad, style, stretch, next, revised)
                                         : !ARRAY_PUSH(revised, *stretch)) {
            return false;
        }
    }
    pacing_discount(squad, revised, begin);
    if (revised->count > begin) {
        revised->count = begin + drop_chance_prowls(squad->trails, revised->items + begin,
                                                    revised->count - begin);
    }
    return true;
}
