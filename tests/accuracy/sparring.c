/* The one strategy behind every variant. It declares what each robot means to do. */
#include <math.h>
#include <string.h>

#include "common/number.h"
#include "tests/accuracy/errands.h"

enum {
    NOBODY = -1,
    MEMORY = 5, /* rounds of positions, the present included */
    ROTATE_ROUNDS = 40,
    BORED_ROUNDS = 10,
    EXCURSION_ROUNDS = 25,
    GUARD_ROUNDS = 8,
    LEASH = 3,
    CLEAR_MARGIN = 2,
    TREAD_RADIUS = 4,
    MIN_REST = 3,
    REST_SPREAD = 10
};

typedef struct {
    ErrandPlan plan;
    char last_move;
    Intent last_intent;
    int rest_left;
    int starts_in;
    int target;
    int siege_rounds;             /* since it reached its stopped target; 0 if it has not */
    int follower, stopped_rounds; /* the latter is 0 unless it has counter-stopped */
} Robot;

typedef struct {
    const Variant *variant;
    Variant cross;
    Robot *robots;
    Point *past;   /* by age, then robot index */
    int *still;    /* by robot index: rounds since it moved */
    int *followed; /* by own robot, then robot index: rounds running that it has seemed to follow */
} Sparring;

/* A tuning variant that chases if `like` does, and is wary if that is; any if `like` is NULL. */
static const Variant *draw_parent(const Variant *like, Random *random) {
    const Variant *drawn = tuning_variants;
    int met = 0;
    for (const Variant *variant = tuning_variants; variant->name; variant++) {
        bool is_like =
            !like || (like->chasers > 0 ? variant->chasers > 0
                                        : (variant->patience > 0) == (like->patience > 0));
        drawn = is_like && random_below(random, ++met) == 0 ? variant : drawn;
    }
    return drawn;
}

static Variant cross_variant(const Variant *base, Random *random) {
    Variant cross = *base;
    cross.errand = draw_parent(NULL, random)->errand;
    cross.rests = draw_parent(NULL, random)->rests;
    cross.chasers = base->chasers > 0 ? draw_parent(base, random)->chasers : 0;
    cross.starts = draw_parent(base, random)->starts;
    cross.axis = draw_parent(base, random)->axis;
    cross.lag = draw_parent(base, random)->lag;
    cross.slips = draw_parent(base, random)->slips;
    cross.pauses = draw_parent(base, random)->pauses;
    cross.pick = draw_parent(base, random)->pick;
    cross.siege = draw_parent(base, random)->siege;
    cross.patience = base->patience > 0 ? max_int(draw_parent(base, random)->patience, 1) : 0;
    cross.resumes = draw_parent(base, random)->resumes;
    return cross;
}

static void init(Team *team) {
    Sparring *self = team->state;
    const Variant *variant =
        (team->options[SPARRING_MORE_VARIANTS] ? more_variants : tuning_variants) +
        (int)team->options[SPARRING_INDEX];
    if (team->options[SPARRING_CROSSED]) {
        self->cross = cross_variant(variant, &team->random);
        variant = &self->cross;
    }
    size_t robots = (size_t)team->settings.robots;
    size_t all = (size_t)settings_all_robots(&team->settings);
    self->variant = variant;
    self->robots = team_allocate(team, robots, sizeof(Robot));
    self->past = team_allocate(team, MEMORY * all, sizeof(Point));
    self->still = team_allocate(team, all, sizeof(int));
    self->followed = team_allocate(team, robots * all, sizeof(int));
    for (size_t i = 0; self->robots && i < robots; i++) {
        double delay = variant->starts + variant->stagger * random_unit(&team->random);
        self->robots[i].starts_in = (int)(delay * team->settings.size);
        self->robots[i].target = NOBODY;
    }
}

static void place(Team *team, Point *starts) {
    errand_place(team, ((Sparring *)team->state)->variant->errand, starts);
}

static Point seen(const Team *team, int robot, int age) {
    return ((const Sparring *)team->state)
        ->past[age * settings_all_robots(&team->settings) + robot];
}

static void remember(Sparring *self, const Game *game) {
    size_t all = (size_t)settings_all_robots(&game->settings);
    for (size_t i = 0; i < all; i++) {
        bool is_still = game->round > 0 && point_equal(self->past[i], game->robots[i]);
        self->still[i] = is_still ? self->still[i] + 1 : 0;
    }
    memmove(self->past + all, self->past, (MEMORY - 1) * all * sizeof(Point));
    for (size_t age = 0; age < (game->round == 0 ? MEMORY : 1); age++) {
        memcpy(self->past + age * all, game->robots, all * sizeof(Point));
    }
}

static int index_of(const Team *team, int robot) {
    return team->seat * team->settings.robots + robot;
}

/* The nearest opponent but `shunned`; if `is_paired`, one that no teammate has where possible. */
static int nearest_opponent(const Team *team, int robot, bool is_paired, int shunned) {
    const Sparring *self = team->state;
    int best = NOBODY;
    int least = 0;
    for (int other = 0; other < settings_all_robots(&team->settings); other++) {
        int cost = 2 * point_distance(seen(team, index_of(team, robot), 0), seen(team, other, 0));
        cost -= other == self->robots[robot].target;
        cost += other == shunned ? 8 * MAX_SIZE : 0;
        for (int mate = 0; is_paired && mate < team->settings.robots; mate++) {
            cost += mate != robot && self->robots[mate].target == other ? 4 * MAX_SIZE : 0;
        }
        if (other / team->settings.robots != team->seat && (best == NOBODY || cost < least)) {
            best = other;
            least = cost;
        }
    }
    return best;
}

static int pick_target(Team *team, const Game *game, int robot) {
    const Sparring *self = team->state;
    const Robot *own = &self->robots[robot];
    int next_seat = (team->seat + 1) % team->settings.seats * team->settings.robots;
    Pick pick = self->variant->pick;
    if (pick == PICK_NUMBER || pick == PICK_SAME) {
        return next_seat + (pick == PICK_NUMBER ? robot : 0);
    }
    if (pick == PICK_LOT && own->target == NOBODY) {
        int all = settings_all_robots(&team->settings);
        return (next_seat + random_below(&team->random, all - team->settings.robots)) % all;
    }
    if (pick == PICK_NEAREST) {
        return nearest_opponent(team, robot, false, NOBODY);
    }
    bool moves_on = own->target == NOBODY ||
                    (pick == PICK_ROTATE && (game->round + robot) % ROTATE_ROUNDS == 0) ||
                    (pick == PICK_MOVING && own->siege_rounds >= BORED_ROUNDS);
    return moves_on ? nearest_opponent(team, robot, true, own->target) : own->target;
}

static bool is_leading(const Team *team, const Game *game) {
    bool leads = true;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        leads = leads && (seat == team->seat || game->scores[seat] < game->scores[team->seat]);
    }
    return leads;
}

static char pursue(Team *team, int robot) {
    Sparring *self = team->state;
    const Variant *variant = self->variant;
    const Robot *own = &self->robots[robot];
    team->intents[robot] = (Intent){INTENT_CHASE, own->target};
    Point aim = seen(team, own->target, max_int(variant->lag, 0));
    if (variant->lag < 0) {
        Point before = seen(team, own->target, 1);
        aim = point_at(2 * aim.x - before.x, 2 * aim.y - before.y);
    }
    double luck = random_unit(&team->random);
    if (luck < variant->slips) {
        return step_at_random(team);
    }
    if (luck < variant->slips + variant->pauses && self->still[index_of(team, robot)] < 2) {
        return MOVE_STAY;
    }
    return step_towards(team, seen(team, index_of(team, robot), 0), aim, variant->axis,
                        own->last_move);
}

static char besiege(Team *team, const Game *game, int robot) {
    Sparring *self = team->state;
    Robot *own = &self->robots[robot];
    Siege siege = self->variant->siege;
    Point at = seen(team, index_of(team, robot), 0);
    Point target = seen(team, own->target, 0);
    bool guards = siege == SIEGE_SIT || siege == SIEGE_BESIDE ||
                  (siege == SIEGE_WAIT_ROAM && own->siege_rounds <= GUARD_ROUNDS) ||
                  (siege == SIEGE_IF_BEHIND && is_leading(team, game));
    if (guards && point_distance(at, target) > 1) {
        own->siege_rounds = 0;
        return pursue(team, robot);
    }
    team->intents[robot] = (Intent){guards ? INTENT_STANDOFF : INTENT_PROWL, own->target};
    if (guards) {
        return MOVE_STAY;
    }
    if (siege == SIEGE_BUILD || siege == SIEGE_EXCURSION || siege == SIEGE_DRIFT) {
        Errand errand = siege == SIEGE_DRIFT ? ERRAND_DRIFT : ERRAND_BUILD;
        return errand_move(team, game, errand, robot, &own->plan);
    }
    if (siege == SIEGE_LEASH && point_distance(at, target) >= LEASH) {
        return step_towards(team, at, target, AXIS_RANDOM, 0);
    }
    return step_at_random(team);
}

static char hunt(Team *team, const Game *game, int robot) {
    Sparring *self = team->state;
    Robot *own = &self->robots[robot];
    Siege siege = self->variant->siege;
    int target = pick_target(team, game, robot);
    bool is_over = target != own->target || self->still[target] == 0 ||
                   (siege == SIEGE_EXCURSION && own->siege_rounds >= EXCURSION_ROUNDS);
    own->siege_rounds = is_over ? 0 : own->siege_rounds;
    own->target = target;
    int distance = point_distance(seen(team, index_of(team, robot), 0), seen(team, target, 0));
    if (own->siege_rounds == 0 && (self->still[target] == 0 || distance > (siege != SIEGE_SIT))) {
        own->plan.waypoint_count = 0;
        return pursue(team, robot);
    }
    own->siege_rounds++;
    return besiege(team, game, robot);
}

static bool is_hunting(const Team *team, const Game *game, int robot) {
    const Sparring *self = team->state;
    int since = game->round - self->robots[robot].starts_in;
    int spell = (int)(self->variant->lasts * team->settings.size);
    return robot < ceil(self->variant->chasers * team->settings.robots) && since >= 0 &&
           (spell == 0 || since / spell % 2 == 0);
}

static bool seems_to_follow(const Team *team, int me, int other) {
    const Variant *variant = ((const Sparring *)team->state)->variant;
    Point at = seen(team, other, 0);
    int distance = point_distance(at, seen(team, me, 0));
    if (variant->sense == SENSE_NEAR || distance > max_int(variant->radius, TREAD_RADIUS)) {
        return distance <= variant->radius;
    }
    if (variant->sense == SENSE_CLOSING) {
        Point was = seen(team, me, 1);
        return distance <= variant->radius &&
               (distance <= 1 ||
                point_distance(at, was) < point_distance(seen(team, other, 1), was));
    }
    bool treads = false;
    for (int age = 1; age < MEMORY; age++) {
        treads = treads || point_equal(at, seen(team, me, age));
    }
    return treads;
}

/* Sets stopped_rounds if the robot is to stay for fear of a follower. */
static void watch_followers(Team *team, int robot) {
    Sparring *self = team->state;
    const Variant *variant = self->variant;
    Robot *own = &self->robots[robot];
    int all = settings_all_robots(&team->settings);
    int me = index_of(team, robot);
    int *followed = self->followed + robot * all;
    if (own->stopped_rounds > 0) {
        int clear = (variant->sense == SENSE_TREAD ? TREAD_RADIUS : variant->radius) + CLEAR_MARGIN;
        bool resumes = variant->resumes == RESUME_CLEAR
                           ? point_distance(seen(team, me, 0), seen(team, own->follower, 0)) > clear
                           : own->stopped_rounds == variant->resumes;
        own->stopped_rounds = resumes ? 0 : own->stopped_rounds + 1;
        memset(followed, 0, (size_t)all * sizeof *followed);
        return;
    }
    for (int other = 0; other < all; other++) {
        bool follows =
            other / team->settings.robots != team->seat && seems_to_follow(team, me, other);
        followed[other] = follows ? followed[other] + 1 : 0;
        if (followed[other] >= variant->patience) {
            own->follower = other;
            own->stopped_rounds = 1;
        }
    }
}

static char run_errand(Team *team, const Game *game, int robot) {
    Sparring *self = team->state;
    Robot *own = &self->robots[robot];
    /* One that leaves off at a stopped target is, by the definition, prowling. */
    if (own->siege_rounds > 0 && self->still[own->target] > 0) {
        team->intents[robot] = (Intent){INTENT_PROWL, own->target};
    } else {
        own->siege_rounds = 0;
        own->target = NOBODY;
    }
    if (own->rest_left == 0 && random_unit(&team->random) < self->variant->rests) {
        own->rest_left = MIN_REST + random_below(&team->random, REST_SPREAD);
    }
    if (own->rest_left > 0) {
        own->rest_left--;
        return MOVE_STAY;
    }
    return errand_move(team, game, self->variant->errand, robot, &own->plan);
}

static void move(Team *team, const Game *game, char *moves) {
    Sparring *self = team->state;
    const Variant *variant = self->variant;
    if (variant->faults > 0 && game->round + 1 >= variant_fault_round(variant, &team->settings)) {
        return;
    }
    remember(self, game);
    bool is_team_stopped = false;
    for (int robot = 0; variant->patience > 0 && robot < team->settings.robots; robot++) {
        if (variant->stops_only_ahead && !is_leading(team, game)) {
            self->robots[robot].stopped_rounds = 0;
        } else if (!is_hunting(team, game, robot)) {
            watch_followers(team, robot);
            is_team_stopped |= variant->stops_team && self->robots[robot].stopped_rounds > 0;
        }
    }
    for (int robot = 0; robot < team->settings.robots; robot++) {
        Robot *own = &self->robots[robot];
        if (is_hunting(team, game, robot)) {
            moves[robot] = hunt(team, game, robot);
        } else if (own->stopped_rounds > 0) {
            team->intents[robot] = (Intent){INTENT_COUNTER_STOP, own->follower};
        } else if (!is_team_stopped) {
            moves[robot] = run_errand(team, game, robot);
        }
        /* A counter-stop lasts until the robot moves again. */
        if (own->last_intent.kind == INTENT_COUNTER_STOP && moves[robot] == MOVE_STAY &&
            team->intents[robot].kind == INTENT_PLAY) {
            team->intents[robot] = own->last_intent;
        }
        own->last_intent = team->intents[robot];
        own->last_move = moves[robot];
    }
}

const Strategy sparring_strategy = {
    .name = "sparring",
    .summary = "A test-only variant",
    .state_size = sizeof(Sparring),
    .init = init,
    .place = place,
    .move = move,
};
